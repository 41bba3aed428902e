package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
)

// These causes are outputs that a looser comparison would accept.
var (
	layoutCause         = cause{name: "layout", role: hint, verdicts: wrongAnswer, find: findLayout}
	letterCaseCause     = cause{name: "letter-case", role: hint, verdicts: wrongAnswer, find: findLetterCase}
	needsToleranceCause = cause{name: "needs-tolerance", role: caveat, verdicts: wrongAnswer, find: findTolerance}
	otherOrderCause     = cause{name: "order", role: caveat, verdicts: wrongAnswer, find: findOtherOrder}
)

func findLayout(_ context.Context, e evidence) *Finding {
	byTokens := e.Judge.Comparison
	byTokens.Compare = problem.Tokens
	if byTokens.HasChecker() || !byTokens.Matches(e.Failure.Stdout, e.Failure.Answer) {
		return nil
	}
	return withRemedy(e, text.T("값은 맞지만 공백이나 줄바꿈이 정답과 다릅니다. 채점기는 이를 출력 형식 오류로 봅니다.",
		"The values are right, but the spaces or line breaks are not. A judge calls that a presentation error."), "--compare tokens", `compare = "tokens"`, choiceOf("tokens"))
}

func findLetterCase(ctx context.Context, e evidence) *Finding {
	if !check.OnlyDiffersIn(ctx, e.Subject, e.Failure.Trial, e.Failure.ProbeLimit, func(m *problem.Matching) { m.IgnoreCase = true }) {
		return nil
	}
	return withRemedy(e, text.T("출력이 정답과 대소문자만 다릅니다.", "The output differs from the answer only in letter case."), "--ignore-case", "ignore_case = True",
		text.T("대소문자 무시를 켜고", "tick \"Any letter case\""))
}

// findOtherOrder offers to accept any order only where that is the doubt, since the order is often the very answer.
func findOtherOrder(_ context.Context, e evidence) *Finding {
	if !e.Failure.IsReordered {
		return nil
	}
	difference := text.T("출력이 정답과 항목은 같고 순서만 다릅니다.", "The output has the answer's items in another order.")
	if e.Doubt.Reason != check.SeveralAnswers {
		return finding("%s", "%s", difference)
	}
	found := withRemedy(e, difference, "--compare any-order", `compare = "any-order"`, choiceOf("any-order"))
	found.ID = "several-answers"
	return found
}

func findTolerance(_ context.Context, e evidence) *Finding {
	tolerance := e.Failure.Tolerance
	if tolerance == "" {
		return nil
	}
	return withRemedy(e, text.T("실수가 정답과 다르지만 오차는 %s 이하입니다.", "Its reals differ from the answer's, by at most %s.", tolerance), "--tolerance "+tolerance, "tolerance = "+tolerance,
		text.T("허용 오차에 %s 값을 넣고", "set the tolerance to %s", tolerance))
}

func choiceOf(compare string) text.Text {
	return text.T("출력 비교를 %s로 고르고", "compare outputs by %s", compare)
}

// withRemedy adds to a sentence that says what differs how the user can have such outputs accepted.
func withRemedy(e evidence, difference text.Text, flag, setting string, onThePage text.Text) *Finding {
	if e.Problem.OneAnswer { // its rules are known, so there is nothing to change
		return finding("%s", "%s", difference)
	}
	remedy := text.T("%s 옵션을 붙여 다시 검사하세요.", "check again with %s.", flag)
	if e.Problem.SettingsFile != "" {
		remedy = text.T("%s 옵션을 붙이거나 %s에 이 줄을 넣으세요:\n    %s", "use %s, or add this line to %s:\n    %s", flag, e.Problem.SettingsFile, setting)
	}
	remedy = remedy.OrOnThePage("옵션에서 %s 다시 검사하세요.", "%s under Options, and check again.", onThePage)
	return finding("%s 문제에서 이를 허용한다면 %s", "%s If the statement allows that, %s", difference, remedy)
}
