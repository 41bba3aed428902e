package common

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// implicatedLines ranks the counterexample's lines by their Ochiai score. It keeps those that are nearer
// to the best than to a line that always runs.
func implicatedLines(runs []covered) []int {
	const leastLead, most = 0.05, 20
	always := ochiai(runs, func(covered) bool { return true })
	scores, best := map[int]float64{}, always
	for line, count := range runs[0].Lines {
		if count > 0 {
			scores[line] = ochiai(runs, func(run covered) bool { return run.Lines[line] > 0 })
			best = max(best, scores[line])
		}
	}
	maps.DeleteFunc(scores, func(_ int, score float64) bool { return score < always+leastLead || score < (always+best)/2 })
	lines := slices.SortedFunc(maps.Keys(scores), func(a, b int) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), a-b) })
	return lines[:min(len(lines), most)]
}

// ochiai is the geometric mean of two shares: of the failing runs that reach something, and of the runs that reach it and fail.
func ochiai(runs []covered, reaches func(covered) bool) float64 {
	t := tableOf(runs, reaches)
	return math.Sqrt(t.inside.rate() * t.shareOfFailures())
}

func tableOf(runs []covered, holds func(covered) bool) (t table) {
	for _, run := range runs {
		t.add(holds(run), run.Failed)
	}
	return t
}
