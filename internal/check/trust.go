package check

import (
	"context"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/text"
)

// testReference holds the reference to every fixed answer, before it judges anyone.
func (c *checker) testReference(ctx context.Context, fixed []problem.Case) error {
	for _, kase := range fixed {
		if kase.Answer == nil {
			continue
		}
		answer, err := c.problem.Answer(ctx, kase.Input)
		if err != nil {
			return err
		}
		agrees, err := c.problem.Judge(ctx, kase.Input, answer, kase.Answer)
		if err != nil {
			return err
		}
		if !agrees {
			reference := text.T("내장 풀이", "the built-in solver")
			if c.result.Reference != "" {
				reference = text.T("기준 풀이 %s", "the reference %s", c.result.Reference)
			}
			return text.Error("%s의 답이 %s의 답 파일과 다릅니다. 둘 중 하나가 틀렸으므로 판정하지 않았습니다.\n  답 파일: %s\n  풀이: %s",
				"%s disagrees with the fixed answer for %s. One of them is wrong, so nothing was judged.\n  fixed answer: %s\n  solution: %s",
				reference, kase.Source, text.Excerpt(string(kase.Answer), 60), text.Excerpt(string(answer), 60))
		}
		c.vouched = true
	}
	return nil
}

// excuse withdraws a limit's verdict on a case that is too much for the reference as well.
func (c *checker) excuse(ctx context.Context, t *trial) {
	brokeLimit := t.verdict == TimeLimit && c.TimeLimit == 0 || t.verdict == MemoryLimit && c.MemoryMB == 0
	if brokeLimit && c.problem.Strains != nil && c.problem.Strains(ctx, t.Input) {
		t.verdict, t.unfinished = Passed, true
		c.warn(strainedID, text.T("시간이나 메모리 제한을 넘은 입력이 있지만, 이 컴퓨터에서는 기준 풀이 %s도 그 입력에서 빠듯해서 판정에 넣지 않았습니다.",
			"The program broke a limit on an input where the reference %s is near or past one too, on this machine. That is no verdict.", c.result.Reference))
	}
}

const (
	strainedID = "reference-strained"
	suspectID  = "reference-suspect"
)

// corroborate makes sure of a counterexample's answer, and says so if nothing can.
func (c *checker) corroborate(ctx context.Context, t *trial) (err error) {
	if c.problem.Corroborate == nil {
		return nil
	}
	graceful, cancel := withGrace(ctx)
	defer cancel()
	if c.result.Agreeing, err = c.problem.Corroborate(graceful, t.Input, t.Answer); graceful.Err() != nil {
		c.warn("unconfirmed", text.T("다른 풀이로 답을 확인하기 전에 멈췄습니다.", "It was interrupted before the other solutions could confirm the answer."))
		return nil
	} else if err != nil {
		return err
	}
	if c.vouched || len(c.result.Agreeing) > 0 || t.verdict != WrongAnswer {
		return nil
	}

	const sample, mayAgree = 20, 2
	tried, agreed := 0, 0
	for kase := range c.samples(ctx, sample) {
		other, err := c.try(ctx, kase, c.probeLimit(t), false)
		if err != nil {
			continue
		}
		if tried++; other.verdict != WrongAnswer {
			if agreed++; agreed > mayAgree {
				return nil
			}
		}
	}
	if tried >= sample/2 {
		c.warn(suspectID, text.T(
			"다른 입력 %[2]d개 중 %[1]d개에서도 답이 다르고, 기준 풀이 %[3]s를 뒷받침하는 예제나 다른 풀이가 없습니다. 틀린 쪽이 기준 풀이일 수도 있습니다. 문제의 예제를 .in/.out 파일로 넣어 보세요.",
			"%d of %d further cases differ too, and no sample or second solution backs the reference %s. It may be the one that is wrong: add the problem's sample as .in and .out files.",
			tried-agreed, tried, c.result.Reference))
	}
	return nil
}
