package check

import (
	"bytes"
	"context"
	"errors"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// remarks are for the report and the search. The rule does not look at them.
type remarks struct {
	usual     time.Duration // of the program's runs on small cases
	shrinking Shrinking
	// failsUnderFaster is true if the judge's faster implementation is known to fail the case too.
	failsUnderFaster bool
	varies           bool // it both passed and failed in fresh processes
	warmDiffers      bool // a smaller form failed in the warm host, and passed in a fresh process
	// These two are those of Failure.
	tolerance   string
	isReordered bool
	agreeing    []string
	why         text.Text // of the objection
	fault       error     // that of a problem's program, which ends the check unless the case is dropped
}

// examineStep finds out more about a failure.
type examineStep func(ctx context.Context, s Subject, f failureFacts, events event.Listener) (failureFacts, error)

// examine shrinks a failure and looks into it, up to the first fact for which it is dropped or doubted.
func examine(ctx context.Context, s Subject, found failureFacts, events event.Listener) (failureFacts, error) {
	beginRearranging(s, found.run)
	found = moveWithinSureBounds(ctx, s, found)
	f, err := examineBy(ctx, s, found, events, shrinkAndConfirm, askProgramAgain, askVotersAgain, askProblem)
	if err == nil && f.objection != noObjection && !bytes.Equal(f.run.Input, found.run.Input) {
		// Shrinking may have left what the statement allows, where the first case had not.
		if whole, wholeErr := examineBy(ctx, s, found, events, confirm, askProgramAgain, askVotersAgain, askProblem); !whole.passedAlone {
			f, err = whole, wholeErr
		}
	}
	if err != nil || isDropped(f) {
		return f, err
	}
	f, err = lookForDoubts(ctx, s, f, events)
	if _, reason := rule(f); err != nil || reason != ReferenceSuspect || bytes.Equal(f.run.Input, found.run.Input) {
		return f, err
	}
	// The answer to the case as it was found may be sure, where that to its smallest form is not.
	whole, err := examineBy(ctx, s, found, events, confirm, askProblem, lookForDoubts)
	if action, _ := rule(whole); err == nil && action == report {
		return whole, nil
	}
	return f, nil
}

func examineBy(ctx context.Context, s Subject, f failureFacts, events event.Listener, steps ...examineStep) (_ failureFacts, err error) {
	for _, next := range steps {
		f, err = next(ctx, s, f, events)
		if err != nil || isDropped(f) {
			return f, err
		}
		if f.fault != nil {
			return f, f.fault
		}
	}
	return f, nil
}

// lookForDoubts stops at the first. After Ctrl-C it may not get to the end, and the failure is then unconfirmed.
func lookForDoubts(parent context.Context, s Subject, f failureFacts, events event.Listener) (_ failureFacts, err error) {
	ctx, cancel := withGrace(parent)
	defer cancel()
	for _, next := range []examineStep{askComparison, askSureBounds, askOtherToolchain, suspectReference} {
		f, err = next(ctx, s, f, events)
		f.unconfirmed = f.unconfirmed || ctx.Err() != nil
		if action, _ := rule(f); err != nil || action != report {
			break
		}
	}
	return f, err
}

func isDropped(f failureFacts) bool {
	action, _ := rule(f)
	return action == drop
}

// shrinkAndConfirm confirms the smallest form of a failure. If that form passes, it
// shrinks again with more care, and in the end confirms the failure as it was found.
func shrinkAndConfirm(ctx context.Context, s Subject, f failureFacts, events event.Listener) (failureFacts, error) {
	const attempts = 3
	first, limit := f.run, probeLimit(f.run, f.usual)
	if first.Verdict == judge.TimeLimit && judge.IsLarge(first.Case) {
		return confirmSlow(ctx, s, f, events)
	}
	// With no reference, a sample is the only input whose answer is known.
	isOnlyKnown := first.Verdict == judge.WrongAnswer && first.Basis.IsKnown() && !s.Oracle.KnowsAnswers()
	// A draft's sample is a valid input, and what its format makes of that may not be.
	isOnlySure := f.isDraft && first.Origin == problem.Written && len(first.Input) <= readableInput
	if isOnlyKnown || isOnlySure {
		return confirm(ctx, s, f, events)
	}
	var sometimes *failureFacts // a smaller form that fails only now and then
	for range attempts {
		smaller, shrinking, err := shrinkFailure(ctx, s, first, limit, events)
		if err != nil {
			return f, err
		}
		f.shrinking = shrinking
		if bytes.Equal(smaller.Input, first.Input) {
			break
		}
		small, err := confirm(ctx, s, withRun(f, smaller), events)
		if err != nil || !small.passedAlone && (!small.varies || !exhausts(small.run)) {
			return small, err
		}
		if !small.passedAlone { // a larger input may exhaust the stack or the memory every time
			sometimes = &small
			break
		}

		// Only a limit that was too short, or the warm host, can be put right.
		limit *= 3
		if first.WasStoppedEarly() && limit > first.Limit {
			break
		}
		if smaller.Verdict == judge.TimeLimit {
			continue
		}
		if !smaller.Warm {
			break
		}
		f.warmDiffers, s.Judge = true, s.Judge.Cold()
	}
	whole, err := confirm(ctx, s, f, events)
	if whole.passedAlone && sometimes != nil {
		return *sometimes, err
	}
	if err == nil && first.WasStoppedEarly() && whole.run.Verdict != judge.TimeLimit { // with its full time, it fails in another way
		return shrinkAndConfirm(ctx, s, withRun(f, whole.run), events)
	}
	return whole, err
}

func withRun(f failureFacts, run *judge.Trial) failureFacts {
	f.run = run
	return f
}

// probeLimit is the time for a run that only has to show whether it fails alike.
func probeLimit(failure *judge.Trial, usual time.Duration) time.Duration {
	if failure.Verdict == judge.TimeLimit {
		return budget.HangProbe(usual)
	}
	return budget.Probe(max(usual, failure.Elapsed))
}

// askProblem puts the input to the validator, and the answer to the solutions.
func askProblem(parent context.Context, s Subject, f failureFacts, _ event.Listener) (failureFacts, error) {
	ctx, cancel := withGrace(parent)
	defer cancel()
	kase := f.run.Case
	err := s.Problem.Cases.Confirm(ctx, kase.Input)
	if err == nil {
		f.agreeing, err = askSolutions(ctx, s, kase)
	}
	switch {
	case ctx.Err() != nil:
		f.unconfirmed = true
	case problem.IsRefusal(err):
		f.objection, f.why = refused, text.Of(err)
	case err != nil:
		return withFault(f, err)
	case kase.Origin.IsSure() || !s.Oracle.KnowsAnswers():
	case isBlank(kase.Answer) && len(f.agreeing) == 0:
		f.objection, f.why = solutionTrouble, text.T("기준 풀이가 아무것도 출력하지 않음", "the reference prints nothing")
	case s.Oracle.isStrained(ctx, kase):
		f.objection = referenceNearLimit
	}
	return f, nil
}

// withFault makes an objection of the fault of a problem's program. Any other error is returned.
func withFault(f failureFacts, err error) (failureFacts, error) {
	fault, is := errors.AsType[*problem.FaultError](err)
	if !is {
		return f, err
	}
	f.objection, f.why, f.fault = solutionTrouble, fault.Cause, err
	return f, nil
}
