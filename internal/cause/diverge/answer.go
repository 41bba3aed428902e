package diverge

import (
	"maps"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
)

// inAnswer is the divergence of a program whose boards are right to the end, so that only its counting is wrong. It
// is nil unless just the output's last number differs, and one variable ends as that number in every run.
func inAnswer(runs []*run, courses []course, answer string, o *outline.Outline) *Divergence {
	failing := runs[0]
	want, got := strings.Fields(answer), printedBy(failing)
	last := len(want) - 1
	if !slices.ContainsFunc(courses, course.provesSimulation) || last < 0 || len(got) != len(want) || !slices.Equal(got[:last], want[:last]) || got[last] == want[last] {
		return nil
	}
	var name string
	histories := failing.histories[0]
	for _, other := range slices.Sorted(maps.Keys(histories)) {
		// Of several, the one that is changed most often does the counting, and the others are its copies.
		if endsAsOutput(other, runs) && (name == "" || len(histories[other].changedAt) > len(histories[name].changedAt)) {
			name = other
		}
	}
	if name == "" {
		return nil
	}
	h := histories[name]
	d := &Divergence{
		When: text.T("끝났을 때, 그 전의 상태는 모두 맞는데", "at the end, when every earlier state has been right"), Thing: text.T("답", "the answer"),
		Variable: h.variable, Step: h.changedAt[len(h.changedAt)-1], Expected: want[last], Actual: got[last],
		Right: Table{Rows: [][]string{{want[last]}}}, Wrong: Table{Rows: [][]string{{got[last]}}},
	}
	d.WrittenAt, d.Line, d.LastLine = d.Step, failing.steps[d.Step].Line, failing.steps[d.Step].Line
	writers := []int{d.Line}
	for _, r := range runs {
		if other := r.histories[0][name]; other != nil {
			for _, step := range other.changedAt {
				writers = withLine(writers, r.steps[step].Line)
			}
		}
	}
	if len(h.changedAt) == 1 && len(writers) > 1 { // it still has its first value
		d.IsMissing = true
		d.Line, d.LastLine = blockAround(writers[1:], o)
	}
	d.Implicated = implicatedBy(writers, failing.steps, o)
	return d
}

func printedBy(r *run) []string {
	var printed strings.Builder
	for _, step := range r.steps {
		printed.WriteString(step.Printed)
	}
	return strings.Fields(printed.String())
}

// endsAsOutput reports whether a variable's last value is the last thing printed, in nearly all runs and for several values.
func endsAsOutput(name string, runs []*run) bool {
	values, others := map[string]bool{}, 0
	for i, r := range runs {
		h, printed := r.histories[0][name], printedBy(r)
		if h != nil && r.isWhole && len(printed) > 0 {
			if last, _ := h.at(0, len(r.steps)); last.text == printed[len(printed)-1] {
				values[last.text] = true
				continue
			}
		}
		if i == 0 {
			return false
		}
		others += flag(r.isWhole)
	}
	return len(values) >= 3 && others <= len(values)/3
}
