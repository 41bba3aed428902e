// Package languages lists the languages, and tells which one a file or some code is in.
package languages

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/cfamily"
	"github.com/banrye/banrye/internal/run/golang"
	"github.com/banrye/banrye/internal/run/java"
	"github.com/banrye/banrye/internal/run/javascript"
	"github.com/banrye/banrye/internal/run/kotlin"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/python"
	"github.com/banrye/banrye/internal/run/rust"
)

// all has the most used first.
var all = []*program.Language{
	java.Language, cfamily.CPlusPlus, cfamily.C, python.Language, python.Language.Faster,
	javascript.Language, golang.Language, kotlin.Language, rust.Language,
}

// Names lists the languages.
func Names() (names []string) {
	for _, l := range all {
		names = append(names, l.Name)
	}
	return names
}

// Of tells a file's language from its name.
func Of(path string, usePyPy bool) (*program.Language, error) {
	var known []string
	for _, l := range all {
		switch {
		case !isEndingOf(l, path):
			known = append(known, l.Extensions[0])
		case usePyPy && l.Faster != nil:
			return l.Faster, nil
		default:
			return l, nil
		}
	}
	endings := strings.Join(slices.Compact(known), " ")
	return nil, text.T("%s: 어떤 언어인지 알 수 없습니다. 지원하는 확장자는 %s이고, 그 밖에는 --cmd '명령'으로 실행할 수 있습니다",
		"%s: cannot tell the language. The known endings are %s; run anything else with --cmd 'COMMAND'", path, endings).
		OrOnThePage("%s: 어떤 언어인지 알 수 없습니다. 지원하는 확장자: %s", "%s: cannot tell the language. The known endings are %s", path, endings).AsError()
}

// Read reads a source file in the language that its name says.
func Read(path string) (*source.File, error) {
	language, err := Of(path, false)
	if err != nil {
		return nil, err
	}
	return source.Read(path, language.Syntax)
}

// IsSource reports whether a file's name says that it is in a known language.
func IsSource(path string) bool {
	return slices.ContainsFunc(all, func(l *program.Language) bool { return isEndingOf(l, path) })
}

func isEndingOf(l *program.Language, path string) bool {
	return slices.Contains(l.Extensions, strings.ToLower(filepath.Ext(path)))
}

// Toolchain is what this machine has for one language.
type Toolchain struct {
	Language      string
	Path, Version string // empty if it is not installed
	Warm          bool
	Install       string
}

// Toolchains looks for every language's toolchain.
func Toolchains(ctx context.Context) []Toolchain {
	toolchains := make([]Toolchain, len(all))
	var searches sync.WaitGroup
	for i, l := range all {
		searches.Go(func() {
			found, _ := l.Toolchain.Find(ctx) // not finding one is an answer
			toolchains[i] = Toolchain{l.Name, found.Path, found.Version, l.Warm, l.Toolchain.Install.Here()}
		})
	}
	searches.Wait()
	return toolchains
}
