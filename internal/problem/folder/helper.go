package folder

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// A folder's own programs are not being judged, so their limits only catch accidents.
const (
	helperTime = 5 * time.Second
	// quickExtraTime is for testlib, which unoptimised takes 10 s to read a million lines.
	quickExtraTime = 25 * time.Second
	helperMemoryMB = 2048
	helperStack    = 512 << 20
)

// helpers is what all the programs of one folder have in common.
type helpers struct {
	workspace   *program.Workspace
	limits      problem.Limits
	codes       map[string]string // a file's language, as metadata.yaml names it
	function    string            // the name that solutions have, if they are functions
	inPlace     problem.InPlace
	nodes       []problem.Nodes
	namedFiles  problem.NamedFiles // those of solutions
	include     []string
	findTestlib func() []string
	events      event.Watcher
	compilers   *semaphore.Weighted // bounds the builds that run at once
}

// at returns the program at a path. Only solutions are worth optimising: testlib takes
// much longer to optimise than its programs take to run.
func (hs helpers) at(path string, variant program.Variant) *helper {
	h := &helper{helpers: hs, path: path, variant: variant}
	h.language, h.mayRefuse = sync.OnceValues(h.findLanguage), sync.OnceValue(func() bool { return hasRefusalWords(path) })
	return h
}

// firstUsable returns a function that finds, once, the first of some programs whose
// toolchain is installed. With no paths it finds nil.
func (hs helpers) firstUsable(paths []string, variant program.Variant) func() (*helper, error) {
	return sync.OnceValues(func() (_ *helper, err error) {
		for _, path := range paths {
			h := hs.at(path, variant)
			missing := h.usable()
			if missing == nil {
				return h, nil
			}
			if err == nil {
				err = text.ErrorIn(path, missing)
			}
		}
		return nil, err
	})
}

// helper is one of the folder's programs.
type helper struct {
	helpers
	path     string
	variant  program.Variant
	headers  func() map[string]string // nil for none
	language func() (*program.Language, error)
	// mayRefuse reports whether its source has the words for that.
	mayRefuse func() bool

	mu      sync.Mutex
	program *program.Program
	failure error        // of its build
	judged  judge.Limits // the limits that it would have as a user's program
}

func (h *helper) name() string { return filepath.Base(h.path) }

func (h *helper) isSolution() bool { return h.variant != program.Quick }

// isFunction is true of the solutions of a problem that asks for a function.
func (h *helper) isFunction() bool { return h.function != "" && h.isSolution() }

func (h *helper) findLanguage() (*program.Language, error) {
	if h.codes[h.name()] == "pypy3" {
		if pypy, err := languages.Of(h.path, true); err == nil && h.workspace.Installed(pypy) == nil {
			return pypy, nil
		}
	}
	return languages.Of(h.path, false)
}

// usable reports why the program cannot be run on this machine.
func (h *helper) usable() error {
	language, err := h.language()
	if err != nil {
		return err
	}
	return h.workspace.Installed(language)
}

func (h *helper) standard() string {
	switch code := h.codes[h.name()]; {
	case strings.HasPrefix(code, "cpp"):
		return "gnu++" + code[len("cpp"):]
	case code == "c99" || code == "c11":
		return "gnu" + code[len("c"):]
	}
	return ""
}

// build compiles the program, unless that has been done.
func (h *helper) build(ctx context.Context) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.program != nil || h.failure != nil {
		return h.failure
	}
	if err := h.compilers.Acquire(ctx, 1); err != nil {
		return err
	}
	defer h.compilers.Release(1)
	h.events.Progress(event.Progress{Stage: event.Compiling, Name: h.name()})
	defer h.events.Progress(event.Progress{Stage: event.Compiled, Name: h.name()})
	language, err := h.language()
	if err != nil {
		return err
	}
	file, err := source.Read(h.path, language.Syntax)
	if err != nil {
		return err
	}
	h.judged = judge.LimitsFor(h.limits, language, judge.Overrides{})
	var headers map[string]string
	if h.headers != nil {
		headers = h.headers()
	}
	if h.isFunction() {
		file = file.Submitted()
	}
	called, namedFiles := "", problem.NamedFiles{}
	if h.isSolution() {
		called, namedFiles = h.function, h.namedFiles
	}
	h.program, err = program.Build(ctx, h.workspace, program.Recipe{
		Function: called, InPlace: h.inPlace, Nodes: h.nodes, NamedFiles: namedFiles, WasAccepted: h.isSolution(), ChecksAssertions: h.mayRefuse(),
		Source: file, Language: language, Variant: h.variant, Standard: h.standard(), Include: h.include, FindTestlib: h.findTestlib, Headers: headers,
		Stack: helperStack, MemoryMB: max(helperMemoryMB, h.judged.MemoryMB),
	}, event.Discard{})
	if err != nil && ctx.Err() == nil {
		// Only its text is kept, so that nobody takes it for the checked program's compile error.
		h.failure = &problem.NotBuiltError{Speaker: text.Of(err).AsError()}
	}
	return cmp.Or(h.failure, err)
}

