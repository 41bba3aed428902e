package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
)

var outOfBoundsCause = cause{
	name: "out-of-bounds", role: hint, evenIfFlaky: true, find: findOutOfBounds,
	verdicts: []judge.Verdict{judge.Passed, judge.WrongAnswer, judge.RuntimeError, judge.TimeLimit},
}

type outOfBounds struct {
	report runner.Crash
	kase   problem.Case
}

func (f outOfBounds) Note() text.Note {
	return text.NewNote("out-of-bounds", "%d번째 줄에서 배열의 범위를 벗어납니다(%s). 결과를 예측할 수 없어 채점기에서는 다를 수 있습니다.",
		"Line %d goes outside an array (%s). What happens then is luck, and may differ on the judge.", f.report.Line, text.Excerpt(f.report.Message, 100))
}

func (f outOfBounds) Lines() (first, last int) { return f.report.Line, f.report.Line }

func (f outOfBounds) Case() problem.Case { return f.kase }

func findOutOfBounds(_ context.Context, e evidence) Finding {
	if !e.sanitized.crash.OutOfBounds {
		return nil
	}
	return outOfBounds{e.sanitized.crash, e.sanitized.Case}
}
