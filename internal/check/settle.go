package check

import (
	"bytes"
	"context"
	"time"

	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/text"
)

// graceTime is what a confirmation still gets after Ctrl-C.
const graceTime = 2 * time.Second

// settle shrinks a failure and confirms it. It returns nil if the failure does
// not hold up in a fresh process that has the machine to itself.
func (c *checker) settle(ctx context.Context, found *trial) (*trial, error) {
	limit := c.probeLimit(found)
	attempts := 3
	if found.verdict == TimeLimit && isLarge(found.Case) {
		attempts = 1 // more likely slow than endless, and then no smaller input will do
	}
	for range attempts {
		smallest, err := c.minimise(ctx, found, limit)
		if err != nil {
			return nil, err
		}
		if bytes.Equal(smallest.Input, found.Input) {
			break
		}
		if confirmed, _, err := c.confirm(ctx, smallest); confirmed != nil || err != nil {
			return confirmed, err
		}
		// The shrinker was misled, by a short time limit or by the warm host.
		if limit *= 3; smallest.verdict != TimeLimit {
			if !smallest.Warm {
				break
			}
			c.program.RunCold(program.Differs)
		}
	}
	confirmed, passing, err := c.confirm(ctx, found)
	if confirmed != nil || err != nil {
		return confirmed, err
	}
	return c.doubt(found, passing), nil
}

// doubt decides about a failure whose case has since passed.
func (c *checker) doubt(found, passing *trial) *trial {
	// A busy machine stretches a run, but does not make it compute twenty times as much.
	spun := found.verdict == TimeLimit && found.CPU > max(20*passing.Elapsed, found.limit/4)
	switch {
	case found.Warm:
		c.program.RunCold(program.Differs)
	case spun:
		c.warnFlaky()
		return found
	case found.verdict == TimeLimit || found.verdict == MemoryLimit:
		c.warn("near-the-limit", text.T("한 번 제한을 넘었지만 혼자 다시 실행하니 통과했습니다. 제한에 가깝거나 컴퓨터가 바빴을 수 있습니다.",
			"One run broke a limit, but passed when run again alone. The program may be near the limit, or the machine was busy."))
	case c.warned(flakyID):
		return found // nor does it change an output, let alone twice
	default:
		c.warnFlaky()
	}
	return nil
}

const flakyID = "flaky"

func (c *checker) warnFlaky() {
	c.warn(flakyID, text.T("같은 입력에서 맞을 때도 있고 틀릴 때도 있습니다. 초기화하지 않은 변수, 난수, 스레드, set의 순서를 살펴보세요.",
		"The program fails only sometimes on the same input. Look for an uninitialised variable, randomness, threads, or the order of a set."))
}

// confirm runs a failing case again, cold and alone, at the full limit. If the case
// passes however often it is tried in a moment, it returns one of those runs
// instead. After Ctrl-C the suspect may have to stand unconfirmed.
func (c *checker) confirm(parent context.Context, suspect *trial) (failing, passing *trial, err error) {
	c.report(Confirming, 0)
	ctx, cancel := withGrace(parent)
	defer cancel()
	repeats := 200
	if suspect.verdict == TimeLimit {
		c.program.AwaitBuilds(ctx)
		repeats = 1 // more would only give a busy machine more chances
	}
	began := time.Now()
	for attempt := 0; attempt == 0 || attempt < repeats && time.Since(began) < time.Second; attempt++ {
		t, err := c.try(ctx, suspect.Case, c.timeLimit(suspect.Input), true)
		switch {
		case ctx.Err() != nil && passing == nil:
			c.warn("unconfirmed", text.T("새 프로세스에서 다시 확인하기 전에 멈췄습니다.", "It was interrupted before a fresh process could confirm this."))
			return suspect, nil, nil
		case ctx.Err() != nil:
			return nil, passing, nil
		case err != nil:
			return nil, nil, err
		case t.failed():
			if attempt > 0 || !c.failsSteadily(ctx, t) {
				c.warnFlaky()
			}
			return t, nil, nil
		}
		passing = t
	}
	return nil, passing, nil
}

// failsSteadily repeats a failure a few times, if that is quick.
func (c *checker) failsSteadily(ctx context.Context, t *trial) bool {
	// Cold where that is cheap, since a warm host fixes things such as Python's hash seed.
	cold := t.Elapsed < 25*time.Millisecond
	for began, runs := time.Now(), 0; runs < 10 && time.Since(began)+t.Elapsed < 400*time.Millisecond; runs++ {
		again, err := c.try(ctx, t.Case, t.limit, cold)
		if err == nil && !again.failed() && !again.unfinished {
			// Only a fresh process can say that the program itself varies.
			if again.Warm && !cold {
				cold = true
				continue
			}
			return false
		}
	}
	return true
}

// withGrace returns a context that outlives its parent by graceTime.
func withGrace(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	stop := context.AfterFunc(parent, func() { time.AfterFunc(graceTime, cancel) })
	return ctx, func() {
		stop()
		cancel()
	}
}
