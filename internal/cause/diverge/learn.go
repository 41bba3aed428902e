package diverge

import (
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
}

// holdersOf returns the variables that hold a thing in some runs. The first run is the counterexample's.
func holdersOf(t thing, runs []*run) (holders []*holder) {
	for _, name := range slices.Sorted(maps.Keys(runs[0].histories[t.rank])) {
		if best := bestView(name, t, runs); best.scores.worth(t.rank) > 0 {
			holders = append(holders, newHolder(best, t, runs))
		}
	}
	slices.SortStableFunc(holders, func(a, b *holder) int { return b.worth() - a.worth() })
	if t.rank == 0 { // the others are copies, or chance
		return holders[:min(1, len(holders))]
	}
	return holders
}

// bestView tries the plainest views first, and they win a tie.
func bestView(name string, t thing, runs []*run) (best candidate) {
	try := func(v view) {
		c := candidate{v, scoresOf(v, t, runs)}
		if gain := c.scores.worth(t.rank) - best.scores.worth(t.rank); gain > 0 || gain == 0 && c.scores.hits() > best.scores.hits() {
			best = c
		}
	}
	parts := partsOf(name, t.rank, runs)
	for _, e := range plainEncodings {
		for _, l := range layoutsOf(t.rank) {
			for _, part := range parts {
				try(view{name, l, part, e})
			}
		}
	}
	if t.rank == 0 {
		return best
	}
	for _, l := range layoutsOf(t.rank) {
		for _, part := range parts {
			if v := (view{name: name, layout: l, part: part}); learnTable(&v, t, runs) {
				try(v)
			}
		}
	}
	// Only now, since flags hit wherever the numbers do, and miss less.
	for _, l := range layoutsOf(t.rank) {
		if best.scores.worth(t.rank) == 0 {
			try(view{name, l, filledPart, encoding{isFlag: true}})
		}
	}
	return best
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
