package shrink

import (
	"github.com/banrye/banrye/internal/input"
)

// grain is how short a run a pass goes down to. Every pass gets its few coarse
// tries before any spends thousands on single items.
type grain bool

const (
	coarsely grain = true
	finely   grain = false
)

func (g grain) shortest(length int) int {
	if g == coarsely {
		return max(1, length/8)
	}
	return 1
}

// dropItems removes runs of items with their count: long runs first, because
// most of a failing input is beside the point.
func dropItems(r *run, g grain) {
	eachDimension(r, func(current func() dimension) {
		for size := min(current().room, current().length()); size >= g.shortest(current().length()); size = halve(size) {
			for start := 0; start < current().length() && size <= current().room && r.going(); {
				if !r.try(current().cutAt(start, size)) {
					start += size
				}
			}
		}
		for dropped := g == finely; dropped; {
			dropped = dropAcross(r, current())
		}
	})
}

func halve(size int) int {
	if size == 1 {
		return 0
	}
	return (size + 1) / 2
}

// dropAcross removes a row together with a column of another number, which is
// all that is left when the cells that matter lie off the diagonal.
func dropAcross(r *run, d dimension) bool {
	if len(d.axes) < 2 || d.room == 0 {
		return false
	}
	length := d.length()
	colStep := 1
	if length > 12 { // every pair would be too many, so only the first and last column
		colStep = length - 1
	}
	for row := 0; row < length && r.going(); row++ {
		for col := 0; col < length; col += colStep {
			if r.try(d.cut(1, row, col)) {
				return true
			}
		}
	}
	return false
}

// mergeNeighbours replaces two items by one that holds their sums. Where items are
// steps, as spins and moves are, dropping one would shift all those after it.
func mergeNeighbours(r *run) {
	eachDimension(r, func(current func() dimension) {
		for at := 0; at+1 < current().length() && current().room > 0 && len(current().axes) == 1 && r.going(); {
			if !merge(r, current(), at, at+1) && !merge(r, current(), at+1, at) {
				at++
			}
		}
	})
}

func merge(r *run, d dimension, from, into int) bool {
	items := d.axes[0][0].Items
	gone, kept := items[from].Values(), items[into].Values()
	if len(gone) != len(kept) || len(gone) > 4 {
		return false
	}
	edit := d.cutAt(from, 1)
	for i, n := range kept {
		if n.Field.Kind == input.Integer && gone[i].Field.Kind == input.Integer {
			edit.Set[n] = n.Value + gone[i].Value
		}
	}
	return r.try(edit)
}
