package program

import (
	"context"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/cache"
	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// Variant is what a build is for. An edited copy is no variant, but another source.
type Variant int

// The variants.
const (
	Plain     Variant = iota // as the judge builds it
	Quick                    // compiled fast, where that makes it run slower
	Sanitized                // with the address and undefined-behaviour sanitizers
	Profiled                 // its outcomes have samples
	switched                 // see BuildAlternatives
)

// Recipe is all that decides a build.
type Recipe struct {
	Source   *source.File
	Language *Language
	Variant  Variant
	Function string   // the name to call, if the source is a function and not a whole program
	Stack    int64    // bytes
	MemoryMB int      // for a runtime that bounds its own heap
	Cold     bool     // never use a warm host
	Standard string   // such as "gnu++14"; empty for the newest that compiles the source
	Include  []string // further folders for #include "..."
	// FindTestlib returns folders to look in if testlib.h is nowhere else. It may be nil.
	FindTestlib func() []string
	// Headers, by name, hide any others that have those names.
	Headers map[string]string
}

// Program is a runner together with its files.
type Program struct {
	runner.Runner
	// Files are those that the source seems to open.
	Files []FileUse
	// Siblings are the user's other files that it is made of, from the source's folder.
	Siblings []string
	// Fingerprint changes whenever anything does that went into the build.
	Fingerprint string
	// Standard is that of C or C++ under which it compiled.
	Standard string

	declaration declaration
	dir         string
	workspace   *Workspace
}

// Close ends the program's processes and removes its files. Its workspace closes
// whatever is still open at the end.
func (p *Program) Close() {
	p.workspace.forget(p)
	p.Runner.Close()
	_ = os.RemoveAll(p.dir) // the workspace tries again
}

// built is what a language makes of a source.
type built struct {
	runner.Launch
	siblings []string // the user's other files that it needs
	standard string
	host     runner.Host // nil if the language has none
	// unsupported matches what a source may do and the host cannot reproduce. It is nil if the
	// language has seen to that itself.
	unsupported *regexp.Regexp
}

// linkError is the source's fault, though it does not name the source.
var linkError = text.Pattern(`(?i)undefined|undeclared|multiple definition|duplicate symbol|relocation|main package`)

// Build compiles a source. One that is at fault gives a *CompileError. events is
// told if the program cannot run warm.
func Build(ctx context.Context, w *Workspace, recipe Recipe, events event.Listener) (*Program, error) {
	found, err := w.tool(recipe.Language)
	if err != nil {
		return nil, err
	}
	original := recipe.Source
	var called declaration
	if recipe.Function != "" {
		called, err = findDeclaration(original, recipe.Language, recipe.Function)
		if err != nil {
			return nil, err
		}
	}
	dir, err := w.NewDir()
	if err != nil {
		return nil, err
	}
	if recipe.Variant == Profiled {
		recipe.Source, recipe.Cold = withLineMarks(original, recipe.Language.Dialect), true
	}
	plan := planFiles(recipe.Source)
	recipe.Source = recipe.Source.Edited(plan.edits...)
	b := &builder{Recipe: recipe, workspace: w, dir: dir, tool: found, declaration: called}
	result, err := recipe.Language.build(ctx, b)
	if err != nil {
		_ = os.RemoveAll(dir)
		return nil, blameSourceOrCompiler(err, original, recipe.Language, found)
	}

	result.Command.Env = append(slices.Clone(result.Command.Env), w.root.Mark())
	result.Files = plan.files
	result.Interpret = interpreter(original, b.renames, recipe)
	if recipe.Variant == Profiled {
		result.Interpret = withSamples(result.Interpret)
	}
	p := &Program{
		Runner: runner.Cold(dir, result.Launch), Files: plan.uses, Siblings: result.siblings, Standard: result.standard,
		Fingerprint: cache.Key(b.inputs, result.Scripts, called), declaration: called, dir: dir, workspace: w,
	}
	if len(result.siblings) > 0 {
		events.Warn(severalFiles{result.siblings})
	}
	if result.host != nil && !recipe.Cold {
		if feature := unhostedFeature(recipe.Source, result.unsupported); feature != "" {
			events.Warn(runner.RunsCold{Reason: runner.UsesFeature, Feature: feature})
		} else {
			p.Runner = runner.Warm(dir, result.Launch, withSetting(result.host, w.root.Mark()), events)
		}
	}
	if recipe.Function != "" {
		p.Runner = calling{p.Runner, original, called}
	}
	w.remember(p)
	return p, nil
}

// withSetting adds to a host's environment.
func withSetting(host runner.Host, setting string) runner.Host {
	return func() (process.Command, bool, error) {
		command, ready, err := host()
		command.Env = append(slices.Clone(command.Env), setting)
		return command, ready, err
	}
}

// roomToCompile is the free space without which a compiler's failure means nothing.
const roomToCompile = 32 << 20

// blameSourceOrCompiler tells a source that does not compile from a compiler that cannot work.
func blameSourceOrCompiler(err error, file *source.File, l *Language, compiler tool) error {
	failure, refused := errors.AsType[*CompileError](err)
	// With a line of the source to point at, the compiler was at least able to work.
	if !refused || failure.Line == 0 || strings.Contains(failure.Output.EN, "No space left") {
		if full := scratch.RequireRoom(roomToCompile); full != nil && !errors.Is(err, context.Canceled) {
			return full
		}
	}
	if !refused {
		return err
	}
	if match := missingBoost().FindStringSubmatch(failure.Output.EN); match != nil {
		return text.Error("%s: Boost 라이브러리의 %s 헤더가 필요한데 설치되어 있지 않습니다. 설치 방법: %s",
			"%s needs the header %s from the Boost library, which is not installed. To install it: %s", file.Path(), match[1], boostInstall.Here())
	}
	if thisParameter().MatchString(file.CodeLine(failure.Line)) && thisParameterUnknown().MatchString(failure.Output.EN) {
		return text.Error("%s:%d: C++23의 `this auto` 매개변수를 이 컴파일러(%s)는 모릅니다. 더 새로운 컴파일러를 설치하거나 std::function을 쓰세요.",
			"%s:%d has C++23's `this auto` parameter, which this compiler (%s) does not know. Install a newer one, or use std::function.", file.Path(), failure.Line, compiler.Path)
	}
	if !strings.Contains(failure.Output.EN, file.Name()) && !linkError().MatchString(failure.Output.EN) {
		return text.Error("%s 도구가 제대로 동작하지 않습니다(%s):\n%s", "the %s toolchain does not work (%s):\n%s", l.Name, compiler.Path, failure.Output.Head(12))
	}
	failure.Source = file
	return failure
}

// unhostedFeature returns something in a source that a host cannot reproduce, or "".
func unhostedFeature(file *source.File, unsupported *regexp.Regexp) string {
	if unsupported == nil {
		return ""
	}
	for _, token := range file.Tokens() {
		if token.Kind == source.String && (token.Text == "/dev/stdout" || token.Text == "/dev/stderr") {
			return token.Text
		}
	}
	return unsupported.FindString(file.Code())
}
