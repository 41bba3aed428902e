package report

import (
	"math"
	"slices"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// Check is all that a report of one check shows.
type Check struct {
	*check.Result
	cause.Diagnosis
	Warnings    []event.Warning
	ProblemFrom text.Text // what in the source pointed to the problem, if the user did not name it
	Interrupted bool
	NoSpoilers  bool   // nothing may point at a line
	Saved       string // the file that holds the counterexample, if any
}

// Case returns the case that the report is about: the counterexample, or else the one on
// which a hint shows.
func (c Check) Case() (kase problem.Case, has bool) {
	if c.Result != nil && c.Failure != nil {
		kase, has = c.Failure.Case, true
	}
	for _, hint := range c.Hints {
		if shown, is := hint.(cause.OnCase); is && !has {
			kase, has = shown.Case(), true
		}
	}
	if kase.HasOwnAnswer { // which must not be saved as the right one
		kase.Answer = nil
	}
	return kase, has
}

// expected is the failure's right answer, or nil if that is not known.
func (c Check) expected() []byte {
	kase, _ := c.Case()
	return kase.Answer
}

// labels name the two outputs of a wrong answer.
func (c Check) labels() (expected, actual text.Text) {
	switch {
	case c.expected() != nil:
		return text.T("정답:", "Expected:"), text.T("출력:", "Actual:  ")
	case c.variesWithOtherTests():
		return text.T("하나씩 주면:", "One by one:"), text.T("이어서 주면:", "Together:  ")
	}
	return text.T("다른 실행:", "Another run:"), text.T("이번 실행:", "This run:   ")
}

func (c Check) variesWithOtherTests() bool {
	return !c.Failure.Flaky && len(c.Problem.Guide.Tests(c.Failure.Input)) > 1
}

// opening is the warning that there was no reference, or zero.
func (c Check) opening() text.Text {
	if c.NoReference == nil {
		return text.Text{}
	}
	return check.NoAnswers{Why: c.NoReference}.Note().Text
}

// leftOut says which planned cases a pass did not run. It is zero if there are none.
func (c Check) leftOut() text.Text {
	left := c.Tally.LeftOut
	if c.Verdict != judge.Passed || c.Interrupted || !left.Any() {
		return text.Text{}
	}
	var parts []text.Text
	if left.Larger > 0 {
		parts = append(parts, text.T("중간 크기와 큰 입력 %s", "%s", text.Count(left.Larger, "개", "larger input")))
	}
	if left.Small > 0 {
		parts = append(parts, text.T("작은 입력 %d개 중 %d개", "%[2]d of %[1]d small ones", check.PlannedSmall, left.Small))
	}
	what := text.Join(parts, ", ")
	if len(left.Families) > 0 {
		what = text.T("%s. 시도하지 못한 유형: %s", "%s. Kinds not reached: %s", what, text.Join(left.Families, "; "))
	}
	switch {
	case c.Plan.Cases > 0:
		return text.T("--cases %d 때문에 빠진 것: %s.", "Left out, because of --cases %d: %s.", c.Plan.Cases, what)
	case c.Plan.UntilCovered:
		return text.T("%g초가 지나 빠진 것: %s. --budget 5m처럼 시간을 늘리면 실행합니다.", "Left out after %g s: %s. A budget such as --budget 5m runs them.", check.MaxSearchTime.Seconds(), what)
	}
	return text.T("--budget %s 때문에 빠진 것: %s.", "Left out, because of --budget %s: %s.", c.Plan.Budget, what)
}

// shownWarnings is warningNotes without what the opening or a hint has said already.
func (c Check) shownWarnings() []text.Note {
	return slices.DeleteFunc(c.warningNotes(), func(warning text.Note) bool {
		return warning.Text == c.opening() || slices.ContainsFunc(c.hintNotes(), func(hint text.Note) bool {
			return hint.Text == warning.Text || hint.ID == "integer-overflow" && warning.ID == "undefined-behaviour"
		})
	})
}

func (c Check) hintNotes() (notes []text.Note) {
	for _, hint := range c.Hints {
		notes = append(notes, hint.Note())
	}
	return notes
}

func (c Check) warningNotes() (notes []text.Note) {
	for _, warning := range c.Warnings {
		notes = append(notes, warning.Note())
	}
	if c.Interrupted {
		notes = append(notes, text.NewNote("interrupted", "중간에 멈췄습니다. 여기까지의 결과이고, 실행 중이던 케이스는 판정하지 않았습니다.",
			"Interrupted. This is the best result so far, and whatever was still running went unjudged."))
	}
	return notes
}

// reference is the path of the program that gave the answers, if any did.
func (c Check) reference() string {
	if c.Compile != nil {
		return ""
	}
	return c.ReferenceName()
}

// source is the user's file, or nil for a command.
func (c Check) source() *source.File {
	if c.Compile != nil {
		return c.Compile.Source
	}
	return c.Recipe.Source
}

// boundedExtents leaves out the sizes on which the statement sets no bound.
func (c Check) boundedExtents() []input.Extent {
	return slices.DeleteFunc(slices.Clone(c.Tally.Extents), func(e input.Extent) bool { return e.Bound == math.MaxInt64 })
}
