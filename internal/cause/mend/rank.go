package mend

import (
	"cmp"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
)

// Suspect is a line on which a change mends at least half of the failures, with how its best change did.
type Suspect struct {
	Line            int
	Mended, Failing int
	Broken, Passing int
	// WithAnother is true if that change is one of several that were tried together.
	WithAnother bool
	// Change has the lines of that change, and of any that it needs with it.
	Change []Line
	// StillFails is a case that the changed program fails too. Only the first suspect has one, and only if its change breaks nothing.
	StillFails *problem.Case

	attempt *attempt
}

// leastScore is what an attempt must reach on a few cases to be measured on more.
const leastScore = 0.25

// bestOfEachLine returns the best attempt on each line, the best first. Of several changes, the last gives the line.
func bestOfEachLine(attempts []*attempt) (best []*attempt) {
	total := map[int]float64{}
	for _, a := range attempts {
		total[a.line()] += a.score()
	}
	// Between equals, the line that more changes help on comes first, and on one line the simpler change.
	for _, a := range slices.SortedStableFunc(slices.Values(attempts), func(a, b *attempt) int {
		return cmp.Or(cmp.Compare(b.score(), a.score()), len(a.indices)-len(b.indices), cmp.Compare(total[b.line()], total[a.line()]), a.last()-b.last())
	}) {
		// A special case can stand at any print, wherever the fault is.
		isSpecial := slices.ContainsFunc(a.changes, func(c mutate.Change) bool { return c.Kind == mutate.SpecialCase })
		isOnNewLine := !slices.ContainsFunc(best, func(better *attempt) bool { return better.line() == a.line() })
		if isOnNewLine && !isSpecial && !a.isWithdrawn && a.score() >= leastScore {
			best = append(best, a)
		}
	}
	return best
}

// measureBest measures the attempts of the best few lines, and withdraws those that only switch code off. It returns
// the removals that take their place.
func measureBest(ctx context.Context, s search, attempts []*attempt) (removals []*attempt) {
	const lines, most = 4, 10
	for range most {
		best := bestOfEachLine(slices.Concat(attempts, removals))
		best = slices.DeleteFunc(best, func(a *attempt) bool { return !a.isMeasured && a.runner == nil })
		at := slices.IndexFunc(best, func(a *attempt) bool { return !a.isMeasured })
		if at < 0 || at >= lines {
			break
		}
		a := best[at]
		a.measure(ctx, s)
		if !a.isConvincing() {
			continue
		}
		a.isWithdrawn = cutsOffCode(ctx, s, a)
		for _, removal := range removalsLike(s, a) {
			removal.measure(ctx, s)
			if removal.mended >= a.mended && removal.broken <= a.broken {
				a.isWithdrawn, removals = true, append(removals, removal)
			}
		}
	}
	return removals
}

// rankLines names the lines of the convincing attempts.
func rankLines(file *source.File, attempts []*attempt) (suspects []Suspect) {
	convincing := slices.DeleteFunc(slices.Clone(attempts), func(a *attempt) bool { return !a.isConvincing() })
	for _, a := range bestOfEachLine(convincing) {
		for _, change := range a.changes {
			if slices.ContainsFunc(suspects, func(known Suspect) bool { return known.Line == change.Line }) {
				continue
			}
			suspects = append(suspects, Suspect{
				Line: change.Line, WithAnother: len(a.changes) > 1, Change: changedLines(file, a.edits()), attempt: a,
				Mended: a.mended, Failing: a.mended + a.unmended, Broken: a.broken, Passing: a.kept + a.broken,
			})
		}
	}
	return suspects
}

// remainingFailure returns the shortest known case that an attempt leaves failing, once that has
// failed in a fresh process of the changed file. It is nil if the attempt does harm too.
func remainingFailure(ctx context.Context, s search, a *attempt) *problem.Case {
	if a.broken > 0 || a.missed == nil {
		return nil
	}
	built, err := build(ctx, s, a)
	if err != nil {
		return nil
	}
	defer built.Close()
	j := s.Judge
	j.Runner = built
	if t, err := j.Cold().TryInFull(ctx, a.shortestMissed().Case); err == nil && t.Failed() {
		return &t.Case
	}
	return nil
}
