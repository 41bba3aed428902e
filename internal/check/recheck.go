package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

const (
	// recheckBudget is how long a program that is done with the plan gets further cases.
	recheckBudget = 700 * time.Millisecond
	// recheckLargeTime is how long it gets full-size cases, once it has passed one.
	recheckLargeTime = 2500 * time.Millisecond
	// flakyRepeats is how often it must pass a case on which the original only failed sometimes.
	flakyRepeats = 20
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
	for run := 0; run == 0 || original.Flaky && run < flakyRepeats; run++ {
		if t, err := s.Judge.Cold().TryInFull(ctx, original.Case); err != nil || !t.Right() {
			return Rechecked{Failure: t}
		}
	}
	s.Given = append([]problem.Case{original.Found}, s.Given...) // which may be of a kind that another seed seldom draws
	s.Plan.Seed, s.Plan.Budget, s.Plan.UntilCovered, s.Plan.OnlyGiven = ^s.Plan.Seed, recheckBudget, true, false
	cases := newSchedule(s)
	if s.Plan.Cases > 0 {
		s.Plan.draws = cases.planned() + s.Plan.Cases
	} else {
		s.Plan.largeTime = recheckLargeTime
	}
	end, err := search(ctx, s, searched{}, event.Discard{})
	fresh := end.Right - len(cases.fixed)
	isComplete := err == nil && ctx.Err() == nil && fresh > 0 && !end.LeftOut.Any()
	return Rechecked{Passed: isComplete && end.failure == nil, Cases: fresh, Failure: end.failure}
}
