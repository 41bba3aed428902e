// Package diverge finds the first state of a simulation that a program has otherwise than the reference.
//
// Each variable is tried in each view as the holder of a thing. It has a hit where it rests in one of the thing's states,
// and its course is the hits of one run. A state is news if it differs from the one before. A step's level is the number of calls
// and loops around it, so a program pauses between two phases at a low one. A holder's habits are what it does in each phase,
// in all the runs. They decide whether a state that it lacks on the counterexample is a miss.
package diverge

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/trace"
)

// Divergence is the first state that differs.
type Divergence struct {
	When, Thing text.Text
	// IsAnswer is true if no state differs but what is printed. That says little about where the fault is.
	IsAnswer bool
	// Variable is the program's that holds the thing, and Step the index of the one after which it should be right.
	Variable trace.Variable
	Step     int
	// At is the cell that differs, by the program's own indices. One number has none.
	At               []int
	Expected, Actual string
	// Line wrote that cell, in the step WrittenAt. If IsMissing, nothing wrote it, and the block from Line to LastLine should have.
	Line, LastLine int
	WrittenAt      int
	IsMissing      bool
	// Before is the last state that was right, and has no rows if there was none.
	Before, Right, Wrong Table
	// Implicated are the lines on which the value depends, the likeliest first.
	Implicated []int
	// Source has most of those that ran since the last state that was right. It is zero if no block does.
	Source Block
}

// Table is a state in the program's own layout and encoding, without its padding. A list or a number is one row.
type Table struct {
	// Origin is the program's indices of the first cell: none for a number, one for a list and two for a grid.
	Origin []int
	Rows   [][]string
}
