package mend

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
)

// attempt is a program with some changes, and how it did on the known cases.
type attempt struct {
	indices []int // of its changes, among the search's
	changes []mutate.Change
	runner  runner.Runner // nil for one that needed a build of its own

	mended, unmended int // of the failing cases
	kept, broken     int // of the passing ones
	// missed is a case that it got wrong, if there is any.
	missed *known.Case
	// checked is true once it has been considered as the fix, and fix is set if it passed.
	checked bool
	fix     *Fix
}

func newAttempt(s search, r runner.Runner, indices ...int) *attempt {
	a := &attempt{indices: indices, runner: r}
	for _, index := range indices {
		a.changes = append(a.changes, s.changes[index])
	}
	return a
}

func (a *attempt) isFlawless() bool { return a.mended > 0 && a.missed == nil }

// score is 1 for an attempt that mends every failing case and breaks no other. Breaking weighs more,
// since a change that turns every answer round mends all that failed.
func (a *attempt) score() float64 {
	mended, kept := float64(a.mended)/float64(max(1, a.mended+a.unmended)), float64(a.kept+1)/float64(a.kept+a.broken+1)
	return mended * kept * kept
}

func (a *attempt) edits() (edits []source.Edit) {
	for _, change := range a.changes {
		edits = append(edits, change.Edits...)
	}
	return edits
}

func (a *attempt) note(kase known.Case, right bool) {
	switch {
	case kase.Failed && right:
		a.mended++
	case kase.Failed:
		a.unmended++
	case right:
		a.kept++
	default:
		a.broken++
	}
	if !right && a.missed == nil {
		a.missed = &kase
	}
}

// Most changes mend nothing and get two cases. The others get a few, unless they break too many.
const fewCases, mostBroken = 24, 3

// assess runs an attempt on as many cases as it is worth, if it is right on one of some first ones.
func (a *attempt) assess(ctx context.Context, s search, first []known.Case) {
	isPromising := false
	for _, kase := range first {
		t, err := run(ctx, s, a.runner, kase)
		isPromising = err == nil && t.Right()
		if isPromising || err != nil || t.Verdict != judge.WrongAnswer { // an endless loop takes long to show again
			break
		}
	}
	if !isPromising {
		return
	}
	for kase := range s.cases.Mixed() {
		if a.broken == mostBroken || a.mended+a.unmended+a.kept+a.broken == fewCases {
			break
		}
		if t, err := run(ctx, s, a.runner, kase); err == nil {
			a.note(kase, t.Right())
		}
	}
}

// screeningCases are the counterexample and another failing case, since a shrunk one may be special.
func screeningCases(s search) []known.Case {
	return slices.Clone(s.cases.Failing[:min(2, len(s.cases.Failing))])
}

func run(ctx context.Context, s search, r runner.Runner, kase known.Case) (*judge.Trial, error) {
	j := s.Judge
	j.Runner = r
	return j.Try(ctx, kase.Case, min(kase.Limit, j.Limits.Time(kase.Input)))
}

func isRight(ctx context.Context, s search, r runner.Runner, kase known.Case) bool {
	t, err := run(ctx, s, r, kase)
	return err == nil && t.Right()
}
