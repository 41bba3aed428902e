package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/judge"
)

var undefinedBehaviourCause = cause{
	name: "undefined-behaviour", role: warning, find: findUndefinedBehaviour,
	verdicts: []judge.Verdict{judge.Passed, judge.WrongAnswer},
}

func findUndefinedBehaviour(_ context.Context, e evidence) *Finding {
	switch run := e.sanitized; {
	case isReport(run.crash):
		found := finding("%d번째 줄에 정의되지 않은 동작이 있습니다(%s). 결과를 예측할 수 없어 채점기에서는 다를 수 있습니다. 입력: %s",
			"Line %d has undefined behaviour (%s). What happens then is luck, and may differ on the judge. Input: %s",
			run.crash.Line, text.Excerpt(run.crash.Message, 100), text.Excerpt(string(run.Input), 60))
		found.isSanitizerReport = true
		return found
	case run.wrong:
		return finding("새 메모리에 0이 아닌 값을 채우고 실행하면 답이 달라집니다. 초기화하지 않은 변수나 배열이 우연히 0이어서 통과했을 수 있습니다. 입력: %s",
			"With fresh memory filled with junk it gives another answer, so it may pass only because an uninitialised variable or array happens to be 0. Input: %s", text.Excerpt(string(run.Input), 60))
	}
	return nil
}

var boundsUncheckedCause = cause{name: "bounds-unchecked", role: warning, verdicts: []judge.Verdict{judge.Passed}, find: findUncheckedBounds}

func findUncheckedBounds(_ context.Context, e evidence) *Finding {
	if !e.sanitized.unfinished {
		return nil
	}
	return finding("배열 범위를 검사하며 실행하면 훨씬 느려서 %s짜리 입력에서는 끝나지 않았습니다. 그 크기에서 배열을 벗어나는지는 알 수 없습니다.",
		"With every array access checked, the program is much slower, and did not finish on an input of %s. An index past an array's end may go unnoticed at that size.",
		text.Count(len(e.sanitized.Input), "바이트", "byte"))
}
