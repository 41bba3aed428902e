package guess

import (
	"fmt"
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
					b, bindings := l.builder(lines), ""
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

// bind makes indices of the columns that fit under a bound, and describes what it did.
func (b *builder) bind(s *scope, bound variable, places []int, style indexStyle) (bindings string) {
	counts := map[any]bool{}
	for _, r := range b.rules {
		counts[r.by] = true
	}
	var chosen []*column
	fitting := map[int]int{}
	base, reachesBound := style.base, false
	for _, c := range s.columns[bound.since:] {
		if c.min < 0 || c.max > bound.value || counts[c.field] {
			continue
		}
		if c.block < 0 && style.inHeaders || c.block >= 0 && slices.Contains(places, fitting[c.block]) {
			chosen, base, reachesBound = append(chosen, c), min(base, c.min), reachesBound || c.max == bound.value
		}
		fitting[c.block]++
	}
	for _, c := range chosen {
		r := rule{by: bound.field, factor: 1}
		if base == 0 && !reachesBound {
			r.offset = -1
		}
		c.field.Lo, b.rules[c.field] = base, r
		bindings += fmt.Sprint(bound.field.Name, ">", c.field.Name, base, " ")
	}
	return bindings
}
