package diverge

import (
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

// reading is one run's variable, seen in one view.
type reading struct {
	view
	run     *run
	history *history
}

// readingOf is not ok if the run has no such variable.
func readingOf(r *run, rank int, v view) (_ reading, ok bool) {
	h := r.histories[rank][v.name]
	return reading{v, r, h}, h != nil
}

func (r reading) place(s problem.State, index int) int {
	row, col := r.indices(s, index)
	if row >= r.history.rows || col >= r.history.cols {
		return nowhere
	}
	return row*r.history.cols + col
}

// cellAt returns what the variable has for one of a state's cells after a step, and the step that wrote it, or -1.
func (r reading) cellAt(s problem.State, index, step int) (c *cell, writtenAt int) {
	place := r.place(s, index)
	c, changes := r.history.at(place, step)
	if changes == 0 {
		return c, -1
	}
	return c, r.history.changesOf(place)[changes-1].step
}

// differences returns the indices of a state's cells that the variable has otherwise after a step.
func (r reading) differences(s problem.State, step int) (indices []int) {
	for index, value := range s.Cells {
		if c, _ := r.cellAt(s, index, step); c.part(r.part) != r.of(value) {
			indices = append(indices, index)
		}
	}
	return indices
}

// reaches returns the first step, from one on, after which the variable has a state.
func (r reading) reaches(s problem.State, from int) (step int, ok bool) {
	step = max(from, r.history.changedAt[0])
	// Each cell moves the step on to when it next is right, until all agree.
	for index, agreeing := 0, 0; agreeing < len(s.Cells); index, agreeing = (index+1)%len(s.Cells), agreeing+1 {
		place, wanted := r.place(s, index), r.of(s.Cells[index])
		c, changes := r.history.at(place, step)
		if c.part(r.part) == wanted {
			continue
		}
		later := r.history.changesOf(place)[changes:]
		next := slices.IndexFunc(later, func(c change) bool { return c.cell.part(r.part) == wanted })
		if next < 0 {
			return 0, false
		}
		step, agreeing = later[next].step, 0
	}
	return step, step < len(r.run.steps)
}

// leaves returns the first step after one that changes any of a state's cells, or else the number of steps.
func (r reading) leaves(s problem.State, from int) int {
	first := len(r.run.steps)
	for index := range s.Cells {
		place := r.place(s, index)
		now, changes := r.history.at(place, from)
		for _, c := range r.history.changesOf(place)[changes:] {
			if c.step >= first || c.cell.part(r.part) != now.part(r.part) {
				first = min(first, c.step)
				break
			}
		}
	}
	return first
}

// rest is a stay of a variable in one state.
type rest struct {
	// step begins it, and level is the lowest that the program comes to during it.
	step, level int
	// pauses is how often the program came as low on the way there, with the variable in some other state.
	pauses int
}

// anyNumber is above every level and every count.
const anyNumber = 1 << 30

// restIn is reaches for a state that the variable still has when the program comes down to a level, and after few other
// pauses. Any small state turns up by chance in the end, or in the middle of a loop.
func (r reading) restIn(s problem.State, from, level, mostPauses int) (found rest, ok bool) {
	const mostTries = 8
	next := from
	for range mostTries {
		found.step, ok = r.reaches(s, next)
		if !ok {
			break
		}
		next = r.leaves(s, found.step)
		found.level = slices.Min(r.run.levels[found.step:next])
		found.pauses = r.history.pausesIn(from, found.step, found.level, mostPauses+1)
		if (found.level <= level || next == len(r.run.steps)) && found.pauses <= mostPauses {
			return found, true
		}
	}
	return found, false
}

// writersIn returns the lines that change the variable after one step, up to and with another.
func (r reading) writersIn(from, to int) (lines []int) {
	for _, step := range r.history.changesAfter(from) {
		if step > to {
			break
		}
		lines = withLine(lines, r.run.steps[step].Line)
	}
	return lines
}

// hasEndedBefore reports whether a state is the last of its phase, and the variable stayed in the one before it.
func (r reading) hasEndedBefore(g gap) bool {
	phase, before := r.run.states[g.index].Phase, r.run.stateOf(g.after)
	isLast := !slices.ContainsFunc(r.run.states[g.index+1:], func(later problem.State) bool { return later.Phase == phase })
	return isLast && before != nil && !before.Phase.IsStart && r.leaves(*before, g.after.step) == len(r.run.steps)
}

// hasAllCells reports whether the variable is large enough for a state after a step.
func (r reading) hasAllCells(s problem.State, step int) bool {
	if len(s.Cells) == 0 {
		return false
	}
	last, _ := r.cellAt(s, len(s.Cells)-1, step)
	return last != noCell
}
