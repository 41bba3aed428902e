package cause

import (
	"context"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

var stackOverflowCause = cause{name: "stack-overflow", role: hint, verdicts: anyFailure, evenIfFlaky: true, find: findStackOverflow}

type stackOverflow struct{ remedy text.Text }

func (f stackOverflow) Note() text.Note {
	return text.NewNote("stack-overflow", "재귀가 너무 깊어져 스택이 넘쳤습니다. 끝나지 않는 재귀가 아니라면 %s",
		"The recursion went too deep for the stack. Unless it simply never ends, %s", f.remedy)
}

func recursionRemedy(e evidence) text.Text {
	switch language := e.Recipe.Language; {
	case language == nil:
	case e.crash.Kind == "RecursionError" && !strings.Contains(e.Recipe.Source.Code(), "setrecursionlimit"):
		return text.T("맨 앞에서 sys.setrecursionlimit(10**6)을 호출하세요. 기본값은 1,000입니다.", "call sys.setrecursionlimit(10**6) at the start. The default is 1,000.")
	case e.crash.Kind == "RecursionError":
		return text.T("sys.setrecursionlimit의 값을 늘리거나, 리스트를 스택으로 쓰는 반복문으로 바꾸세요.", "raise the number in sys.setrecursionlimit, or turn it into a loop with a list as its stack.")
	case language.Name == "Java" || language.Name == "Kotlin":
		return text.T("ArrayDeque를 스택으로 쓰는 반복문으로 바꾸거나, new Thread(null, task, \"\", 1 << 28)에서 실행하세요.",
			"turn it into a loop with an ArrayDeque as its stack, or run it in new Thread(null, task, \"\", 1 << 28).")
	case language.Name == "C" || language.Name == "C++":
		return text.T("큰 지역 배열을 함수 밖으로 옮기거나 반복문으로 바꾸세요.", "move large local arrays out of the function, or turn it into a loop.")
	}
	return text.T("반복문으로 바꾸세요.", "turn it into a loop.")
}

func findStackOverflow(_ context.Context, e evidence) Finding {
	if !e.crash.StackOverflow {
		return nil
	}
	return stackOverflow{recursionRemedy(e)}
}
