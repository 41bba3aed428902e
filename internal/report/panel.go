package report

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/judge"
)

// Panel is an input or an output on a page, or the part of a long one that is around its mark.
type Panel struct {
	ID     string    `json:"id"`
	Label  text.Text `json:"label"`
	Before string    `json:"before,omitempty"`
	Marked string    `json:"marked,omitempty"`
	After  string    `json:"after,omitempty"`
	// HasMark is also true of a mark between two characters.
	HasMark bool `json:"has_mark,omitempty"`

	Lines int `json:"lines"`
	Bytes int `json:"bytes"`
	// How many bytes are left out at either end.
	CutBefore int `json:"cut_before,omitempty"`
	CutAfter  int `json:"cut_after,omitempty"`
}

// Contents has the whole text of each panel by its ID, and a replay's recording.
type Contents map[string][]byte

// The panels of a case. The first and the last are what an explanation is made from.
const (
	InputPanel    = "input"
	expectedPanel = "expected"
	ActualPanel   = "actual"
)

var inputLabel, expectedLabel, actualLabel = text.T("입력", "Input"), text.T("정답", "Expected"), text.T("내 출력", "Your output")

// IsEmpty reports whether there is nothing but blanks.
func (p Panel) IsEmpty() bool { return p.Lines == 0 }

// HasLongLines is true of a list, which is wrapped, and not of a grid, whose rows must stay as they are.
func (p Panel) HasLongLines() bool { return p.Lines <= 2 || p.Bytes > pastableBytes*p.Lines }

// IsPartOfCase is true of the panels that stand side by side.
func (p Panel) IsPartOfCase() bool {
	return p.ID == InputPanel || p.ID == expectedPanel || p.ID == ActualPanel
}

// Summary gives the size of a text that is too long to be seen at once, and is zero for others.
func (p Panel) Summary() text.Text {
	if p.Lines <= inputLines && p.Bytes <= pastableBytes {
		return text.Text{}
	}
	return text.T("%s, %s", "%s, %s", text.Count(p.Lines, "줄", "line"), text.Count(p.Bytes, "바이트", "byte"))
}

func panelsOf(r Check, lang text.Lang) (panels []Panel, contents Contents) {
	contents = Contents{}
	add := func(id string, label text.Text, content []byte, mark spot) {
		panels, contents[id] = append(panels, newPanel(id, label, content, mark)), content
	}
	if r.Compile != nil {
		add("compiler", text.T("컴파일러 메시지", "Compiler output"), []byte(r.Compile.Shown(lang)), nowhere)
	}
	c := r.Failure
	if kase, has := r.Case(); has {
		add(InputPanel, inputLabel, function.Named(kase.Input, r.Problem.Parameters), nowhere)
		contents[InputPanel] = kase.Input
	}
	if c == nil {
		return panels, contents
	}

	inExpected, inActual := differences(r)
	expected, actual := expectedLabel, actualLabel
	if r.expected() == nil && r.Seen == judge.WrongAnswer {
		expected, actual = r.labels()
	}
	if r.expected() != nil || r.Seen == judge.WrongAnswer {
		add(expectedPanel, expected, c.Answer, inExpected)
	}
	add(ActualPanel, actual, c.Stdout, inActual)
	if len(bytes.TrimSpace(c.Printed)) > 0 {
		add("printed", printedLabel, c.Printed, nowhere)
	}
	if len(bytes.TrimSpace(c.Stderr)) > 0 && !r.NoSpoilers {
		add("stderr", text.T("표준 에러", "Standard error"), c.Stderr, nowhere)
	}
	return panels, contents
}

// panelReach is how many bytes are shown on each side of a mark.
const panelReach = 16 << 10

func newPanel(id string, label text.Text, content []byte, mark spot) Panel {
	trimmed := problem.Trimmed(content)
	all := strings.TrimSuffix(string(trimmed), "\n")
	p := Panel{ID: id, Label: label, Bytes: len(content), Lines: bytes.Count(trimmed, []byte("\n")), HasMark: mark.line >= 0}
	start := mark.offset
	for line, lineStart := 0, 0; line < mark.line; line++ {
		length := strings.IndexByte(all[lineStart:], '\n') + 1
		lineStart, start = lineStart+length, start+length
	}
	end := start + mark.length
	from, to := cutTowards(all, start-panelReach, start), cutTowards(all, min(end, start+panelReach)+panelReach, start)
	end = min(end, to)
	if from > 0 && isInsideNumber(all, from) || to < len(all) && isInsideNumber(all, to) { // the mark is in a number that is too long to show
		from, start, end, to, p.HasMark = 0, 0, 0, cutTowards(all, panelReach, 0), false
	}
	p.CutBefore, p.CutAfter = from, len(all)-to
	p.Before, p.Marked, p.After = text.Visible(all[from:start]), text.Visible(all[start:end]), text.Visible(all[end:to])
	return p
}

// cutTowards moves a cut towards a limit, to the end of a line if one is near, or else out of a number.
func cutTowards(s string, at, limit int) int {
	if at <= 0 || at >= len(s) {
		return min(max(at, 0), len(s))
	}
	step := 1
	if limit < at {
		step = -1
	}
	for near := at; near != at+step*panelReach/2 && near != limit; near += step {
		if s[near] == '\n' {
			return near + max(step, 0)
		}
	}
	for at != limit && (isInsideNumber(s, at) || !utf8.RuneStart(s[at])) {
		at += step
	}
	return at
}

func isInsideNumber(s string, at int) bool {
	const ofNumbers = "0123456789.+-eE"
	return at > 0 && at < len(s) && strings.IndexByte(ofNumbers, s[at-1]) >= 0 && strings.IndexByte(ofNumbers, s[at]) >= 0
}
