package check

import (
	"bytes"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/text"
)

// debugOutput recognises the right answer amid output that looks nothing like one.
func (c *checker) debugOutput(ctx context.Context, t *trial) *problem.Note {
	if t.verdict != WrongAnswer || c.problem.Accepts != nil || !surrounds(t.Stdout, t.Answer) {
		return nil
	}
	runs := []*trial{t}
	var answers look
	answers.add(t.Answer)
	for kase := range c.samples(ctx, tellingCases) {
		run, err := c.try(ctx, kase, c.probeLimit(t), false)
		if err != nil || !run.OK() || run.failed() && !surrounds(run.Stdout, run.Answer) {
			return nil
		}
		answers.add(run.Answer)
		runs = append(runs, run)
	}
	foreign := 0
	for _, run := range runs {
		if answers.foreign(run.Stdout, run.Answer) {
			foreign++
		}
	}
	if len(runs) <= tellingCases/2 || 4*foreign < 3*len(runs) {
		return nil
	}
	return &problem.Note{ID: "debug-output", Text: text.T(
		"정답은 들어 있지만 다른 출력이 섞여 있습니다. 디버깅용 출력이나 안내 문구를 지우세요.",
		"The right answer is there, with other output around it. Remove debug prints and prompts.")}
}

// surrounds reports whether output has all of the answer's tokens in order, and more.
func surrounds(output, answer []byte) bool {
	got, want := bytes.Fields(output), bytes.Fields(answer)
	if len(got) <= len(want) {
		return false
	}
	for _, token := range got {
		if len(want) > 0 && bytes.Equal(token, want[0]) {
			want = want[1:]
		}
	}
	return len(want) == 0
}

// look is what a problem's answers are made of.
type look struct {
	classes   [256]bool
	widths    []int // tokens on a line
	lineCount []int
}

func (l *look) add(answer []byte) {
	lines := 0
	for line := range bytes.Lines(problem.Trimmed(answer)) {
		lines++
		l.widths = append(l.widths, len(bytes.Fields(line)))
		for _, c := range line {
			l.classes[input.ClassOf(c)] = true
		}
	}
	l.lineCount = append(l.lineCount, lines)
}

// foreign reports whether an output has a character, a line or a length that no answer has.
func (l *look) foreign(output, answer []byte) bool {
	trimmed := problem.Trimmed(output)
	for line := range bytes.Lines(trimmed) {
		width := len(bytes.Fields(line))
		if width > 0 && !slices.Contains(l.widths, width) || slices.ContainsFunc(line, func(c byte) bool { return c > ' ' && !l.classes[input.ClassOf(c)] }) {
			return true
		}
	}
	return slices.Min(l.lineCount) == slices.Max(l.lineCount) && !problem.SameTokens(output, answer) && bytes.Count(trimmed, []byte("\n")) > l.lineCount[0]
}
