// Package program builds a source file, as a learner saved it, into a runner. It
// works on a private copy, and never writes beside the original. Each language is
// one file, and one entry in languages.
package program

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/runner"
)

var languages = sync.OnceValue(func() []*Language {
	return []*Language{java(), cpp(), c(), python(), pypy(), javascript(), golang(), kotlin(), rust()}
})

// Language is how one kind of source is built and run.
type Language struct {
	Name   string
	Syntax source.Syntax
	// Dialect is set if its sources can be outlined. Only those can be profiled, and built with alternatives.
	Dialect outline.Dialect
	// HasSanitizers says that it can be built as the variant Sanitized.
	HasSanitizers bool
	// HostSharesNothing says that a warm run is a process of its own, in which nothing has run before.
	HostSharesNothing bool

	extensions     []string
	signs          []string // patterns that its code has, and that of the other languages seldom
	toolchain      toolchain
	warm           bool // it has a host that saves starting a process for each case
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

// LanguageOf tells a file's language from its name.
func LanguageOf(path string, usePyPy bool) (*Language, error) {
	extension := strings.ToLower(filepath.Ext(path))
	var known []string
	for _, l := range languages() {
		if slices.Contains(l.extensions, extension) {
			if l.Name == "Python" && usePyPy {
				return pypy(), nil
			}
			return l, nil
		}
		known = append(known, l.extensions[:min(1, len(l.extensions))]...)
	}
	return nil, text.Error("%s: 어떤 언어인지 알 수 없습니다. 지원하는 확장자는 %s이고, 그 밖에는 --cmd '명령'으로 실행할 수 있습니다",
		"%s: cannot tell the language. The known endings are %s; run anything else with --cmd 'COMMAND'", path, strings.Join(known, " "))
}

// IsSource reports whether a file's name says that it is in a known language.
func IsSource(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return slices.ContainsFunc(languages(), func(l *Language) bool { return slices.Contains(l.extensions, extension) })
}
