package check

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// Rechecked is how an edited copy of a program did in a check of its own.
type Rechecked struct {
	Passed  bool
	Cases   int          // how many fresh ones it got right
	Failure *judge.Trial // nil if it passed, or if the check could not be finished
}

// Recheck checks the program that is in the subject's judge. It runs the original's counterexample in a
// fresh process, and then the plan of a search with another seed. Nothing is shrunk or confirmed.
func Recheck(ctx context.Context, s Subject, original *Failure) Rechecked {
	for run := 0; run == 0 || original.Flaky && run < budget.FlakyRepeats; run++ {
		if t, err := s.Judge.Cold().TryInFull(ctx, original.Case); err != nil || !t.Right() {
			return Rechecked{Failure: t}
		}
	}
	s.Given = append([]problem.Case{original.Found}, s.Given...) // which may be of a kind that another seed seldom draws
	s.Plan = Plan{Seed: ^s.Plan.Seed, Jobs: s.Plan.Jobs}
	s.mostLarge = affordableLargeCases(ctx, s)
	search := newSearch(s, nil, event.Discard{})
	search.isPatient = true // since nothing is confirmed
	for failure := range search.failures(ctx, []step{runFixedCases, runPlannedCases, runFixCases}) {
		return Rechecked{Failure: failure}
	}
	fresh := search.coverage.Right - len(search.cases.fixed)
	return Rechecked{Passed: ctx.Err() == nil && fresh > 0 && !search.coverage.LeftOut.Any(), Cases: fresh}
}

// affordableLargeCases goes by the size of the first one.
func affordableLargeCases(ctx context.Context, s Subject) int {
	cases := newSchedule(s)
	var first problem.Case
	if at := slices.IndexFunc(cases.firstRound, func(f problem.Family) bool { return f.Size == input.Max }); at >= 0 {
		first, _ = cases.draw(ctx, at) // the search meets the same error
	}
	return max(1, budget.FixLargeEffort/(s.Costs.Cold+budget.LargeDrawCost+budget.SizeCost(len(first.Input))))
}

func runFixCases(ctx context.Context, s *search) {
	s.runSchedule(ctx, s.cases.end(), s.Quotas.Begin(budget.FixCases, budget.Unbounded, s.usualCost()))
}
