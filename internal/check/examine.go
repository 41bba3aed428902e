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

// remarks are what examining a failure has shown, and the rule does not depend on.
type remarks struct {
	usual       time.Duration // of the program's runs on small cases
	shrinking   Shrinking
	passing     *judge.Trial // a run of the case in a fresh process, if it passedAlone
	varies      bool         // it both passed and failed in fresh processes
	warmDiffers bool         // a smaller form failed in the warm host, and passed in a fresh process
	unconfirmed bool
	agreeing    []string
	why         text.Text // of the objection
	fault       error     // that of a problem's program, which ends the check unless the case is dropped
}

// inquiry adds facts to a charge.
type inquiry func(ctx context.Context, s Subject, c charge, events event.Listener) (charge, error)

// examine shrinks a failure and looks into it, up to the first fact for which it is dropped.
func examine(ctx context.Context, s Subject, found charge, events event.Listener) (charge, error) {
	c, err := inquire(ctx, s, found, events, shrinkAndConfirm, askProgramAgain, askProblem, trySureCases)
	if err != nil || c.objection == noObjection || bytes.Equal(c.run.Input, found.run.Input) {
		return c, err
	}
	// Shrinking may have left what the statement allows, where the first case had not.
	whole, err := inquire(ctx, s, found, events, confirm, askProgramAgain, askProblem, trySureCases)
	if whole.passedAlone {
		return c, err
	}
	return whole, err
}

func inquire(ctx context.Context, s Subject, c charge, events event.Listener, inquiries ...inquiry) (_ charge, err error) {
	for _, next := range inquiries {
		c, err = next(ctx, s, c, events)
		if err != nil || isDropped(c) {
			return c, err
		}
		if c.fault != nil {
			return c, c.fault
		}
	}
	return c, nil
}

// shrinkAndConfirm confirms the smallest form of a failure. If that form passes, it
// shrinks again with more care, and in the end confirms the failure as it was found.
func shrinkAndConfirm(ctx context.Context, s Subject, c charge, events event.Listener) (charge, error) {
	const attempts = 3
	first, limit := c.run, probeLimit(c.run, c.usual)
	if first.Verdict == judge.TimeLimit && judge.IsLarge(first.Case) {
		return confirmSlow(ctx, s, c, events)
	}
	// With no reference, a sample is the only input whose answer is known.
	if first.Verdict == judge.WrongAnswer && first.Basis.IsKnown() && !s.Oracle.KnowsAnswers() {
		return confirm(ctx, s, c, events)
	}
	var sometimes *charge // a smaller form that fails only now and then
	for range attempts {
		smaller, shrinking, err := shrinkFailure(ctx, s, first, limit, events)
		if err != nil {
			return c, err
		}
		c.shrinking = shrinking
		if bytes.Equal(smaller.Input, first.Input) {
			break
		}
		small, err := confirm(ctx, s, withRun(c, smaller), events)
		if err != nil || !small.passedAlone && (!small.varies || !exhausts(small.run)) {
			return small, err
		}
		if !small.passedAlone { // a larger input may exhaust the stack or the memory every time
			sometimes = &small
			break
		}

		// Only a limit that was too short, or the warm host, can be put right.
		limit *= 3
		if smaller.Verdict == judge.TimeLimit {
			continue
		}
		if !smaller.Warm {
			break
		}
		c.warmDiffers, s.Judge = true, s.Judge.Cold()
	}
	whole, err := confirm(ctx, s, c, events)
	if whole.passedAlone && sometimes != nil {
		return *sometimes, err
	}
	return whole, err
}

func withRun(c charge, run *judge.Trial) charge {
	c.run = run
	return c
}

// probeLimit is the time for a run that only has to show whether it fails alike.
func probeLimit(failure *judge.Trial, usual time.Duration) time.Duration {
	if failure.Verdict == judge.TimeLimit {
		return budget.HangProbe(usual)
	}
	return budget.Probe(max(usual, failure.Elapsed))
}

// askProblem puts the input to the validator, and the answer to the solutions.
func askProblem(parent context.Context, s Subject, c charge, _ event.Listener) (charge, error) {
	ctx, cancel := withGrace(parent)
	defer cancel()
	kase := c.run.Case
	err := s.Problem.Cases.Confirm(ctx, kase.Input)
	if problem.IsRefusal(err) {
		c.objection, c.why = refused, text.Of(err)
		return c, nil
	}
	if err == nil {
		c.agreeing, err = askSolutions(ctx, s, kase)
	}
	switch {
	case ctx.Err() != nil:
		c.unconfirmed = true
	case err != nil:
		return withFault(c, err)
	case kase.Origin.IsSure() || !s.Oracle.KnowsAnswers():
	case isBlank(kase.Answer) && len(c.agreeing) == 0:
		c.objection, c.why = troubled, text.T("기준 풀이가 아무것도 출력하지 않음", "the reference prints nothing")
	case s.Oracle.isStrained(ctx, kase):
		c.objection = strained
	}
	return c, nil
}

// withFault makes an objection of the fault of a problem's program. Any other error is returned.
func withFault(c charge, err error) (charge, error) {
	fault, is := errors.AsType[*problem.FaultError](err)
	if !is {
		return c, err
	}
	c.objection, c.why, c.fault = troubled, fault.Cause, err
	return c, nil
}

// trySureCases looks among the generators' cases for a failure that only the validator has shown so far.
func trySureCases(ctx context.Context, s Subject, c charge, _ event.Listener) (charge, error) {
	if c.found.Origin.IsSure() {
		return c, nil
	}
	if err := awaitFamilies(ctx, s.Problem.Cases); err != nil && ctx.Err() == nil {
		s.Log.Debug("a generator was not built", "error", err)
	}
	s.leastSure = problem.Generated
	runs := s.Ledger.Begin(budget.SureCases, budget.Unbounded, s.CaseCost())
	for kase := range s.Samples(ctx, budget.MostSkipped) {
		if !runs.Take() {
			break
		}
		if t, err := s.Judge.Try(ctx, kase, probeLimit(c.run, c.usual)); err == nil && t.Failed() {
			return c, nil
		}
	}
	c.passesSureCases = true
	return c, nil
}
