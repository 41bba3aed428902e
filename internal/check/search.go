package check

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// search runs cases, and keeps the record of what they covered.
type search struct {
	Subject
	events   event.Listener
	coverage Coverage
	isFlaky  bool
	// isPatient gives a small case its full time at once.
	isPatient bool
	timesMet  map[Reason]int // of the failures that were examined, and dropped or doubted

	cases    schedule
	position int // in the schedule
	seen     *seenCases
	skipped  int // repeats and invalid cases in a row

	yield   func(*judge.Trial, error) bool
	isOver  bool
	began   time.Time     // but for the time in which failures were examined
	fixedBy time.Duration // when the fixed cases were done
}

// newSearch takes the gaps among the fixed cases.
func newSearch(s Subject, gaps []problem.Gap, events event.Listener) *search {
	cases := newSchedule(s)
	fresh := &search{Subject: s, events: events, timesMet: map[Reason]int{}, cases: cases, position: -len(cases.fixed), seen: &seenCases{hashes: map[uint64]bool{}}}
	for _, gap := range gaps {
		fresh.coverage.addGap(gap)
	}
	return fresh
}

// failures takes some steps, and yields each failure. After an error there are no more.
func (s *search) failures(ctx context.Context, steps []step) iter.Seq2[*judge.Trial, error] {
	return func(yield func(*judge.Trial, error) bool) {
		s.yield, s.began = yield, time.Now()
		s.events.Progress(event.Progress{Stage: event.Searching}) // the first case may take long
		for _, next := range steps {
			if s.isOver || ctx.Err() != nil {
				break
			}
			next(ctx, s)
			s.coverage.Time = time.Since(s.began)
		}
	}
}

// attempt is what became of one case.
type attempt struct {
	kase                *problem.Case // nil if it was skipped
	trial               *judge.Trial  // nil if the program was not run
	gap                 problem.Gap
	isRepeat, isRefused bool
	// dropped is set if its failure was dropped without being examined.
	dropped *failureFacts
	err     error
}

func (a attempt) isFailure() bool {
	return a.err != nil || a.dropped == nil && a.trial != nil && a.trial.Failed()
}

// runSchedule runs the schedule's cases up to an index, for as long as a quota allows. They run side by
// side and are counted in order, so the number of jobs changes nothing.
func (s *search) runSchedule(ctx context.Context, end int, quota *budget.Quota) {
	for isDone := false; !isDone; {
		var last attempt
		from, begun := s.position, 0
		parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[attempt]{
			Begin: func(i int) bool {
				if from+i >= end || s.skipped >= budget.MostSkipped || !quota.Take() {
					return false
				}
				begun++
				return true
			},
			Do: func(ctx context.Context, i int) (attempt, bool) {
				a := s.drawAndRun(ctx, from+i)
				return a, a.isFailure()
			},
			Use: func(i int, a attempt) {
				if s.skipped >= budget.MostSkipped { // it was begun before that was known
					return
				}
				s.position, last = from+i+1, a
				if from+i >= 0 && a.kase != nil && s.seen.makeNeedless(*a.kase) { // because of a case that ran beside it
					last = attempt{gap: a.gap, isRepeat: true}
				}
				s.countScheduled(from+i, last, quota)
			},
		})
		quota.Return(begun - (s.position - from)) // those after a failure
		s.coverage.notePosition(s.cases, s.position, s.skipped)
		s.offer(last, quota)
		isDone = s.isOver || s.position == from
	}
}

func (s *search) drawAndRun(ctx context.Context, index int) attempt {
	kase, err := s.cases.draw(ctx, index)
	if skip, is := errors.AsType[*problem.Skip](err); is {
		return attempt{gap: skip.Gap}
	} else if err != nil {
		return attempt{err: err}
	}
	kase, ok := s.admitted(ctx, kase)
	if !ok || index >= 0 && s.seen.makeNeedless(kase) { // a fixed case may have an answer of its own
		return attempt{gap: kase.Gap, isRepeat: ok}
	}
	limit := s.Judge.Limits.Time(kase.Input)
	switch {
	case index < 0:
	case !s.Judge.Limits.Timed(kase.Input):
		limit = min(limit, max(budget.UntimedRun, s.Plan.Budget/3))
	case !s.isPatient && s.runsWarm() && kase.Size == input.Small && len(kase.Input) < SmallInput: // such a run proves nothing anyway
		limit = min(limit, budget.Patience)
	}
	return s.run(ctx, kase, limit)
}

