package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

var slowLineCause = cause{name: "slow-line", role: hint, verdicts: []judge.Verdict{judge.TimeLimit, judge.Passed}, find: findSlowLine}

type slowLine struct {
	line  int
	share float64
	trap  program.Trap // zero unless the line is a known one
}

func (f slowLine) Note() text.Note {
	note := text.NewNote("slow-line", "실행 시간의 %.0[2]f%%를 %[1]d번째 줄에서 씁니다.", "Line %d takes %.0f%% of the time.", f.line, 100*f.share)
	if !f.trap.Advice.IsZero() {
		note.Text = text.Join([]text.Text{note.Text, f.trap.Advice}, " ")
	}
	return note
}

func (f slowLine) Lines() (first, last int) { return f.line, f.line }

// leastShare is how much of the time a line must take to be named.
const leastShare = 0.2

func findSlowLine(_ context.Context, e evidence) Finding {
	line, share, _ := e.profile.hottest(anyLine)
	if share < leastShare {
		return nil
	}
	return slowLine{line, share, trapOn(e.profile.Outline, e.Recipe.Language.Advice, line)}
}
