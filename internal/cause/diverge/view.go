package diverge

import (
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

// view is a way in which a variable may hold a thing.
type view struct {
	name string
	layout
	part int // of each cell
	encoding
}

// layout is where the variable has the thing's cells.
type layout struct {
	origin       size
	isTransposed bool
}

func layoutsOf(rank int) (all []layout) {
	origins := [][]size{
		{{}},
		{{}, {0, 1}},
		{{}, {1, 1}, {1, 0}, {0, 1}, {2, 2}, {3, 3}, {mostPadding, mostPadding}},
	}[rank]
	for _, origin := range origins {
		all = append(all, layout{origin, false})
		if rank == 2 {
			all = append(all, layout{origin, true})
		}
	}
	return all
}

// indices returns the variable's row and column for one of a state's cells.
func (l layout) indices(s problem.State, index int) (row, col int) {
	row, col = index/sizeOf(s).cols, index%sizeOf(s).cols
	if l.isTransposed {
		row, col = col, row
	}
	return row + l.origin.rows, col + l.origin.cols
}

// encoding is the numbers that a program has for the reference's.
type encoding struct {
	shift int
	// keepsZero leaves 0 as it is, and isFlag makes 1 of all else.
	keepsZero, isFlag bool
	// table comes before the rest.
	table map[int]int
}

var plainEncodings = []encoding{{}, {shift: 1}, {shift: -1}, {shift: 1, keepsZero: true}, {shift: -1, keepsZero: true}}

func (e encoding) of(value int) int {
	if own, isListed := e.table[value]; isListed {
		return own
	}
	switch {
	case e.isFlag:
		return flag(value != 0)
	case e.keepsZero && value == 0:
		return 0
	}
	return value + e.shift
}

// areAlike reports whether the program has the same for two states.
func (e encoding) areAlike(a, b problem.State) bool {
	return slices.EqualFunc(a.Cells, b.Cells, func(x, y int) bool { return x == y || e.of(x) == e.of(y) })
}

// distance counts the cells in which the program has two states of one size otherwise.
func (e encoding) distance(a, b problem.State) (cells int) {
	for i, value := range a.Cells {
		cells += flag(e.of(value) != e.of(b.Cells[i]))
	}
	return cells
}

// isUniform reports whether the program has the same in all of a state's cells.
func (e encoding) isUniform(s problem.State) bool {
	for _, value := range s.Cells {
		if e.of(value) != e.of(s.Cells[0]) {
			return false
		}
	}
	return true
}
