package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// What the two kinds of steering may take, after the schedule's cases.
const (
	rareTime  = 1500 * time.Millisecond
	climbTime = 1500 * time.Millisecond
)

// steeringTime is how long each kind of steering may take. An explicit budget has to hold
// both, and a number of cases leaves no room for what depends on the clock.
func steeringTime(plan Plan, usual time.Duration) time.Duration {
	switch {
	case plan.Cases > 0 || plan.OnlyGiven:
		return 0
	case plan.UntilCovered:
		return usual
	case plan.Budget < 10*time.Second:
		return 0
	}
	return plan.Budget / 10
}

// steeringStep runs cases that depend on what the search has seen, and adds them to a tally.
type steeringStep func(ctx context.Context, s Subject, tally Tally, events event.Listener) (_ Tally, failure *judge.Trial)

var steeringSteps = []steeringStep{steerToRareAnswers, steerToLargeInputs}

// steerToLargeInputs needs the reference's time to find the costliest design, and a brute force has none to give.
func steerToLargeInputs(ctx context.Context, s Subject, tally Tally, events event.Listener) (Tally, *judge.Trial) {
	if tally.Unanswered > 0 {
		return tryWhatTheReferenceReaches(ctx, s, tally, events)
	}
	return tryCostliestDesign(ctx, s, tally, events)
}

// runSteeredCase runs one case with its full limit, and adds it to the tally unless it cannot be judged.
func runSteeredCase(ctx context.Context, s Subject, kase problem.Case, tally *Tally, events event.Listener) (failure *judge.Trial, err error) {
	run, err := runCase(ctx, s, kase, s.Judge.Limits.Time(kase.Input), events)
	if err != nil {
		return nil, err
	}
	tally.add(afterSchedule, run.Trial)
	if run.Failed() {
		return run.Trial, nil
	}
	return nil, nil
}

// steer takes the steps that a search has not yet taken, up to the first failure.
func steer(ctx context.Context, s Subject, from searched, events event.Listener) searched {
	began := time.Now()
	for from.steered < len(steeringSteps) && from.failure == nil {
		from.Tally, from.failure = steeringSteps[from.steered](ctx, s, from.clone(), events)
		from.steered++
	}
	from.Time += time.Since(began)
	from.spent += time.Since(began)
	return from
}
