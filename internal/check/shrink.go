package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/guess"
	"github.com/banrye/banrye/internal/input/shrink"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

const (
	// tinyInput is the size in bytes of a counterexample that is small enough as it is.
	tinyInput = 24
	// smallInput is the size in bytes below which an input says nothing of time or memory.
	smallInput = 8 << 10
)

// shrunk is a smaller failure of the same kind. It is not confirmed.
type shrunk struct {
	*judge.Trial
	outOfTime bool
}

// shrinkFailure shrinks a failure, and looks among small cases for a better start. A
// large input that happened to come first takes long to shrink, and any input may
// get stuck where a smaller one fails by another route. limit is each run's time.
func shrinkFailure(ctx context.Context, s Subject, failure *judge.Trial, limit time.Duration, pace pace, events event.Listener) (shrunk, error) {
	const restarts = 2
	if !failure.Unproven {
		s.Plan.unproven = noUnproven
	}
	if len(failure.Input) >= smallInput {
		failure = cmp.Or(shorterFailure(ctx, s, failure, limit, pace), failure)
	}
	best, err := shrinkFrom(ctx, s, failure, limit, pace, events)
	for range restarts {
		if err != nil || len(best.Input) <= tinyInput {
			break
		}
		shorter := shorterFailure(ctx, s, best.Trial, limit, pace)
		if shorter == nil {
			break
		}
		best, err = shrinkFrom(ctx, s, shorter, limit, pace, events)
	}
	return best, err
}

// shorterFailure looks for a moment among the samples, and returns nil if it finds none. One
// that is only a digit or two shorter would shrink to the same input again.
func shorterFailure(ctx context.Context, s Subject, than *judge.Trial, limit time.Duration, pace pace) *judge.Trial {
	if s.Plan.OnlyGiven {
		return nil
	}
	began, runs := time.Now(), 0
	for kase := range s.Samples(ctx, 600) {
		if len(kase.Input) < len(than.Input)*9/10 {
			t, err := s.Judge.Try(ctx, kase, limit)
			if err == nil && t.FailsLike(than) {
				return t
			}
			runs++
		}
		if runs == 200 || !pace.byCount && time.Since(began) > time.Second {
			break
		}
	}
	return nil
}

// shrinkFrom runs the shrinker once, within the time that pace allows.
func shrinkFrom(parent context.Context, s Subject, start *judge.Trial, limit time.Duration, pace pace, events event.Listener) (shrunk, error) {
	total, stall := pace.shrinkLimits(start)
	ctx, cancel := context.WithTimeout(parent, total)
	defer cancel()
	stalled := time.AfterFunc(stall, cancel)
	defer stalled.Stop()

	steps := []*judge.Trial{start}
	events.Progress(event.Progress{Stage: event.Shrinking, Count: len(start.Input)})
	fails := func(candidate []byte) bool {
		kase := editedCase(s, candidate, start.Source)
		t, err := s.Judge.Try(ctx, kase, min(limit, s.Judge.Limits.Time(candidate)))
		// An error is the reference's, on an input that then proves nothing.
		if err != nil || !t.FailsLike(start) {
			return false
		}
		if kase.Unproven && isBlank(t.Answer) && !isBlank(start.Answer) { // it would be dropped in the end
			return false
		}
		steps = addStep(steps, t)
		events.Progress(event.Progress{Stage: event.Shrinking, Count: len(candidate)})
		return true
	}
	err := runShrinker(ctx, s.Problem.Cases, start.Input, fails, func() { stalled.Reset(stall) }, events)
	return shrunk{withMargin(steps), ctx.Err() != nil && parent.Err() == nil}, err
}

// runShrinker shrinks an input by its exact structure, if that is known. A validator's loops
// can only be inferred, so guesses at the structure get a turn after that.
func runShrinker(ctx context.Context, cases problem.Cases, in []byte, fails func([]byte) bool, progressed func(), events event.Listener) error {
	_, hasFormat := cases.Format()
	validator, hasValidator := cases.Validator()
	validAndFails := func(candidate []byte) bool {
		return (!hasValidator || validator(ctx, candidate) == nil) && fails(candidate)
	}
	newShrinker := func(test func([]byte) bool) *shrink.Shrinker {
		shrinker := shrink.New(test)
		shrinker.Progressed = progressed
		return shrinker
	}

	structure, err := cases.Structure(ctx, in)
	switch {
	case err == nil && hasFormat:
		newShrinker(validAndFails).Shrink(ctx, structure.Recording, structure.Replay)
	case err == nil: // the structure's replay is a run of the validator
		in = newShrinker(fails).Shrink(ctx, structure.Recording, structure.Replay)
		if len(in) > tinyInput && len(in) < smallInput {
			guess.Shrink(ctx, newShrinker(validAndFails), in)
		}
	case errors.Is(err, input.ErrTooLarge):
		events.Warn(notShrunk{tooLarge: true})
	case !errors.Is(err, problem.ErrNoStructure) && ctx.Err() == nil:
		return err
	case len(in) == 0 || ctx.Err() != nil:
	case !hasValidator:
		events.Warn(notShrunk{})
	case len(in) > guess.MaxBytes:
		events.Warn(notShrunk{tooLarge: true})
	default:
		guess.Shrink(ctx, newShrinker(validAndFails), in)
	}
	return nil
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
	if !exhausts(last) || len(last.Input) < smallInput {
		return last
	}
	for _, t := range slices.Backward(steps) {
		if len(t.Input) > len(last.Input)*5/4 {
			return t
		}
	}
	return steps[0]
}
