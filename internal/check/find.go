package check

import (
	"context"
	"errors"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
)

// errNeedsFiles ends a search whose runs say nothing, because the program could not read its input.
var errNeedsFiles = errors.New("the program needs the files that it opens")

// findFailure searches until a failure is reported, or the search is over.
func findFailure(ctx context.Context, subject Subject, gaps []problem.Gap, events event.Listener) (*search, *Failure, error) {
	s := newSearch(subject, gaps, events)
	failure, err := firstReported(ctx, s)
	if errors.Is(err, errNeedsFiles) {
		s.Log.Debug("starting over, with the input in the files that the program opens")
		subject.Judge = s.Judge.WithFiles()
		return findFailure(ctx, subject, gaps, events)
	}
	return s, failure, err
}

func firstReported(ctx context.Context, s *search) (*Failure, error) {
	for found, err := range s.failures(ctx, stepsOf(s.Plan)) {
		if err != nil {
			return nil, err
		}
		s.Log.Debug("found a failure", "verdict", found.Verdict, "source", found.Source.EN, "origin", found.Origin, "answer", found.Basis, "bytes", len(found.Input), "warm", found.Warm)
		if needed, err := needsFiles(ctx, s.Subject, found, s.events); err != nil {
			return nil, err
		} else if needed {
			return nil, errNeedsFiles
		}

		f, err := examine(ctx, s.Subject, factsOf(s, found), s.events)
		if err != nil {
			return nil, err
		}
		action, reason := applyRule(s, f)
		if action != drop {
			return &Failure{
				Trial: f.run, Found: f.found, Doubt: reason, Shrinking: f.shrinking, Flaky: s.isFlaky,
				Unconfirmed: f.unconfirmed, Agreeing: f.agreeing, ProbeLimit: probeLimit(f.run, f.usual),
			}, nil
		}
		if !adaptTo(s, f, reason) {
			s.Log.Debug("giving up", "reason", reason)
			s.coverage.GaveUp = true
			break
		}
	}
	return nil, nil
}

func factsOf(s *search, found *judge.Trial) failureFacts {
	return failureFacts{run: found, found: found.Case, isDraft: s.Problem.IsDraft, variedBefore: s.isFlaky, remarks: remarks{usual: s.coverage.usualTime()}}
}

// applyRule asks the rule, and records the outcome. It warns of a program that varies, and stops using
// a warm host that has misled the search.
func applyRule(s *search, f failureFacts) (action, Reason) {
	action, reason := rule(f)
	s.Log.Debug(string(action), "reason", reason, "why", f.why.EN, "verdict", f.run.Verdict, "origin", f.run.Origin, "answer", f.run.Basis, "bytes", len(f.run.Input))
	if action == drop {
		s.coverage.addDropped(f, reason, s.Problem.AssumedBounds)
	}
	if f.varies || f.passedAlone && (action != drop || reason == oneOddRun) {
		s.isFlaky = true
		s.events.Warn(flaky{})
	}
	// One slow run in the host says more about the machine than about the host.
	if f.warmDiffers || reason == onlyWhenWarm && (f.run.Verdict != judge.TimeLimit || s.dropped[reason] > 0) {
		s.Judge = s.Judge.Cold()
		s.coverage.HostGivenUp = &runner.RunsCold{Reason: runner.ResultsDiffer}
	}
	return action, reason
}

// adaptTo leaves out the cases that would be dropped like one that was examined. It reports
// whether there is any use in going on.
func adaptTo(s *search, f failureFacts, reason Reason) (goesOn bool) {
	// A program that is near the limit may be so on every large case, and the search must get past them.
	if reason == nearTheLimit && judge.IsLarge(f.found) {
		return true
	}
	s.dropped[reason]++
	isFrequent := s.dropped[reason] >= budget.MostDropped
	switch {
	case reason == guessedBound && s.leastSure == problem.Guessed:
		s.leastSure = problem.Validated
	case isFrequent && !f.found.Origin.IsSure() && f.objection != noObjection:
		s.leastSure, s.dropped[reason] = problem.Generated, 0
	default:
		return !isFrequent
	}
	s.Log.Debug("leaving out less sure cases", "down to", s.leastSure)
	return true
}
