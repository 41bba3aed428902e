package report

import (
	"math"
	"slices"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// Check is all that a report of one check shows.
type Check struct {
	*check.Result
	cause.Diagnosis
	Events      []event.Warning
	Cuts        []budget.Cut // the work that the deadline ended
	ProblemFrom text.Text    // what in the source pointed to the problem, if the user did not name it
	Interrupted bool
	NoSpoilers  bool   // nothing may point at a line
	Saved       string // the file that holds the counterexample, if any
}

// Case returns the case that the report is about: the counterexample, or else the one on
// which a doubt or a hint shows.
func (c Check) Case() (kase problem.Case, has bool) {
	if c.Result != nil && c.Failure != nil {
		kase, has = c.Failure.Case, true
	}
	if c.Result != nil && c.Doubt.Case != nil {
		kase, has = *c.Doubt.Case, true
	}
	for _, hint := range c.Hints {
		if hint.Case != nil && !has {
			kase, has = *hint.Case, true
		}
	}
	if kase.Basis == problem.OwnRuns || kase.Basis == problem.Vote { // which must not be saved as the right one
		kase.Answer = nil
	}
	return kase, has
}

// expected is the failure's right answer, or nil if that is not known.
func (c Check) expected() []byte {
	kase, _ := c.Case()
	return kase.Answer
}

// split is zero unless other solutions gave another answer.
func (c Check) split() check.Split {
	if c.Failure == nil {
		return check.Split{}
	}
	return c.Failure.Split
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
	return !c.Failure.Flaky && (len(c.Problem.Guide.Tests(c.Failure.Input)) > 1 || len(callsOf(c)) > 1)
}

// warnings lists what happened, what was left untested and some of the diagnosis's findings, with no ID twice.
func (c Check) warnings(findings []cause.Finding) (notes []text.Note) {
	for _, warning := range c.Events {
		if note := warning.Note(); note.ID != string(c.Doubt.Reason) {
			notes = append(notes, note)
		}
	}
	for _, note := range slices.Concat(coverageNotes(c), notesOf(findings)) {
		if !slices.ContainsFunc(notes, func(earlier text.Note) bool { return earlier.ID == note.ID }) {
			notes = append(notes, note)
		}
	}
	return notes
}

// shownWarnings leaves out what a hint has said already.
func (c Check) shownWarnings() []text.Note { return c.warnings(c.UnsaidWarnings()) }

func notesOf(findings []cause.Finding) (notes []text.Note) {
	for _, found := range findings {
		notes = append(notes, found.Note)
	}
	return notes
}

// reference is the path of the program that gave the answers, if any did.
func (c Check) reference() string {
	if c.Compile != nil {
		return ""
	}
	return c.Oracle.Path()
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
	return slices.DeleteFunc(slices.Clone(c.Coverage.Extents), func(e input.Extent) bool { return e.Bound == math.MaxInt64 })
}
