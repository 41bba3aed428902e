// Package program turns a source file, as a learner saved it, into something
// that runs inputs. It works on a private copy, and never writes beside the
// original. Each language is one file, and one line in languages.
package program

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/text"
)

func languages() []*language {
	return []*language{java(), cpp(), c(), python(), pypy(), javascript(), golang(), kotlin(), rust()}
}

type language struct {
	name       string
	extensions []string
	toolchain  toolchain
	allowance  Allowance
	syntax     syntax
	warm       bool // it has a host that saves starting a process for each case
	build      func(ctx context.Context, b *builder) (launch, error)
	// crash reads a failed run's standard error, in which the source is called file.
	crash func(stderr, file string) Crash
}

// Allowance is the extra time and memory that a judge gives a language.
type Allowance struct {
	timeFactor, memoryFactor int
	extraTime                time.Duration
	extraMB                  int
}

var noAllowance = Allowance{timeFactor: 1, memoryFactor: 1}

// Time is the limit for this language, given the problem's.
func (a Allowance) Time(limit time.Duration) time.Duration {
	return limit*time.Duration(a.timeFactor) + a.extraTime
}

// MemoryMB is the limit for this language, given the problem's.
func (a Allowance) MemoryMB(limit int) int { return limit*a.memoryFactor + a.extraMB }

func languageOf(path string, preferPyPy bool) (*language, error) {
	extension := strings.ToLower(filepath.Ext(path))
	var known []string
	for _, l := range languages() {
		if slices.Contains(l.extensions, extension) {
			if l.name == "Python" && preferPyPy {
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
	_, err := languageOf(path, false)
	return err == nil
}
