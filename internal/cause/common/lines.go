package common

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/trace"
)

// covered is a known case with the lines that it ran.
type covered struct {
	known.Case
	trace.Coverage
}

// OfLines returns what the lines that ran say about the failures, if anything is clear. implicated are the
// lines that failing runs reach far more often than passing ones, the likeliest first.
// cover is called side by side. It is false for a run whose lines were not counted to its end.
func OfLines(ctx context.Context, s check.Subject, cases *known.Cases, cover func(context.Context, known.Case) (trace.Coverage, bool)) (patterns []Pattern, implicated []int) {
	runs := coverSome(ctx, s, cases, cover)
	if len(runs) == 0 || ctx.Err() != nil {
		return nil, nil
	}
	// After a crash the rest of the program does not run, which would pass for a pattern. The crash has its own line.
	if again, err := s.Judge.Try(ctx, runs[0].Case.Case, budget.SmallRun); err != nil || !again.OK() {
		return nil, implicatedLines(runs)
	}
	o := outline.Of(s.Recipe.Source, s.Recipe.Language.Dialect)
	for _, find := range []func(*outline.Outline, []covered) (Pattern, bool){tellingPath, neverRun} {
		if pattern, found := find(o, runs); found {
			patterns = append(patterns, pattern)
		}
	}
	return patterns, implicatedLines(runs)
}

// coverSome takes failing and passing cases in turn. It returns none if the counterexample's lines cannot be counted.
func coverSome(ctx context.Context, s check.Subject, cases *known.Cases, cover func(context.Context, known.Case) (trace.Coverage, bool)) (runs []covered) {
	all := slices.Collect(cases.Mixed())
	quota := s.Quotas.Begin(budget.CoveredCases, budget.Unbounded, budget.CoveredRuns*s.RunCost())
	isSpent := false
	parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[*covered]{
		Begin: func(i int) bool { return i < len(all) && !isSpent },
		Do: func(ctx context.Context, i int) (*covered, bool) {
			coverage, ok := cover(ctx, all[i])
			if !ok {
				return nil, i == 0
			}
			return &covered{all[i], coverage}, false
		},
		Use: func(_ int, run *covered) {
			isSpent = !quota.Take() // here, so that what is charged counts in order
			switch {
			case isSpent:
			case run == nil:
				quota.Charge(budget.TimeoutCost / 4)
			default:
				runs = append(runs, *run)
				quota.Charge(s.RunCost() * stepsOf(run.Coverage) / budget.CoveredSteps)
			}
		},
	})
	return runs
}

func stepsOf(coverage trace.Coverage) (steps int) {
	for _, count := range coverage.Lines {
		steps += count
	}
	return steps
}
