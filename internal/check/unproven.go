package check

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
)

// A validator may allow what the statement forbids. So a case that nothing else supports is
// never a counterexample if the problem's own programs have any trouble with it.

// maxDropped is how many failures may be dropped so, before such cases are no longer run.
const maxDropped = 3

// unprovenCases says which of those cases are run.
type unprovenCases int

const (
	allUnproven unprovenCases = iota
	shortUnproven
	noUnproven
)

// shortUnprovenInput is the size in bytes up to which an input is taken to have no more
// tests or items than the judge's own data. It is an estimate.
const shortUnprovenInput = 200

func (u unprovenCases) include(in []byte) bool {
	return u == allUnproven || u == shortUnproven && len(in) <= shortUnprovenInput
}

// editedCase is an input that was made by changing another. Without a format, only the
// validator allows it.
func editedCase(s Subject, in []byte, source text.Text) problem.Case {
	_, hasFormat := s.Problem.Cases.Format()
	return problem.Case{Input: in, Source: source, Unproven: !hasFormat}
}

// dropIfUnproven turns the fault of a problem's program on an unproven case into a *problem.Skip.
func dropIfUnproven(kase problem.Case, err error) error {
	if fault, is := errors.AsType[*problem.FaultError](err); is && kase.Unproven {
		return &problem.Skip{Reason: droppedUnproven{fault.Cause}}
	}
	return err
}

// safeFromAssumedBounds returns the unproven cases that rely on no bound which the validator
// admits to have guessed, and the line on which it does so.
func safeFromAssumedBounds(assumed problem.AssumedBounds) (safe unprovenCases, line int) {
	switch {
	case assumed.ValueLine > 0:
		return noUnproven, assumed.ValueLine
	case assumed.CountLine > 0:
		return shortUnproven, assumed.CountLine
	}
	return allUnproven, 0
}

// verifyCase makes sure of a confirmed failure's input and answer, and returns the other
// solutions that agree. It returns a *problem.Skip if the case is no counterexample.
func verifyCase(parent context.Context, s Subject, kase problem.Case, events event.Listener) (agreeing []string, err error) {
	ctx, cancel := withGrace(parent)
	defer cancel()
	defer func() {
		if ctx.Err() != nil {
			events.Warn(unconfirmed{byFolder: true})
		}
	}()
	if validator, has := s.Problem.Cases.Validator(); has {
		if err := validator(ctx, kase.Input); problem.IsRefusal(err) {
			return nil, &problem.Skip{Reason: droppedUnproven{text.Of(err)}}
		} else if err != nil && ctx.Err() == nil {
			return nil, err
		}
	}
	agreeing, err = askOtherSolutions(ctx, s, kase)
	reference, isProgram := s.Problem.Answers.Reference()
	switch {
	case err != nil || !kase.Unproven || !isProgram:
		return agreeing, dropIfUnproven(kase, err)
	case isBlank(kase.Answer) && len(agreeing) == 0:
		return nil, &problem.Skip{Reason: droppedUnproven{text.T("기준 풀이가 아무것도 출력하지 않음", "the reference prints nothing")}}
	case reference.NearLimits(ctx, kase.Input):
		return nil, &problem.Skip{Reason: referenceStrained{reference.Path()}}
	}
	return agreeing, nil
}

// failsOnProvenCase looks for a moment among the cases of the folder's own generators.
func failsOnProvenCase(ctx context.Context, s Subject, failure *Failure) bool {
	var began time.Time
	for kase := range s.Samples(ctx, 400) {
		if kase.Unproven {
			continue
		}
		began = cmp.Or(began, time.Now()) // the first may have waited for its generator's build
		if t, err := s.Judge.Try(ctx, kase, failure.ProbeLimit); err == nil && t.Failed() {
			return true
		}
		if time.Since(began) > time.Second {
			break
		}
	}
	return false
}
