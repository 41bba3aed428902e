package check

import (
	"context"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/text"
)

// accuse completes the result of a confirmed failure.
func (c *checker) accuse(ctx context.Context, t *trial) error {
	c.report(Diagnosing, 0)
	if err := c.corroborate(ctx, t); err != nil {
		return err
	}
	example := &Counterexample{
		Input: t.Input, Expected: t.Answer, Actual: t.Stdout, Stderr: t.Stderr,
		TimeLimit: t.limit, MemoryMB: c.program.MemoryMB,
	}
	c.result.Verdict, c.result.Counterexample = t.verdict, example

	message, line := c.locate(ctx, t)
	if t.verdict == RuntimeError || t.Crash.OutOfMemory {
		example.Crash, example.Line = message, line
		if line > 0 {
			example.SourceLine = c.program.Source.Line(line)
		}
	}
	if c.unfinishedShrink && len(t.Input) > 200 {
		c.warn("not-minimal", text.T("시간이 다 되어 줄이기를 멈췄습니다. 더 작은 반례가 있을 수 있습니다.", "Shrinking ran out of time, so a smaller counterexample may exist."))
	}
	if t.verdict == WrongAnswer {
		c.explainOutput(t)
	}
	if !c.warned(flakyID) {
		c.result.Hints = c.hints(ctx, t, message, line)
	}
	if len(c.result.Hints) == 0 && !c.warned(suspectID) && c.failsEverything(ctx, t) {
		c.warn("fails-everything", text.T("이 프로그램은 예제를 포함해 시도한 입력마다 틀립니다. 이 문제(%s)의 풀이가 맞나요?",
			"The program failed on every input tried, the example too. Is it a solution of this problem (%s)?", c.problem.Title))
	}
	if c.problem.Explain != nil {
		// A valid input always has an explanation, and a verdict can do without one.
		example.Explanation, _ = c.problem.Explain(t.Input, problem.Request{Output: t.Stdout})
	}
	if ctx.Err() != nil {
		c.warnInterrupted()
	}
	return nil
}

// failsEverything recognises a solution of some other problem.
func (c *checker) failsEverything(ctx context.Context, t *trial) bool {
	if c.problem.Example == nil || c.passedOnce.Load() || c.OnlyGiven || t.verdict != WrongAnswer && t.verdict != RuntimeError {
		return false
	}
	for _, kase := range c.firstSamples(ctx, []problem.Case{{Input: c.problem.Example}}, 12) {
		if run, err := c.try(ctx, kase, c.probeLimit(t), false); err != nil || !run.failed() {
			return false
		}
	}
	return ctx.Err() == nil
}
