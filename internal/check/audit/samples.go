package audit

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
)

// validSamples returns those that have an answer.
func validSamples(ctx context.Context, p *problem.Problem) ([]problem.Case, error) {
	if !problem.HasFamily(p.Cases, problem.Described) {
		return nil, text.Error("problem.star가 없습니다", "there is no problem.star")
	}
	fixed, gaps, err := p.Cases.Prepare(ctx)
	if err != nil {
		return nil, err
	}
	for _, gap := range gaps {
		if gap.Kind == problem.InvalidCase {
			return nil, text.Error("problem.star가 예제 %s를 거부합니다: %s", "problem.star refuses the sample %s: %s", gap.File, gap.Why)
		}
	}
	return slices.DeleteFunc(fixed, func(kase problem.Case) bool { return kase.Basis != problem.FixedAnswer }), nil
}

// answerSamples counts those that the reference finishes. A brute force may be too slow for some, but not for all.
func answerSamples(ctx context.Context, a auditor, samples []problem.Case) (answered int, _ error) {
	for _, solution := range append([]problem.Solution{a.reference}, a.problem.Answers.Others()...) {
		finished := 0
		for _, sample := range samples {
			output, err := solution.Solve(ctx, sample.Input)
			if problem.IsExhausted(err) {
				break // the rest are longer
			}
			if err := requireAnswer(ctx, a, solution, sample, output, err); err != nil {
				return 0, err
			}
			finished++
		}
		if finished == 0 && len(samples) > 0 {
			return 0, text.Error("%s: 가장 작은 예제도 끝내지 못합니다. 더 빠른 방법이 필요합니다", "%s does not finish even the smallest sample, and needs a faster method", nameOf(solution))
		}
		answered = max(answered, finished)
	}
	return answered, nil
}

// requireAnswer takes what a solution made of a case whose answer is known.
func requireAnswer(ctx context.Context, a auditor, solution problem.Solution, kase problem.Case, output []byte, err error) error {
	if problem.IsRefusal(err) {
		return text.Error("%s: 올바른 입력을 invalid input이라며 거부합니다:\n%s", "%s calls this valid input invalid:\n%s", nameOf(solution), shown(kase.Input))
	} else if err != nil {
		return onInput(err, kase.Input)
	}
	pairs := [][2][]byte{{output, kase.Answer}}
	if !bytes.Equal(output, kase.Answer) { // a checker may judge the other order differently
		pairs = append(pairs, [2][]byte{kase.Answer, output})
	}
	for _, pair := range pairs {
		agrees, err := a.comparison.Accepts(ctx, kase.Input, pair[0], pair[1])
		if err != nil {
			return onInput(err, kase.Input)
		}
		if !agrees {
			return text.Error("%s: 답이 틀립니다. %s\n입력:\n%s\n정답:\n%s\n출력:\n%s", "%s gives a wrong answer. %s\nInput:\n%s\nExpected:\n%s\nOutput:\n%s",
				nameOf(solution), otherCause(a), shown(kase.Input), shown(kase.Answer), shown(output))
		}
	}
	return nil
}

func otherCause(a auditor) text.Text {
	if a.comparison.HasChecker() {
		return text.T("둘 다 맞는 답이라면 checker가 틀린 것입니다.", "If both are right, the checker is wrong.")
	}
	return text.T("둘 다 맞는 답이라면 checker가 필요합니다.", "If both are right, it needs a checker.")
}

func nameOf(solution problem.Solution) string { return filepath.Base(solution.Path()) }

// onInput gives a program's fault with the input's own lines.
func onInput(err error, in []byte) error {
	if fault, is := errors.AsType[*problem.FaultError](err); is {
		return text.Error("%s\n입력:\n%s", "%s\nInput:\n%s", fault.Cause, shown(in))
	}
	return err
}
