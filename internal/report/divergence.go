package report

import (
	"fmt"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/trace"
)

// DivergenceView is the first state that differs, as a page shows it.
type DivergenceView struct {
	Sentence text.Text   `json:"sentence"`
	States   []StateView `json:"states"`
	CutNote  text.Text   `json:"cut_note,omitzero"`
	// Step is the replay's at which the state is wrong. WriteStep is where WriteLabel leads, if there is one.
	Step       int       `json:"step"`
	WriteStep  int       `json:"write_step"`
	WriteLabel text.Text `json:"write_label,omitzero"`
}

func indexed(name string, at []int) string {
	for _, index := range at {
		name += fmt.Sprintf("[%d]", index)
	}
	return name
}

// wrongStateSentence says when, where and how the state is wrong.
func wrongStateSentence(d *diverge.Divergence) text.Text {
	value := func(cell string) text.Text {
		if cell == "" {
			return text.T("없음", "absent")
		}
		return text.Plain(text.Excerpt(cell, 40))
	}
	return text.T("처음 틀리는 상태: %s(%s). %s 값이 %[5]s이어야 하는데 %[4]s입니다.", "First wrong state: %s (%s). %s is %s and should be %s.",
		d.Thing, d.When, indexed(d.Variable.Name, d.At), value(d.Actual), value(d.Expected))
}

// writerSentence is zero if no line is to blame.
func writerSentence(d *diverge.Divergence) text.Text {
	switch {
	case d.Line == 0:
		return text.Text{}
	case !d.IsMissing:
		return text.T("%d번째 줄이 쓴 값입니다.", "Line %d wrote that.", d.Line)
	case d.LastLine > d.Line:
		return text.T("%d~%d번째 줄이 이 값을 바꿨어야 합니다.", "Lines %d to %d should have changed it.", d.Line, d.LastLine)
	}
	return text.T("%d번째 줄이 이 값을 바꿨어야 합니다.", "Line %d should have changed it.", d.Line)
}

func divergenceSentence(d *diverge.Divergence) text.Text {
	if d.Line == 0 {
		return wrongStateSentence(d)
	}
	return text.T("%s %s", "%s %s", wrongStateSentence(d), writerSentence(d))
}

// comparedStates returns the tables, and the place in them of the cell that differs.
func comparedStates(d *diverge.Divergence) (states []namedState, cell place) {
	if len(d.Before.Rows) > 0 {
		states = append(states, namedState{text.T("직전", "before"), "before", d.Before, nil})
	}
	states = append(states, namedState{text.T("맞는 상태", "right"), "right", d.Right, &d.Wrong}, namedState{text.T("내 프로그램", "yours"), "wrong", d.Wrong, &d.Right})
	// A cell may hold several values, and then has more indices than its table.
	at, origin := originOf(diverge.Table{Origin: d.At[:min(len(d.At), len(d.Wrong.Origin))]}), originOf(d.Wrong)
	return states, place{at.row - origin.row, at.column - origin.column}
}

func addDivergence(t *Terminal, d *diverge.Divergence, file *source.File) {
	if d == nil {
		return
	}
	t.Blank()
	t.Prose(Bold, divergenceSentence(d))
	addSourceLines(t, file, d.Line, d.LastLine)
	if len(d.Wrong.Origin) > 0 { // the sentence has all of a number
		t.Blank()
		states, cell := comparedStates(d)
		addStates(t, states, cell)
	}
}

func blames(d *diverge.Divergence, line int) bool {
	return d.Line <= line && line <= max(d.Line, d.LastLine)
}

// startOfBlock is the step with which the run last entered the block that should have written the cell, or -1.
func startOfBlock(d *diverge.Divergence, steps []trace.Step) int {
	start := -1
	for i, step := range slices.Backward(steps[:min(d.Step+1, len(steps))]) {
		if blames(d, step.Line) {
			start = i
		} else if start >= 0 && step.Depth <= steps[start].Depth {
			break
		}
	}
	return start
}

// divergenceView leads into the run, which may be nil.
func divergenceView(d *diverge.Divergence, run *trace.Trace) *DivergenceView {
	const mostRows, mostColumns = 16, 16
	if d == nil {
		return nil
	}
	states, cell := comparedStates(d)
	w := windowOf(states, cell, place{mostRows, mostColumns})
	v := &DivergenceView{Sentence: divergenceSentence(d), States: stateViews(states, w), CutNote: w.cutNote(), Step: d.Step}
	if run == nil || d.Line == 0 {
		return v
	}
	if !d.IsMissing {
		v.WriteStep, v.WriteLabel = d.WrittenAt, text.T("값을 쓴 %d번째 줄로 가기", "Go to the write, on line %d", d.Line)
	} else if start := startOfBlock(d, run.Steps); start >= 0 {
		v.WriteStep, v.WriteLabel = start, text.T("값을 바꿨어야 하는 곳으로 가기", "Go to where it should have changed")
	}
	return v
}

type divergenceJSON struct {
	When     string `json:"when"`
	Variable string `json:"variable"`
	At       []int  `json:"at,omitempty"`
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
	Line     int    `json:"line,omitempty"`
	LastLine int    `json:"last_line,omitempty"`
}

func divergenceAsJSON(d *diverge.Divergence, lang text.Lang) *divergenceJSON {
	if d == nil {
		return nil
	}
	return &divergenceJSON{d.When.In(lang), d.Variable.Name, d.At, d.Expected, d.Actual, d.Line, endOfBlock(d.Line, d.LastLine)}
}

// endOfBlock is 0 for one line.
func endOfBlock(first, last int) int {
	if last > first {
		return last
	}
	return 0
}
