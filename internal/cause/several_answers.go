package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
)

var severalAnswersCause = cause{name: "several-answers", role: caveat, verdicts: wrongAnswer, mayBeRight: true, find: findOtherOrder}

type severalAnswers struct{ remedy remedy }

func (f severalAnswers) Note() text.Note {
	return f.remedy.after("several-answers", text.T("출력이 정답과 항목은 같고 순서만 다릅니다.", "The output has the answer's items in another order."))
}

func findOtherOrder(ctx context.Context, e evidence) Finding {
	r := remedyOf(e, "--compare any-order", `compare = "any-order"`)
	// A built-in problem is known to have one answer.
	if r.builtIn || !onlyDiffersIn(ctx, e, func(m *problem.Matching) { m.Compare = problem.AnyOrder }) {
		return nil
	}
	return severalAnswers{r}
}
