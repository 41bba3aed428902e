package check

import (
	"bytes"
	"context"
	"errors"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
)

// maxUnrepeated is how many failures may fail to repeat before the search gives up.
const maxUnrepeated = 4

// readableInput is the size in bytes of a counterexample that can be read as it is.
const readableInput = 200

// ending is what the search, the shrinking and the confirmation came to together.
type ending struct {
	subject  Subject // with the judge that the program turned out to need
	tally    Tally
	failure  *Failure // nil if none held up
	agreeing []string
	// foundUnproven is true if only a validator allows the case that the search found.
	foundUnproven bool
}

// findFailure searches until a failure holds up or the search is over.
func findFailure(ctx context.Context, s Subject, events event.Listener) (ending, error) {
	var last searched
	var isFlaky bool
	for unrepeated, dropped := 0, 0; unrepeated < maxUnrepeated; {
		var err error
		last, err = search(ctx, s, last, events)
		if err != nil {
			return ending{}, err
		}
		if last.failure == nil {
			break
		}

		startOver, err := needsFiles(ctx, s, last.failure, events)
		if err != nil {
			return ending{}, err
		}
		if startOver { // whatever ran so far says nothing
			s.Judge, last = s.Judge.WithFiles(), searched{}
			continue
		}

		pace := pace{usual: last.UsualTime(), byCount: s.Plan.Cases > 0}
		r, err := shrinkAndConfirm(ctx, s, last.failure, pace, events)
		if err != nil {
			return ending{}, err
		}
		if r.failing == nil {
			r = explainUnrepeated(r, last.failure, isFlaky, events)
			// One slow run in the host says more about the machine than about the host.
			if unrepeated == 0 && last.failure.Warm && last.failure.Verdict == judge.TimeLimit {
				r.warmDiffers = false
			}
		}
		if r.warmDiffers {
			s.Judge = s.Judge.Cold()
			events.Warn(runner.RunsCold{Reason: runner.ResultsDiffer})
		}
		if r.varies {
			isFlaky = true
			events.Warn(flaky{})
		}
		if r.failing == nil && r.passing != nil && r.passing.Right() {
			last.addRight(r.passing)
		}
		if r.failing == nil {
			// A program that is near the limit may be so on every large case, and the search must get past them.
			if last.failure.Verdict != judge.TimeLimit || !judge.IsLarge(last.failure.Case) {
				unrepeated++
			}
			continue
		}

		if r.failing.Verdict == judge.WrongAnswer && r.failing.HasOwnAnswer {
			r.failing = verifyOwnAnswer(ctx, s, r.failing, events)
			if r.failing == nil {
				unrepeated++
				continue
			}
		}

		agreeing, err := verifyCase(ctx, s, r.failing.Case, events)
		if _, skipped := errors.AsType[*problem.Skip](err); skipped && !bytes.Equal(r.failing.Input, last.failure.Input) {
			// Shrinking may have left what the statement allows, where the first case had not.
			r.confirmation, err = confirm(ctx, s, last.failure, events)
			if err == nil && r.failing == nil {
				err = &problem.Skip{}
			} else if err == nil {
				agreeing, err = verifyCase(ctx, s, r.failing.Case, events)
			}
		}
		if skip, skipped := errors.AsType[*problem.Skip](err); skipped {
			warnOfSkip(skip, events)
			dropped++
			if dropped >= maxDropped {
				s.Plan.unproven = noUnproven
			}
			unrepeated += max(0, dropped-maxDropped)
			continue
		} else if err != nil {
			return ending{}, err
		}
		if safe, line := safeFromAssumedBounds(s.Problem.AssumedBounds); last.failure.Unproven && !safe.include(r.failing.Input) {
			events.Warn(failsWithinAssumedBound{line})
			s.Plan.unproven = safe
			continue
		}
		if r.outOfTime && len(r.failing.Input) > readableInput {
			events.Warn(notMinimal{})
		}
		failure := &Failure{Trial: r.failing, Found: last.failure.Case, Flaky: isFlaky, ProbeLimit: pace.probeLimit(r.failing)}
		return ending{subject: s, tally: last.Tally, failure: failure, agreeing: agreeing, foundUnproven: last.failure.Unproven}, nil
	}
	return ending{subject: s, tally: last.Tally}, nil
}

// retried is what became of one failure that the search found.
type retried struct {
	confirmation
	outOfTime   bool // shrinking was cut short
	warmDiffers bool // a run failed in the warm host and passed in a fresh process
}

// shrinkAndConfirm confirms the smallest form of a failure. If that form passes, it
// shrinks again with more care, and in the end confirms the failure as it was found.
func shrinkAndConfirm(ctx context.Context, s Subject, first *judge.Trial, pace pace, events event.Listener) (r retried, err error) {
	limit := pace.probeLimit(first)
	if first.Verdict == judge.TimeLimit && judge.IsLarge(first.Case) {
		r.confirmation, err = confirmSlow(ctx, s, first, pace, events)
		return r, err
	}
	// A sample's answer is the only one that is known.
	canShrink := s.NoReference == nil || first.Verdict != judge.WrongAnswer || first.HasOwnAnswer
	for attempt := 0; attempt < 3 && canShrink; attempt++ {
		small, err := shrinkFailure(ctx, s, first, limit, pace, events)
		if err != nil {
			return r, err
		}
		r.outOfTime = small.outOfTime
		if bytes.Equal(small.Input, first.Input) {
			break
		}
		r.confirmation, err = confirm(ctx, s, small.Trial, events)
		if err != nil || r.failing != nil && (!r.varies || !exhausts(r.failing)) {
			return r, err
		}
		if r.failing != nil { // it fails only now and then, and a larger input may do so always
			break
		}

		// Only a limit that was too short, or the warm host, can be put right.
		limit *= 3
		if small.Verdict == judge.TimeLimit {
			continue
		}
		if !small.Warm {
			break
		}
		r.warmDiffers, s.Judge = true, s.Judge.Cold()
	}
	small := r.confirmation
	r.confirmation, err = confirm(ctx, s, first, events)
	if r.failing == nil && small.failing != nil {
		r.confirmation = small
	}
	return r, err
}

// explainUnrepeated decides about a failure whose case has since passed in a fresh process.
// variedBefore says that this has happened to an earlier failure too.
func explainUnrepeated(r retried, first *judge.Trial, variedBefore bool, events event.Listener) retried {
	// A busy machine makes a run longer, but does not make it compute twenty times as much.
	computedFarMore := first.CPU > max(20*r.passing.Elapsed, first.Limit/4)
	switch {
	case first.Warm:
		r.warmDiffers = true
	case first.Verdict == judge.TimeLimit && computedFarMore:
		r.varies, r.failing = true, first
	case first.Verdict == judge.TimeLimit || first.Verdict == judge.MemoryLimit:
		events.Warn(nearTheLimit{})
	case variedBefore: // one odd output may be an accident of the machine, but two are not
		r.varies, r.failing = true, first
	default:
		r.varies = true
	}
	return r
}
