package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// confirm runs a failing case again, cold and alone, at the full limit, and repeats that while
// it passes. After Ctrl-C the failure may have to stand unconfirmed.
func confirm(parent context.Context, s Subject, f failureFacts, events event.Listener) (failureFacts, error) {
	events.Progress(event.Progress{Stage: event.Confirming})
	ctx, cancel := withGrace(parent)
	defer cancel()
	first, repeats, try := f.run, budget.Unbounded, s.Judge.Cold().TryWithMargin
	failsUnderFaster := func() bool { return false }
	if first.Verdict == judge.TimeLimit {
		s.Workspace.AwaitBuilds(ctx)
		failsUnderFaster = beginUnderFaster(ctx, s, first)
		repeats = 1 // more would only give a busy machine more chances
		if isFarSlowerThanReference(ctx, s, first.Case) {
			try = s.Judge.Cold().TryInFull
		}
	}

	var passing *judge.Trial
	for runs := s.Quotas.Begin(budget.Confirming, repeats, s.Costs.Cold+budget.SizeCost(len(first.Input))); runs.Take(); {
		t, err := try(ctx, first.Case)
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			return f, err
		}
		if t.Failed() {
			s.Log.Debug("confirmed in a fresh process", "verdict", t.Verdict, "bytes", len(t.Input))
			f.run, f.varies = t, passing != nil || sometimesPasses(ctx, s, t)
			f.failsUnderFaster = t.Verdict == judge.TimeLimit && failsUnderFaster()
			return f, nil
		}
		passing = t
	}
	if passing == nil {
		f.unconfirmed = true
		return f, nil
	}
	s.Log.Debug("passed in a fresh process", "verdict", first.Verdict, "bytes", len(first.Input))
	f.passedAlone, f.passing = true, passing
	f.computedFarMore = first.Verdict == judge.TimeLimit && first.CPU > max(20*passing.Elapsed, first.Limit/4)
	return f, nil
}

// isFarSlowerThanReference reports whether a reference in the program's own language needs less
// than a hundredth of the limit. Such a program has the wrong method, and gets no margin.
func isFarSlowerThanReference(ctx context.Context, s Subject, kase problem.Case) bool {
	if s.Recipe.Source == nil || s.Oracle.language() != s.Recipe.Language || !kase.Basis.IsKnown() {
		return false
	}
	took, ok := s.Oracle.Time(ctx, kase.Input)
	return ok && 100*took < s.Judge.Limits.Time(kase.Input)
}

// sometimesPasses repeats a failure a few times, unless its run was a long one.
func sometimesPasses(ctx context.Context, s Subject, failure *judge.Trial) bool {
	const cheapStart = 50
	if failure.Verdict == judge.TimeLimit || failure.TimeUsed() > budget.Probe(0) {
		return false
	}
	// Cold where that is cheap, since a warm host fixes things such as Python's hash seed.
	if s.Costs.Cold < cheapStart {
		s.Judge = s.Judge.Cold()
	}
	for runs := s.Quotas.Begin(budget.Repeating, budget.Unbounded, s.RunCost()+budget.SizeCost(len(failure.Input))); runs.Take(); {
		again, err := s.Judge.Try(ctx, failure.Case, failure.Limit)
		if err != nil || !again.Right() {
			continue
		}
		if !again.Warm {
			return true
		}
		s.Judge = s.Judge.Cold() // only a fresh process can show that the program itself varies
	}
	return false
}

// graceTime is what a confirmation still gets after Ctrl-C.
const graceTime = 2 * time.Second

// withGrace returns a context that outlives its parent by graceTime.
func withGrace(parent context.Context) (context.Context, context.CancelFunc) {
	return parallel.Outliving(parent, graceTime)
}
