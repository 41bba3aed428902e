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
	steps   []step
	// implicated are the lines that runs point to.
	implicated []int
	points     *program.SwitchPoints
	// shared are the builds that most changes share. Only the steps after the first have them.
	shared *sharedBuilds
	cases  *known.Cases
	// fixes bounds the checks of a changed program, and checked has the changes of those so far.
	fixes   *budget.Quota
	checked map[string]bool
}

// step tries some changes, knowing the attempts of the steps before it.
type step func(ctx context.Context, s search, earlier []*attempt) []*attempt

// Begun is a search for a fix that has begun in the background, with what it can do before any case is known.
type Begun struct {
	prepared *program.Pending[search]
	// stop ends a build that is no longer needed.
	stop context.CancelFunc
}

// Begin lists the changes to a program, and builds them if they need no aiming. Finish must follow.
func Begin(parent context.Context, subject check.Subject, failure *check.Failure, clues mutate.Clues) Begun {
	ctx, stop := context.WithCancel(parent)
	return Begun{stop: stop, prepared: program.Later(subject.Workspace, func(context.Context) (search, error) {
		return newSearch(ctx, subject, failure, clues), nil
	})}
}

// newSearch has no changes in a language that has no outline.
func newSearch(ctx context.Context, subject check.Subject, failure *check.Failure, clues mutate.Clues) (s search) {
	if subject.Recipe.Source == nil {
		return s
	}
	s = search{Subject: subject, failure: failure, clues: clues, outline: outline.Of(subject.Recipe.Source, subject.Recipe.Language.Dialect), checked: map[string]bool{}}
	s.changes = mutate.All(ctx, s.outline, clues)
	s.steps = []step{trySuggested, dropDebugPrints, tryAlternatives, tryFurtherChanges, tryOwnBuilds}
	switch {
	case clues.Slow: // every try takes seconds
		s.changes, s.steps = onlyOfKind(s.changes, mutate.Remedy), s.steps[:1]
	case failure.Flaky && !clues.OutOfBounds: // any change may seem to help
		s.changes, s.steps = onlyOfKind(s.changes, mutate.Initialise), s.steps[:1]
	}
	if len(s.changes) == 0 {
		return s
	}
	s.points = program.SwitchPointsOf(s.outline, s.Recipe.Language)
	for _, change := range s.changes {
		s.lines = append(s.lines, linesOf(s.Recipe.Source, change))
	}
	if len(s.steps) > 1 && program.FitOneBuild(s.points, alternativesOf(s), sharingIndices(s)) {
		s.shared = beginSharedBuilds(ctx, s)
	}
	return s
}

// Finish tries the changes on some cases, and first those on the implicated lines, of which the likeliest comes first.
func (b Begun) Finish(parent context.Context, cases *known.Cases, implicated []int) Result {
	defer b.stop()
	ctx, cancel := context.WithCancel(parent)
	defer cancel()
	s, err := b.prepared.Wait(ctx)
	if err != nil || len(s.changes) == 0 {
		return Result{}
	}
	s.cases, s.implicated = &known.Cases{Failing: cases.Failing, Passing: cases.Passing}, implicated
	if len(s.steps) > 1 && s.shared == nil {
		s.shared = beginSharedBuilds(ctx, s)
	}
	s.Log.Debug("trying changes", "changes", len(s.changes), "failing", len(s.cases.Failing), "passing", len(s.cases.Passing))
	s.fixes = s.Quotas.Begin(budget.Fixes, budget.Unbounded, s.Costs.Build)
	var attempts []*attempt
	var fix *Fix
	for _, next := range s.steps {
		if fix != nil || ctx.Err() != nil {
			break
		}
		attempts = append(attempts, next(ctx, s, attempts)...)
		fix = firstThatPasses(ctx, s, attempts)
	}
	if s.failure.Flaky {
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
