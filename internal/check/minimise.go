package check

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/guess"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/shrink"
	"github.com/banrye/banrye/internal/text"
)

const (
	shrinkTime = 10 * time.Second
	// patience ends a shrink that has stopped making progress.
	patience = 3 * time.Second
)

// usualTime is how long the program takes on a small case.
func (c *checker) usualTime() time.Duration {
	if len(c.recent) == 0 {
		return 100 * time.Millisecond
	}
	return slices.Sorted(slices.Values(c.recent))[len(c.recent)/2]
}

// probeLimit is the time that a shrink candidate gets. An endless loop shows in a
// few times the usual run, and the result is confirmed at the full limit anyway.
func (c *checker) probeLimit(found *trial) time.Duration {
	usual := c.usualTime()
	if found.verdict != TimeLimit {
		return 500*time.Millisecond + 4*max(usual, found.Elapsed)
	}
	return 80*time.Millisecond + 4*usual
}

// settled is the size in bytes of a counterexample that needs no second opinion.
const settled = 24

// minimise shrinks a failure, and looks among small cases for a better start. A
// large input that happened to come first takes long to shrink, and any input may
// get stuck where a smaller one fails by another route.
func (c *checker) minimise(ctx context.Context, found *trial, limit time.Duration) (*trial, error) {
	if len(found.Input) >= smallInput {
		found = c.shorterFailure(ctx, found, limit)
	}
	smallest, err := c.shrink(ctx, found, limit)
	for restarts := 0; err == nil && restarts < 2 && len(smallest.Input) > settled; restarts++ {
		shorter := c.shorterFailure(ctx, smallest, limit)
		if shorter == smallest {
			break
		}
		smallest, err = c.shrink(ctx, shorter, limit)
	}
	return smallest, err
}

// shorterFailure returns than if it finds none in a moment.
func (c *checker) shorterFailure(ctx context.Context, than *trial, limit time.Duration) *trial {
	if c.OnlyGiven {
		return than
	}
	began, runs := time.Now(), 0
	for kase := range c.samples(ctx, 600) {
		if len(kase.Input) < len(than.Input) {
			if t, err := c.try(ctx, kase, limit, false); err == nil && t.failsLike(than) {
				return t
			}
			runs++
		}
		if runs == 200 || c.Cases == 0 && time.Since(began) > time.Second {
			break
		}
	}
	return than
}

// shrink returns the trial of the smallest input that fails as found does.
func (c *checker) shrink(parent context.Context, found *trial, limit time.Duration) (*trial, error) {
	// Where each run is slow, or the input is megabytes long, giving up early would leave hardly any tries.
	slowness := min(max(1, 60*c.usualTime()/patience, time.Duration(len(found.Input)>>21)), 3)
	total, stall := slowness*shrinkTime, slowness*patience
	if c.Cases > 0 { // the user asked for a result that does not depend on the clock
		total, stall = 10*total, 10*stall
	}
	if found.verdict == TimeLimit && isLarge(found.Case) {
		total = patience
	}
	ctx, cancel := context.WithTimeout(parent, total)
	defer cancel()
	stalled := time.AfterFunc(stall, cancel)
	defer stalled.Stop()

	descent := []*trial{found}
	c.report(Shrinking, len(found.Input))
	shrinker := shrink.New(func(candidate []byte) bool {
		// An error is the reference's or the validator's, on an input that then proves nothing.
		if c.problem.Filter != nil && c.problem.Filter(ctx, candidate) != nil {
			return false
		}
		t, err := c.try(ctx, problem.Case{Input: candidate, Source: found.Source}, min(limit, c.timeLimit(candidate)), false)
		if err != nil || !t.failsLike(found) {
			return false
		}
		// Only steps of some size are kept, since each holds an input and an output.
		if n := len(descent); n > 1 && len(descent[n-1].Input) > len(descent[n-2].Input)*9/10 {
			descent = descent[:n-1]
		}
		descent = append(descent, t)
		c.report(Shrinking, len(candidate))
		return true
	})

	shrinker.Progressed = func() { stalled.Reset(stall) }

	tooLarge := text.T("입력이 너무 커서 줄이지 않았습니다.", "The input is too large to be shrunk.")
	switch {
	case c.problem.Format != nil:
		recording, err := input.Record(c.problem.Format, found.Input)
		if errors.Is(err, input.ErrTooLarge) {
			c.warn("not-shrunk", tooLarge)
			break
		} else if err != nil {
			return nil, err
		}
		shrinker.Shrink(ctx, recording, c.problem.Format.Replay)
	case len(found.Input) == 0:
	case c.problem.Filter == nil:
		c.warn("not-shrunk", text.T("폴더에 validator도 problem.star도 없어서 입력을 줄이지 않았습니다. 줄인 입력이 올바른지 알 방법이 없습니다.",
			"The input was not shrunk: with no validator and no problem.star, nothing can tell whether a smaller one is valid."))
	case len(found.Input) > guess.MaxBytes:
		c.warn("not-shrunk", tooLarge)
	default:
		guess.Shrink(ctx, shrinker, found.Input)
	}
	best := clearOfTheEdge(descent)
	c.unfinishedShrink = ctx.Err() != nil && parent.Err() == nil
	return best, nil
}

// clearOfTheEdge returns the last of ever smaller failures, unless it is a large
// input that exhausts the stack or memory. The smallest of those fails by a hair,
// and would pass on the user's next run.
func clearOfTheEdge(descent []*trial) *trial {
	last := descent[len(descent)-1]
	exhausts := last.verdict == MemoryLimit || program.IsStackOverflow(last.Crash.Message)
	if !exhausts || len(last.Input) < smallInput {
		return last
	}
	for _, t := range slices.Backward(descent) {
		if len(t.Input) > len(last.Input)*5/4 {
			return t
		}
	}
	return descent[0]
}
