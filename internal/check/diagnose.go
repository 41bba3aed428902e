package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/program"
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
	if t.verdict == WrongAnswer {
		c.explainOutput(t)
	}
	if !c.warned(flakyID) {
		c.result.Hints = c.hints(ctx, t, message, line)
	}
	if len(c.result.Hints) == 0 && !c.warned("reference-suspect") && c.failsEverything(ctx, t) {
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
	if c.problem.Example == nil || c.OnlyGiven || t.verdict != WrongAnswer && t.verdict != RuntimeError {
		return false
	}
	for _, kase := range c.firstSamples(ctx, []problem.Case{{Input: c.problem.Example}}, 12) {
		if run, err := c.try(ctx, kase, c.probeLimit(t), false); err != nil || !run.failed() {
			return false
		}
	}
	return ctx.Err() == nil
}

const sanitizedTime = 5 * time.Second

// locate says what went wrong and where, with the sanitizers' help if the run itself does not.
func (c *checker) locate(ctx context.Context, t *trial) (message string, line int) {
	if t.Crash.Line > 0 || t.verdict != RuntimeError && t.verdict != WrongAnswer {
		return t.Crash.Message, t.Crash.Line
	}
	request := c.request(t.Case, sanitizedTime)
	seen, ok := c.program.Inspect(ctx, request, 0)
	if ok && seen.Finding == "" && t.Signal != "" { // the roomier stack may have hidden an overflow
		seen, ok = c.program.Inspect(ctx, request, c.problem.Limits.Stack())
	}
	switch {
	case !ok || seen.Finding == "":
		return t.Crash.Message, 0
	case t.verdict == WrongAnswer:
		c.warnUndefined(seen.Line, seen.Finding)
		return seen.Finding, seen.Line
	case t.Crash.Kind == t.Signal && seen.Finding != "ABRT" && seen.Finding != "SEGV" && seen.Finding != "FPE":
		return t.Crash.Message + ": " + seen.Finding, seen.Line
	}
	return t.Crash.Message, seen.Line
}

func (c *checker) warnUndefined(line int, finding string) {
	c.warn("undefined-behaviour", text.T("%d번째 줄에 정의되지 않은 동작이 있습니다(%s). 결과가 운에 달려 있어 채점기에서는 다를 수 있습니다.",
		"Line %d has undefined behaviour (%s). What happens then is luck, and may differ on the judge.", line, text.Excerpt(finding, 100)))
}

// lookForLuck runs a few cases under the sanitizers, for a program that passed.
func (c *checker) lookForLuck(ctx context.Context, fixed []problem.Case) {
	if !c.program.Inspectable() {
		return
	}
	c.report(Diagnosing, 0)
	cases := c.firstSamples(ctx, fixed, 14)
	// An array that is one too short shows only on the largest input.
	for _, size := range []input.Size{input.Medium, input.Max} {
		for i, family := range c.problem.FamiliesOf(size) {
			if c.OnlyGiven || i == 2 {
				break
			}
			if kase, err := family.Generate(ctx, c.Seed, i); err == nil {
				cases = append(cases, kase)
			}
		}
	}
	var began time.Time
	for _, kase := range cases {
		var err error
		if kase.Answer, err = c.problem.Answer(ctx, kase.Input); err != nil {
			return
		}
		seen, ok := c.program.Inspect(ctx, c.request(kase, 500*time.Millisecond), 0)
		if began.IsZero() {
			began = time.Now() // the first run waited for the build
		}
		if seen.Finding != "" && !program.IsStackOverflow(seen.Finding) {
			c.warnUndefined(seen.Line, seen.Finding)
			return
		}
		if right, err := c.problem.Judge(ctx, kase.Input, seen.Stdout, kase.Answer); ok && seen.OK() && err == nil && !right {
			c.warn("undefined-behaviour", text.T("최적화를 끄고 컴파일하면 답이 달라집니다. 초기화하지 않은 변수 덕분에 운 좋게 통과했을 수 있습니다. 입력: %s",
				"Compiled without optimisation, it gives another answer, so it may pass by the luck of an uninitialised variable. Input: %s", text.Excerpt(string(kase.Input), 60)))
			return
		}
		if !ok || c.Cases == 0 && time.Since(began) > 500*time.Millisecond {
			return
		}
	}
}
