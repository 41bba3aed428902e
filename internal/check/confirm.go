package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/languages"
)

// confirmation is a failing case, run again. Exactly one of its trials is set.
type confirmation struct {
	failing, passing *judge.Trial
	varies           bool // it both passed and failed in a fresh process
}

// confirm runs a failing case again, cold and alone, at the full limit. While it
// passes, it is repeated for up to a second. After Ctrl-C the failure may have to
// stand unconfirmed.
func confirm(parent context.Context, s Subject, failure *judge.Trial, events event.Listener) (confirmation, error) {
	events.Progress(event.Progress{Stage: event.Confirming})
	ctx, cancel := withGrace(parent)
	defer cancel()
	repeats, try := 200, s.Judge.Cold().TryWithMargin
	if failure.Verdict == judge.TimeLimit {
		s.Workspace.AwaitBuilds(ctx)
		repeats = 1 // more would only give a busy machine more chances
		if isFarSlowerThanReference(ctx, s, failure.Case) {
			try = s.Judge.Cold().TryInFull
		}
	}

	var passing *judge.Trial
	began := time.Now()
	for range repeats {
		t, err := try(ctx, failure.Case)
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			return confirmation{}, err
		}
		if t.Failed() {
			// A program that could not write its output is not at fault.
			if err := scratch.RequireRoom(int64(len(t.Answer)) + 64<<10); err != nil {
				return confirmation{}, err
			}
			return confirmation{failing: t, varies: passing != nil || sometimesPasses(ctx, s.Judge, t)}, nil
		}
		passing = t
		if time.Since(began) >= time.Second {
			break
		}
	}
	if passing == nil {
		events.Warn(unconfirmed{})
		return confirmation{failing: failure}, nil
	}
	return confirmation{passing: passing}, nil
}

// isFarSlowerThanReference reports whether a reference in the program's own language needs less
// than a hundredth of the limit. Such a program has the wrong method, and gets no margin.
func isFarSlowerThanReference(ctx context.Context, s Subject, kase problem.Case) bool {
	reference, isProgram := s.Problem.Answers.Reference()
	if !isProgram || s.Recipe.Source == nil || kase.Unanswered {
		return false
	}
	if language, err := languages.Of(reference.Path(), false); err != nil || language != s.Recipe.Language {
		return false
	}
	took, err := reference.Time(ctx, kase.Input)
	return err == nil && 100*took < s.Judge.Limits.Time(kase.Input)
}

// sometimesPasses repeats a failure a few times, if that is quick.
func sometimesPasses(ctx context.Context, j judge.Judge, failure *judge.Trial) bool {
	// Cold where that is cheap, since a warm host fixes things such as Python's hash seed.
	if failure.Elapsed < 25*time.Millisecond {
		j = j.Cold()
	}
	began := time.Now()
	for runs := 0; runs < 10 && time.Since(began)+failure.Elapsed < 400*time.Millisecond; runs++ {
		again, err := j.Try(ctx, failure.Case, failure.Limit)
		if err != nil || !again.Right() {
			continue
		}
		if !again.Warm {
			return true
		}
		j = j.Cold() // only a fresh process can show that the program itself varies
	}
	return false
}

// graceTime is what a confirmation still gets after Ctrl-C.
const graceTime = 2 * time.Second

// withGrace returns a context that outlives its parent by graceTime.
func withGrace(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	stop := context.AfterFunc(parent, func() { time.AfterFunc(graceTime, cancel) })
	return ctx, func() {
		stop()
		cancel()
	}
}
