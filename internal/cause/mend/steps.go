package mend

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// The shares of the budget by which a step ends, so that the later ones have a turn.
const (
	suggestedShare    = 0.45
	alternativesShare = 0.75
	pairsShare        = 0.9
)

// mostSuggested bounds the builds that come before the alternatives.
const mostSuggested = 4

// trySuggested tries the few changes that the clues point to, each in a build of its own.
func trySuggested(ctx context.Context, s search, _ []*attempt) []*attempt {
	suggested := indicesOf(s, func(c mutate.Change) bool {
		return c.Kind == mutate.Remedy || s.clues.Suggests(c.Kind) && !program.FitsInAlternatives(s.outline, c.Edits)
	})
	return tryEachAlone(ctx, s, suggested[:min(mostSuggested, len(suggested))], suggestedShare)
}

// tryOwnBuilds tries the remaining changes that cannot share a build, such as those to a type.
func tryOwnBuilds(ctx context.Context, s search, earlier []*attempt) []*attempt {
	left := indicesOf(s, func(c mutate.Change) bool { return !program.FitsInAlternatives(s.outline, c.Edits) })
	left = slices.DeleteFunc(left, func(index int) bool {
		wasTried := slices.ContainsFunc(earlier, func(a *attempt) bool { return a.indices[0] == index })
		return wasTried || s.clues.RulesOut(s.changes[index].Kind)
	})
	return tryEachAlone(ctx, s, left, 1)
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
func tryEachAlone(ctx context.Context, s search, indices []int, share float64) []*attempt {
	attempts := make([]*attempt, len(indices))
	var found atomic.Bool
	inParallel(s.Plan.Jobs, len(indices), func() bool { return found.Load() || ctx.Err() != nil || s.clock.isPast(share) }, func(i int) {
		a := newAttempt(s, nil, indices[i])
		attempts[i] = a
		built, err := build(ctx, s, a)
		if err != nil {
			return
		}
		defer built.Close()
		a.runner = withTimeToStart{built}
		a.assess(ctx, s, s.cases.failing[:1])
		a.runner = nil
		if a.isFlawless() {
			found.Store(true)
		}
	})
	return slices.DeleteFunc(attempts, func(a *attempt) bool { return a == nil })
}

// build makes an attempt's program as the user would get it.
func build(ctx context.Context, s search, a *attempt) (*program.Program, error) {
	return program.Build(ctx, s.Workspace, recipeOf(s, a, program.Plain), event.Discard{})
}

func recipeOf(s search, a *attempt, variant program.Variant) program.Recipe {
	recipe := s.Recipe
	recipe.Source, recipe.Variant = recipe.Source.Edited(a.edits()...), variant
	return recipe
}

// withTimeToStart is a runner whose runtime may still have to start.
type withTimeToStart struct{ runner.Runner }

func (r withTimeToStart) Run(ctx context.Context, request runner.Request) (runner.Outcome, error) {
	request.Time += 400 * time.Millisecond
	return r.Runner.Run(ctx, request)
}

// sharedBuild waits for the alternatives. ok is false if there are none, or the program as it is
// does not fail in that build, as one with undefined behaviour may not.
func sharedBuild(ctx context.Context, s search) (alternatives *program.Alternatives, ok bool) {
	alternatives, err := s.alternatives.Wait(ctx)
	if err != nil {
		return nil, false
	}
	unchanged, _ := alternatives.Runner()
	return alternatives, !isRight(ctx, s, unchanged, s.cases.failing[0])
}

// tryAlternatives tries every change that can share a build.
func tryAlternatives(ctx context.Context, s search, _ []*attempt) []*attempt {
	alternatives, ok := sharedBuild(ctx, s)
	if !ok {
		return nil
	}
	return tryOnTopOf(ctx, s, alternatives, nil, screeningCases(s), alternativesShare)
}

// tryOnTopOf tries each change together with some others, and returns the attempts that mend anything.
func tryOnTopOf(ctx context.Context, s search, alternatives *program.Alternatives, others []int, first []knownCase, share float64) []*attempt {
	attempts := make([]*attempt, len(s.changes))
	began := time.Now()
	// A build may have been slow, and is of no use unless some of it runs.
	stop := func() bool { return ctx.Err() != nil || s.clock.isPast(share) && time.Since(began) > s.clock.budget/5 }
	casesAt := casesThatReach(ctx, s, alternatives, first)
	inParallel(s.Plan.Jobs, len(s.changes), stop, func(index int) {
		indices, cases := append(slices.Clone(others), index), first
		if site := program.SiteOf(s.outline, s.changes[index].Edits); site >= 0 && len(others) == 0 {
			cases = casesAt[site]()
		}
		if len(cases) == 0 || slices.Contains(others, index) {
			return
		}
		if r, ok := alternatives.Runner(indices...); ok {
			attempts[index] = newAttempt(s, r, indices...)
			attempts[index].assess(ctx, s, cases)
		}
	})
	return slices.DeleteFunc(attempts, func(a *attempt) bool { return a == nil || a.mended == 0 })
}

// casesThatReach says for each site, when it is first asked, which of some cases come to it. A change
// there cannot mend the others.
func casesThatReach(ctx context.Context, s search, alternatives *program.Alternatives, cases []knownCase) (atSite []func() []knownCase) {
	for site := range s.outline.Sites {
		atSite = append(atSite, sync.OnceValue(func() []knownCase {
			return slices.DeleteFunc(slices.Clone(cases), func(kase knownCase) bool {
				return !alternatives.Reaches(ctx, site, s.Judge.Request(kase.Case, kase.limit))
			})
		}))
	}
	return atSite
}

// mostFirstChanges bounds the changes on top of which a second is tried.
const mostFirstChanges = 4

// tryPairs adds a second change to each of those that help most and do no harm.
func tryPairs(ctx context.Context, s search, earlier []*attempt) (pairs []*attempt) {
	alternatives, ok := sharedBuild(ctx, s)
	helping := slices.DeleteFunc(slices.Clone(earlier), func(a *attempt) bool {
		return a.runner == nil || a.missed == nil || a.broken > 0 || len(a.changes) > 1 || a.changes[0].Kind >= mutate.Substitute
	})
	slices.SortStableFunc(helping, func(a, b *attempt) int { return cmp.Compare(b.score(), a.score()) })
	var lines []int
	for _, first := range helping {
		if !ok || len(lines) == mostFirstChanges || s.clock.isPast(pairsShare) || slices.ContainsFunc(pairs, (*attempt).isFlawless) {
			break
		}
		if line := first.changes[0].Line; !slices.Contains(lines, line) {
			lines = append(lines, line)
			pairs = append(pairs, tryOnTopOf(ctx, s, alternatives, first.indices, []knownCase{*first.missed}, pairsShare)...)
		}
	}
	return pairs
}
