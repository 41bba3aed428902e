package check

import (
	"bytes"
	"context"

	"github.com/banrye/banrye/internal/base/text"
)

// requireAnAnswer refuses to judge by a reference that never prints anything: every silent
// program would pass, and every right one fail. A fixed answer or a second solution that
// agrees with it shows that the silence is meant.
func requireAnAnswer(ctx context.Context, r *Result) error {
	const samples = 40
	if r.NoReference != nil && r.Failure == nil && !r.Tally.SawOutput && r.Tally.Matched == 0 {
		return text.Error("프로그램이 어느 입력에서도 답을 내지 않아 판정하지 않았습니다. 함수라면 답을 return 해야 합니다",
			"the program gave no answer to any input, so nothing was judged. A function has to return its answer")
	}
	if r.Tally.SawAnswer || r.Failure != nil && r.Failure.Unanswered || r.ReferenceTested || r.Failure != nil && (len(r.Agreeing) > 0 || !isBlank(r.Failure.Answer)) {
		return nil
	}
	for kase := range r.Samples(ctx, samples) {
		if answer, err := r.Problem.Answers.Answer(ctx, kase.Input); err == nil && !isBlank(answer) {
			return nil
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return text.Error("기준 풀이 %s가 어느 입력에서도 아무것도 출력하지 않아 비교할 답이 없습니다. 함수만 정의하고 부르지 않거나, 파일에 출력하거나, 함수 문제인데 return 하지 않는지 보세요.\n"+
		"빈 출력이 정답이라면 예제를 .in/.out 파일로 넣어 주세요.",
		"the reference %s prints nothing on any input, so there is no answer to compare. It may only define a function, write to a file or, where the solution is a function, not return.\n"+
			"If an empty output is right, add such a sample as .in and .out files.", r.ReferenceName())
}

// isBlank holds also of the result of a function that returns nothing.
func isBlank(output []byte) bool {
	trimmed := bytes.TrimSpace(output)
	return len(trimmed) == 0 || string(trimmed) == "null"
}
