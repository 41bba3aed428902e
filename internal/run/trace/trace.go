// Package trace is what one run of a program did, step by step: its lines, its writes and its output.
package trace

import (
	"slices"
	"strings"
)

// MostSteps is how many steps a trace keeps. A longer run keeps half as many at each of its ends.
const MostSteps = 100_000

// Trace is one run. It never changes.
type Trace struct {
	Steps []Step
	// Skipped steps were left out before the step with the index SkippedAt. That step also has their writes.
	Skipped, SkippedAt int
	// WasStopped is true if the run had not ended when its time or its room was over.
	WasStopped bool
	// Coverage counts the skipped steps too.
	Coverage
}

// Step is a statement or a condition that ran, with what it did before the next one began. A line
// that calls a function has another step after the call.
type Step struct {
	Line     int
	Function string // empty outside any
	// Depth is the number of calls that are under way. A step that is less deep than the one
	// before it ends the variables of the deeper calls.
	Depth int
	// Loops is the number of loops around it in its function. A loop's header is inside that loop.
	Loops int
	// IsTurn is true of the step with which a turn of a loop begins.
	IsTurn  bool
	Writes  []Write
	Printed string
}

// Variable is one that exists at some step.
type Variable struct {
	Name  string // a field of an object is a variable of its own, such as shark.size
	Depth int    // of the call that has it; 0 for a global
}

// RootOf is the variable of which a name may be a field, as the source has it.
func RootOf(name string) string {
	root, _, _ := strings.Cut(strings.TrimPrefix(name, "this."), ".")
	return root
}

// Operation is what a write does.
type Operation uint8

// The operations.
const (
	Set    Operation = iota // gives the variable, or the item at a place in it, a value
	Insert                  // adds an item to a list, before the one at that place
	Remove                  // takes the item at a place out of its list
	Drop                    // ends the variable, whose block has been left
	// Share makes it another name for the list that Owner holds. Writes to that list are then Owner's.
	Share
)

// Write is one change to a variable. Giving one the value that it has already is none.
type Write struct {
	Variable
	Operation Operation
	At        []int // indices, the outermost first; none for the whole variable
	Value     Value
	Owner     Variable
}

// Kind is what a value is.
type Kind uint8

// The kinds. All but the first are lists.
const (
	Text  Kind = iota // a number, a string, or an object inside a list
	Array             // or a list
	Queue             // its front is first
	Stack             // its top is last
	Heap              // in the order in which it is stored, with its top first
	Group             // a set, or a map whose items are "key: value"
)

// Value is a text or a list. A long list has only its first items.
type Value struct {
	Kind  Kind
	Text  string
	Items []Value
}

// String writes a list on one line.
func (v Value) String() string {
	if v.Kind == Text {
		return v.Text
	}
	items := make([]string, len(v.Items))
	for i, item := range v.Items {
		items[i] = item.String()
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// Clone returns a value that shares no list with v.
func (v Value) Clone() Value {
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = item.Clone()
	}
	return v
}

// Coverage is how often a run came to each line.
type Coverage struct {
	// Lines has every line on which a step may begin, so one that never ran has 0.
	Lines map[int]int
	// Branches are by the line of their if.
	Branches map[int]Branch
}

// Branch is how often a condition held, and how often it did not.
type Branch struct{ Held, Failed int }
