package mend

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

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
		return c.Kind == mutate.Remedy || s.clues.Suggests(c.Kind) && !program.FitsInAlternatives(s.outline, c.Edits)
	})
	return tryEachAlone(ctx, s, suggested, budget.SuggestedBuilds)
}

// tryOwnBuilds tries the remaining changes that cannot share a build, such as those to a type.
func tryOwnBuilds(ctx context.Context, s search, earlier []*attempt) []*attempt {
	left := indicesOf(s, func(c mutate.Change) bool { return !program.FitsInAlternatives(s.outline, c.Edits) })
	left = slices.DeleteFunc(left, func(index int) bool {
		wasTried := slices.ContainsFunc(earlier, func(a *attempt) bool { return a.indices[0] == index })
		return wasTried || s.clues.RulesOut(s.changes[index].Kind)
	})
	return tryEachAlone(ctx, s, left, budget.OwnBuilds)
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
			a.assess(ctx, s, s.cases.Failing[:1])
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
	recipe.Source, recipe.Variant = recipe.Source.Edited(a.edits()...), variant
	return recipe
}

// withTimeToStart is a runner whose runtime may still have to start.
type withTimeToStart struct{ runner.Runner }

func (r withTimeToStart) Run(ctx context.Context, request runner.Request) (runner.Outcome, error) {
	request.Time += budget.Probe(0)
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
	return alternatives, !isRight(ctx, s, unchanged, s.cases.Failing[0])
}

// tryAlternatives tries the changes that can share a build, some at a time, until one is the fix.
func tryAlternatives(ctx context.Context, s search, _ []*attempt) (attempts []*attempt) {
	alternatives, ok := sharedBuild(ctx, s)
	if !ok {
		return nil
	}
	screening := screeningCases(s)
	casesAt := casesThatReach(ctx, s, alternatives, screening)
	casesFor := func(index int) []known.Case {
		if site := program.SiteOf(s.outline, s.changes[index].Edits); site >= 0 {
			return casesAt[site]()
		}
		return screening
	}
	quota := s.Quotas.Begin(budget.Changes, len(s.changes), s.RunCost())
	for batch := range slices.Chunk(allIndices(s), budget.ChangesInABatch) {
		attempts = append(attempts, tryOnTopOf(ctx, s, alternatives, nil, batch, casesFor, quota)...)
		began := time.Now()
		if firstThatPasses(ctx, s, attempts) != nil {
			break
		}
		quota.Postpone(time.Since(began))
	}
	return attempts
}

func allIndices(s search) []int { return indicesOf(s, func(mutate.Change) bool { return true }) }

// tryOnTopOf tries each of some changes together with the others, and returns the attempts that mend anything.
func tryOnTopOf(ctx context.Context, s search, alternatives *program.Alternatives, others, each []int, casesFor func(index int) []known.Case, quota *budget.Quota) (attempts []*attempt) {
	parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[*attempt]{
		Begin: func(i int) bool { return i < len(each) && quota.Take() },
		Do: func(ctx context.Context, i int) (*attempt, bool) {
			indices, cases := append(slices.Clone(others), each[i]), casesFor(each[i])
			if len(cases) == 0 || slices.Contains(others, each[i]) {
				return nil, false
			}
			r, fits := alternatives.Runner(indices...)
			if !fits {
				return nil, false
			}
			a := newAttempt(s, r, indices...)
			a.assess(ctx, s, cases)
			return a, false
		},
		Use: func(_ int, a *attempt) {
			if a != nil && a.mended > 0 {
				attempts = append(attempts, a)
			}
		},
	})
	return attempts
}

// casesThatReach says for each site, when it is first asked, which of some cases come to it. A change
// there cannot mend the others.
func casesThatReach(ctx context.Context, s search, alternatives *program.Alternatives, cases []known.Case) (atSite []func() []known.Case) {
	for site := range s.outline.Sites {
		atSite = append(atSite, sync.OnceValue(func() []known.Case {
			return slices.DeleteFunc(slices.Clone(cases), func(kase known.Case) bool {
				return !alternatives.Reaches(ctx, site, s.Judge.Request(kase.Case, kase.Limit))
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
	quota := s.Quotas.Begin(budget.Pairs, min(mostFirstChanges, len(helping))*len(s.changes), s.RunCost())
	for _, first := range helping {
		if !ok || len(lines) == mostFirstChanges || slices.ContainsFunc(pairs, (*attempt).isFlawless) {
			break
		}
		if line := first.changes[0].Line; !slices.Contains(lines, line) {
			lines = append(lines, line)
			missed := func(int) []known.Case { return []known.Case{*first.missed} }
			pairs = append(pairs, tryOnTopOf(ctx, s, alternatives, first.indices, allIndices(s), missed, quota)...)
		}
	}
	return pairs
}
