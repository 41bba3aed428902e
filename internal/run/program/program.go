package program

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/cache"
	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// Variant is what a build is for. An edited copy is no variant, but another source.
type Variant int

// The variants.
const (
	Plain      Variant = iota // as the judge builds it
	Quick                     // compiled fast, where that makes it run slower
	Sanitized                 // with the address and undefined-behaviour sanitizers
	Rearranged                // unoptimised, with gaps between arrays and junk in unset variables, and never stopped for that
	Profiled                  // its outcomes have samples
	Traced                    // with its tracer; see package record
	Switched                  // see BuildAlternatives
)

// Recipe is all that decides a build.
type Recipe struct {
	Source   *source.File
	Language *Language
	Variant  Variant
	Function string // the name to call, if the source is a function and not a whole program
	InPlace  problem.InPlace
	Nodes    []problem.Nodes // the problem's
	Stack    int64           // bytes
	MemoryMB int             // for a runtime that bounds its own heap
	Cold     bool            // never use a warm host
	Standard string          // the language's version, such as "gnu++14"; empty for the newest that takes the source
	Include  []string        // further folders for #include "..."
	// IsCopy says that the source is an edit of one whose warm runs have been compared with fresh ones.
	IsCopy bool
	// WasAccepted says that a judge took the source, under a standard that may be an old one.
	WasAccepted bool
	// ChecksAssertions turns on the assert statements of a language in which they are off on a judge.
	ChecksAssertions bool
	// HasNoPackages hides what is installed beside the language's own library.
	HasNoPackages bool
	// HasNarrowLong says that the judge gives C's long only 32 bits.
	HasNarrowLong bool
	// NamedFiles are those of the judge. A function has none.
	NamedFiles problem.NamedFiles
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
	// OutsideWrite is zero unless it is seen to change a file outside its folder, which confinement will refuse.
	OutsideWrite OutsideWrite
	// Siblings are the user's other files that it is made of, from the source's folder.
	Siblings []string
	// Fingerprint changes whenever anything does that went into the build.
	Fingerprint string
	// Standard is that of C or C++ under which it compiled.
	Standard string
	// Difference is nil, unless this machine computes something in it otherwise than a judge would.
	Difference *Difference
	// Costs are its language's, but for a program that has no host, whose runs are all cold.
	Costs Costs

	scriptsFor func(edited *source.File) map[string]string
	dir        string
	workspace  *Workspace
}

// Close ends the program's processes and removes its files. Its workspace closes
// whatever is still open at the end.
func (p *Program) Close() {
	p.workspace.forget(p)
	p.Runner.Close()
	_ = os.RemoveAll(p.dir) // the workspace tries again
}

// Built is what a language makes of a source.
type Built struct {
	runner.Launch
	Siblings   []string // the user's other files that it needs
	Standard   string
	Difference *Difference
	// ReadCrash reads a failed run's standard error, in which the source is called file.
	ReadCrash func(stderr, file string) runner.Crash
	// ReadSamples returns the lines in what a sampler wrote. It is nil if that is only their numbers.
	ReadSamples func(written string) []int
	// Host is nil if it has no warm host.
	Host *Host
	// Unhosted is something that the source does and the host cannot reproduce, or "".
	Unhosted string
	// ScriptsFor returns the scripts with which a Switched build of a dynamic dialect runs an edited copy.
	ScriptsFor func(edited *source.File) map[string]string
}

// linkError is the source's fault, though it does not name the source.
var linkError = text.Pattern(`(?i)undefined|undeclared|multiple definition|duplicate symbol|relocation|main package`)

// compilerOutOfStack is how javac, Node and Python end on a source that is nested too deeply.
var compilerOutOfStack = text.Pattern(`(?m)^(?:java\.lang\.StackOverflowError|RangeError: Maximum call stack|RecursionError: .* during compilation|MemoryError)`)

// Build compiles a source. One that is at fault gives a *CompileError. events is
// told if the source rules out a warm host.
func Build(ctx context.Context, w *Workspace, recipe Recipe, events event.Listener) (*Program, error) {
	found, err := w.tool(recipe.Language)
	if err != nil {
		return nil, err
	}
	original := recipe.Source
	var called Declaration
	if recipe.Function != "" {
		called, err = findDeclaration(original, recipe.Language, recipe.Function)
		if err != nil {
			return nil, err
		}
		called.InPlace = recipe.InPlace
		called = withNodes(called, original, recipe.Nodes)
	}
	dir, err := w.NewDir()
	if err != nil {
		return nil, err
	}
	if recipe.Variant == Profiled {
		recipe.Source, recipe.Cold = WithLineMarks(original, recipe.Language), true
	}
	plan := planFiles(recipe.Source)
	recipe.Source = recipe.Source.Edited(plan.edits...)
	b := &Builder{Recipe: recipe, workspace: w, Dir: dir, Tool: found, Called: called}
	result, err := recipe.Language.Build(ctx, b)
	if err != nil {
		_ = os.RemoveAll(dir)
		return nil, withGivenFunction(blameSourceOrCompiler(err, original, recipe.Language, found), recipe)
	}

	outside := findOutsideWrite(recipe, result)
	result.Confined = true
	if outside.Line > 0 && process.SystemConfinement() != process.FullConfinement {
		_ = os.RemoveAll(dir)
		return nil, outside.refusal()
	}
	result.Command.Env = append(slices.Clone(result.Command.Env), w.root.Mark())
	result.Files = plan.files
	if recipe.Function == "" {
		result.NamedFiles = recipe.NamedFiles
	}
	result.Interpret = interpreter(original, b, result.ReadCrash)
	if recipe.Variant == Profiled {
		result.Interpret = withSamples(result.Interpret, result.ReadSamples)
	}
	if recipe.Variant == Traced {
		result.Interpret = withTrace(result.Interpret)
	}
	if len(result.Siblings) > 0 {
		events.Warn(severalFiles{result.Siblings})
	}
	runs, err := runnerOf(result, b, events)
	if err != nil {
		return nil, err
	}
	p := &Program{
		Runner: runs, Files: plan.uses, OutsideWrite: outside, Siblings: result.Siblings, Standard: result.Standard, Difference: result.Difference,
		Fingerprint: cache.Key(b.inputs, result.Scripts, called, result.NamedFiles), scriptsFor: result.ScriptsFor, dir: dir, workspace: w,
	}
	p.Costs = recipe.Language.Costs
	if result.Host == nil || result.Unhosted != "" || recipe.Cold {
		p.Costs.Warm = p.Costs.Cold
	}
	if recipe.Function != "" {
		p.Runner = calling{p.Runner, original, called}
	}
	w.remember(p)
	return p, nil
}

// blameSourceOrCompiler tells a source that does not compile from a compiler that cannot work.
func blameSourceOrCompiler(err error, file *source.File, l *Language, compiler Tool) error {
	failure, refused := errors.AsType[*CompileError](err)
	if !refused {
		return err
	}
	if compilerOutOfStack().MatchString(failure.Output.EN) {
		return text.Error("%s: 식이나 문장이 너무 길거나 깊게 중첩되어 컴파일러의 스택이 넘쳤습니다",
			"%s: an expression or a statement is so long or so deeply nested that the compiler ran out of stack", file.Name())
	}
	if !strings.Contains(failure.Output.EN, file.Name()) && !linkError().MatchString(failure.Output.EN) {
		return text.Error("%s 도구가 제대로 동작하지 않습니다(%s):\n%s", "the %s toolchain does not work (%s):\n%s", l.Name, compiler.Path, failure.Output.Head(12))
	}
	failure.Source = file
	return failure
}
