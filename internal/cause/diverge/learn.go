package diverge

import (
	"iter"
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

// thing is one of a problem's, with its rank.
type thing struct {
	*problem.Thing
	rank int
}

func thingsIn(states []problem.State) (things []thing) {
	for _, s := range states {
		if t := (thing{s.Phase.Thing, len(s.Shape)}); !slices.Contains(things, t) {
			things = append(things, t)
		}
	}
	return things
}

// candidate is a view with how it has done.
type candidate struct {
	view
	scores scores
	// byChance is how many hits it has on the states of other inputs.
	byChance int
}

// candidateOf is not ok unless the view has some phase far more often than chance would have it.
func candidateOf(v view, t thing, runs []*run) (c candidate, ok bool) {
	c = candidate{view: v, scores: scoresOf(v, t, runs)}
	if c.scores.worth(t.rank) <= 0 {
		return c, false
	}
	c.byChance = hitsByChance(v, t, runs)
	if t.rank == 0 {
		return c, c.scores.hits() >= 2*c.byChance && (c.scores.longestRun() >= 2 || c.scores.hits() >= 10 && c.scores.misses() == 0)
	}
	// Where all inputs begin alike, only going through several states shows anything.
	return c, c.scores.hits() >= 2*c.byChance || c.scores.longestRun() >= 3
}

// holdersOf returns the variables that hold a thing in some runs. The first run is the counterexample's.
func holdersOf(t thing, runs []*run) (holders []*holder) {
	for _, name := range slices.Sorted(maps.Keys(runs[0].histories[t.rank])) {
		var best *holder
		for v := range viewsOf(name, t, runs, func() bool { return best != nil }) {
			c, ok := candidateOf(v, t, runs)
			if !ok {
				continue
			}
			if h := newHolder(c, t, runs); best == nil || h.worth() > best.worth() {
				best = h
			}
		}
		if best != nil {
			holders = append(holders, best)
		}
	}
	slices.SortStableFunc(holders, func(a, b *holder) int { return b.worth() - a.worth() })
	if t.rank == 0 { // the others are copies, or chance
		return holders[:min(1, len(holders))]
	}
	return holders
}

// viewsOf yields the plainest views first, and those win a tie.
func viewsOf(name string, t thing, runs []*run, isAnyFound func() bool) iter.Seq[view] {
	parts, layouts := partsOf(name, t.rank, runs), layoutsOf(t.rank)
	return func(yield func(view) bool) {
		for _, e := range plainEncodings {
			for _, l := range layouts {
				for _, part := range parts {
					if !yield(view{name, l, part, e}) {
						return
					}
				}
			}
		}
		for _, l := range layouts[:len(layouts)*min(t.rank, 1)] {
			for _, part := range parts {
				if v := (view{name: name, layout: l, part: part}); learnTable(&v, t, runs) && !yield(v) {
					return
				}
			}
			// Flags hit wherever the numbers do, and tell less.
			if t.rank == 2 && !isAnyFound() && !yield(view{name, l, filledPart, encoding{isFlag: true}}) {
				return
			}
		}
	}
}

func partsOf(name string, rank int, runs []*run) (parts []int) {
	numbers, hasLists := 1, false
	for _, r := range runs {
		if h := r.histories[rank][name]; h != nil {
			numbers, hasLists = max(numbers, min(h.mostNumbers, mostParts)), hasLists || h.hasLists
		}
	}
	for part := range numbers {
		parts = append(parts, part)
	}
	if hasLists {
		parts = append(parts, lengthPart)
	}
	return parts
}
