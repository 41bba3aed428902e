package mend

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

// sweep tries each change that can share a build, on top of some others. It goes in rounds of one build each.
type sweep struct {
	search
	base []int
	// screening has a case that a change must mend to be worth more runs. If there is a second, the likeliest changes may mend that instead.
	screening []known.Case
	most      int
	quota     *budget.Quota

	alternatives *program.Alternatives
	reached      sync.Map // from a visit to a function that says whether it happens
	attempts     []*attempt
	isOver       bool
}

// run returns the attempts that mend anything. It ends early if one of them is the fix.
func (w *sweep) run(ctx context.Context, earlier []*attempt) []*attempt {
	left := slices.DeleteFunc(sharingIndices(w.search), func(index int) bool { return slices.Contains(w.base, index) })
	for isFirst := true; len(left) > 0 && w.most > 0 && !w.isOver && ctx.Err() == nil; isFirst = false {
		left = aimed(w.search, left, slices.Concat(earlier, w.attempts))
		built, ok := w.shared.with(ctx, w.search, w.base, left)
		if !ok {
			break
		}
		w.alternatives = built
		var round []int
		size := w.most
		if w.outline.Dynamic { // which has every change in its build
			size = min(size, budget.ChangesInARound)
		}
		left = slices.DeleteFunc(left, func(index int) bool {
			isInRound := w.alternatives.Has(index) && len(round) < size
			if isInRound {
				round = append(round, index)
			}
			return isInRound || w.shared.refused[index]
		})
		w.Log.Debug("a round of changes", "changes", len(round), "left", len(left), "on top of", len(w.base))
		w.most -= max(1, len(round))
		w.tryRound(ctx, round, isFirst, earlier)
		if !w.isOver { // the next build has no room for what cannot matter
			left = slices.DeleteFunc(left, func(index int) bool { return !w.mayMend(ctx, index, 0) })
		}
	}
	return w.attempts
}

func (w *sweep) tryRound(ctx context.Context, round []int, isFirst bool, earlier []*attempt) {
	undecided := w.tryBatches(ctx, round, 0)
	if isFirst && len(w.screening) > 1 && !w.isOver {
		w.tryBatches(ctx, undecided[:min(len(undecided), budget.ChangesInARound)], 1)
	}
	began := time.Now()
	if !slices.ContainsFunc(w.attempts, (*attempt).isFix) {
		w.attempts = append(w.attempts, measureBest(ctx, w.search, slices.Concat(earlier, w.attempts))...)
	}
	w.quota.Postpone(time.Since(began))
	for _, a := range w.attempts {
		a.runner, a.alternatives = nil, nil // the next round may close their build
	}
}

// tryBatches tries some changes on one of the cases, and returns those of which that says nothing.
func (w *sweep) tryBatches(ctx context.Context, indices []int, kase int) (undecided []int) {
	for size := budget.ChangesInFirstBatch; len(indices) > 0; size = min(2*size, budget.ChangesInABatch) {
		batch := indices[:min(size, len(indices))]
		indices = indices[len(batch):]
		undecided = append(undecided, w.tryBatch(ctx, batch, kase)...)
		began := time.Now()
		w.isOver = firstThatPasses(ctx, w.search, w.attempts) != nil || w.isOver
		w.quota.Postpone(time.Since(began))
		if w.isOver {
			break
		}
	}
	return undecided
}

func (w *sweep) tryBatch(ctx context.Context, batch []int, kase int) (undecided []int) {
	others := sensitiveFirst(w.cases, w.attempts)
	parallel.InOrder(ctx, w.Plan.Jobs, parallel.Steps[*attempt]{
		Begin: func(i int) bool {
			w.isOver = w.isOver || i < len(batch) && kase == 0 && !w.quota.Take()
			return i < len(batch) && !w.isOver
		},
		Do: func(ctx context.Context, i int) (*attempt, bool) {
			a, fits := sharedAttempt(w.search, w.alternatives, append(slices.Clone(w.base), batch[i]))
			if !fits {
				return nil, false
			}
			if !w.mayMend(ctx, batch[i], kase) {
				return a, false
			}
			t, err := run(ctx, w.search, a.runner, w.screening[kase])
			switch {
			case err == nil && t.Right():
				a.assess(ctx, w.search, others, w.screening[kase])
			case err != nil || t.Verdict != judge.WrongAnswer: // an endless loop takes long to show again
				return nil, false
			}
			return a, false
		},
		Use: func(i int, a *attempt) {
			switch {
			case a != nil && a.mended > 0:
				w.attempts = append(w.attempts, a)
			case a != nil:
				undecided = append(undecided, batch[i])
			}
		},
	})
	return undecided
}

// sensitiveFirst begins the passing cases with those that most attempts have broken. They end a useless one soonest.
func sensitiveFirst(cases *known.Cases, attempts []*attempt) *known.Cases {
	breaks := map[string]int{}
	for _, a := range attempts {
		for _, kase := range a.missed {
			breaks[string(kase.Input)]++
		}
	}
	passing := slices.SortedStableFunc(slices.Values(cases.Passing), func(a, b known.Case) int { return breaks[string(b.Input)] - breaks[string(a.Input)] })
	return &known.Cases{Failing: cases.Failing, Passing: passing}
}

// mayMend is false of a change in code to which one of the cases does not come.
func (w *sweep) mayMend(ctx context.Context, index, kase int) bool {
	type visit struct{ site, kase int }
	sites := w.points.SitesBefore(w.changes[index].ToTry())
	return len(sites) == 0 || slices.ContainsFunc(sites, func(site int) bool {
		reaches, _ := w.reached.LoadOrStore(visit{site, kase}, sync.OnceValue(func() bool {
			return w.alternatives.Reaches(ctx, site, w.Judge.Request(w.screening[kase].Case, w.screening[kase].Limit), w.base...)
		}))
		return reaches.(func() bool)()
	})
}
