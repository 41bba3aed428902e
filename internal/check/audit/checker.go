package audit

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// testChecker requires that a checker takes right outputs, and refuses wrong ones without crashing.
func testChecker(ctx context.Context, a auditor, cases []problem.Case) error {
	if !a.comparison.HasChecker() {
		return nil
	}
	cases = cases[:min(len(cases), budget.AuditLeast)]
	for _, kase := range cases {
		if err := requireAnswer(ctx, a, a.reference, kase, kase.Answer, nil); err != nil {
			return err
		}
	}
	// A function's result is always some JSON.
	garbage := []string{"", "garbage\n", "-987654321\n"}
	if a.comparison.OfValues {
		garbage = []string{"null\n", "\"garbage\"\n", "[-987654321]\n"}
	}
	for _, output := range garbage {
		accepted, err := a.comparison.Accepts(ctx, cases[0].Input, []byte(output), cases[0].Answer)
		if err != nil {
			return text.Error("%s\n출력:\n%s", "%s\nOutput:\n%s", onInput(err, cases[0].Input), shown([]byte(output)))
		}
		if accepted && !judge.SameTokens([]byte(output), cases[0].Answer) {
			return text.Error("checker가 틀린 출력 %q를 받아들입니다.\n입력:\n%s", "the checker accepts the wrong output %q.\nInput:\n%s", output, shown(cases[0].Input))
		}
	}
	return requireSomeRejection(ctx, a, cases)
}

// requireSomeRejection gives each input the answer of another, which has the right form. Some of those may be right, but hardly all.
func requireSomeRejection(ctx context.Context, a auditor, cases []problem.Case) error {
	const enough = 10
	accepted, rejected := 0, 0
	for i, kase := range cases {
		other := cases[(i+1)%len(cases)].Answer
		if judge.SameTokens(other, kase.Answer) {
			continue
		}
		switch isAccepted, err := a.comparison.Accepts(ctx, kase.Input, other, kase.Answer); {
		case err != nil:
			return text.Error("%s\n출력:\n%s", "%s\nOutput:\n%s", onInput(err, kase.Input), shown(other))
		case isAccepted:
			accepted++
		default:
			rejected++
		}
	}
	if accepted >= enough && rejected == 0 {
		return text.Error("checker가 다른 입력의 답을 %d번 모두 받아들였습니다", "the checker accepted another input's answer, all %d times", accepted)
	}
	return nil
}
