package report

import (
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/report/replay"
	"github.com/banrye/banrye/internal/run/trace"
)

var outputChanged = text.T("기록하는 동안의 출력이 그냥 실행했을 때와 달랐습니다. 아래 기록은 실제 실행과 다를 수 있습니다.",
	"The output while recording was not that of a plain run, so these steps may not be what the program really does.")

// Trace adds the few states of a recorded run that matter, and how it ended.
func Trace(t *Terminal, r cause.Traced) {
	if r.OutputChanged {
		t.hanging(Yellow, text.T("주의: %s", "Warning: %s", outputChanged), "  ")
	}
	t.Prose(Bold, endingSentence(r.Replay, r.Crash))
	addSourceLine(t, r.Source, r.Crash.Line)
	if r.Replay.Skipped > 0 {
		t.Prose(Normal, text.T("가운데 %s는 기록에서 생략했습니다.", "The recording leaves out %s in the middle.", stepCount(r.Replay.Skipped)))
	}
	if r.Divergence != nil {
		addDivergence(t, r.Divergence, r.Source)
	} else {
		addSummary(t, r)
	}
	addNeverRun(t, r)
	t.Blank()
	t.Line(Bold, text.T("출력:", "Output:"))
	Block(t, r.Output, outputLines)
	if r.Expected != nil {
		t.Line(Bold, text.T("정답:", "Expected:"))
		Block(t, r.Expected, outputLines)
	}
}

func addSummary(t *Terminal, r cause.Traced) {
	s := replay.Summarise(replay.Of(r.Replay, nil))
	if s.LoopLine > 0 {
		turns := text.Count(s.Turns, "번", "turn")
		if s.HasGap {
			turns = text.T("%s 이상", "at least %s", turns)
		}
		t.Blank()
		t.Prose(Normal, text.T("가장 긴 반복문은 %s 돌았습니다. [ ]는 바뀐 칸입니다.", "The longest loop had %s. [ ] marks what changed.", turns))
		addSourceLine(t, r.Source, s.LoopLine)
	}
	for _, history := range s.Lists {
		t.Blank()
		t.Line(Bold, text.Plain(history.Name))
		states := statesOf(history)
		addStates(t, states, firstChange(states))
	}
	if len(s.Plain) == 0 {
		return
	}
	rows := [][]text.Text{{{}}}
	for _, state := range s.Plain[0].States {
		rows[0] = append(rows[0], momentLabel(state))
	}
	for _, history := range s.Plain {
		row := []text.Text{text.Plain(history.Name)}
		for _, state := range history.States {
			row = append(row, text.Plain(visibleLine(text.Excerpt(state.Value.String(), 14))))
		}
		rows = append(rows, row)
	}
	t.Blank()
	t.Table(indent, rows)
}

func momentLabel(s replay.State) text.Text {
	switch s.Turns {
	case 0:
		return text.T("반복 전", "before")
	case replay.AtTheEnd:
		return text.T("끝", "at the end")
	}
	return text.T("%d번 뒤", "turn %d", s.Turns)
}

func statesOf(history replay.History) []namedState {
	isGrid := false
	for _, state := range history.States {
		isGrid = isGrid || state.Value.Kind == trace.Array && len(state.Value.Items) > 0 && state.Value.Items[0].Kind != trace.Text
	}
	if len(history.States) > 1 && len(history.States[0].Value.Items) == 0 {
		history.States = history.States[1:]
	}
	states := make([]namedState, len(history.States))
	for i, state := range history.States {
		states[i] = namedState{label: momentLabel(state), table: tableOf(state.Value, isGrid)}
		if i > 0 {
			states[i].compared = &states[i-1].table
		}
	}
	return states
}

func tableOf(v trace.Value, isGrid bool) diverge.Table {
	inCell := strings.NewReplacer(", ", ",", "[", "(", "]", ")") // brackets mark a change
	cellsOf := func(list trace.Value) (cells []string) {
		for _, item := range list.Items {
			if item.Kind != trace.Text {
				item.Text = inCell.Replace(item.String())
			}
			cells = append(cells, item.Text)
		}
		return cells
	}
	if !isGrid {
		return diverge.Table{Origin: []int{0}, Rows: [][]string{cellsOf(v)}}
	}
	table := diverge.Table{Origin: []int{0, 0}}
	for _, row := range v.Items {
		table.Rows = append(table.Rows, cellsOf(row))
	}
	return table
}

// firstChange is where a table that has to be cut is worth seeing.
func firstChange(states []namedState) place {
	for _, s := range states[1:] {
		for row, cells := range s.table.Rows {
			for column, cell := range cells {
				if earlier, _ := cellAt(*s.compared, place{row, column}); earlier != cell {
					return place{row, column}
				}
			}
		}
	}
	return place{}
}

// addNeverRun joins lines between which no other could have run.
func addNeverRun(t *Terminal, r cause.Traced) {
	const mostRanges = 12
	var ranges [][2]int
	for _, line := range replay.NeverRun(r.Replay) {
		if last := len(ranges) - 1; last >= 0 && !ranBetween(r.Replay, ranges[last][1], line) {
			ranges[last][1] = line
		} else {
			ranges = append(ranges, [2]int{line, line})
		}
	}
	var written []string
	for _, lines := range ranges[:min(mostRanges, len(ranges))] {
		written = append(written, strings.TrimSuffix(fmt.Sprintf("%d-%d", lines[0], lines[1]), fmt.Sprint("-", lines[0])))
	}
	if len(ranges) > mostRanges {
		written = append(written, "...")
	}
	if len(written) > 0 {
		t.Blank()
		t.Prose(Normal, text.T("실행되지 않은 줄: %s", "Lines that never ran: %s", strings.Join(written, ", ")))
	}
}

func ranBetween(t *trace.Trace, first, last int) bool {
	for line := first; line < last; line++ {
		if t.Lines[line] > 0 {
			return true
		}
	}
	return false
}
