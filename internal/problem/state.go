package problem

import "github.com/banrye/banrye/internal/base/text"

// State is what one thing in a simulation is at one moment, as the reference has it.
type State struct {
	Phase *Phase
	When  text.Text // such as "second 2, after the dust has spread"
	// Shape is empty for one number, has a list's length, or has a grid's rows and columns.
	Shape []int
	Cells []int // row by row
	// StartsTest is true of the first state of each test. IsLast is true of the last of all, unless later ones were left out.
	StartsTest, IsLast bool
}

// Phase is one thing at a moment that comes again in every round. A program that keeps
// the thing in a variable need not stop at each of its phases.
type Phase struct {
	Thing *Thing
	// IsStart is true of the state before the first round.
	IsStart bool
	// InAnyOrder is true of the branches of a search, which a program may try in another order.
	InAnyOrder bool
}

// Thing is something that a program may keep in one variable, such as a board or a score.
type Thing struct {
	Name text.Text
	// AreLetters is true if its cells are the codes of characters.
	AreLetters bool
}
