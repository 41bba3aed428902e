// Package state lets a simulation's solver name the states that it goes through, so that a
// program's run can be held against them.
package state

import (
	"fmt"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/problem"
)

// Thing is something that most programs keep in one variable.
type Thing struct{ thing *problem.Thing }

// Of names a thing whose cells are numbers.
func Of(ko, en string) Thing { return Thing{&problem.Thing{Name: text.T(ko, en)}} }

// OfLetters names a thing whose cells are characters.
func OfLetters(ko, en string) Thing {
	return Thing{&problem.Thing{Name: text.T(ko, en), AreLetters: true}}
}

// Phase is a thing at a moment, with the formats that say when that is.
type Phase struct {
	phase  *problem.Phase
	ko, en string
}

// AtStart is the thing as it is once the input has been read.
func (t Thing) AtStart() Phase {
	return Phase{&problem.Phase{Thing: t.thing, IsStart: true}, "입력을 읽은 뒤", "after the input has been read"}
}

// At is the thing at a moment of each round.
func (t Thing) At(ko, en string) Phase { return Phase{&problem.Phase{Thing: t.thing}, ko, en} }

// InBranch is the thing in a branch of a search, which a program may try at any time.
func (t Thing) InBranch(ko, en string) Phase {
	return Phase{&problem.Phase{Thing: t.thing, InAnyOrder: true}, ko, en}
}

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
	args := make([]any, len(when))
	for i, number := range when {
		args[i] = number
	}
	moment := text.T(p.ko, p.en, args...)
	if l.Test > 0 {
		moment = text.T("%d번째 테스트, %s", "test %d, %s", l.Test, moment)
	}
	l.States, l.cells = append(l.States, problem.State{Phase: p.phase, When: moment, Shape: shape, Cells: cells}), l.cells+len(cells)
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
