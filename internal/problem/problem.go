// Package problem is the contract between a problem, built in or from a folder,
// and everything that uses one. A case is bytes, and whatever may be a process
// takes a context and may fail.
package problem

import (
	"strings"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
)

// Problem is one judge problem. None of its parts is nil.
type Problem struct {
	Facts
	Cases   Cases
	Answers Answers
	Guide   Guide
}

// Facts is what a problem's statement says.
type Facts struct {
	Name    string
	Title   text.Text
	Site    string // such as "boj"
	Number  string
	Link    string
	Rules   []text.Text // paragraphs
	Example []byte
	// ExampleAnswer is nil where only the reference can give it.
	ExampleAnswer []byte
	Limits        Limits
	// SeveralAnswers is true if the statement accepts more than one output for an input, and OneAnswer if
	// the judge is known to accept just one. A folder need not say either.
	SeveralAnswers, OneAnswer bool
	// MayOnlyAllowError is true if SeveralAnswers is just the judge's mark for a checker, which a problem with reals has too.
	MayOnlyAllowError bool
	Matching          Matching
	// Function is the name of the solution, if that is a function and not a whole program.
	Function string
	// Parameters are the names of its parameters, where they are known.
	Parameters []string
	// SharesParameters is true if a similar problem has the same ones, so that they do not tell which is meant.
	SharesParameters bool
	InPlace          InPlace
	// Nodes has a type for each argument, if any of them is a linked list or a tree.
	Nodes []Nodes
	// NamedFiles is zero if the judge uses standard input and output.
	NamedFiles NamedFiles
	// IsDraft is true if the input's format was guessed, and the user has not confirmed it.
	IsDraft bool
	// AssumedBounds is zero unless a validator draws inputs.
	AssumedBounds AssumedBounds
	// SettingsFile is where the user can change the limits and the matching, if anywhere.
	SettingsFile string
	// Warnings are about the problem's own description.
	Warnings []event.Warning
}

// Label is the problem's number on its judge, such as "boj/1000", if it has one.
func (f Facts) Label() string { return strings.Trim(f.Site+"/"+f.Number, "/") }
