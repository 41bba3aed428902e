package diverge

import (
	"cmp"
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

// How much is tried to learn a table.
const (
	statesForTable = 6
	restsForTable  = 24
	// mostRecoded keeps a table from explaining any grid whose cells all differ.
	mostRecoded = 6
)

// recoding is one entry of a table.
type recoding struct{ from, to int }

// learnTable gives a view the numbers that a program has for some of the reference's, such as -1 for a wall. Wherever the
// variable is some state with a few numbers replaced, those get a vote. It reports whether any is replaced.
func learnTable(v *view, t *thing, runs []*run) bool {
	votes := map[recoding]int{}
	for _, r := range runs {
		read, exists := readingOf(r, t.rank, *v)
		if !exists {
			continue
		}
		rests := longestRests(read.history)
		for _, index := range slices.Concat(r.testsOf(t.Thing, statesForTable)...) {
			for entry := range recodingsOf(read, r.states[index], rests) {
				votes[entry]++
			}
		}
	}
	v.table = map[int]int{}
	leastVotedFirst := func(a, b recoding) int {
		return cmp.Or(votes[a]-votes[b], flag(a.from == a.to)-flag(b.from == b.to), a.to-b.to)
	}
	for _, entry := range slices.SortedFunc(maps.Keys(votes), leastVotedFirst) {
		if votes[entry] >= 2 {
			v.table[entry.from] = entry.to
		}
	}
	// A program may leave some things off its board, but it does not take an empty cell for one of them.
	if empty := v.table[0]; v.table[empty] == empty {
		delete(v.table, 0)
	}
	maps.DeleteFunc(v.table, func(from, to int) bool { return from == to })
	return len(v.table) > 0 && len(v.table) <= 2*mostRecoded
}

// longestRests returns the first changes after which the program leaves the most loops, in their order.
func longestRests(h *history) (steps []int) {
	const considered = 2000
	changes := make([]int, min(considered, len(h.changedAt)))
	for i := range changes {
		changes[i] = i
	}
	slices.SortStableFunc(changes, func(a, b int) int { return h.levelAfter[a] - h.levelAfter[b] })
	for _, i := range changes[:min(restsForTable, len(changes))] {
		steps = append(steps, h.changedAt[i])
	}
	return steps
}

// recodingsOf returns the table that tells the most numbers apart, of those under which the variable is a state after one of some steps.
func recodingsOf(r reading, s problem.State, steps []int) (best map[recoding]bool) {
	mostTold := 1
	for _, step := range steps {
		table, fits := tableAt(r, s, step)
		told := map[int]bool{}
		for _, to := range table {
			told[to] = true
		}
		if fits && len(told) > mostTold {
			mostTold, best = len(told), map[recoding]bool{}
			for from, to := range table {
				best[recoding{from, to}] = true
			}
		}
	}
	return best
}

func tableAt(r reading, s problem.State, step int) (table map[int]int, fits bool) {
	table, recoded := map[int]int{}, 0
	for index, from := range s.Cells {
		c, _ := r.cellAt(s, index, step)
		to, isKnown := table[from]
		if !isKnown {
			to = c.part(r.part)
			table[from], recoded = to, recoded+flag(from != to)
		}
		if c == noCell || c.part(r.part) != to || recoded > mostRecoded {
			return nil, false
		}
	}
	// Most cells must confirm the table rather than make it.
	return table, len(s.Cells) >= len(table)+2*recoded
}
