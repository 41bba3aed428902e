// Package program builds a source file, as a learner saved it, into a runner. It works on a
// private copy, and never writes beside the original. What only one language needs is in the
// Language that its own folder supplies.
package program

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/runner"
)

// Language is how one kind of source is read, built and run.
type Language struct {
	Name       string
	Extensions []string
	Signs      []string // patterns that its code has, and that of the other languages seldom
	Syntax     source.Syntax
	Toolchain  Toolchain
	Costs      Costs
	// Faster is another implementation that judges offer for the same files, or nil.
	Faster *Language

	Build func(ctx context.Context, b *Builder) (Built, error)
	// Declarations lists the functions at the top of a file and in its outermost classes. It is nil
	// if the language cannot build a source that is only a function.
	Declarations func(file *source.File) []Declaration
	// RunsFromTheTop says that a program needs no main. Such a language has Declarations.
	RunsFromTheTop bool
	// Warm says that it has a host, which saves starting a process for each case.
	Warm bool
	// HostSharesNothing says that a warm run is a process of its own, whose memory is as if nothing had run before.
	HostSharesNothing bool
	// HasSanitizers says that it can be built as the variants Sanitized and Rearranged.
	HasSanitizers bool
	// Difference returns what about this machine's toolchain may have made a program fail on an input, or nil.
	// It may be nil itself.
	Difference func(built Recipe, in []byte, crash runner.Crash) *Difference

	// Dialect is nil if its sources cannot be outlined. They can then be neither profiled nor changed.
	Dialect *outline.Dialect
	Probes  Probes
	Advice  Advice
	// Tracing is nil if its runs cannot be recorded.
	Tracing *Tracing
}

// Difference is a way in which a judge's toolchain may differ from this machine's.
type Difference struct {
	What text.Text
	Step text.Text // what the user can do about it
	// Recipe builds the program as that toolchain would run it. It is nil if this machine cannot.
	Recipe *Recipe
}

// Probes are the code that is added to a source to watch it or to steer it.
type Probes struct {
	// LineMark is a format for an expression that notes a line's number and is true. It is empty
	// if the language's sampler knows the line anyway.
	LineMark string
	// Exit is an expression that ends the program with an error. Only a dynamic dialect has it, and
	// only the others have the rest.
	Exit string
	// Pick is a format for the number of the alternative that is switched on at a site. Picked
	// asks again, without counting as another visit.
	Pick, Picked string
	// Discard is the function that makes a statement of a value, if that takes one. Step is a
	// format that gives any value a type which can be discarded.
	Discard, Step string
	// Prepare returns what else must change in a source with switches. It may be nil.
	Prepare func(o *outline.Outline) []source.Edit
}
