package check

import (
	"context"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/text"
)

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
		c.warnUndefined(seen, t.Input)
		return seen.Finding, seen.Line
	case t.Crash.Kind == t.Signal && seen.Finding != "ABRT" && seen.Finding != "SEGV" && seen.Finding != "FPE":
		return t.Crash.Message + ": " + seen.Finding, seen.Line
	}
	return t.Crash.Message, seen.Line
}

func (c *checker) warnUndefined(seen program.Inspection, in []byte) {
	c.warn("undefined-behaviour", text.T("%d번째 줄에 정의되지 않은 동작이 있습니다(%s). 결과가 운에 달려 있어 채점기에서는 다를 수 있습니다. 입력: %s",
		"Line %d has undefined behaviour (%s). What happens then is luck, and may differ on the judge. Input: %s", seen.Line, text.Excerpt(seen.Finding, 100), text.Excerpt(string(in), 60)))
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
	slices.SortStableFunc(cases, func(a, b problem.Case) int { return len(a.Input) - len(b.Input) })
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
			c.warnUndefined(seen, kase.Input)
			return
		}
		if right, err := c.problem.Judge(ctx, kase.Input, seen.Stdout, kase.Answer); ok && seen.OK() && err == nil && !right {
			c.warn("undefined-behaviour", text.T("새 메모리에 0이 아닌 값을 채우고 실행하면 답이 달라집니다. 초기화하지 않은 변수나 배열이 우연히 0이어서 통과했을 수 있습니다. 입력: %s",
				"With fresh memory filled with junk it gives another answer, so it may pass only because an uninitialised variable or array happens to be 0. Input: %s", text.Excerpt(string(kase.Input), 60)))
			return
		}
		if !ok || c.Cases == 0 && time.Since(began) > 500*time.Millisecond {
			return
		}
	}
}
