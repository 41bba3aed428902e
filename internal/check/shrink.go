package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/guess"
	"github.com/banrye/banrye/internal/input/shrink"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

const (
	// tinyInput is the size in bytes of a counterexample that is small enough as it is.
	tinyInput = 24
	// readableInput is the size in bytes of one that can be read as it is.
	readableInput = 200
	// SmallInput is the size in bytes below which an input says nothing of time or memory.
	SmallInput = 8 << 10
)

// Shrinking is how the shrinking of a counterexample ended.
type Shrinking int

// The endings.
const (
	Shrunk      Shrinking = iota // as far as it goes, or far enough to be read
	CutShort                     // its quota ran out
	NoStructure                  // nothing can tell whether a smaller input is valid
	TooLarge
)

// shrinkFailure shrinks a failure, and looks among small cases for a better start. A
// large input that happened to come first takes long to shrink, and any input may
// get stuck where a smaller one fails by another route. limit is each run's time.
// The result is not confirmed.
func shrinkFailure(ctx context.Context, s Subject, failure *judge.Trial, limit time.Duration, events event.Listener) (*judge.Trial, Shrinking, error) {
	const restarts = 2
	if failure.Origin.IsSure() {
		s.leastSure = problem.Generated
	}
	// A failure that is within the sure bounds must not be shrunk out of them.
	if problem.HasFamily(s.Problem.Cases, problem.Validated) {
		s.staysInBounds = isWithinSureBounds(ctx, s, problem.Case{Input: failure.Input, Origin: problem.Validated})
	}
	if len(failure.Input) >= SmallInput {
		failure = cmp.Or(shorterFailure(ctx, s, failure, limit), failure)
	}
	best, shrinking, err := shrinkFrom(ctx, s, failure, limit, events)
	for range restarts {
		if err != nil || len(best.Input) <= tinyInput {
			break
		}
		shorter := shorterFailure(ctx, s, best, limit)
		if shorter == nil {
			break
		}
		best, shrinking, err = shrinkFrom(ctx, s, shorter, limit, events)
	}
	if err != nil {
		return nil, shrinking, err
	}
	return withShortSimulation(ctx, s, best, limit, events), shrinking, nil
}

// shorterFailure looks among the samples, and returns nil if it finds none. One
// that is only a digit or two shorter would shrink to the same input again.
func shorterFailure(ctx context.Context, s Subject, than *judge.Trial, limit time.Duration) *judge.Trial {
	if s.Plan.OnlyGiven {
		return nil
	}
	for kase := range s.SamplesFor(ctx, budget.ShorterStarts) {
		if len(kase.Input) >= len(than.Input)*9/10 {
			continue
		}
		if t, err := s.Judge.Try(ctx, kase, limit); err == nil && t.FailsLike(than) {
			s.Log.Debug("found a shorter failure", "bytes", len(t.Input))
			return t
		}
	}
	return nil
}

// shrinkFrom runs the shrinker once.
func shrinkFrom(parent context.Context, s Subject, start *judge.Trial, limit time.Duration, events event.Listener) (*judge.Trial, Shrinking, error) {
	events.Progress(event.Progress{Stage: event.Shrinking, Count: len(start.Input)})
	structure, err := s.Problem.Cases.Structure(parent, start.Input)
	switch {
	case parent.Err() != nil || len(start.Input) == 0:
		return start, Shrunk, nil
	case errors.Is(err, problem.ErrNoStructure):
		return start, NoStructure, nil
	case errors.Is(err, input.ErrTooLarge), err == nil && structure.Replay == nil && len(start.Input) > guess.MaxBytes:
		return start, TooLarge, nil
	case err != nil:
		return nil, Shrunk, err
	}

	work, cost := budget.Shrinking, s.RunCost()+s.Oracle.cost(s.RunCost())
	if start.Verdict == judge.TimeLimit && judge.IsLarge(start.Case) {
		work = budget.ShrinkingSlow
	}
	runs := s.Quotas.Begin(work, budget.Unbounded, cost)
	ctx, stop := runs.Within(parent)
	defer stop()
	steps, stalled := []*judge.Trial{start}, 0
	fails := func(candidate []byte) bool {
		if stalled > budget.Stall || !runs.Take() {
			stop()
			return false
		}
		t := failureLike(ctx, s, start, s.editedCase(structure, candidate, start.Source), limit)
		extra := budget.SizeCost(len(candidate))
		if t != nil && t.Verdict == judge.TimeLimit {
			extra += budget.TimeoutCost
		}
		runs.Charge(extra)
		stalled += min(cost+extra, budget.Stall/budget.FewestStalledRuns)
		if t != nil {
			steps = addStep(steps, t)
			events.Progress(event.Progress{Stage: event.Shrinking, Count: len(candidate)})
		}
		return t != nil
	}
	runShrinker(ctx, s, structure, start.Input, fails, func() { stalled = 0 })

	best, isCut := withMargin(steps), ctx.Err() != nil && parent.Err() == nil
	s.Log.Debug("shrunk", "from", len(start.Input), "to", len(best.Input), "finished", !isCut)
	if isCut && len(best.Input) > readableInput {
		return best, CutShort, nil
	}
	return best, Shrunk, nil
}

