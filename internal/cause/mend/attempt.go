package mend

import (
	"bytes"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// attempt is a program with some changes, and how it did on the known cases.
type attempt struct {
	indices []int // of its changes, among the search's
	changes []mutate.Change
	// runner is nil once its build may be closed. alternatives is that build, if it is a shared one.
	runner       runner.Runner
	alternatives *program.Alternatives

	mended, unmended int // of the failing cases
	kept, broken     int // of the passing ones
	// missed are the cases that it got wrong.
	missed []known.Case
	// isMeasured is true once the counts are of many cases, and isWithdrawn if it has turned out only to switch code off.
	isMeasured, isWithdrawn bool
	// fix is set if it passed a check of its own.
	fix *Fix
}

func newAttempt(s search, r runner.Runner, indices ...int) *attempt {
	a := &attempt{indices: indices, runner: r}
	for _, index := range indices {
		a.changes = append(a.changes, s.changes[index])
	}
	return a
}

// sharedAttempt makes an attempt of some changes in a shared build, if they can be made together.
func sharedAttempt(s search, alternatives *program.Alternatives, indices []int) (a *attempt, fits bool) {
	r, fits := alternatives.Runner(indices...)
	a = newAttempt(s, r, indices...)
	a.alternatives = alternatives
	return a, fits && !source.Overlap(a.edits())
}

func (a *attempt) last() int { return a.indices[len(a.indices)-1] }

func (a *attempt) line() int { return a.changes[len(a.changes)-1].Line }

// shortestMissed is the simplest of the cases that it got wrong. There must be one.
func (a *attempt) shortestMissed() known.Case {
	return slices.MinFunc(a.missed, func(x, y known.Case) int { return len(x.Input) - len(y.Input) })
}

func (a *attempt) isFix() bool { return a.fix != nil }

// isConvincing reports whether the attempt is evidence against its line: it mends half of the failures, and does little harm.
func (a *attempt) isConvincing() bool {
	return (a.isMeasured || a.isFix()) && a.mended > 0 && a.mended >= a.unmended && a.broken*mostBrokenShare <= a.kept+a.broken
}

// mostBrokenShare is the number of passing cases of which a convincing attempt may break one.
const mostBrokenShare = 8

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
	if !right {
		a.missed = append(a.missed, kase)
	}
}

// Most changes mend nothing and get one case. The others get a few, and the best of them many, unless they break too many.
const (
	fewCases, mostBroken        = 24, 3
	manyCases, mostBrokenOfMany = 120, 12
)

// assess runs an attempt that has mended one case on as many of a few others as it is worth.
func (a *attempt) assess(ctx context.Context, s search, cases *known.Cases, mended known.Case) {
	a.note(mended, true)
	for kase := range cases.Mixed() {
		hardlyHelps := a.unmended >= a.mended+4 || a.broken > 0 && a.unmended >= a.mended+1
		harms := a.broken == mostBroken || a.broken > a.kept+1
		if bytes.Equal(kase.Input, mended.Input) {
			continue
		}
		if hardlyHelps || harms || a.mended+a.unmended+a.kept+a.broken == fewCases {
			break
		}
		if t, err := run(ctx, s, a.runner, kase); err == nil {
			a.note(kase, t.Right())
		}
	}
}

// measure counts anew, on many cases. It keeps the cases that were missed before, since those still refute it.
func (a *attempt) measure(ctx context.Context, s search) {
	cases := slices.Collect(s.cases.Mixed())
	a.mended, a.unmended, a.kept, a.broken, a.isMeasured = 0, 0, 0, 0, true
	goesOn := func() bool { return a.broken < mostBrokenOfMany && a.unmended < a.mended+mostBrokenOfMany }
	parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[bool]{
		Begin: func(i int) bool { return i < min(len(cases), manyCases) && goesOn() },
		Do:    func(ctx context.Context, i int) (bool, bool) { return isRight(ctx, s, a.runner, cases[i]), false },
		Use: func(i int, right bool) {
			if goesOn() {
				a.note(cases[i], right)
			}
		},
	})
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
