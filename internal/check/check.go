// Package check finds the smallest input on which a program is wrong: it searches,
// shrinks and confirms. It prints nothing and names no problem.
package check

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

// Options say what is checked, and for how long.
type Options struct {
	Source   string // a file, unless there is a Command
	Command  string
	PyPy     bool
	Include  []string
	Cold     bool
	Limits   judge.Overrides
	Matching problem.Matching // replaces the problem's, where it is set
	Given    []Given          // tried first
	Panel    *Panel           // the solutions that are checked with it; may be nil
	Log      *slog.Logger     // gets each decision; may be nil
	Plan
}

// Plan says which cases are tried. With no Budget and no Cases, package budget says how many.
type Plan struct {
	Seed      uint64
	Budget    time.Duration // if positive, the search takes just this long
	Cases     int           // if positive, the search runs just so many
	Deadline  time.Duration
	Jobs      int
	OnlyGiven bool
}

// isChosen reports whether the user has said how far the search goes.
func (p Plan) isChosen() bool { return p.OnlyGiven || p.Cases > 0 || p.Budget > 0 }

// Result is everything that a check found. Its program can be run until the
// workspace closes.
type Result struct {
	Subject
	Program string // the source's path, or the command
	// Seen is how the program did, and Doubt why that may not be the verdict.
	Seen     judge.Verdict
	Doubt    Doubt
	Compile  *program.CompileError // if that is what was seen, and then nothing was run
	Coverage Coverage
	Failure  *Failure // nil if none was seen
	// UnderSanitizers is what those showed of a program with no failure.
	UnderSanitizers SanitizedRun
}

// Verdict is what was seen, unless there is a doubt about that.
func (r *Result) Verdict() judge.Verdict {
	if r.Doubt.Reason != NoReason {
		return judge.Undecided
	}
	return r.Seen
}

// AnswersAreBacked reports whether anything beyond the reference's word supports its answers.
func (r *Result) AnswersAreBacked() bool {
	return r.ReferenceTested || r.Failure != nil && len(r.Failure.Agreeing) > 0
}

// FailingTest returns the first test that fails, where the counterexample has several.
func (r *Result) FailingTest() (test FailingTest, has bool) {
	if r.Failure == nil {
		return test, false
	}
	return failingTestOf(r.Subject, r.Failure.Trial)
}

// Failure is the smallest failing run that was found.
type Failure struct {
	*judge.Trial
	// Found is the case as the search met it, before it was shrunk.
	Found     problem.Case
	Shrinking Shrinking
	// Flaky is true if the program has both passed and failed on one input.
	Flaky bool
	// Tolerance is the strictest of the usual ones that accepts the output, as a user writes it, or "".
	Tolerance string
	// IsReordered is true if the program's outputs differ from the answers only in their order.
	IsReordered bool
	// Agreeing are the other solutions that give its answer.
	Agreeing []string
	// Split is who answers what, if other solutions outvote the program.
	Split Split
	// ProbeLimit is enough time to see whether another small input fails alike.
	ProbeLimit time.Duration
}

// Run checks a program. An error means that no verdict could be reached. When ctx
// ends, the result is the best so far.
func Run(ctx context.Context, workspace *program.Workspace, p *problem.Problem, options Options, events event.Listener) (*Result, error) {
	events.Progress(event.Progress{Stage: event.Preparing})
	name := options.Source + options.Command
	subject, gaps, err := prepare(ctx, workspace, p, options, events)
	if failure, refused := errors.AsType[*program.CompileError](err); refused {
		return &Result{Subject: NewSubject(p, options.Plan, judge.Judge{}, options.Log), Program: name, Seen: judge.CompileError, Doubt: doubtAboutBuild(failure), Compile: failure}, nil
	} else if err != nil {
		return nil, err
	}
	subject, err = testReference(ctx, subject)
	if err != nil {
		return nil, err
	}
	if options.Budget > 0 && !options.OnlyGiven { // builds are outside a budget
		if err := awaitFamilies(ctx, p.Cases); err != nil {
			return nil, err
		}
	}

	result, err := findFailure(ctx, subject, gaps, events)
	if err != nil {
		return nil, err
	}
	result.Program = name
	if result.Failure == nil {
		if err := requireRightCase(ctx, result); err != nil {
			return nil, err
		}
		events.Progress(event.Progress{Stage: event.Diagnosing})
		result.UnderSanitizers = sanitizePass(ctx, result.Subject, result.Coverage.Longest)
		result.Coverage.Interrupted = ctx.Err() != nil
		result.Doubt = doubtAboutPass(result)
	}
	subject.Log.Debug("verdict", "verdict", result.Verdict(), "seen", result.Seen, "doubt", result.Doubt.Reason, "cases", result.Coverage.Cases, "small", result.Coverage.DrawnSmall)
	return result, requireAnAnswer(ctx, result)
}
