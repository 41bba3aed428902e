package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/cause/common"
	"github.com/banrye/banrye/internal/cause/mend"
	"github.com/banrye/banrye/internal/problem/function"
)

// addHints adds each hint with its lines, unless those have been shown for the crash.
func addHints(t *Terminal, r Check, hints []cause.Finding) {
	for _, hint := range hints {
		t.Blank()
		t.hanging(Cyan, text.T("힌트: %s", "Hint: %s", hint.Text), "  ")
		isInFix := r.Fix != nil && slices.ContainsFunc(r.Fix.Lines, func(l mend.Line) bool { return l.Number == hint.Line })
		if hint.Line != r.Crash.Line && !isInFix {
			addSourceLines(t, r.source(), hint.Line, hint.LastLine)
		}
	}
}

// growthSentence is zero if no growth was measured.
func growthSentence(g *cause.Growth) text.Text {
	if g == nil {
		return text.Text{}
	}
	factor := func(c cause.Curve) float64 { return math.Round(math.Pow(2, c.Exponent)) }
	size := text.T("%s 값이", "%s", strings.Join(g.Sizes, ", "))
	if g.IsOfValueCount {
		size = text.T("입력에 든 값의 수(%s)가", "the number of values in the input (%s)", strings.Join(g.Sizes, ", "))
	}
	sentence := text.T("%s 두 배가 되면 시간은 약 %.0f배가 됩니다.", "With %s twice as large, the program takes about %.0f times as long.", size, factor(g.Program))
	if len(g.Reference.Points) == 0 {
		return sentence
	}
	return text.T("%s 기준 풀이는 약 %.0f배입니다.", "%s The reference takes about %.0f times as long.", sentence, factor(g.Reference))
}

func fixHeading(fix *mend.Fix) text.Text {
	return text.T("이렇게 고치면 새 케이스 %s를 모두 통과합니다:", "With this fix, the program passed %s:", text.Count(fix.Cases, "개", "fresh case"))
}

// DiffRow is a line of a diff. Its sign is "-", "+" or a space.
type DiffRow struct {
	Sign string `json:"sign"`
	Text string `json:"text"`
}

// diffOf lists what a change removes and adds, without the indent that all its lines have.
func diffOf(lines []mend.Line) (rows []DiffRow) {
	indentOf := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	shared := math.MaxInt
	for _, line := range lines {
		for _, code := range strings.Split(line.Before+"\n"+line.After, "\n") {
			if strings.TrimSpace(code) != "" {
				shared = min(shared, indentOf(code))
			}
		}
	}
	row := func(number any, sign, code string) {
		code = strings.ReplaceAll(strings.ToValidUTF8(code[min(shared, len(code)):], "?"), "\t", indent)
		width := len(fmt.Sprint(lines[len(lines)-1].Number))
		rows = append(rows, DiffRow{sign, fmt.Sprintf("%*v %s  %s", width, number, sign, code)})
	}
	for _, line := range lines {
		added := strings.Split(line.After, "\n")
		kept := slices.Index(added, line.Before)
		if kept < 0 {
			row(line.Number, "-", line.Before)
		}
		for i, code := range added {
			if i == kept {
				row(line.Number, " ", code)
			} else if code != "" {
				row("", "+", code)
			}
		}
	}
	return rows
}

// withShortLines cuts a change's long lines down to the part in which it begins.
func withShortLines(lines []mend.Line) []mend.Line {
	const longest, beforeChange = 100, 40
	lines = slices.Clone(lines)
	for i, line := range lines {
		start := max(0, text.CommonStart(line.Before, line.After)-beforeChange)
		for start > 0 && !utf8.RuneStart(line.Before[start]) {
			start--
		}
		codes := strings.Split(line.Before+"\n"+line.After, "\n")
		isLong := func(code string) bool { return utf8.RuneCountInString(strings.TrimSpace(code)) > longest }
		if !slices.ContainsFunc(codes, isLong) {
			continue
		}
		for j, code := range codes {
			margin := code[:len(code)-len(strings.TrimLeft(code, " \t"))]
			if rest, isShared := strings.CutPrefix(code, line.Before[:start]); isShared && start > len(margin) {
				code = "..." + rest
			}
			codes[j] = margin + visibleLine(text.Excerpt(code, longest))
		}
		lines[i].Before, lines[i].After = codes[0], strings.Join(codes[1:], "\n")
	}
	return lines
}

func addDiff(t *Terminal, lines []mend.Line) {
	for _, row := range diffOf(withShortLines(lines)) {
		t.Line(map[string]Style{"-": Red, "+": Green}[row.Sign], text.Plain(indent+row.Text))
	}
}

// addPatterns adds what the failures have in common. A fix makes that needless.
func addPatterns(t *Terminal, r Check) {
	if r.Fix != nil || len(r.Patterns) == 0 {
		return
	}
	t.Blank()
	for _, p := range r.Patterns {
		t.hanging(Cyan, p.Text, "  ")
		if r.Divergence == nil || r.Divergence.Line != p.Line {
			addSourceLine(t, r.source(), p.Line)
		}
	}
}

// addFixOrSuspects shows the fix, or else the suspect lines that nothing has named yet.
func addFixOrSuspects(t *Terminal, r Check) {
	if r.Fix != nil {
		t.Blank()
		t.Prose(Bold, fixHeading(r.Fix))
		addDiff(t, r.Fix.Lines)
		return
	}
	unnamed := slices.DeleteFunc(slices.Clone(r.Suspects), func(s cause.Suspect) bool { return len(s.Change) == 0 && (!s.IsNew || isShownElsewhere(r, s.Line)) })
	if len(unnamed) > 0 {
		t.Blank()
		t.Prose(Bold, text.T("검사를 통과하는 수정은 찾지 못했습니다. 의심되는 줄:", "No fix that passes was found. The likeliest lines:"))
	}
	for _, s := range unnamed {
		if len(s.Change) > 0 {
			addDiff(t, s.Change)
		} else {
			addSourceLines(t, r.source(), s.Line, s.LastLine)
		}
		t.Line(Dim, text.T(indent+indent+"%s", indent+indent+"%s", s.Why))
	}
	// One input is enough to show that there is a second fault.
	if at := slices.IndexFunc(unnamed, func(s cause.Suspect) bool { return s.StillFails != nil }); at >= 0 {
		t.Line(Normal, text.T("%d번째 줄을 그렇게 바꿔도 이 입력에서는 틀립니다:", "With the change to line %d, it still fails on:", unnamed[at].Line))
		Block(t, function.Named(unnamed[at].StillFails.Input, r.Problem.Parameters), outputLines)
	}
}

// isShownElsewhere is true of the line of the divergence, of a pattern, or of a suspect's change.
func isShownElsewhere(r Check, line int) bool {
	isInChange := func(s cause.Suspect) bool {
		return slices.ContainsFunc(s.Change, func(l mend.Line) bool { return l.Number == line })
	}
	return r.Divergence != nil && r.Divergence.Line == line || slices.ContainsFunc(r.Suspects, isInChange) ||
		slices.ContainsFunc(r.Patterns, func(p common.Pattern) bool { return p.Line == line })
}
