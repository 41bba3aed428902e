// Package record builds a program with its language's tracer, and records its runs.
//
// At the start of each step, a tracer compares the variables with what it saw last, and writes
// down the differences. So it needs to understand neither assignments nor any library.
//
// It reads the file banrye_tracing. Its first line has the fields of plan, in their order. In a dynamic
// dialect each further line has a line's number, that of its statement's first line, and 1 or 0 for
// whether that may change a list and for whether it is a loop. read.go describes what a tracer writes.
package record

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
	"github.com/banrye/banrye/internal/run/trace"
)

// Recorder is a program that was built with a tracer. It is safe for concurrent use, and is closed with its workspace.
type Recorder struct {
	Outline *outline.Outline

	program *program.Program
	places  places
}

// New builds a recorder. An error says why the source cannot be recorded.
func New(ctx context.Context, w *program.Workspace, recipe program.Recipe) (*Recorder, error) {
	if recipe.Source == nil || recipe.Language.Tracing == nil {
		return nil, text.Error("실행 기록은 Python, Java, C++ 소스 파일에서만 됩니다", "only a source file in Python, Java or C++ can be recorded")
	}
	o := outline.Of(recipe.Source, recipe.Language.Dialect)
	if len(o.Statements) == 0 {
		return nil, text.Error("%s: 문장을 찾지 못해 실행을 기록할 수 없습니다(파일은 %d KB까지)", "%s cannot be recorded: no statement was found in it (a file may have %d KB)", recipe.Source.Name(), outline.MaxBytes>>10)
	}
	built, probed, err := buildWithProbes(ctx, w, recipe, o)
	if _, refused := errors.AsType[*program.CompileError](err); refused {
		return nil, text.Error("%s: 기록용 코드를 넣으면 컴파일되지 않아 실행을 기록할 수 없습니다", "%s cannot be recorded: it does not compile with the code that records it", recipe.Source.Name())
	}
	return &Recorder{Outline: o, program: built, places: probed}, err
}

// Run is a recorded run.
type Run struct {
	*trace.Trace
	Outcome runner.Outcome
}

// EndsLike reports whether the run went as one of the plain program did. One that did not end can only be held against what it has printed.
func (r Run) EndsLike(plain runner.Outcome) bool {
	traced := r.Outcome
	if r.WasStopped || plain.Breach != process.NoBreach || plain.Crash.StackOverflow {
		both := min(len(traced.Stdout), len(plain.Stdout))
		return bytes.Equal(traced.Stdout[:both], plain.Stdout[:both]) && (r.WasStopped || !traced.OK())
	}
	if !plain.OK() { // a tracer flushes the output, which a crash would have lost
		return traced.Crash.Kind == plain.Crash.Kind
	}
	return traced.OK() && bytes.Equal(traced.Stdout, plain.Stdout)
}

// plan tells a tracer which steps to keep. They are counted from 0.
type plan struct {
	// It only counts those from skipFrom up to skipTo. If skipFrom is 0, it never looks at a variable.
	skipFrom, skipTo int
	stopAt           int // it ends the program before this one
	// Past keepTime or keepBytes it keeps no more steps, and past runTime it ends the program.
	keepTime, runTime time.Duration
	keepBytes         int
	// wait is how long the program may sleep or be blocked; 0 for the usual.
	wait time.Duration
}

const (
	never     = math.MaxInt32
	keepBytes = 16 << 20
	// mostCountedSteps ends an endless loop long before its time does, where steps are quick.
	mostCountedSteps = 50_000_000
)

// planOfStart is for a run of which only the first steps are wanted.
func planOfStart(kept, stopAt int) plan {
	const runTime, wait, bytesOfStart = 3 * time.Second, 200 * time.Millisecond, 4 << 20
	return plan{skipFrom: kept, skipTo: never, stopAt: stopAt, keepTime: runTime, runTime: runTime, keepBytes: bytesOfStart, wait: wait}
}

// Record keeps a run's steps, and stops it after some time. A long run is made twice, since only the first
// shows where its end begins.
func (r *Recorder) Record(ctx context.Context, request runner.Request, runTime time.Duration) (Run, error) {
	first := plan{skipFrom: trace.MostSteps, skipTo: never, stopAt: mostCountedSteps, keepTime: runTime * 2 / 3, runTime: runTime, keepBytes: keepBytes}
	run, err := r.run(ctx, request, first)
	if err != nil || run.Skipped == 0 {
		return run, err
	}
	all, half := len(run.Steps)+run.Skipped, (len(run.Steps)+1)/2
	second := plan{skipFrom: half, skipTo: all - half, stopAt: never, keepTime: 3 * runTime, runTime: 3 * runTime, keepBytes: 3 * keepBytes}
	if run.WasStopped {
		second.stopAt = all
	}
	return r.run(ctx, request, second)
}

// RecordStart keeps a run's first steps, and then stops it.
func (r *Recorder) RecordStart(ctx context.Context, request runner.Request, steps int) (Run, error) {
	return r.run(ctx, request, planOfStart(steps, steps))
}

// Cover only counts a run's lines, which is far quicker. ok is false if it failed to end within mostSteps.
func (r *Recorder) Cover(ctx context.Context, request runner.Request, mostSteps int) (coverage trace.Coverage, ok bool) {
	run, err := r.run(ctx, request, planOfStart(0, mostSteps))
	if err != nil {
		return coverage, false
	}
	return run.Coverage, !run.WasStopped
}

// roomForTracer is the memory in MB that a tracer may need for its copies of the variables.
const roomForTracer = 256

func (r *Recorder) run(ctx context.Context, request runner.Request, p plan) (Run, error) {
	settings := fmt.Sprintln(p.skipFrom, p.skipTo, p.stopAt, p.keepTime.Milliseconds(), p.runTime.Milliseconds(), p.keepBytes)
	if r.Outline.Dynamic {
		settings += r.places.byLine(r.Outline)
	}
	request.Scripts = map[string]string{"banrye_tracing": settings}
	request.Time, request.Wait, request.MemoryMB = p.runTime+2*time.Second, p.wait, request.MemoryMB+roomForTracer
	outcome, err := r.program.Run(ctx, request)
	if err != nil {
		return Run{}, err
	}
	recorded := read(outcome.Trace, r.places, outcome.Printed, outcome.Stdout)
	if len(recorded.Steps)+recorded.Skipped == 0 {
		return Run{}, text.Error("실행이 한 줄도 기록되지 않았습니다", "no line of the run was recorded")
	}
	outcome.Trace = nil
	return Run{recorded, outcome}, ctx.Err()
}
