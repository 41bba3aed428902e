package check

import (
	"context"
	"iter"
	"time"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/process"
	"github.com/banrye/banrye/internal/program"
)

// trial is one run of the program, judged.
type trial struct {
	problem.Case
	program.Outcome
	verdict Verdict
	limit   time.Duration
	// unfinished is a run that was stopped where slowness is no verdict.
	unfinished bool
}

func (t *trial) failed() bool { return t.verdict != Passed }

// failsLike reports whether two trials show the same failure.
func (t *trial) failsLike(other *trial) bool {
	return t.verdict == other.verdict && (t.verdict != RuntimeError || t.Crash.Kind == other.Crash.Kind)
}

// largeInput is the size in bytes from which time and memory begin to matter.
const largeInput = 32 << 10

func isLarge(kase problem.Case) bool { return kase.Size == input.Max || len(kase.Input) >= largeInput }

// timed reports whether running out of time on an input is a verdict.
func (c *checker) timed(in []byte) bool {
	return c.problem.Limits.Timed == nil || c.problem.Limits.Timed(in)
}

// timeLimit is the full limit for an input.
func (c *checker) timeLimit(in []byte) time.Duration {
	limits := c.problem.Limits
	switch own, has := limits.OwnTimes[c.program.Language]; {
	case c.TimeLimit > 0:
		return c.TimeLimit
	case has && !c.timed(in):
		return own
	case limits.OwnTimes != nil:
		return limits.Time
	}
	return c.program.Allowance.Time(limits.Time)
}

func (c *checker) request(kase problem.Case, limit time.Duration) program.Request {
	room := int64(1<<20 + 4*len(kase.Answer))
	if c.problem.Accepts != nil { // another right answer may be much longer than the reference's
		room += 32 << 20
	}
	return program.Request{Input: kase.Input, Time: limit, MaxOutput: room, Cold: isLarge(kase)}
}

// try runs the program on a case and judges the run.
func (c *checker) try(ctx context.Context, kase problem.Case, limit time.Duration, cold bool) (t *trial, err error) {
	if kase.Answer == nil {
		if kase.Answer, err = c.problem.Answer(ctx, kase.Input); err != nil {
			return nil, err
		}
	}
	request := c.request(kase, limit)
	request.Cold = request.Cold || cold
	t = &trial{Case: kase, verdict: Passed, limit: limit}
	if t.Outcome, err = c.program.Run(ctx, request); err != nil {
		return nil, err
	}

	switch {
	case t.Breach == process.TimeBreach && !c.timed(kase.Input):
		t.unfinished = true
	case t.Breach != process.NoBreach:
		t.verdict = map[process.Breach]Verdict{process.TimeBreach: TimeLimit, process.MemoryBreach: MemoryLimit, process.OutputBreach: OutputLimit}[t.Breach]
	case !t.OK():
		t.verdict = RuntimeError
	default:
		right, err := c.problem.Judge(ctx, kase.Input, t.Stdout, kase.Answer)
		if err != nil {
			return nil, err
		}
		switch {
		case right:
			c.passedOnce.Store(true)
		case t.Crash.Kind != "": // a thread died, which is the real news
			t.verdict = RuntimeError
		default:
			t.verdict = WrongAnswer
		}
	}
	return t, nil
}

// tryInput is try for an input of our own making, in the full time.
func (c *checker) tryInput(ctx context.Context, in []byte) (*trial, error) {
	return c.try(ctx, problem.Case{Input: in}, c.timeLimit(in), false)
}

// samples yields valid small cases from a stream that the search does not use.
func (c *checker) samples(ctx context.Context, attempts int) iter.Seq[problem.Case] {
	families := c.problem.FamiliesOf(input.Small)
	return func(yield func(problem.Case) bool) {
		for i := 0; i < attempts && len(families) > 0 && ctx.Err() == nil; i++ {
			if kase, err := families[i%len(families)].Generate(ctx, c.Seed, -2-i); err == nil && !yield(kase) {
				return
			}
		}
	}
}

// firstSamples returns up to n small cases, the given ones first.
func (c *checker) firstSamples(ctx context.Context, given []problem.Case, n int) (cases []problem.Case) {
	for _, kase := range given {
		if !isLarge(kase) && len(cases) < (n+1)/2 {
			cases = append(cases, kase)
		}
	}
	for kase := range c.samples(ctx, 2*n) {
		if len(cases) == n || c.OnlyGiven {
			break
		}
		cases = append(cases, kase)
	}
	return cases
}
