package check

import (
	"cmp"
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
func findFailure(ctx context.Context, subject Subject, gaps []problem.Gap, events event.Listener) (*Result, error) {
	s := newSearch(subject, gaps, events)
	result, err := firstReported(ctx, s)
	if errors.Is(err, errNeedsFiles) {
		s.Log.Debug("starting over, with the input in the files that the program opens")
		subject.Judge = s.Judge.WithFiles()
		return findFailure(ctx, subject, gaps, events)
	} else if err != nil {
		return nil, err
	}
	if result == nil {
		result = &Result{Subject: s.Subject, Seen: judge.Passed}
	}
	result.Coverage = s.coverage
	return result, nil
}

// firstReported returns the first failure that is certain, or else the first that is doubted, or nil.
func firstReported(ctx context.Context, s *search) (doubted *Result, _ error) {
	for found, err := range s.failures(ctx, stepsOf(s.Plan)) {
		if err != nil {
			return nil, err
		}
		s.Log.Debug("found a failure", "verdict", found.Verdict, "source", found.Source.EN, "origin", found.Origin, "answer", found.Basis, "bytes", len(found.Input), "warm", found.Warm)
		if err := deniedWrite(s.Subject, found, s.coverage.Right); err != nil {
			return nil, err
		}
		if needed, err := needsFiles(ctx, s.Subject, found, s.events); err != nil {
			return nil, err
		} else if needed {
			return nil, errNeedsFiles
		}

		s.isPatient = s.isPatient || found.WasStoppedEarly()
		f, err := examine(ctx, s.Subject, factsOf(s, found), s.events)
		if err != nil {
			return nil, err
		}
		switch action, reason := applyRule(s, f); {
		case action == report:
			return resultOf(s, f, reason), nil
		case action == doubt:
			doubted = cmp.Or(doubted, resultOf(s, f, reason))
			if !avoidDoubt(s, f, reason) {
				return doubted, nil
			}
		case !adaptTo(s, f, reason):
			s.Log.Debug("giving up", "reason", reason)
			s.coverage.GaveUp = true
			return doubted, nil
		}
	}
	return doubted, nil
}

func factsOf(s *search, found *judge.Trial) failureFacts {
	return failureFacts{
		run: found, found: found.Case, isDraft: s.Problem.IsDraft, lacksChecker: lacksChecker(s.Subject, found.Answer),
		variedBefore: s.isFlaky, remarks: remarks{usual: s.coverage.usualTime(found)},
	}
}

func resultOf(s *search, f failureFacts, reason Reason) *Result {
	return &Result{Subject: s.Subject, Seen: f.run.Verdict, Doubt: doubtAboutFailure(f, reason), Failure: &Failure{
		Trial: f.run, Found: f.found, Shrinking: f.shrinking, Flaky: s.isFlaky, Tolerance: f.tolerance, IsReordered: f.isReordered, Agreeing: f.agreeing, Split: f.split, ProbeLimit: probeLimit(f.run, f.usual),
	}}
}

// avoidDoubt keeps the search from failures that would be doubted like one that was, so that it may still
// find a certain one. It reports whether there can be any.
func avoidDoubt(s *search, f failureFacts, reason Reason) (goesOn bool) {
	s.timesMet[reason]++
	switch {
	case reason == Unconfirmed:
		return false
	case reason == Outvoted:
		s.Subject = s.withVoters(nil, nil)
	case reason == GuessedBound:
		s.staysInBounds = true
	case reason == SeveralAnswers && f.mayBeRounded:
		s.Judge.Comparison.Tolerance, s.IsLoosened = loosestTolerance, true
	case reason == SeveralAnswers && f.mayBeInAnyOrder:
		s.Judge.Comparison.Compare, s.IsLoosened = problem.AnyOrder, true
	case reason == SeveralAnswers, reason == NotUTF8:
		s.Judge.Comparison.AnyOutput, s.IsLoosened = true, true
	default:
		s.staysSmall = s.staysSmall || judge.IsLarge(f.found)
	}
	return mayStillBeSettled(f, reason, s.timesMet[reason])
}

func mayStillBeSettled(doubted failureFacts, reason Reason, timesMet int) bool {
	switch {
	case doubted.found.Origin == problem.Written && !brokeLimit(doubted.run): // every sample gets its turn
		return true
	case reason == GuessedFormat: // which every drawn case shares
		return false
	case brokeLimit(doubted.run): // each of which is a long wait
		return timesMet == 1
	}
	return timesMet < budget.MostDropped
}

// applyRule asks the rule, and records the outcome. It warns of a program that varies, and stops using
// a warm host that has misled the search.
func applyRule(s *search, f failureFacts) (action, Reason) {
	action, reason := rule(f)
	s.Log.Debug(string(action), "reason", reason, "why", f.why.EN, "verdict", f.run.Verdict, "origin", f.run.Origin, "answer", f.run.Basis, "bytes", len(f.run.Input))
	if action == drop {
		s.coverage.addDropped(f, reason)
	}
	if f.varies || f.passedAlone && (action != drop || reason == oneOddRun) {
		s.isFlaky = true
		s.events.Warn(flaky{})
	}
	// One slow run in the host says more about the machine than about the host.
	if f.warmDiffers || reason == onlyWhenWarm && (f.run.Verdict != judge.TimeLimit || s.timesMet[reason] > 0) {
		s.Judge = s.Judge.Cold()
		s.coverage.HostGivenUp = &runner.RunsCold{Reason: runner.ResultsDiffer}
	}
	return action, reason
}

// adaptTo leaves out the cases that would be dropped like one that was examined. It reports
// whether there is any use in going on.
func adaptTo(s *search, f failureFacts, reason Reason) (goesOn bool) {
	// A program that is near the limit may be so on every large case, and the search must get past them.
	if reason == onlySlow || reason == keepsTheLimit && judge.IsLarge(f.found) {
		return true
	}
	if f.objection != noObjection {
		s.seen.add(f.found, true)
	}
	s.timesMet[reason]++
	isFrequent := s.timesMet[reason] >= budget.MostDropped
	if !isFrequent || f.found.Origin.IsSure() || f.objection == noObjection {
		return !isFrequent
	}
	s.leastSure, s.timesMet[reason] = problem.Generated, 0
	s.Log.Debug("leaving out less sure cases", "down to", s.leastSure)
	return true
}
