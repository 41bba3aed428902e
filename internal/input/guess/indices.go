package guess

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/layout"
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

// span is how a column's integers lie under a bound.
type span struct {
	least int64
	room  int64 // between the bound and the integer that comes nearest to it
}

// indices says which columns hold indices, which go from base to the bound plus offset.
type indices struct {
	columns      []int
	base, offset int64
}

// withIndices yields a layout with guesses at which integers are indices, under one
// of the first integers in a header, or a word's length there.
func withIndices(l layout.Layout, t splitText) iter.Seq[*structure] {
	const mostBounds = 5
	return func(yield func(*structure) bool) {
		plain := build(l, t)
		bounds := boundsOf(plain)
		for at, bound := range bounds[:min(len(bounds), 2*mostBounds)] {
			spans, tried := spansUnder(bound, plain.structure), map[string]bool{}
			for _, places := range indexColumns {
				for _, style := range []indexStyle{{base: 1}, {base: 0}, {base: 1, inHeaders: true}} {
					chosen := chooseIndices(plain.columns, spans, places, style)
					if len(chosen.columns) == 0 || tried[fmt.Sprint(chosen)] {
						continue
					}
					tried[fmt.Sprint(chosen)] = true
					b := build(l, t)
					for _, column := range chosen.columns {
						f := b.columns[column].integer
						f.Lo, b.rules[f] = chosen.base, rule{by: boundsOf(b)[at], factor: 1, offset: chosen.offset}
					}
					if !yield(b.structure) {
						return
					}
				}
			}
		}
	}
}

// boundsOf returns both fields of each column in a header.
func boundsOf(b *builder) (bounds []*input.Field) {
	for _, c := range b.columns {
		if c.inHeader {
			bounds = append(bounds, c.word, c.integer)
		}
	}
	return bounds
}

// spansUnder measures each integer field against a bound. One that comes before the bound, or
// counts a list, has no room.
func spansUnder(bound *input.Field, s *structure) map[*input.Field]span {
	spans, limit := map[*input.Field]span{}, int64(-1)
	var visit func(n *input.Node)
	visit = func(n *input.Node) {
		if n.Field == bound {
			limit = max(n.Value, int64(len(n.Items)))
		} else if n.Field.Kind == input.Integer {
			known, has := spans[n.Field]
			if !has {
				known = span{math.MaxInt64, math.MaxInt64}
			}
			spans[n.Field] = span{min(known.least, n.Value), min(known.room, limit-max(0, n.Value))}
		}
		for i := range n.Items {
			visit(&n.Items[i])
		}
	}
	visit(&s.root)
	for _, r := range s.rules {
		delete(spans, r.by)
	}
	return spans
}

func chooseIndices(columns []*column, spans map[*input.Field]span, places []int, style indexStyle) indices {
	chosen, reachesBound := indices{base: style.base}, false
	fitting := map[*layout.Item]int{}
	for at, c := range columns {
		s, has := spans[c.integer]
		if !has || s.least < 0 || s.room < 0 {
			continue
		}
		if c.inHeader && style.inHeaders || !c.inHeader && slices.Contains(places, fitting[c.item]) {
			chosen.columns, chosen.base, reachesBound = append(chosen.columns, at), min(chosen.base, s.least), reachesBound || s.room == 0
		}
		fitting[c.item]++
	}
	if chosen.base == 0 && !reachesBound {
		chosen.offset = -1
	}
	return chosen
}
