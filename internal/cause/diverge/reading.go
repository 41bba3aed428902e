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

// restsIn is reaches for a state that the variable still has when the program comes down to a level. One that it merely passes through does not count.
func (r reading) restsIn(s problem.State, from, level int) (step int, ok bool) {
	for {
		step, ok = r.reaches(s, from)
		if !ok || len(s.Shape) == 0 && !r.goesStraightTo(s, from, step) {
			return 0, false
		}
		if level == anyLevel {
			return step, true
		}
		from = r.leaves(s, step)
		if from == len(r.run.steps) || slices.ContainsFunc(r.run.levels[step:from], func(l int) bool { return l <= level }) {
			return step, true
		}
	}
}

// anyLevel is above every level.
const anyLevel = 1 << 30

// goesStraightTo reports whether a number takes no detour between two steps. Many pass through a small number by chance.
func (r reading) goesStraightTo(s problem.State, from, to int) bool {
	const mostDetours = 1 // such as a step that is taken back
	before, first := r.history.at(0, from)
	_, last := r.history.at(0, to)
	detours, previous, wanted := 0, before.part(r.part), r.of(s.Cells[0])
	for _, c := range r.history.places[0][first:last] {
		value := c.cell.part(r.part)
		detours += flag(value < min(previous, wanted) || value > max(previous, wanted))
		previous = value
	}
	if s.Phase.IsStart && from == 0 {
		return last <= 1+mostDetours
	}
	return from == 0 || detours <= mostDetours
}

// hasEndedBefore reports whether a state is the last of its phase, and the program stopped within a round of it. It
// had an earlier one of that phase after some step, unless that is 0.
func (r reading) hasEndedBefore(index, earlier int) bool {
	s := r.run.states[index]
	isLast := !slices.ContainsFunc(r.run.states[index+1:], func(later problem.State) bool { return later.Phase == s.Phase })
	if !isLast || earlier == 0 {
		return false
	}
	// The variable then ends in one of the states before.
	for _, before := range slices.Backward(r.run.states[:index]) {
		if before.Phase.Thing == s.Phase.Thing && len(r.differences(before, len(r.run.steps))) == 0 {
			return true
		}
		if before.Phase == s.Phase {
			break
		}
	}
	return false
}

// hasAllCells reports whether the variable is large enough for a state after a step.
func (r reading) hasAllCells(s problem.State, step int) bool {
	last, _ := r.cellAt(s, len(s.Cells)-1, step)
	return last != noCell
}