// run runs one case. What the problem's programs have against it is seen at once, to save shrinking it.
func (s *search) run(ctx context.Context, kase problem.Case, limit time.Duration) attempt {
	t, err := s.Judge.Try(ctx, kase, limit)
	if problem.IsRefusal(err) {
		return attempt{kase: &kase, gap: gapOfRefused(kase, err), isRefused: true}
	}
	f := failureFacts{run: cmp.Or(t, &judge.Trial{Case: kase})}
	switch {
	case err != nil:
		f, _ = withFault(f, err)
	case t.WasStoppedEarly():
	case isTooHardForReference(ctx, s.Subject, t):
		f.objection = referenceNearLimit
	case answersInfinity(s.Subject, t):
		f.objection, f.why = refused, text.T("기준 풀이가 무한대를 뜻하는 수를 출력함", "the reference prints its number for infinity")
	}
	if f.objection != noObjection && isDropped(f) {
		return attempt{kase: &kase, trial: t, gap: kase.Gap, dropped: &f}
	}
	return attempt{kase: &kase, trial: t, gap: kase.Gap, err: err}
}

// gapOfRefused is zero for a small case that was drawn, since to refuse some of those is the reference's job.
func gapOfRefused(kase problem.Case, refusal error) problem.Gap {
	switch {
	case kase.Origin == problem.Written:
		return problem.Gap{Kind: problem.InvalidCase, File: kase.Source.EN, Why: text.Of(refusal)}
	case judge.IsLarge(kase):
		return problem.Gap{Kind: problem.RefusedWhenLarge, Why: text.Of(refusal)}
	}
	return problem.Gap{}
}

func (s *search) countScheduled(index int, a attempt, quota *budget.Quota) {
	s.skipped++
	if a.trial != nil {
		s.skipped = 0
	} else {
		quota.Skip()
	}
	s.count(a, index < 0)
}

// count adds an attempt to the record.
func (s *search) count(a attempt, isFixed bool) {
	s.coverage.addGap(a.gap)
	s.coverage.SawRepeats = s.coverage.SawRepeats || a.isRepeat
	if a.isRefused {
		s.coverage.Unjudged++
	}
	if a.kase != nil {
		s.seen.add(*a.kase, a.dropped != nil)
	}
	if a.dropped != nil {
		applyRule(s, *a.dropped)
	}
	if a.trial == nil {
		return
	}
	s.coverage.add(a.trial, isFixed, a.dropped != nil)
	warnOfLayout(s.Judge.Comparison, a.trial, s.events)
	s.events.Progress(event.Progress{Stage: event.Searching, Count: s.coverage.Cases})
}

// runSteered runs a case that is not the schedule's. ok is false if it could not be judged, which ends no check.
func (s *search) runSteered(ctx context.Context, kase problem.Case, quota *budget.Quota) (ok bool) {
	a := s.run(ctx, kase, s.Judge.Limits.Time(kase.Input))
	if a.trial == nil {
		return false
	}
	s.count(a, false)
	s.offer(a, quota)
	return true
}

// offer yields an attempt if it is a failure. The time for examining that is not the search's.
func (s *search) offer(a attempt, quota *budget.Quota) {
	if !a.isFailure() {
		return
	}
	began := time.Now()
	s.isOver = !s.yield(a.trial, a.err) || a.err != nil
	s.began = s.began.Add(time.Since(began))
	quota.Postpone(time.Since(began))
}

// usualCost is that of a case like those that have run.
func (s *search) usualCost() int { return s.CaseCost() + budget.SizeCost(s.coverage.usualBytes()) }
