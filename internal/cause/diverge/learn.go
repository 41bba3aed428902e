package diverge

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
)

// holdersIn returns the variables that hold the things of the first run, which is the counterexample's.
func holdersIn(ctx context.Context, runs []*run, o *outline.Outline) (holders []*holder) {
	for _, t := range thingsIn(runs) {
		holders = append(holders, holdersOf(ctx, t, runs)...)
	}
	for _, h := range holders {
		h.idleStores = idleStoresTo(h.name, runs, o)
	}
	return slices.DeleteFunc(slices.Clone(holders), func(h *holder) bool {
		return slices.ContainsFunc(holders, func(other *holder) bool { return explainsBetter(other, h) })
	})
}

// explainsBetter reports whether one holder has the same part of a variable as another, with more evidence. A board
// that has the walls and the robot is often also that of the walls alone.
func explainsBetter(one, other *holder) bool {
	isSamePart := one.part == other.part && one.thing.rank == other.thing.rank || other.part == filledPart || one.thing.rank > other.thing.rank
	return one.name == other.name && isSamePart && one.bits > other.bits
}

// idleStoresTo returns the lines that would change a variable, and which ran in none of the runs.
func idleStoresTo(name string, runs []*run, o *outline.Outline) []int {
	return slices.DeleteFunc(storesTo(name, o), func(line int) bool {
		_, canRun := runs[0].lines[line]
		return !canRun || slices.ContainsFunc(runs, func(r *run) bool { return r.lines[line] > 0 })
	})
}

func holdersOf(ctx context.Context, t *thing, runs []*run) (holders []*holder) {
	for _, name := range slices.Sorted(maps.Keys(runs[0].histories[t.rank])) {
		if ctx.Err() != nil {
			return nil
		}
		if h := bestHolderNamed(name, t, runs); h != nil {
			holders = append(holders, h)
		}
	}
	slices.SortStableFunc(holders, func(a, b *holder) int { return cmp.Compare(b.bits, a.bits) })
	if t.rank == 0 { // the others are copies, or chance
		return holders[:min(1, len(holders))]
	}
	const mostTimesLess = 8
	return slices.DeleteFunc(slices.Clone(holders), func(h *holder) bool {
		return mostTimesLess*h.bits < holders[0].bits || t.isBlurredBy(h.encoding) && !t.isBlurredBy(holders[0].encoding)
	})
}

// bestHolderNamed returns nil if a variable holds the thing in no view.
func bestHolderNamed(name string, t *thing, runs []*run) (best *holder) {
	// A view that tells fewer values apart also hits where the program is wrong, so it needs a clear lead.
	const leastLead = 1.25
	for v := range viewsOf(name, t, runs) {
		h := holderOf(v, t, runs)
		if h.bits >= leastForHolder && (best == nil || h.bits > leastLead*best.bits || h.bits > best.bits && !t.isBlurredBy(v.encoding)) {
			best = h
		}
	}
	return best
}

// viewsOf yields the plainest views first, and those win a tie.
func viewsOf(name string, t *thing, runs []*run) iter.Seq[view] {
	parts := partsOf(name, t.rank, runs)
	layouts := slices.DeleteFunc(layoutsOf(t.rank), func(l layout) bool { return beginsInPadding(l, name, t.rank, runs) })
	return func(yield func(view) bool) {
		for _, e := range slices.Concat(plainEncodings, t.renumberings()) {
			for _, l := range layouts {
				for _, part := range parts {
					if !yield(view{name, l, part, e}) {
						return
					}
				}
			}
		}
		if t.rank == 0 {
			return
		}
		for _, l := range layouts {
			for _, part := range parts {
				if v := (view{name: name, layout: l, part: part}); learnTable(&v, t, runs) && !yield(v) {
					return
				}
			}
			if t.rank == 2 && !yield(view{name, l, filledPart, encoding{isFlag: true}}) {
				return
			}
		}
	}
}

// beginsInPadding reports whether a list's first place in a layout never changes, while the next does. So it is in one whose indices begin at 1.
func beginsInPadding(l layout, name string, rank int, runs []*run) bool {
	changes := func(place int) bool {
		return slices.ContainsFunc(runs, func(r *run) bool {
			h := r.histories[rank][name]
			return h != nil && place < len(h.places) && slices.ContainsFunc(h.places[place], func(c change) bool { return c.cell.part(filledPart) != 0 })
		})
	}
	return rank == 1 && l.origin.cols == 0 && !changes(0) && changes(1)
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
