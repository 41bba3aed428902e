// Package problem is the contract between a problem, built in or from a folder,
// and everything that uses one. A case is bytes, and whatever may be a process
// takes a context and may fail.
package problem

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/scene"
	"github.com/banrye/banrye/internal/text"
)

// Problem is one judge problem. Optional parts are nil where it lacks them.
type Problem struct {
	Name    string
	Title   text.Text
	Site    string // "boj" or "swea"
	Number  string
	Link    string
	Rules   []text.Text // paragraphs
	Example []byte
	// ExampleAnswer spares running a reference just to show the problem. Optional.
	ExampleAnswer []byte
	Limits        Limits

	// Validate holds an input to the statement. A refusal is an *input.Error.
	Validate func(ctx context.Context, in io.Reader) error
	// Solve answers an input as someone saved it.
	Solve func(ctx context.Context, in io.Reader) ([]byte, error)
	// Reference answers a case that is known to be valid. Optional: by default Solve does.
	Reference func(ctx context.Context, in []byte) ([]byte, error)

	// Format describes the inputs that may be put to a program. Optional.
	Format input.Format
	// Filter must accept every case as well. A refusal is an *input.Error. Optional.
	Filter func(ctx context.Context, in []byte) error
	// Accepts judges an output. Optional: by default tokens must be equal.
	Accepts func(ctx context.Context, in, output, answer []byte) (bool, error)

	Families []Family
	// Prepare builds whatever a check needs, and returns the cases to run first. Optional.
	Prepare func(ctx context.Context) (Preparation, error)
	// Corroborate makes sure of an answer before a program is accused with it. It
	// returns the other solutions that agree. Optional.
	Corroborate func(ctx context.Context, in, answer []byte) ([]string, error)

	// Strains reports whether even the reference is near or past a limit on a case,
	// on this machine. Breaking one there is no verdict. Optional.
	Strains func(ctx context.Context, in []byte) bool

	Misreadings []Misreading
	// Split cuts an input of several independent tests into one input for each. Optional.
	Split func(in []byte) [][]byte

	// Explain tells how the answer comes about. Optional.
	Explain        func(in []byte, request Request) (*scene.Scene, error)
	ExplainOptions []Option
}

// Label is the problem's number on its judge, such as "boj/2840", if it has one.
func (p *Problem) Label() string { return strings.Trim(p.Site+"/"+p.Number, "/") }

// Note is a hint or a warning. Scripts may depend on its ID.
type Note struct {
	ID   string
	Text text.Text
}

// ErrNoReference is wrapped by the error of a problem that has nothing to give answers.
var ErrNoReference = errors.New("no reference solution")

// Case is one input for a program.
type Case struct {
	Input  []byte
	Answer []byte // nil until known; a right answer may be empty
	Source text.Text
	Size   input.Size
	// Warning is something that the user should know about how the case was made.
	Warning *Note
}

// Family is one way of making cases.
type Family struct {
	Name text.Text
	Size input.Size
	// Draw makes a case. An *input.Error means that this one is to be skipped.
	Draw func(ctx context.Context, rng *rand.Rand) (Case, error)
}

// NewFamily wraps a function that always succeeds.
func NewFamily(name text.Text, size input.Size, draw func(*rand.Rand) []byte) Family {
	return Family{name, size, func(_ context.Context, rng *rand.Rand) (Case, error) {
		return Case{Input: draw(rng)}, nil
	}}
}

// Preparation is what a problem brings to a check.
type Preparation struct {
	Reference string // its name, where it is a program
	Fixed     []Case
	Warnings  []Note
}

// Misreading is a common wrong idea of the rules.
type Misreading struct {
	Note
	// Answer solves an input under the wrong rules; ok is false if it hits its step cap.
	Answer func(in []byte) (answer []byte, ok bool)
	// Canonical removes differences between programs that share the misreading. Optional.
	Canonical func(output []byte) []byte
}

// Option is a flag of explain that belongs to one problem.
type Option struct {
	Name, Value string // as in --name VALUE
	Usage       text.Text
}

// Request is what an explanation is to show.
type Request struct {
	Options map[string]string
	All     bool   // do not summarise
	Output  []byte // a program's wrong output, to aim the explanation; nil if there is none
}
