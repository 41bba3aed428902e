package problem

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// Cases makes a problem's inputs, and knows which are valid. An error for which
// IsRefusal holds says that an input is not; any other says that the problem is broken.
type Cases interface {
	// Prepare builds whatever makes cases, and returns the fixed ones, to be run first.
	// The warnings say why any was left out.
	Prepare(ctx context.Context) ([]Case, []event.Warning, error)
	Families() []Family

	// Validate holds an input, as someone saved it, to the statement.
	Validate(ctx context.Context, in io.Reader) error
	// Admit turns an input, as someone saved it, into a case in the statement's layout.
	Admit(ctx context.Context, raw []byte) ([]byte, error)

	// Format describes the inputs that may be put to a program, if the problem has one.
	Format() (format input.Format, has bool)
	// Validator has the last word on any input that is shown, if the problem has one.
	Validator() (validator Validator, has bool)
	// Structure reads a valid input, so that it can be edited. The error may be ErrNoStructure.
	Structure(ctx context.Context, in []byte) (Structure, error)
	// Designer draws cases to order, if the problem can.
	Designer() (designer Designer, has bool)
	// Describe is for a problem whose Rules do not say what its input is.
	Describe() Description
}

// Description is an input's format as a file of the problem's gives it: a script, or the values that it reads.
type Description struct {
	File   string
	Script []byte
	Values []Value
}

// Value is one thing that an input has. Its texts are empty where they are not known.
type Value struct {
	Name, Count string
	Least, Most string
	Pattern     string
	IsRepeated  bool
}

// Structure is an input's values and lists, with the way to turn an edit of them into an input.
type Structure struct {
	input.Recording
	Replay input.Replay
}

// ErrNoStructure is the error of a problem that has only a validator's yes or no.
var ErrNoStructure = errors.New("the input's structure is not known")

// StructureOf is Cases.Structure for a problem with a format.
func StructureOf(format input.Format, in []byte) (Structure, error) {
	recording, err := input.Record(format, in)
	return Structure{recording, format.Replay}, err
}

// Designer makes a case of a design, or returns a *Skip.
type Designer func(ctx context.Context, rng *rand.Rand, design input.Design) (Case, error)

// Validator refuses an input that is not valid.
type Validator func(ctx context.Context, in []byte) error

// IsRefusal reports whether err says that an input is invalid.
func IsRefusal(err error) bool {
	_, refused := errors.AsType[*input.Error](err)
	return refused
}

// Case is one input for a program.
type Case struct {
	Input  []byte
	Answer []byte // nil until known; a right answer may be empty
	// Unanswered is true once it is known that there is no answer to compare with. A run can then only crash or break a limit.
	Unanswered bool
	// HasOwnAnswer is true if its answer is only what the program itself printed in other runs.
	HasOwnAnswer bool
	Source       text.Text
	Size         input.Size
	// Design is what a Designer was asked for, if the case came from one.
	Design input.Design
	// Unproven is true of a case that only a validator allows. The statement may forbid it, so
	// it is dropped wherever the problem's own programs have trouble with it.
	Unproven bool
	// Extents are its sizes, and Lists the names that have many values, where those are known.
	Extents []input.Extent
	Lists   []string
	// TooSmallBecause says why the case is smaller than was asked for, if it is.
	TooSmallBecause event.Warning
}

// Family is one way of making cases.
type Family struct {
	Name text.Text
	Size input.Size
	// Shape is that of all its cases, if they have one.
	Shape input.Shape
	// IsGenerator is true if one of the folder's own programs prints its cases. Ready then waits
	// for that program's build.
	IsGenerator bool
	Ready       func(ctx context.Context) error
	// Draw makes a case, or returns a *Skip.
	Draw func(ctx context.Context, rng *rand.Rand) (Case, error)
}

// Generate draws the case with an index in a seed's sequence.
func (f Family) Generate(ctx context.Context, seed uint64, index int) (Case, error) {
	// Multiplying spreads neighbouring seeds, whose streams would start alike.
	c, err := f.Draw(ctx, rand.New(rand.NewPCG(seed*0x9e3779b97f4a7c15, uint64(index+1)*0xd1342543de82ef95)))
	c.Source, c.Size, c.Design = f.Name, f.Size, input.Design{Size: f.Size, Shape: f.Shape}
	return c, err
}

// FamiliesOf returns the families of one size.
func FamiliesOf(cases Cases, size input.Size) (families []Family) {
	for _, f := range cases.Families() {
		if f.Size == size {
			families = append(families, f)
		}
	}
	return families
}

// Skip is the error for one case that could not be made. The others can still be run.
type Skip struct {
	Reason event.Warning // nil if it is not worth a word
	// WhateverTheSeed is true if another seed would hardly do better.
	WhateverTheSeed bool
}

func (s *Skip) Error() string { return s.Text().EN }

// Text implements text.Speaker.
func (s *Skip) Text() text.Text {
	if s.Reason == nil {
		return text.T("올바른 입력을 만들지 못했습니다", "no valid input could be made")
	}
	return s.Reason.Note().Text
}
