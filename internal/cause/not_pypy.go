package cause

import (
	"context"

	"github.com/banrye/banrye/internal/run/judge"
)

var notPyPyCause = cause{name: "not-pypy", role: warning, verdicts: []judge.Verdict{judge.TimeLimit, judge.MemoryLimit}, find: findNotPyPy}

// A source does not say which Python it is for, and many are within the limits only under PyPy.
func findNotPyPy(_ context.Context, e evidence) *Finding {
	if e.Recipe.Source == nil || e.Recipe.Language.Faster == nil || e.Recipe.Function != "" || !judge.IsLarge(e.Failure.Found) {
		return nil
	}
	return finding("일반 Python으로 실행한 결과입니다. PyPy로 제출한다면 --pypy를 붙이거나 페이지에서 PyPy를 골라 다시 검사하세요.",
		"This ran with plain Python. If you submit it as PyPy, check it with --pypy, or choose PyPy on the page.")
}
