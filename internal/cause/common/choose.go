package common

import (
	"cmp"
	"slices"
)

// bestCondition returns the one that fits some samples best, of those that are allowed. It holds of the
// first sample, which is the counterexample, and either of all failing ones or of no passing one.
func bestCondition(samples []*sample, isAllowed func(condition) bool) (best condition, found bool) {
	const leastFit = 2
	bySize := slices.SortedStableFunc(slices.Values(samples), func(a, b *sample) int { return cmp.Compare(a.size, b.size) })
	bestFit := float64(leastFit)
	for _, c := range conditionsOf(samples) {
		if !c.holds(samples[0]) || !isAllowed(c) {
			continue
		}
		if fit := fitOf(c, bySize) - c.cost; fit > bestFit {
			best, bestFit, found = c, fit, true
		}
	}
	return best, found
}

// fitOf is 0 for a condition with exceptions both ways. What size explains too counts less, but not
// for nothing, since a size may be the very condition.
func fitOf(c condition, bySize []*sample) float64 {
	var all table
	holds := make([]bool, len(bySize))
	for i, s := range bySize {
		holds[i] = c.holds(s)
		all.add(holds[i], s.failed)
		if !all.isNecessary() && !all.isSufficient() {
			return 0
		}
	}
	return all.gain()/3 + gainWithinSizes(len(bySize), func(i int) (bool, bool) { return holds[i], bySize[i].failed })
}
