package mend

import (
	"cmp"
	"slices"

	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/code/source"
)

// aimed puts some changes into the order in which they are to be tried. One on a line that is suspected
// comes so many times sooner than it would by its kind, and so the others still get their turn.
func aimed(s search, indices []int, earlier []*attempt) []int {
	weights := map[int]float64{}
	for rank, line := range s.implicated {
		weights[line] = max(weights[line], 1.5+40/float64(rank+2))
	}
	if s.clues.Line > 0 {
		weights[s.clues.Line] = max(weights[s.clues.Line], 4)
	}
	for _, a := range earlier {
		for _, line := range s.lines[a.last()] {
			weights[line] = max(weights[line], 10*a.score())
		}
	}
	turns := make([]float64, len(s.changes))
	for _, index := range indices {
		weight := 1.0
		for _, line := range s.lines[index] {
			weight = max(weight, weights[line])
		}
		if s.changes[index].Removes() && len(s.changes) > manyChanges { // there are few, and they show well which lines matter
			weight = max(weight, 8)
		}
		turns[index] = float64(index+1) / weight
	}
	return slices.SortedStableFunc(slices.Values(indices), func(a, b int) int { return cmp.Compare(turns[a], turns[b]) })
}

// manyChanges is more than a short program has.
const manyChanges = 2500

// linesOf lists the lines that a change touches, its own first.
func linesOf(file *source.File, change mutate.Change) []int {
	lines := []int{change.Line}
	for _, edit := range change.Edits {
		if len(change.Edits) > 1 && !slices.Contains(lines, file.LineAt(edit.Start)) {
			lines = append(lines, file.LineAt(edit.Start))
		}
	}
	return lines
}
