package check

import (
	"bytes"
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
)

// requireRightCase refuses to pass a program that got no case right.
func requireRightCase(ctx context.Context, r *Result) error {
	covered := r.Coverage
	switch {
	case covered.Right > 0 && covered.Matched == 0 && r.Oracle.KnowsAnswers() && ctx.Err() == nil:
		return text.Error("기준 풀이 %s가 어느 입력도 끝내지 못해 판정하지 않았습니다", "the reference %s finished none of the inputs, so nothing was judged", r.Oracle.Path())
	case covered.Right > 0:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case covered.Unfinished+covered.TooHard > 0:
		return text.Error("판정할 수 없습니다. 프로그램이 제한 안에서 끝나지 않았지만, 이 입력에서는 맞는 풀이도 그럴 수 있습니다",
			"no verdict: the program did not finish within its limits, but on this input a right program may not either")
	}
	causes := []text.Text{text.T("실행한 케이스가 없어서 판정할 수 없습니다.", "no case was run, so there is no verdict.")}
	if covered.Cases > 0 {
		causes[0] = text.T("끝까지 판정한 케이스가 없어서 판정할 수 없습니다.", "no case could be judged, so there is no verdict.")
	}
	if !r.Oracle.KnowsAnswers() {
		causes = append(causes, text.Of(r.Oracle.Missing))
	}
	for _, gap := range covered.Gaps {
		causes = append(causes, gap.Note().Text)
	}
	if len(r.Problem.Cases.Families()) == 0 {
		causes = append(causes, text.T("폴더에 problem.star나 generator, 또는 .in 파일이 있어야 합니다.", "The folder needs a problem.star, a generator or .in files."))
	}
	return text.Error("%s", "%s", text.Join(causes, "\n"))
}

// requireAnAnswer refuses to judge by a reference that never prints anything: every silent
// program would pass, and every right one fail. A fixed answer or a second solution that
// agrees with it shows that the silence is meant.
func requireAnAnswer(ctx context.Context, r *Result) error {
	if !r.Oracle.KnowsAnswers() && r.Failure == nil && !r.Coverage.SawOutput && r.Coverage.Matched == 0 {
		return text.Error("프로그램이 어느 입력에서도 답을 내지 않아 판정하지 않았습니다. 함수라면 답을 return 해야 합니다",
			"the program gave no answer to any input, so nothing was judged. A function has to return its answer")
	}
	if r.Coverage.SawAnswer || r.AnswersAreBacked() || r.Failure != nil && (r.Failure.Basis == problem.NoAnswer || !isBlank(r.Failure.Answer)) {
		return nil
	}
	for kase := range r.Samples(ctx, budget.AnswerSamples) {
		if answer, _, err := r.Oracle.Answer(ctx, kase.Input); err == nil && !isBlank(answer) {
			return nil
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return text.Error("기준 풀이 %s가 어느 입력에서도 아무것도 출력하지 않아 비교할 답이 없습니다. 함수만 정의하고 부르지 않거나, 파일에 출력하거나, 함수 문제인데 return 하지 않는지 보세요.\n"+
		"빈 출력이 정답이라면 예제를 .in/.out 파일로 넣어 주세요.",
		"the reference %s prints nothing on any input, so there is no answer to compare. It may only define a function, write to a file or, where the solution is a function, not return.\n"+
			"If an empty output is right, add such a sample as .in and .out files.", r.Oracle.Path())
}

// isBlank holds also of the result of a function that returns nothing.
func isBlank(output []byte) bool {
	trimmed := bytes.TrimSpace(output)
	return len(trimmed) == 0 || string(trimmed) == "null"
}
