package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
)

var letterCaseCause = cause{name: "letter-case", role: hint, verdicts: wrongAnswer, find: findLetterCase}

type letterCase struct{ remedy remedy }

func (f letterCase) Note() text.Note {
	return f.remedy.after("letter-case", text.T("출력이 정답과 대소문자만 다릅니다.", "The output differs from the answer only in letter case."))
}

func findLetterCase(ctx context.Context, e evidence) Finding {
	if !onlyDiffersIn(ctx, e, func(m *problem.Matching) { m.IgnoreCase = true }) {
		return nil
	}
	return letterCase{remedyOf(e, "--ignore-case", "ignore_case = True")}
}
