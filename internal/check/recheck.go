package check

import (
	"context"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/check/budget"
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
// fresh process, and then the whole plan of a search with another seed. Nothing is shrunk or confirmed.
func Recheck(ctx context.Context, s Subject, original *Failure) Rechecked {
	for run := 0; run == 0 || original.Flaky && run < budget.FlakyRepeats; run++ {
		if t, err := s.Judge.Cold().TryInFull(ctx, original.Case); err != nil || !t.Right() {
			return Rechecked{Failure: t}
		}
	}
	s.Given = append([]problem.Case{original.Found}, s.Given...) // which may be of a kind that another seed seldom draws
	s.Plan = Plan{Seed: ^s.Plan.Seed, Jobs: s.Plan.Jobs}
	search := newSearch(s, nil, event.Discard{})
	search.large = s.Quotas.Begin(budget.FixLargeCases, len(search.cases.large), 1)
	for failure := range search.failures(ctx, []step{runFixedCases, runPlannedCases, runFixCases}) {
		return Rechecked{Failure: failure}
	}
	fresh := search.coverage.Right - len(search.cases.fixed)
	return Rechecked{Passed: ctx.Err() == nil && fresh > 0 && !search.coverage.LeftOut.Any(), Cases: fresh}
}

func runFixCases(ctx context.Context, s *search) {
	s.runSchedule(ctx, s.cases.end(), s.Quotas.Begin(budget.FixCases, budget.Unbounded, s.usualCost()))
}
