package check

import (
	"bytes"
	"context"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/text"
)

// A wrong hint is worse than none. So a guess about an output must also predict
// the program's output on this many further cases where the guess is not the truth.
const (
	tellingCases = 24
	otherCases   = 8
	maxDraws     = 3000
)

// hints says what the mistake is, where the evidence is good. message and line
// are those of a crash, or of a sanitizer's finding.
func (c *checker) hints(ctx context.Context, t *trial, message string, line int) []problem.Note {
	if hint := crashHint(c.program.Source, message, line); hint != nil {
		return []problem.Note{*hint}
	}
	for _, find := range []func(context.Context, *trial) *problem.Note{c.misreading, c.debugOutput, c.leftoverState} {
		if hint := find(ctx, t); hint != nil && ctx.Err() == nil {
			return []problem.Note{*hint}
		}
	}
	return nil
}

func matches(m problem.Misreading, predicted, output []byte) bool {
	if m.Canonical != nil {
		predicted, output = m.Canonical(predicted), m.Canonical(output)
	}
	return problem.SameTokens(predicted, output)
}

// misreading returns the one misreading that the program follows, if there is one.
func (c *checker) misreading(ctx context.Context, t *trial) (hint *problem.Note) {
	for _, m := range c.problem.Misreadings {
		if t.verdict != WrongAnswer {
			break
		}
		if predicted, ok := m.Answer(t.Input); !ok || !matches(m, predicted, t.Stdout) || !c.follows(ctx, m, t) {
			continue
		}
		if hint != nil {
			return nil
		}
		hint = &m.Note
	}
	return hint
}

func (c *checker) follows(ctx context.Context, m problem.Misreading, t *trial) bool {
	telling, others := 0, 0
	for kase := range c.samples(ctx, maxDraws) {
		predicted, ok := m.Answer(kase.Input)
		answer, err := c.problem.Answer(ctx, kase.Input)
		if !ok || err != nil {
			continue
		}
		if !matches(m, predicted, answer) {
			telling++
		} else if others++; others > otherCases {
			continue
		}
		kase.Answer = answer
		run, err := c.try(ctx, kase, c.probeLimit(t), false)
		if err != nil || !run.OK() || !matches(m, predicted, run.Stdout) {
			return false
		}
		if telling == tellingCases {
			return true
		}
	}
	return false
}

// leftoverState recognises tests that each pass alone, where the output is wrong in
// a later test's value and not in how the tests are numbered or laid out.
func (c *checker) leftoverState(ctx context.Context, t *trial) *problem.Note {
	if c.problem.Split == nil {
		return nil
	}
	parts := c.problem.Split(t.Input)
	if len(parts) < 2 || len(parts) > 3 { // many that are all needed point at an array's size instead
		return nil
	}
	var alone []byte
	for _, part := range parts {
		run, err := c.tryInput(ctx, part)
		if err != nil || run.failed() || run.unfinished {
			return nil
		}
		alone = append(alone, run.Answer...)
	}
	if t.verdict == WrongAnswer {
		// A token that is right in the joined answers but not in the whole one is a label.
		got, want, joined := bytes.Fields(t.Stdout), bytes.Fields(t.Answer), bytes.Fields(alone)
		if len(got) != len(want) || len(joined) != len(want) {
			return nil
		}
		for i := range want {
			if !bytes.Equal(want[i], joined[i]) && !bytes.Equal(got[i], want[i]) {
				return nil
			}
		}
	}
	return &problem.Note{ID: "stale-state", Text: text.T(
		"테스트 케이스를 하나씩 따로 주면 모두 맞는데 이어서 주면 틀립니다. 케이스가 바뀔 때 초기화하지 않은 배열이나 변수가 있는지 보세요.",
		"Each test passes alone, but one fails after another. Look for an array or a variable that is not reset between tests.")}
}
