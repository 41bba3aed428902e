package report

import (
	"slices"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
)

// summaryLines is how many lines are kept at each end of a long explanation.
const summaryLines = 8

// Explanation adds a scene's terminal form. Unless all is set, a long one is summarised.
func Explanation(t *Terminal, s *scene.Scene, all bool) {
	addLines(t, s.Intro)
	t.Blank()
	var steps []text.Text
	for _, frame := range s.Frames {
		steps = append(steps, frame.Lines...)
	}
	if head, tail, omitted := scene.Abridge(steps, summaryLines); omitted > 0 && !all {
		gap := text.T("  ... %s 생략 (--all로 모두 보기)", "  ... %s left out (--all shows them)", text.Count(omitted, "단계", "step"))
		steps = slices.Concat(head, []text.Text{gap}, tail)
	}
	addLines(t, steps)
	t.Blank()
	addLines(t, s.Conclusion)
	t.Line(Bold, text.T("정답:", "Answer:"))
	if all {
		Block(t, []byte(s.Answer), len(s.Answer))
	} else {
		Block(t, []byte(s.Answer), inputLines)
	}
}

func addLines(t *Terminal, lines []text.Text) {
	for _, line := range lines {
		t.Prose(Normal, line)
	}
}
