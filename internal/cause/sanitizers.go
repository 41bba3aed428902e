package cause

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// sanitizedRun is what the sanitizers showed. It is zero if they showed nothing.
type sanitizedRun struct {
	problem.Case
	crash      runner.Crash
	wrong      bool // it ended normally, with a wrong answer where the plain run's was right
	unfinished bool
}

func isReport(crash runner.Crash) bool { return crash.Kind == program.SanitizerReport }

// sanitize runs the program with the sanitizers, where its language has them and they
// may add something.
func sanitize(ctx context.Context, r *check.Result) sanitizedRun {
	wanted := r.Verdict == judge.Passed || r.Verdict == judge.WrongAnswer || r.Verdict == judge.RuntimeError && r.Failure.Crash.Line == 0 ||
		r.Verdict == judge.TimeLimit // going past an array can make a loop endless
	if r.Sanitized == nil || !wanted {
		return sanitizedRun{}
	}
	sanitized, err := r.Sanitized.Wait(ctx)
	if err != nil { // such as with MinGW, which has none
		return sanitizedRun{}
	}
	if r.Failure == nil {
		return sanitizePass(ctx, r, sanitized)
	}
	// An error leaves the outcome empty, and a verdict can do without it.
	request := r.Judge.Request(r.Failure.Case, budget.SanitizedRun)
	if r.Verdict == judge.TimeLimit {
		request.Time = budget.UntimedRun
	}
	seen, _ := sanitized.Run(ctx, request)
	if !isReport(seen.Crash) && r.Failure.Signal != "" { // the larger stack may have hidden an overflow
		request.Stack = r.Judge.Limits.Stack
		seen, _ = sanitized.Run(ctx, request)
	}
	return sanitizedRun{Case: r.Failure.Case, crash: seen.Crash}
}

// sanitizePass runs cases of every size. It returns an access outside an array, or else
// the first thing that showed. The large cases always run, because an array that is one
// too short shows only there.
func sanitizePass(ctx context.Context, r *check.Result, sanitized runner.Runner) (first sanitizedRun) {
	small := r.SmallCases(ctx, r.FirstCases(), budget.SanitizedSmall)
	smallRuns, anyShowed := r.Quotas.Begin(budget.SanitizedCases, len(small), r.Costs.Cold), false
	for i, kase := range slices.Concat(small, r.Coverage.Longest) {
		if i < len(small) && !smallRuns.Take() {
			continue
		}
		run, showed := sanitizeCase(ctx, r, sanitized, kase)
		if run.crash.OutOfBounds {
			return run
		}
		if showed && !anyShowed {
			first, anyShowed = run, true
		}
		if run.unfinished { // and so would the longer ones be
			break
		}
	}
	return first
}

func sanitizeCase(ctx context.Context, r *check.Result, sanitized runner.Runner, kase problem.Case) (run sanitizedRun, showed bool) {
	j := r.Judge
	j.Runner = sanitized
	limit := budget.SanitizedRun
	if !j.Limits.Timed(kase.Input) { // a right program may be slow here, even without sanitizers
		limit = budget.UntimedRun
	}
	t, err := j.Try(ctx, kase, limit)
	if err != nil {
		return run, false
	}
	run = sanitizedRun{Case: t.Case, wrong: t.Verdict == judge.WrongAnswer, unfinished: t.Verdict == judge.TimeLimit || t.Verdict == judge.MemoryLimit}
	if run.wrong { // the search has not run this case
		plain, err := r.Judge.TryInFull(ctx, t.Case)
		run.wrong = err == nil && plain.Right()
	}
	if isReport(t.Crash) && !t.Crash.StackOverflow { // sanitized frames are larger than plain ones
		run.crash = t.Crash
	}
	showed = isReport(run.crash) || run.wrong || run.unfinished
	if !showed || !r.IsValid(ctx, kase) {
		return sanitizedRun{}, false
	}
	return run, true
}

// locateCrash says what went wrong and where, with a sanitizer's report if there is one.
func locateCrash(failure *check.Failure, report runner.Crash) runner.Crash {
	crash := failure.Crash
	if !isReport(report) {
		return crash
	}
	if failure.Verdict == judge.WrongAnswer {
		return report
	}
	crash.Line = report.Line
	onlyNamesSignal := slices.Contains([]string{"ABRT", "SEGV", "FPE"}, report.Message)
	if crash.Kind == failure.Signal && !onlyNamesSignal {
		crash.Message += ": " + report.Message
		crash.StackOverflow = crash.StackOverflow || report.StackOverflow
	}
	return crash
}
