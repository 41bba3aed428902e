// Package program builds a source file, as a learner saved it, into a runner. It
// works on a private copy, and never writes beside the original. Each language is
// one file, and one entry in languages.
package program

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/runner"
)

// All lists the languages.
func All() []*Language {
	plain := python()
	plain.Faster = pypy()
	return []*Language{java(), cpp(), c(), plain, plain.Faster, javascript(), golang(), kotlin(), rust()}
}

// Allowance is the extra time and memory that Baekjoon gives a language. The zero value gives none.
type Allowance struct {
	TimeFactor   int
	ExtraTime    time.Duration
	MemoryFactor int
	ExtraMB      int
}

// Language is how one kind of source is built and run.
type Language struct {
	Name      string
	Syntax    source.Syntax
	Allowance Allowance
	// Faster is another implementation that judges offer for the same files, or nil.
	Faster *Language
	// Dialect is set if its sources can be outlined. Only those can be profiled, and built with alternatives.
	Dialect outline.Dialect
	// HasSanitizers says that it can be built as the variant Sanitized.
	HasSanitizers bool
	// HostSharesNothing says that a warm run is a process of its own, in which nothing has run before.
	HostSharesNothing bool

	Extensions     []string
	Signs          []string // patterns that its code has, and that of the other languages seldom
	Toolchain      toolchain
	Warm           bool // it has a host that saves starting a process for each case
	callsFunctions bool // it can build a source that is only a function
	build          func(ctx context.Context, b *builder) (built, error)
	// crash reads a failed run's standard error, in which the source is called file.
	crash func(stderr, file string) runner.Crash
}

var cSyntax = source.Syntax{LineComment: "//", BlockComments: true, Quotes: []string{`"`, `'`}}

// cSyntaxWith is cSyntax with one more kind of quote.
func cSyntaxWith(quote string) source.Syntax {
	syntax := cSyntax
	syntax.Quotes = append([]string{quote}, syntax.Quotes...)
	return syntax
}
