package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
)

var stackOverflowCause = cause{name: "stack-overflow", role: hint, verdicts: anyFailure, evenIfFlaky: true, find: findStackOverflow}

func recursionRemedy(e evidence) text.Text {
	if l := e.Recipe.Language; l != nil && l.Advice.Recursion != nil {
		return l.Advice.Recursion(e.Recipe.Source)
	}
	return text.T("반복문으로 바꾸세요.", "turn it into a loop.")
}

func findStackOverflow(_ context.Context, e evidence) *Finding {
	if !e.crash.StackOverflow {
		return nil
	}
	return finding("재귀가 너무 깊어져 스택이 넘쳤습니다. 끝나지 않는 재귀가 아니라면 %s",
		"The recursion went too deep for the stack. Unless it simply never ends, %s", recursionRemedy(e))
}
