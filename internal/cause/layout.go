package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
)

var layoutCause = cause{name: "layout", role: hint, verdicts: wrongAnswer, find: findLayout}

type layout struct{ remedy remedy }

func (f layout) Note() text.Note {
	return f.remedy.after("layout", text.T("값은 맞지만 공백이나 줄바꿈이 정답과 다릅니다. 채점기는 이를 출력 형식 오류로 봅니다.",
		"The values are right, but the spaces or line breaks are not. A judge calls that a presentation error."))
}

func findLayout(_ context.Context, e evidence) Finding {
	byTokens := e.Judge.Comparison
	byTokens.Compare = problem.Tokens
	if byTokens.HasChecker() || !byTokens.Matches(e.Failure.Stdout, e.Failure.Answer) {
		return nil
	}
	return layout{remedyOf(e, "--compare tokens", `compare = "tokens"`)}
}
