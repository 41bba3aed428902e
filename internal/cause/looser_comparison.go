package cause

import (
	"bytes"
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// These causes are outputs that a looser comparison would accept.
var (
	layoutCause         = cause{name: "layout", role: hint, verdicts: wrongAnswer, find: findLayout}
	letterCaseCause     = cause{name: "letter-case", role: hint, verdicts: wrongAnswer, find: findLetterCase}
	needsToleranceCause = cause{name: "needs-tolerance", role: caveat, verdicts: wrongAnswer, mayBeRight: true, find: findTolerance}
	severalAnswersCause = cause{name: "several-answers", role: caveat, verdicts: wrongAnswer, mayBeRight: true, find: findOtherOrder}
)

func findLayout(_ context.Context, e evidence) *Finding {
	byTokens := e.Judge.Comparison
	byTokens.Compare = problem.Tokens
	if byTokens.HasChecker() || !byTokens.Matches(e.Failure.Stdout, e.Failure.Answer) {
		return nil
	}
	return withRemedy(e, text.T("값은 맞지만 공백이나 줄바꿈이 정답과 다릅니다. 채점기는 이를 출력 형식 오류로 봅니다.",
		"The values are right, but the spaces or line breaks are not. A judge calls that a presentation error."), "--compare tokens", `compare = "tokens"`)
}

func findLetterCase(ctx context.Context, e evidence) *Finding {
	if !onlyDiffersIn(ctx, e, func(m *problem.Matching) { m.IgnoreCase = true }) {
		return nil
	}
	return withRemedy(e, text.T("출력이 정답과 대소문자만 다릅니다.", "The output differs from the answer only in letter case."), "--ignore-case", "ignore_case = True")
}

func findOtherOrder(ctx context.Context, e evidence) *Finding {
	// A built-in problem is known to have one answer.
	if e.Oracle.IsBuiltIn() || !onlyDiffersIn(ctx, e, func(m *problem.Matching) { m.Compare = problem.AnyOrder }) {
		return nil
	}
	return withRemedy(e, text.T("출력이 정답과 항목은 같고 순서만 다릅니다.", "The output has the answer's items in another order."), "--compare any-order", `compare = "any-order"`)
}

// findTolerance suggests the strictest of the usual tolerances under which the program is right.
func findTolerance(ctx context.Context, e evidence) *Finding {
	if !onlyRealsDiffer(e.Failure.Stdout, e.Failure.Answer) {
		return nil
	}
	for _, written := range []string{"1e-9", "1e-6", "1e-4", "1e-3", "1e-2"} {
		tolerance, _ := strconv.ParseFloat(written, 64)
		if onlyDiffersIn(ctx, e, func(m *problem.Matching) { m.Tolerance = tolerance }) {
			difference := text.T("출력이 정답과 실수의 끝자리만 다릅니다.", "The output differs from the answer only in the last digits of a real number.")
			return withRemedy(e, difference, "--tolerance "+written, "tolerance = "+written)
		}
	}
	return nil
}

// onlyRealsDiffer keeps a large integer that is off by one from passing for a rounded real.
func onlyRealsDiffer(output, answer []byte) bool {
	return slices.EqualFunc(bytes.Fields(output), bytes.Fields(answer), func(got, want []byte) bool {
		gotValue, _ := strconv.ParseFloat(string(got), 64)
		isRounded := bytes.ContainsAny(want, ".eE") || bytes.Contains(got, []byte(".")) && math.Abs(gotValue) < 1e9
		return bytes.Equal(got, want) || isRounded
	})
}

// onlyDiffersIn reports whether a looser comparison accepts the failure's output, and the
// outputs of further cases too. Then nothing but that difference is wrong, as far as is known.
func onlyDiffersIn(ctx context.Context, e evidence, loosen func(*problem.Matching)) bool {
	loose := e.Judge
	loosen(&loose.Comparison.Matching)
	if loose.Comparison.HasChecker() || !loose.Comparison.Matches(e.Failure.Stdout, e.Failure.Answer) {
		return false
	}
	if judge.SameTokens(e.Failure.Stdout, e.Failure.Answer) { // only the layout differs
		return false
	}
	for kase := range e.SamplesFor(ctx, budget.NearMisses) {
		if run, err := loose.Try(ctx, kase, e.Failure.ProbeLimit); err == nil && run.Verdict == judge.WrongAnswer {
			return false
		}
	}
	return ctx.Err() == nil
}

// withRemedy adds to a sentence that says what differs how the user can have such outputs accepted.
func withRemedy(e evidence, difference text.Text, flag, setting string) *Finding {
	switch {
	case e.Oracle.IsBuiltIn(): // its rules are known, so there is nothing to change
		return finding("%s", "%s", difference)
	case e.Problem.SettingsFile == "":
		return finding("%s 문제에서 이를 허용한다면 %s 옵션을 붙여 다시 검사하세요.", "%s If the statement allows that, check again with %s.", difference, flag)
	}
	return finding("%s 문제에서 이를 허용한다면 %s 옵션을 붙이거나 %s에 이 줄을 넣으세요:\n    %s",
		"%s If the statement allows that, use %s, or add this line to %s:\n    %s", difference, flag, e.Problem.SettingsFile, setting)
}
