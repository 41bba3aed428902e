package check

import (
	"bytes"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// SanitizedRun is what the sanitizers showed on a case. It is zero if they showed nothing.
type SanitizedRun struct {
	problem.Case
	Crash      runner.Crash
	Wrong      bool // it ended normally, with a wrong answer where the plain run's was right
	Unfinished bool
}

// HasReport reports whether a sanitizer named a line.
func (r SanitizedRun) HasReport() bool { return program.IsSanitizerReport(r.Crash) }

// IsUndefined reports whether the program did something whose result is luck.
func (r SanitizedRun) IsUndefined() bool { return r.HasReport() || r.Wrong }

// sanitizePass runs cases of every size, where the language has sanitizers. It returns an access outside an
// array, or else the first thing that showed. The large cases always run, because an array that is one
// too short shows only there.
func sanitizePass(ctx context.Context, s Subject, longest []problem.Case) (first SanitizedRun) {
	if s.Sanitized == nil {
		return first
	}
	sanitized, err := s.Sanitized.Wait(ctx)
	if err != nil { // the compiler has none
		return first
	}
	small := s.SmallCases(ctx, s.FirstCases(), budget.SanitizedSmall)
	smallRuns := s.Quotas.Begin(budget.SanitizedCases, len(small), s.Costs.Cold)
	cases := slices.Concat(small, longest)
	parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[SanitizedRun]{
		Begin: func(i int) bool { return i < len(cases) },
		Do: func(ctx context.Context, i int) (run SanitizedRun, isLast bool) {
			if i >= len(small) || smallRuns.Take() {
				run = sanitizeValidCase(ctx, s, sanitized, cases[i])
			}
			return run, run.Crash.OutOfBounds || run.Unfinished // as the longer ones would be
		},
		Use: func(_ int, run SanitizedRun) {
			if run.Crash.OutOfBounds || !first.IsUndefined() {
				first = run
			}
		},
	})
	return first
}

// sanitizeValidCase shows nothing that rests on an input which the statement may forbid.
func sanitizeValidCase(ctx context.Context, s Subject, sanitized runner.Runner, kase problem.Case) SanitizedRun {
	run := sanitizeCase(ctx, s, sanitized, kase)
	if !run.IsUndefined() {
		return run
	}
	near, ok := withinSureBounds(ctx, s, run.Case)
	if !ok || !s.IsValid(ctx, near) {
		return SanitizedRun{}
	}
	if !bytes.Equal(near.Input, run.Input) {
		return sanitizeCase(ctx, s, sanitized, near)
	}
	return run
}

func sanitizeCase(ctx context.Context, s Subject, sanitized runner.Runner, kase problem.Case) (run SanitizedRun) {
	j := s.Judge
	j.Runner = sanitized
	limit := budget.SanitizedRun
	if !j.Limits.Timed(kase.Input) { // a right program may be slow here, even without sanitizers
		limit = budget.UntimedRun
	}
	t, err := j.Try(ctx, kase, limit)
	if err != nil {
		return run
	}
	run = SanitizedRun{Case: t.Case, Wrong: t.Verdict == judge.WrongAnswer, Unfinished: brokeLimit(t)}
	if run.Wrong { // the search has not run this case
		plain, err := s.Judge.TryInFull(ctx, t.Case)
		run.Wrong = err == nil && plain.Right()
	}
	if program.IsSanitizerReport(t.Crash) && !t.Crash.StackOverflow { // sanitized frames are larger than plain ones
		run.Crash = t.Crash
	}
	if !run.IsUndefined() && !run.Unfinished {
		return SanitizedRun{}
	}
	return run
}
