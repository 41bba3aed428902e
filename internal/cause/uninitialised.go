package cause

import (
	"context"

	"github.com/banrye/banrye/internal/cause/mutate"
)

var uninitialisedCause = cause{name: "uninitialised", role: lateHint, verdicts: anyFailure, evenIfFlaky: true, find: findUninitialised}

// findUninitialised needs no more than that a first value changes the outcome.
func findUninitialised(_ context.Context, e evidence) *Finding {
	change, mends := mendingChange(e, mutate.Initialise)
	if !mends {
		return nil
	}
	return findingOn(change.Line, "%d번째 줄: %s에 값을 넣기 전에 읽습니다. 지역 변수는 0이 아니라 메모리에 남아 있던 값으로 시작합니다.",
		"Line %d: %s is read before it has a value. A local variable does not start at 0, but with whatever was in memory.", change.Line, change.Subjects[0])
}
