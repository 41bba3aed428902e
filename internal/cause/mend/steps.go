package mend

import (
	"cmp"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// trySuggested tries the few changes that the clues point to, each in a build of its own.
func trySuggested(ctx context.Context, s search, _ []*attempt) []*attempt {
	suggested := indicesOf(s, func(c mutate.Change) bool {
		return c.Kind == mutate.Remedy || s.clues.Suggests(c.Kind) && !s.points.Fit(c.ToTry())
	})
	return tryEachAlone(ctx, s, suggested, budget.SuggestedBuilds)
}

// tryOwnBuilds tries the remaining changes that cannot share a build, such as those to a type.
func tryOwnBuilds(ctx context.Context, s search, earlier []*attempt) []*attempt {
	left := indicesOf(s, func(c mutate.Change) bool { return !s.points.Fit(c.ToTry()) })
	left = slices.DeleteFunc(left, func(index int) bool {
		wasTried := slices.ContainsFunc(earlier, func(a *attempt) bool { return a.indices[0] == index })
		return wasTried || s.clues.RulesOut(s.changes[index].Kind)
	})
	return tryEachAlone(ctx, s, aimed(s, left, earlier), budget.OwnBuilds)
}

func indicesOf(s search, wanted func(mutate.Change) bool) (indices []int) {
	for index, change := range s.changes {
		if wanted(change) {
			indices = append(indices, index)
		}
	}
	return indices
}

// tryEachAlone stops at the first that is flawless, since builds are slow.
func tryEachAlone(ctx context.Context, s search, indices []int, work budget.Work) (attempts []*attempt) {
	builds := s.Quotas.Begin(work, len(indices), s.Costs.Build)
	parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[*attempt]{
		Begin: func(int) bool { return builds.Take() },
		Do: func(ctx context.Context, i int) (*attempt, bool) {
			a := newAttempt(s, nil, indices[i])
			built, err := build(ctx, s, a)
			if err != nil {
				return a, false
			}
			defer built.Close()
			a.runner = withTimeToStart{built}
			if isRight(ctx, s, a.runner, s.cases.Failing[0]) {
				a.assess(ctx, s, s.cases, s.cases.Failing[0])
			}
			if a.score() >= leastScore && !a.isFlawless() {
				a.measure(ctx, s)
			}
			a.isMeasured = true
			a.runner = nil
			return a, a.isFlawless()
		},
		Use: func(_ int, a *attempt) { attempts = append(attempts, a) },
	})
	return attempts
}

// build makes an attempt's program as the user would get it.
func build(ctx context.Context, s search, a *attempt) (*program.Program, error) {
	return program.Build(ctx, s.Workspace, recipeOf(s, a, program.Plain), event.Discard{})
}

func recipeOf(s search, a *attempt, variant program.Variant) program.Recipe {
	recipe := s.Recipe
	recipe.Source, recipe.Variant, recipe.IsCopy = recipe.Source.Edited(a.edits()...), variant, true
	return recipe
}

// withTimeToStart is a runner whose runtime may still have to start.
type withTimeToStart struct{ runner.Runner }

func (r withTimeToStart) Run(ctx context.Context, request runner.Request) (runner.Outcome, error) {
	request.Time += budget.Probe(0)
	return r.Runner.Run(ctx, request)
}

// tryAlternatives tries the changes that can share a build, until one is the fix.
func tryAlternatives(ctx context.Context, s search, earlier []*attempt) []*attempt {
	if _, ok := s.shared.with(ctx, s, nil, nil); !ok { // the first build is outside the quota
		return nil
	}
	all := sweep{search: s, screening: screeningCases(s), most: len(s.changes), quota: s.Quotas.Begin(budget.Changes, len(s.changes), s.RunCost())}
	return all.run(ctx, earlier)
}

// How many attempts get a further change, and how many changes one may have.
const mostExtended, mostTogether = 4, 3

// tryFurtherChanges adds a change to each of the attempts that help most and do no harm.
func tryFurtherChanges(ctx context.Context, s search, earlier []*attempt) (further []*attempt) {
	quota := s.Quotas.Begin(budget.Pairs, budget.Unbounded, s.RunCost())
	var extended []*attempt
	for range mostExtended {
		all := slices.Concat(earlier, further)
		base := bestToExtend(s, all, extended)
		if base == nil {
			break
		}
		extended = append(extended, base)
		onTop := sweep{search: s, base: base.indices, screening: []known.Case{base.shortestMissed()}, most: budget.ChangesOnTop, quota: quota}
		for _, a := range onTop.run(ctx, all) {
			if a.isFix() || a.score() > base.score() {
				further = append(further, a)
			}
		}
		if onTop.isOver {
			break
		}
	}
	return further
}

// bestToExtend returns nil if no attempt is left that is worth a further change.
func bestToExtend(s search, attempts, extended []*attempt) *attempt {
	helping := slices.DeleteFunc(slices.Clone(attempts), func(a *attempt) bool {
		isUnfit := func(c mutate.Change) bool {
			return c.Kind >= mutate.Substitute && !c.Removes() || !s.points.Fit(c.ToTry())
		}
		isTaken := slices.ContainsFunc(extended, func(other *attempt) bool { return other.line() == a.line() })
		return a.mended == 0 || a.missed == nil || a.broken > 0 || a.isWithdrawn || isTaken || len(a.changes) == mostTogether || slices.ContainsFunc(a.changes, isUnfit)
	})
	if len(helping) == 0 {
		return nil
	}
	return slices.MinFunc(helping, func(a, b *attempt) int { return cmp.Or(cmp.Compare(b.score(), a.score()), a.last()-b.last()) })
}
