package guess

import (
	"iter"
	"slices"
)

// indexColumns are the usual places of indices among a line's integers that could
// be: an edge's ends, everything, one coordinate, or the ends after a command.
var indexColumns = [][]int{{0, 1}, {0, 1, 2, 3, 4, 5}, {0}, {1}, {1, 2}}

// indexStyle is where indices begin unless a 0 says otherwise, and whether a
// header has one too, such as a start vertex.
type indexStyle struct {
	base      int64
	inHeaders bool
}

// withIndices yields a layout with guesses at which integers are indices, under one
// of the first variables or a word's length.
func withIndices(l layout, lines []line) iter.Seq[*structure] {
	return func(yield func(*structure) bool) {
		tried := map[string]bool{"": true}
		for bound := range 4 {
			for _, places := range indexColumns {
				for _, style := range []indexStyle{{base: 1}, {base: 0}, {base: 1, inHeaders: true}} {
					b, bindings := build(l, lines), ""
					for _, s := range b.tests {
						bounds := slices.Concat(s.words[:min(1, len(s.words))], s.variables)
						if bound < len(bounds) {
							bindings += b.bind(s, bounds[bound], places, style)
						}
					}
					if !tried[bindings] && !yield(b.structure) {
						return
					}
					tried[bindings] = true
				}
			}
		}
	}
}
