package check

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// searched is where a search stopped. The zero value is a search that has not begun.
type searched struct {
	Tally
	failure  *judge.Trial  // nil if the search is over
	position int           // how many cases, fixed or drawn, are behind it
	spent    time.Duration // of the budget
	steered  int           // how many steps of steering are behind it
}

// search runs cases from where an earlier search stopped, up to the first failure.
func search(ctx context.Context, s Subject, earlier searched, events event.Listener) (searched, error) {
	steers := steeringTime(s.Plan, rareTime) > 0 && earlier.steered < len(steeringSteps)
	reserved := time.Duration(len(steeringSteps)-earlier.steered) * steeringTime(s.Plan, 0)
	events.Progress(event.Progress{Stage: event.Searching, Count: earlier.Cases}) // the first case may take long
	scheduled := s
	scheduled.Plan.Budget -= reserved
	last, err := runSchedule(ctx, scheduled, earlier, events)
	if err != nil || last.failure != nil || !steers {
		return last, err
	}
	if !last.LeftOut.Any() {
		last = steer(ctx, s, last, events)
	}
	if last.failure != nil || last.Exhausted || reserved == 0 {
		return last, nil
	}
	return runSchedule(ctx, s, last, events) // for as long as steering did not need
}

// runSchedule runs the schedule's cases. The fixed ones come first, and are outside the budget.
func runSchedule(ctx context.Context, s Subject, earlier searched, events event.Listener) (searched, error) {
	began := time.Now()
	cases := newSchedule(s)
	q := newQueue(s.Plan, earlier.position-len(cases.fixed), earlier.clone(), cases)
	work := func() {
		var workers sync.WaitGroup
		for range s.Plan.Jobs {
			workers.Go(func() {
				for more := true; more; {
					more = runNext(ctx, s, cases, q, events)
				}
			})
		}
		workers.Wait()
	}

	work()
	spent := earlier.spent
	if !q.stopped() && len(cases.firstRound) > 0 {
		budgetBegan := time.Now()
		q.allowDrawn(budgetBegan.Add(-spent))
		work()
		spent += time.Since(budgetBegan)
	}

	tally, failure, next, err := q.result()
	tally.Time += time.Since(began)
	return searched{steered: earlier.steered, Tally: tally, failure: failure, position: len(cases.fixed) + next, spent: spent}, err
}

// runNext draws and runs one case, and reports whether there may be more.
func runNext(parent context.Context, s Subject, cases schedule, q *queue, events event.Listener) bool {
	ctx, cancel := context.WithCancel(parent)
	defer cancel()
	index, more := q.take(ctx, cancel)
	if !more {
		return false
	}

	kase, err := problem.Case{}, error(&problem.Skip{})
	if index < 0 || cases.family(index).Size != input.Max || !q.hadEnoughLarge() {
		kase, err = cases.draw(ctx, index)
	}
	if kase.TooSmallBecause != nil {
		events.Warn(kase.TooSmallBecause)
	}
	if err == nil && (!s.Plan.allows(kase) || kase.Unproven && judge.IsLarge(kase) && q.largeAreTooHard()) {
		err = &problem.Skip{}
	}
	admitted := q.admit(index, kase.Input, err == nil)

	var run ran
	if admitted {
		limit := s.Judge.Limits.Time(kase.Input)
		if index >= 0 && !s.Judge.Limits.Timed(kase.Input) {
			limit = min(limit, q.timeForDroppable(index))
		}
		run, err = runCase(ctx, s, kase, limit, events)
	}
	if skip, skipped := errors.AsType[*problem.Skip](err); skipped {
		warnOfSkip(skip, events)
		run.tooHard, err = admitted && judge.IsLarge(kase), nil
	}
	if ctx.Err() != nil { // interrupted, or no longer needed
		run, err = ran{}, nil
	}
	count := q.finish(index, run, err)
	events.Progress(event.Progress{Stage: event.Searching, Count: count})
	return true
}

func warnOfSkip(skip *problem.Skip, events event.Listener) {
	if skip.Reason != nil {
		events.Warn(skip.Reason)
	}
}

// ran is one case of the search. Its trial is nil if it was not run.
type ran struct {
	*judge.Trial
	tooHard bool // for the reference as well
}

func runCase(ctx context.Context, s Subject, kase problem.Case, limit time.Duration, events event.Listener) (ran, error) {
	t, err := s.Judge.Try(ctx, kase, limit)
	if err != nil {
		return ran{}, dropIfUnproven(kase, err)
	}
	if s.Judge.TooHardForReference(ctx, t) {
		events.Warn(referenceStrained{s.ReferenceName()})
		withdrawn := *t
		withdrawn.Verdict, withdrawn.Unfinished = judge.Passed, true
		return ran{&withdrawn, true}, nil
	}
	if c := s.Judge.Comparison; t.MatchesKnownAnswer() && c.Exact() && !c.OfValues && !bytes.Equal(t.Stdout, t.Answer) {
		warnOfLayout(t, events)
	}
	return ran{Trial: t}, nil
}

func warnOfLayout(t *judge.Trial, events event.Listener) {
	got, want := strings.Split(string(problem.Trimmed(t.Stdout)), "\n"), strings.Split(string(problem.Trimmed(t.Answer)), "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			events.Warn(layoutDiffers{i + 1, want[i], got[i]})
			return
		}
	}
}