// failureLike runs a case, and returns nil unless it fails as another did.
func failureLike(ctx context.Context, s Subject, other *judge.Trial, kase problem.Case, limit time.Duration) *judge.Trial {
	if s.mostStates > 0 && s.statesOn(kase.Input) > s.mostStates {
		return nil
	}
	t, err := s.Judge.Try(ctx, kase, min(limit, s.Judge.Limits.Time(kase.Input)))
	// An error is the reference's, on an input that then proves nothing.
	if err != nil || !t.FailsLike(other) {
		return nil
	}
	if !kase.Origin.IsSure() && isBlank(t.Answer) && !isBlank(other.Answer) { // it would be dropped in the end
		return nil
	}
	if answersInfinity(s, t) || s.staysInBounds && !isWithinSureBounds(ctx, s, kase) {
		return nil
	}
	return t
}

// runShrinker shrinks an input by its structure, if that is known. A validator's loops
// can only be inferred, so guesses at the structure get a turn after that.
func runShrinker(ctx context.Context, s Subject, structure problem.Structure, in []byte, fails func([]byte) bool, progressed func()) {
	shrinkerOf := func(isValid func([]byte) bool) *shrink.Shrinker {
		shrinker := shrink.New(func(candidate []byte) bool { return isValid(candidate) && fails(candidate) })
		shrinker.Progressed = progressed
		return shrinker
	}
	if structure.Replay != nil {
		in = shrinkerOf(func(edit []byte) bool { return s.acceptsEdit(ctx, structure, edit) }).Shrink(ctx, structure.Recording, structure.Replay)
	}
	if structure.Replay == nil || !structure.IsExact && len(in) > tinyInput && len(in) < SmallInput {
		guess.Shrink(ctx, shrinkerOf(func(guessed []byte) bool { return s.Problem.Cases.Confirm(ctx, guessed) == nil }), in)
	}
}

// addStep adds a smaller failure to the list of those before it. Each holds an input
// and an output, so one that gained less than a tenth is replaced.
func addStep(steps []*judge.Trial, smaller *judge.Trial) []*judge.Trial {
	if n := len(steps); n > 1 && len(steps[n-1].Input) > len(steps[n-2].Input)*9/10 {
		steps = steps[:n-1]
	}
	return append(steps, smaller)
}

func exhausts(t *judge.Trial) bool { return t.Verdict == judge.MemoryLimit || t.Crash.StackOverflow }

// withMargin returns the last of ever smaller failures. But the smallest large input
// that exhausts the stack or memory only just does, and might pass on the user's next
// run. For that it returns an earlier one, at least a quarter larger if there is one.
func withMargin(steps []*judge.Trial) *judge.Trial {
	last := steps[len(steps)-1]
	if !exhausts(last) || len(last.Input) < SmallInput {
		return last
	}
	for _, t := range slices.Backward(steps) {
		if len(t.Input) > len(last.Input)*5/4 {
			return t
		}
	}
	return steps[0]
}
