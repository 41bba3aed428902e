// Package state lets a simulation's solver name the states that it goes through, so that a
// program's run can be held against them.
package state

import (
	"fmt"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/problem"
)

// A log keeps the first states, since a fault shows early on a small input.
const mostStates, mostCells = 600, 200_000

// Log collects states. A nil one, which is what a solver has unless someone asks for its states, collects nothing.
type Log struct {
	States []problem.State
	// Test is the number of the test that is being solved, or 0 if the input has only one.
	Test int

	cells int
}

// IsOpen reports whether a state would be kept. Ask before working one out that the solver does not have anyway.
func (l *Log) IsOpen() bool { return l != nil && len(l.States) < mostStates && l.cells < mostCells }

func (l *Log) add(p Phase, shape, cells, when []int) {
	moment := p.moment.said(when)
	if l.Test > 0 {
		moment = text.T("%d번째 테스트, %s", "test %d, %s", l.Test, moment)
	}
	l.States, l.cells = append(l.States, problem.State{Phase: p.shared(), When: moment, Shape: shape, Cells: cells}), l.cells+len(cells)
}

// Cell is what a state is made of.
type Cell interface{ int | byte | bool }

// Number notes a thing that is one number. when fills the phase's formats.
func Number(l *Log, p Phase, value int, when ...int) {
	if l.IsOpen() {
		l.add(p, nil, []int{value}, when)
	}
}

// List is Number for a list.
func List[T Cell](l *Log, p Phase, list []T, when ...int) {
	if l.IsOpen() {
		l.add(p, []int{len(list)}, appendCells(nil, list), when)
	}
}

// Grid is Number for a grid.
func Grid[T Cell](l *Log, p Phase, g grid.Grid[T], when ...int) {
	if !l.IsOpen() {
		return
	}
	var cells []int
	for _, row := range g {
		cells = appendCells(cells, row)
	}
	rows, cols := g.Size()
	l.add(p, []int{rows, cols}, cells, when)
}

// Position notes a thing's row and its column, counted from 0, as two numbers.
func Position(l *Log, p Phase, cell grid.Cell, when ...int) {
	if l.IsOpen() {
		Number(l, p.part("의 행", "the row of "), cell.Row, when...)
		Number(l, p.part("의 열", "the column of "), cell.Col, when...)
	}
}

// Heading notes the side that a thing faces, as its place in grid.Sides.
func Heading(l *Log, p Phase, step grid.Cell, when ...int) {
	if l.IsOpen() {
		Number(l, p.part("의 방향", "the direction of "), slices.Index(grid.Sides[:], step), when...)
	}
}

// ListOf notes one number of each item of a list.
func ListOf[T any, C Cell](l *Log, p Phase, list []T, number func(T) C, when ...int) {
	if l.IsOpen() {
		List(l, p, lists.Make(len(list), func(i int) C { return number(list[i]) }), when...)
	}
}

// GridOf notes one number of each cell of a grid.
func GridOf[T any, C Cell](l *Log, p Phase, g grid.Grid[T], number func(T) C, when ...int) {
	if l.IsOpen() {
		rows, cols := g.Size()
		Grid(l, p, grid.Make(rows, cols, func(cell grid.Cell) C { return number(g.At(cell)) }), when...)
	}
}

// Counts notes how many items each cell of a grid has.
func Counts[T any](l *Log, p Phase, g grid.Grid[[]T], when ...int) {
	GridOf(l, p, g, func(items []T) int { return len(items) }, when...)
}

// Marks notes a grid as large as board, which has 1 in some cells and 0 in the others.
func Marks[T any](l *Log, p Phase, board grid.Grid[T], cells []grid.Cell, when ...int) {
	if !l.IsOpen() {
		return
	}
	marks := grid.New[bool](board.Size())
	for _, cell := range cells {
		marks.Set(cell, true)
	}
	Grid(l, p, marks, when...)
}

func appendCells[T Cell](cells []int, list []T) []int {
	for _, item := range list {
		cells = append(cells, numberOf(item))
	}
	return cells
}

func numberOf(cell any) int {
	switch cell := cell.(type) {
	case int:
		return cell
	case byte:
		return int(cell)
	case bool:
		if cell {
			return 1
		}
		return 0
	}
	panic(fmt.Sprintf("%T is no Cell", cell))
}
