// Package cause says why a program fails, or what is suspicious about one that
// passed. Each cause is a function from the evidence to a finding.
package cause

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause/common"
	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/cause/mend"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
	"github.com/banrye/banrye/internal/run/trace"
)

// Diagnosis is all that was found out about a result.
type Diagnosis struct {
	// Crash is the failure's, with what the sanitizers add to it.
	Crash       runner.Crash
	Hints       []Finding
	Warnings    []Finding
	Explanation *scene.Scene // nil if the problem has none

	// Each of these is there only where it is known. For a failure they come from Deepen.
	Suspects []Suspect // at most three, the likeliest first
	Fix      *mend.Fix
	Growth   *Growth
	// Replay is the run on the counterexample. If one was wanted and there is none, NoReplay says why.
	Replay     *trace.Trace
	NoReplay   text.Text
	Divergence *diverge.Divergence
	Patterns   []common.Pattern

	evidence evidence
}

// Run looks for the causes that show in the program as it is.
func Run(ctx context.Context, result *check.Result, events event.Listener) (d Diagnosis) {
	if result.Seen == judge.CompileError {
		return d
	}
	events.Progress(event.Progress{Stage: event.Diagnosing})
	e, failure := evidence{Result: result, sanitized: sanitize(ctx, result)}, result.Failure
	if failure != nil {
		e.crash = locateCrash(failure, e.sanitized.Crash)
	}
	switch result.Seen {
	case judge.TimeLimit, judge.MemoryLimit, judge.OutputLimit:
		e.profile = profileOfFailure(ctx, e)
		if result.Seen == judge.TimeLimit && findSlowInput(ctx, e) != nil { // only the growth tells what follows the reading
			e.timing = timeFailure(ctx, e)
		}
	case judge.Passed:
		d.Growth = growthOfANearMiss(ctx, e)
		if d.Growth != nil {
			e.profile = takeProfile(ctx, result, result.Coverage.SlowestCase, 0)
		}
	default:
	}
	d = withWarningsAndCaveats(ctx, d, e)
	d.evidence = e
	if len(d.Hints) == 0 && !hasNothingToMend(result.Doubt.Reason) {
		d.Hints = findings(ctx, e, hint)
	}
	if failure == nil {
		return d
	}

	if failure.Verdict == judge.RuntimeError || failure.Crash.OutOfMemory {
		d.Crash = e.crash
	}
	if explain := result.Problem.Guide.Explain; explain != nil {
		d.Explanation, _ = explain(failure.Input, problem.Request{Output: failure.Stdout}) // a verdict can do without one
	}
	return d
}

// Deepen adds what takes seconds to find out about a failure: how its time grows, and what
// its traces and small changes to the program show.
func Deepen(ctx context.Context, d Diagnosis, rec Recording, events event.Listener) Diagnosis {
	e := d.evidence
	if e.Result == nil || e.Failure == nil || hasNothingToMend(e.Doubt.Reason) || slices.ContainsFunc(d.Hints, func(f Finding) bool { return f.isEarlierCall || f.isNeverRun }) {
		return d
	}
	events.Progress(event.Progress{Stage: event.Mending})
	if e.Seen == judge.TimeLimit && !slices.ContainsFunc(d.Hints, func(f Finding) bool { return f.isLoop }) {
		if e.timing == nil {
			e.timing = timeFailure(ctx, e)
		}
		d.Growth, d.Warnings = e.timing.growth, slices.Concat(d.Warnings, e.timing.warnings)
	}
	if e.Oracle.KnowsAnswers() && !e.IsLoosened { // without answers, any change that stops a crash would pass
		clues := cluesOf(e, d.Hints)
		changes := mend.Begin(ctx, e.Subject, e.Failure, clues)
		cases := known.Gather(ctx, e.Subject, e.Failure, clues.Slow)
		e.passesAny = len(cases.Passing) > 0
		var implicated []int
		if !clues.Slow && !e.Failure.Flaky {
			e, implicated = withWhatRunsShow(ctx, e, rec, cases)
		}
		e.mended = changes.Finish(ctx, cases, implicated)
	}
	if ctx.Err() != nil { // half a search is no evidence
		return d
	}
	if len(d.Hints) == 0 {
		d.Hints = findings(ctx, e, lateHint)
	}
	if len(d.Hints) == 0 && e.mended.Fix == nil {
		d.Warnings = slices.Concat(d.Warnings, findings(ctx, e, warningIfNoHint))
	}
	d.Suspects, d.Fix = suspectsOf(e, d.Hints), e.mended.Fix
	d.Divergence, d.Patterns = e.divergence, e.patterns
	return d
}

// hasNothingToMend is true of the doubts under which a change would only make the program imitate the reference.
func hasNothingToMend(doubt check.Reason) bool {
	return doubt == check.SeveralAnswers || doubt == check.ReferenceSuspect || doubt == check.NotUTF8 || doubt == check.Outvoted
}

// WithoutSpoilers is the diagnosis of a failure for a user who wants to find the cause alone. It
// has only how the run ended, and what puts the verdict itself in doubt.
func WithoutSpoilers(ctx context.Context, result *check.Result) Diagnosis {
	d := withWarningsAndCaveats(ctx, Diagnosis{}, evidence{Result: result})
	if result.Seen == judge.RuntimeError {
		d.Crash.Message = result.Failure.Crash.Message
	}
	return d
}

func withWarningsAndCaveats(ctx context.Context, d Diagnosis, e evidence) Diagnosis {
	d.Warnings, d.Hints = findings(ctx, e, warning), findings(ctx, e, caveat)
	return d
}

// UnsaidWarnings are the warnings but for one whose report a hint gives already.
func (d Diagnosis) UnsaidWarnings() []Finding {
	isReport := func(f Finding) bool { return f.isSanitizerReport }
	if slices.ContainsFunc(d.Hints, isReport) {
		return slices.DeleteFunc(slices.Clone(d.Warnings), isReport)
	}
	return d.Warnings
}
