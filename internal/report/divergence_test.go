package report

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/cause/common"
	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/cause/mend"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/trace"
)

var sevenLines = source.New("a.py", "one\nfor two:\n\tthree\nfour\nfive\nsix\nseven\n", source.Syntax{})

// missedCell is a divergence in a grid that is indexed from 1.
func missedCell(side, row, column int) *diverge.Divergence {
	table := func(cell string) diverge.Table {
		t := diverge.Table{Origin: []int{1, 1}}
		for range side {
			t.Rows = append(t.Rows, slices.Repeat([]string{"0"}, side))
		}
		t.Rows[row-1][column-1] = cell
		return t
	}
	return &diverge.Divergence{
		When: text.Plain("second 2"), Thing: text.Plain("the dust"), Variable: trace.Variable{Name: "room"}, At: []int{row, column}, Expected: "12", Actual: "7",
		Line: 2, LastLine: 3, IsMissing: true, Before: table("7"), Right: table("12"), Wrong: table("7"),
	}
}

func TestADivergenceIsReadableWithoutColour(t *testing.T) {
	var terminal Terminal
	addDivergence(&terminal, missedCell(2, 2, 1), sevenLines)
	const want = `
First wrong state: the dust (second 2). room[2][1] is 7 and should be 12. Lines 2 to 3 should have changed it.
    2 |  for two:
    3 |      three

       | before | right  | yours
       |  1  2  |  1  2  |  1  2
    -----------------------------
     1 |  0  0  |  0  0  |  0  0
     2 |  7  0  |[12] 0  | [7] 0
`
	if terminal.String() != want {
		t.Error(terminal.String())
	}
	encoded, _ := json.Marshal(divergenceAsJSON(missedCell(2, 2, 1), text.English))
	if string(encoded) != `{"when":"second 2","variable":"room","at":[2,1],"expected":"12","actual":"7","line":2,"last_line":3}` {
		t.Error(string(encoded))
	}
}

func TestALargeStateIsCutAroundItsCell(t *testing.T) {
	terminal := Terminal{Width: 70, Lang: text.Korean}
	addDivergence(&terminal, missedCell(50, 37, 50), sevenLines)
	lines := strings.Split(terminal.String(), "\n")
	hasCell := func(line string) bool { return strings.HasPrefix(line, "    37 |") && strings.HasSuffix(line, "[7]") }
	if widest(lines) >= terminal.Width || len(lines) > 22 || !slices.ContainsFunc(lines, hasCell) {
		t.Error(terminal.String())
	}
}

func TestEachSuspectIsPrintedOnce(t *testing.T) {
	r := Check{Result: &check.Result{}}
	r.Problem, r.Recipe.Source, r.Divergence = &problem.Problem{}, sevenLines, missedCell(2, 1, 1)
	r.Patterns = []common.Pattern{{Note: text.NewNote("line", "", "Only failures run line 4."), Line: 4}}
	r.Suspects = []cause.Suspect{
		{Line: 2, LastLine: 3, Why: text.Plain("the first wrong state")}, {Line: 4, Why: r.Patterns[0].Text},
		{Line: 6, Why: text.Plain("It mends 7 of 9."), IsNew: true, Change: []mend.Line{{Number: 6, Before: "six", After: "SIX"}}, StillFails: &problem.Case{Input: []byte("3 4\n")}},
	}
	var terminal Terminal
	addPatterns(&terminal, r)
	addFixOrSuspects(&terminal, r)
	const want = `
Only failures run line 4.
    4 |  four

No fix that passes was found. The likeliest lines:
    6 -  six
      +  SIX
        It mends 7 of 9.
With the change to line 6, it still fails on:
    3 4
`
	if terminal.String() != want {
		t.Error(terminal.String())
	}
	html, err := ViewHTML(View{Patterns: unmarkedPatterns(r), Source: markedSource(sevenLines.Text(), marksOf(r)), Changes: changeViews(r)}, nil, nil)
	for _, part := range []string{"Only failures run line 4.", "<ins>  &#43;  SIX</ins>", "3 4</pre>"} {
		if err != nil || strings.Count(string(html), part) != 1 {
			t.Errorf("%q is not once in %s %v", part, html, err)
		}
	}
}

func TestAChangedOutputIsSaidFirst(t *testing.T) {
	var terminal Terminal
	Trace(&terminal, cause.Traced{Source: sevenLines, Replay: &trace.Trace{}, OutputChanged: true})
	if !strings.HasPrefix(terminal.String(), "Warning: "+outputChanged.EN) {
		t.Error(terminal.String())
	}
}

func TestAMissingWriteLeadsToTheLastEntryIntoItsBlock(t *testing.T) {
	run := &trace.Trace{Steps: []trace.Step{{Line: 2}, {Line: 1}, {Line: 2}, {Line: 3}, {Line: 7, Depth: 1}, {Line: 2}, {Line: 4}, {Line: 2}}}
	d := missedCell(2, 1, 1)
	d.Step = 6
	if v := divergenceView(d, run); v.WriteStep != 2 || v.WriteLabel.IsZero() {
		t.Error(v.WriteStep, v.WriteLabel)
	}
}

func TestGridsWithWideCellsStillFitTheTerminal(t *testing.T) {
	d := missedCell(4, 1, 1)
	d.Right.Rows[1] = slices.Repeat([]string{"(speed=3, size=10)"}, 4)
	terminal := Terminal{Width: 80}
	addDivergence(&terminal, d, sevenLines)
	if widest(strings.Split(terminal.String(), "\n")) >= terminal.Width || !strings.Contains(terminal.String(), "[7]") {
		t.Error(terminal.String())
	}
}