// run runs the program. A bad end in a warm host is looked at again in a fresh process.
func (h *helper) run(ctx context.Context, request runner.Request) (runner.Outcome, error) {
	if err := h.build(ctx); err != nil {
		return runner.Outcome{}, err
	}
	usualTime := max(helperTime, 2*h.judged.Time(request.Input))
	if h.variant == program.Quick {
		usualTime += quickExtraTime
	}
	request.Time, request.MaxOutput = cmp.Or(request.Time, usualTime), cmp.Or(request.MaxOutput, problem.MaxCaseBytes)
	request.MemoryMB = max(helperMemoryMB, h.judged.MemoryMB)
	outcome, err := h.runWithOrWithoutFiles(ctx, request)
	if err == nil && outcome.Warm && !outcome.OK() && outcome.Breach != process.TimeBreach && !h.refusesAlikeWhenWarm() {
		request.Cold = true
		return h.runWithOrWithoutFiles(ctx, request)
	}
	return outcome, err
}

// refusesAlikeWhenWarm is for a validator, which refuses many inputs and need not do so twice.
func (h *helper) refusesAlikeWhenWarm() bool {
	language, _ := h.language()
	return h.variant == program.Quick && language.HostSharesNothing
}

// runWithOrWithoutFiles gives the program the files that it names. One that then prints
// nothing may have found them and written its answer to a file, and is run without.
func (h *helper) runWithOrWithoutFiles(ctx context.Context, request runner.Request) (runner.Outcome, error) {
	if h.isFunction() { // so that one that keeps state still gives right answers
		request.Input = function.LastCall(request.Input)
	}
	request.WithFiles = true
	outcome, err := h.program.Run(ctx, request)
	writes := slices.ContainsFunc(h.program.Files, func(use program.FileUse) bool { return use.Written })
	if err != nil || !writes || !outcome.OK() || len(outcome.Stdout) > 0 {
		return outcome, err
	}
	request.WithFiles = false
	if without, err := h.program.Run(ctx, request); err != nil || without.OK() {
		return without, err
	}
	return outcome, nil
}

// nearLimits gives the program two thirds of its time, since timings vary.
func (h *helper) nearLimits(ctx context.Context, in []byte) bool {
	if h.build(ctx) != nil {
		return false
	}
	outcome, err := h.runWithOrWithoutFiles(ctx, runner.Request{
		Input: in, Cold: true, MaxOutput: problem.MaxCaseBytes, Time: h.judged.Time(in) * 2 / 3, MemoryMB: h.judged.MemoryMB, Stack: h.judged.Stack,
	})
	return err == nil && !outcome.OK()
}

// buildAll builds programs side by side. Nil ones are left out.
func buildAll(ctx context.Context, programs ...*helper) error {
	builds, ctx := errgroup.WithContext(ctx)
	for _, h := range programs {
		if h != nil {
			builds.Go(func() error { return h.build(ctx) })
		}
	}
	return builds.Wait()
}

// howItEnded says what went wrong with a run.
func howItEnded(o runner.Outcome) text.Text {
	switch o.Breach {
	case process.TimeBreach:
		return text.T("%.0f초가 지나도 끝나지 않음", "still running after %.0f s", o.Elapsed.Seconds())
	case process.MemoryBreach:
		return text.T("메모리 초과", "out of memory")
	case process.OutputBreach:
		return text.T("출력 초과", "too much output")
	default:
	}
	if o.Denied != "" {
		return text.T("%s. %s", "%s. %s", o.Denied, runner.WhyDenied())
	}
	if said := text.Excerpt(string(o.Stderr), 200); said != "" && o.Crash.Line == 0 {
		return text.Plain(o.Crash.Message + ": " + said)
	}
	return text.Plain(o.Crash.Message)
}
