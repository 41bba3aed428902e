package cause

import (
	"bytes"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

var debugOutputCause = cause{name: "debug-output", role: hint, verdicts: wrongAnswer, find: findDebugOutput}

var droppedPrintsCause = cause{name: "debug-output", role: lateHint, verdicts: wrongAnswer, find: findDroppedPrints}

func debugOutput() *Finding {
	return finding("정답은 들어 있지만 다른 출력이 섞여 있습니다. 디버깅용 출력이나 안내 문구를 지우세요.",
		"The right answer is there, with other output around it. Remove debug prints and prompts.")
}

// findDebugOutput recognises the right answer amid output that looks nothing like one.
func findDebugOutput(ctx context.Context, e evidence) *Finding {
	if !e.Judge.Comparison.Exact() || !judge.Surrounds(e.Failure.Stdout, e.Failure.Answer) {
		return nil
	}
	runs := []*judge.Trial{e.Failure.Trial}
	var answers answerShape
	answers.add(e.Failure.Answer)
	for kase := range e.SamplesFor(ctx, budget.HintCases) {
		run, err := e.Judge.Try(ctx, kase, e.Failure.ProbeLimit)
		if err != nil || !run.OK() || run.Failed() && !judge.Surrounds(run.Stdout, run.Answer) {
			return nil
		}
		answers.add(run.Answer)
		runs = append(runs, run)
	}
	unlike := 0
	for _, run := range runs {
		if answers.isUnlike(run.Stdout, run.Answer) {
			unlike++
		}
	}
	if ctx.Err() != nil || len(runs) <= budget.HintSamples/2 || 4*unlike < 3*len(runs) {
		return nil
	}
	return debugOutput()
}

// findDroppedPrints is for extra output that looks like an answer. It is in every run, and the
// program is right without it.
func findDroppedPrints(_ context.Context, e evidence) *Finding {
	fix := e.mended.Fix
	if fix == nil || e.Coverage.Right > 0 || slices.ContainsFunc(fix.Changes, func(c mutate.Change) bool { return c.Kind != mutate.DropOutput }) {
		return nil
	}
	return debugOutput()
}

// answerShape is what a problem's answers are made of.
type answerShape struct {
	classes   [256]bool
	widths    []int // tokens on a line
	lineCount []int
}

func (s *answerShape) add(answer []byte) {
	lines := 0
	for line := range bytes.Lines(problem.Trimmed(answer)) {
		lines++
		s.widths = append(s.widths, len(bytes.Fields(line)))
		for _, c := range line {
			s.classes[input.ClassOf(c)] = true
		}
	}
	s.lineCount = append(s.lineCount, lines)
}

// isUnlike reports whether an output has a character, a line or a length that no answer has.
func (s *answerShape) isUnlike(output, answer []byte) bool {
	trimmed := problem.Trimmed(output)
	for line := range bytes.Lines(trimmed) {
		width := len(bytes.Fields(line))
		if width > 0 && !slices.Contains(s.widths, width) || slices.ContainsFunc(line, func(c byte) bool { return c > ' ' && !s.classes[input.ClassOf(c)] }) {
			return true
		}
	}
	return slices.Min(s.lineCount) == slices.Max(s.lineCount) && !judge.SameTokens(output, answer) && bytes.Count(trimmed, []byte("\n")) > s.lineCount[0]
}
