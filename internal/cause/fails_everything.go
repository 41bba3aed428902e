package cause

import (
	"context"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

var failsEverythingCause = cause{
	name: "fails-everything", role: warningIfNoHint, find: findOtherProblem,
	verdicts: []judge.Verdict{judge.WrongAnswer, judge.RuntimeError},
}

// findOtherProblem recognises a solution of some other problem.
func findOtherProblem(ctx context.Context, e evidence) *Finding {
	if e.Problem.Example == nil && !e.Oracle.IsBuiltIn() || e.Coverage.Right > 0 || e.passesAny || e.Failure.Flaky || e.Plan.OnlyGiven {
		return nil
	}
	if !e.AnswersAreBacked() { // it may as well be the reference that solves another problem
		return nil
	}
	var example []problem.Case
	if e.Problem.Example != nil {
		example = []problem.Case{{Input: e.Problem.Example}}
	}
	for _, kase := range e.SmallCases(ctx, example, 12) {
		run, err := e.Judge.Try(ctx, kase, e.Failure.ProbeLimit)
		if err != nil || !run.Failed() {
			return nil
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return finding("이 프로그램은 시도한 모든 입력에서 틀립니다. 이 문제(%s)의 풀이가 맞나요?",
		"The program failed on every input that was tried. Is it a solution of this problem (%s)?", e.Problem.Title)
}
