package common

import (
	"math/rand/v2"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// condition is something that is true of some inputs.
type condition struct {
	// words follow "when", and in Korean they come before "경우".
	words text.Text
	holds func(*sample) bool
	// move proposes changes after which it holds, or does not. It is nil if there is no telling which would.
	move func(s *sample, toHold bool, rng *rand.Rand) changes
	// family is shared by the conditions that differ only in a constant.
	family string
	// cost is how much better it must fit than the simplest ones, in the units of fit.
	cost float64
	// leastShare is how many pairs must fail on its side alone, if that is more than the usual.
	leastShare float64
}

// changes are new values for some of a sample's.
type changes map[*input.Node]int64

// negated is the opposite condition, with its own words.
func (c condition) negated(words text.Text) condition {
	opposite := c
	opposite.words, opposite.family = words, "not "+c.family
	opposite.holds = func(s *sample) bool { return !c.holds(s) }
	if c.move != nil {
		opposite.move = func(s *sample, toHold bool, rng *rand.Rand) changes { return c.move(s, !toHold, rng) }
	}
	return opposite
}

// conditionsOf lists all that is worth asking about some samples.
func conditionsOf(samples []*sample) (all []condition) {
	variables := variablesOf(samples)
	for i, v := range variables {
		for _, p := range propertiesOf(v, samples) {
			all = append(all, conditionsOnValues(v, p)...)
		}
		for _, earlier := range variables[:i] {
			for _, p := range comparisons(v, earlier, samples) {
				all = append(all, conditionsOnValues(v, p)...)
			}
		}
		all = append(all, conditionsOnList(v)...)
		all = append(all, conditionsOnGrid(v)...)
	}
	return append(all, conditionsOnAnswer(samples)...)
}
