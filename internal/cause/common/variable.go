package common

import (
	"math"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// variable is a column, with what all the samples show of it.
type variable struct {
	column
	kind     input.Kind
	lo, hi   int64 // the widest range that it had
	isSingle bool  // every input has just one
	isList   bool  // its values have an order: they are not a grid's, or those of several words
	// noun names one of its values, and grid the grid that has them, if any does.
	noun, grid text.Text
}

// variablesOf returns the columns of the first sample that differ between the samples.
func variablesOf(samples []*sample) (variables []variable) {
	for _, c := range samples[0].columns {
		v, all := variableOf(c, samples), variableOf(column{c.name, whole}, samples)
		isEnd := c.part == firstItem || c.part == lastItem
		if (!isEnd || all.isList) && varies(c, samples) && !isMixed(v, samples) {
			variables = append(variables, v)
		}
	}
	return variables
}

func variableOf(c column, samples []*sample) variable {
	first := samples[0]
	v := variable{column: c, kind: first.values[c][0].Field.Kind, lo: math.MaxInt64, hi: math.MinInt64}
	for _, s := range samples {
		for _, n := range s.values[c] {
			v.lo, v.hi = min(v.lo, n.Field.Lo), max(v.hi, n.Field.Hi)
		}
	}
	v.isSingle = !slices.ContainsFunc(samples, func(s *sample) bool { return len(s.values[c]) != 1 }) || c.part == firstItem || c.part == lastItem
	hasWords := slices.ContainsFunc(samples, func(s *sample) bool { return s.words[c.name] > 1 })
	v.isList = !v.isSingle && !hasWords && first.grids[c.name] == nil

	v.noun = text.Plain(c.name)
	switch {
	case first.grids[c.name] != nil:
		v.grid = text.T("격자", "the grid")
		if len(first.grids) > 1 {
			v.grid = text.T("격자 %s", "the grid %s", c.name)
		}
		v.noun = text.T("%s의 칸", "cell of %s", v.grid)
	case v.kind == input.Char:
		v.noun = text.T("%s의 문자", "character of %s", c.name)
	}
	if c.part.isOfGrid() {
		v.noun = c.part.of(v.grid)
	} else if c.part != whole {
		v.noun = c.part.of(v.noun)
	}
	return v
}

func varies(c column, samples []*sample) bool {
	first := samples[0].values[c][0].Value
	return slices.ContainsFunc(samples, func(s *sample) bool {
		return slices.ContainsFunc(s.values[c], func(n *input.Node) bool { return n.Value != first })
	})
}

// isMixed reports whether a format gives one name to values of several kinds.
func isMixed(v variable, samples []*sample) bool {
	return slices.ContainsFunc(samples, func(s *sample) bool {
		return slices.ContainsFunc(s.values[v.column], func(n *input.Node) bool { return n.Field.Kind != v.kind })
	})
}

// hasFewValues is true of a direction, a command or a kind of cell.
func (v variable) hasFewValues() bool {
	const few = 10
	return v.kind != input.Real && uint64(v.hi-v.lo) < few
}
