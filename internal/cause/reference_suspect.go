package cause

import (
	"bytes"
	"context"

	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/run/judge"
)

var referenceSuspectCause = cause{name: "reference-suspect", role: warning, verdicts: wrongAnswer, mayBeRight: true, find: findSuspectReference}

// findSuspectReference needs evidence against the reference itself: nothing backs it, and
// it ignores its input where the program does not. That the two always differ is no such
// evidence, since a plain fault of the user's does that too.
func findSuspectReference(ctx context.Context, e evidence) *Finding {
	const mayAgree, fewestInputs = 2, 5
	if e.AnswersAreBacked() || e.Failure.Flaky {
		return nil
	}
	inputs, outputs, agreed := map[string]bool{}, map[string]bool{}, 0
	for kase := range e.SamplesFor(ctx, budget.HintCases) {
		run, err := e.Judge.Try(ctx, kase, e.Failure.ProbeLimit)
		if err != nil {
			continue
		}
		if run.Verdict != judge.WrongAnswer {
			agreed++
		}
		if agreed > mayAgree || !bytes.Equal(run.Answer, e.Failure.Answer) {
			return nil
		}
		inputs[string(kase.Input)], outputs[string(run.Stdout)] = true, true
	}
	if len(inputs) < fewestInputs || len(outputs) < 2 {
		return nil
	}
	return finding("기준 풀이 %[2]s는 서로 다른 입력 %[1]d개에 모두 같은 답을 내고, 이를 뒷받침하는 예제나 다른 풀이도 없습니다. 틀린 쪽이 기준 풀이일 수도 있습니다. 문제의 예제를 .in/.out 파일로 넣어 보세요.",
		"The reference %[2]s gives one and the same answer to %[1]d inputs, and no sample or second solution backs it. It may be the one that is wrong: add the problem's sample as .in and .out files.",
		len(inputs), e.Oracle.Path())
}
