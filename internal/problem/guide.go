package problem

import (
	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
)

// Guide is what a problem knows of its own rules, beyond the answers. The zero value knows nothing.
type Guide struct {
	Misreadings []Misreading
	// Split is nil where an input is always a single test.
	Split func(in []byte) [][]byte
	// NumberedTests returns each test's part of an input. It is nil unless each answer begins with "#" and its test's number.
	NumberedTests func(in []byte) []NumberedTest
	// States returns the first states of the reference on a valid input. Only a simulation names any. It may be nil.
	States func(in []byte) []State
	// Explain tells how the answer comes about. It is nil where the rules are not known.
	Explain        func(in []byte, request Request) (*scene.Scene, error)
	ExplainOptions []Option
}

// Tests cuts an input into one input for each of its independent tests.
func (g Guide) Tests(in []byte) [][]byte {
	if g.Split == nil {
		return [][]byte{in}
	}
	return g.Split(in)
}

// StatesOn is States, or nothing if the problem names none.
func (g Guide) StatesOn(in []byte) []State {
	if g.States == nil {
		return nil
	}
	return g.States(in)
}

// Misreading is a common wrong idea of the rules.
type Misreading struct {
	Hint text.Note
	// Answer solves an input under the wrong rules; ok is false if it hits its step cap.
	Answer func(in []byte) (answer []byte, ok bool)
	// Canonical removes differences between programs that share the misreading. Optional.
	Canonical func(output []byte) []byte
}

// Option is a flag of explain that belongs to one problem.
type Option struct {
	Name, Value string // as in --name VALUE
	Usage       text.Text
	Example     string // a value, for the help
}

// Request is what an explanation is to show.
type Request struct {
	Options map[string]string
	All     bool   // do not summarise
	Output  []byte // a program's wrong output, to aim the explanation; nil if there is none
}

// NumberedTest is one test's part of an input.
type NumberedTest struct {
	Input []byte
	Line  int // where it begins in the whole input
}
