// Package mend tries small changes to a failing program. It ranks the lines by how much their
// changes mend, and returns a fix only if that passes a check of its own.
package mend

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/program"
)

// Result is what the changes showed.
type Result struct {
	Suspects []Suspect // the likeliest first
	Fix      *Fix      // nil if none passed
	// Mending are the changes that are right on every known case that they were given.
	Mending []mutate.Change
}

// search is what every step of one search works with. Between steps, its cases grow by those that refute a change.
type search struct {
	check.Subject
	failure *check.Failure
	clues   mutate.Clues
	outline *outline.Outline
	changes []mutate.Change
	lines   [][]int // that each change touches
	points  *program.SwitchPoints
	// shared are the builds that most changes share. Only the steps after the first have them.
	shared *sharedBuilds
	cases  *known.Cases
	// fixes bounds the checks of a changed program, and checked has the changes of those so far.
	fixes   *budget.Quota
	checked map[string]bool
}

// step tries some changes, knowing the attempts of the steps before it.
type step func(ctx context.Context, s search, earlier []*attempt) []*attempt

// Search looks for a fix. It finds nothing in a language that has no outline.
func Search(parent context.Context, subject check.Subject, failure *check.Failure, cases *known.Cases, clues mutate.Clues) Result {
	if subject.Recipe.Source == nil {
		return Result{}
	}
	s := search{Subject: subject, failure: failure, cases: &known.Cases{Failing: cases.Failing, Passing: cases.Passing}, clues: clues, outline: outline.Of(subject.Recipe.Source, subject.Recipe.Language.Dialect)}
	s.changes = mutate.All(s.outline, clues)
	steps := []step{trySuggested, dropDebugPrints, tryAlternatives, tryFurtherChanges, tryOwnBuilds}
	switch {
	case clues.Slow: // every try takes seconds
		s.changes, steps = onlyOfKind(s.changes, mutate.Remedy), steps[:1]
	case failure.Flaky && !clues.OutOfBounds: // any change may seem to help
		s.changes, steps = onlyOfKind(s.changes, mutate.Initialise), steps[:1]
	}
	if len(s.changes) == 0 {
		return Result{}
	}

	s.points, s.checked = program.SwitchPointsOf(s.outline, s.Recipe.Language), map[string]bool{}
	for _, change := range s.changes {
		s.lines = append(s.lines, linesOf(s.Recipe.Source, change))
	}

	ctx, cancel := context.WithCancel(parent) // which ends a build that is no longer needed
	defer cancel()
	if len(steps) > 1 {
		s.shared = beginSharedBuilds(ctx, s)
	}
	s.Log.Debug("trying changes", "changes", len(s.changes), "failing", len(s.cases.Failing), "passing", len(s.cases.Passing))
	s.fixes = s.Quotas.Begin(budget.Fixes, budget.Unbounded, s.Costs.Build)
	var attempts []*attempt
	var fix *Fix
	for _, next := range steps {
		if fix != nil || ctx.Err() != nil {
			break
		}
		attempts = append(attempts, next(ctx, s, attempts)...)
		fix = firstThatPasses(ctx, s, attempts)
	}
	if failure.Flaky {
		return Result{Fix: fix}
	}
	suspects := rankLines(s.Recipe.Source, attempts)
	if fix == nil && len(suspects) > 0 {
		suspects[0].StillFails = remainingFailure(ctx, s, suspects[0].attempt)
	}
	return Result{Suspects: suspects, Fix: fix, Mending: mendingChanges(attempts)}
}

func onlyOfKind(changes []mutate.Change, kind mutate.Kind) []mutate.Change {
	return slices.DeleteFunc(changes, func(c mutate.Change) bool { return c.Kind != kind })
}

func mendingChanges(attempts []*attempt) (changes []mutate.Change) {
	for _, a := range attempts {
		if a.isFlawless() && len(a.changes) == 1 {
			changes = append(changes, a.changes[0])
		}
	}
	return changes
}
