package report

import (
	"slices"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/judge"
)

// Checked is the result of one of several sources, as scripts get it.
type Checked struct {
	Source string `json:"source"`
	// Unchanged is true of an earlier run's result, which nothing has outdated.
	Unchanged bool `json:"unchanged,omitempty"`
	resultJSON
}

// CheckedOf returns a check's result.
func CheckedOf(r Check, lang text.Lang) Checked {
	return Checked{Source: r.Program, resultJSON: resultAsJSON(r, lang)}
}

// Voters lists the sources that gave an answer in its vote, if it was outvoted.
func (c Checked) Voters() (sources []string) {
	for _, vote := range c.Votes {
		sources = append(sources, vote.Sources...)
	}
	return slices.Sorted(slices.Values(sources))
}

// NotChecked is one of several sources that has no result.
type NotChecked struct {
	Source  string `json:"source"`
	Problem string `json:"problem,omitempty"`
	Error   string `json:"error"`
}

// Summary is the table that ends a check of several sources. It keeps one short row of each.
type Summary struct {
	rows      []summaryRow
	unchanged int
	// Unplaced counts the sources that have no row, since their problem is not known.
	Unplaced int
	// Unreached counts those that an interruption left out.
	Unreached int
}

type summaryRow struct {
	source, problem string
	standing        standing
	verdict, detail text.Text
}

// standing orders the rows, so that the failures are nearest to the prompt.
type standing int

const (
	passed standing = iota
	notChecked
	undecided
	failed
)

// Add adds a result's row.
func (s *Summary) Add(c Checked) {
	row := summaryRow{c.Source, c.Problem, failed, VerdictName(c.Verdict), detailOf(c)}
	switch c.Verdict {
	case judge.Passed:
		row.standing, row.verdict = passed, text.T("반례 없음", "Passed")
	case judge.Undecided:
		row.standing, row.verdict = undecided, text.T("%s (%s)", "%s (%s)", row.verdict, c.Doubt.ID)
	default:
	}
	s.rows = append(s.rows, row)
	if c.Unchanged {
		s.unchanged++
	}
}

// AddNotChecked adds the row of a source with no result.
func (s *Summary) AddNotChecked(n NotChecked) {
	cause, _, _ := strings.Cut(n.Error, "\n")
	cause = strings.TrimPrefix(strings.TrimPrefix(cause, n.Source), ": ")
	s.rows = append(s.rows, summaryRow{n.Source, n.Problem, notChecked, text.T("검사 못 함", "Not checked"), text.Plain(text.Excerpt(cause, 100))})
}

// detailOf is the counterexample on one line, if there is one.
func detailOf(c Checked) text.Text {
	const width = 40
	in := ""
	switch {
	case c.Counterexample != nil:
		in = c.Counterexample.Input
	case c.Doubt != nil && c.Doubt.Input != "":
		in = c.Doubt.Input
	case c.Line > 0:
		return text.T("%d번째 줄", "line %d", c.Line)
	}
	start := strings.Join(linesOf([]byte(in[:min(len(in), 4*width)])), " / ")
	return text.Plain(displaywidth.TruncateString(visibleLine(start), width, "..."))
}

func (s *Summary) count(of standing) (n int) {
	for _, row := range s.rows {
		if row.standing == of {
			n++
		}
	}
	return n
}

// Counts says how many sources have each kind of verdict.
func (s *Summary) Counts() (passes, doubts, failures int) {
	return s.count(passed), s.count(undecided), s.count(failed)
}

// Print adds the table and its totals.
func (s *Summary) Print(t *Terminal) {
	cells := [][]text.Text{{text.T("파일", "File"), text.T("문제", "Problem"), text.T("판정", "Verdict"), text.T("반례", "Counterexample")}}
	for _, row := range slices.SortedStableFunc(slices.Values(s.rows), func(a, b summaryRow) int { return int(a.standing - b.standing) }) {
		cells = append(cells, []text.Text{text.Plain(onOneLine(row.source)), text.Plain(onOneLine(row.problem)), row.verdict, row.detail})
	}
	if len(s.rows) > 0 {
		t.Table("", cells)
		t.Blank()
	}
	t.Prose(Bold, s.totals())
	if s.unchanged > 0 {
		t.Prose(Dim, text.T("%d개는 지난번 검사 뒤로 바뀐 것이 없어 그 결과를 썼습니다. 다시 검사하려면 --recheck.", "Unchanged since an earlier run, whose results stand: %d. To check those again, add --recheck.", s.unchanged))
	}
}

func (s *Summary) totals() text.Text {
	var parts []text.Text
	add := func(n int, ko, en string) {
		if n > 0 {
			parts = append(parts, text.T(ko, en, n))
		}
	}
	add(s.count(passed), "반례 없음 %d", "%d passed")
	add(s.count(failed), "틀림 %d", "%d failed")
	add(s.count(undecided), "판정 보류 %d", "%d undecided")
	add(s.count(notChecked), "검사 못 함 %d", "%d not checked")
	add(s.Unplaced, "아는 문제가 아님 %d", "%d of no known problem")
	add(s.Unreached, "중단되어 빠짐 %d", "%d not reached")
	return text.T("파일 %s: %s.", "%s: %s.", text.Count(len(s.rows)+s.Unplaced+s.Unreached, "개", "file"), text.Join(parts, ", "))
}

// onOneLine keeps a name with a line break from passing for a row of its own.
func onOneLine(name string) string { return strings.ReplaceAll(visibleLine(name), "\n", `\n`) }
