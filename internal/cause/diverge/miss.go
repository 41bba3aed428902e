package diverge

import (
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

// miss is a state that a holder does not have on the counterexample.
type miss struct {
	reading
	holder *holder
	// index is the state's, or the number of states if the holder had them all and then changed.
	index int
	state problem.State
	// before is the last state that it had, or nil, and from the step after which it had that.
	before *problem.State
	from   int
	// step is the one after which it should have had the state.
	step  int
	cells []int // those that differ then
}

func (m miss) isAtEnd() bool { return m.index == len(m.run.states) }

// outcome is how a holder does on the counterexample.
type outcome struct {
	holder *holder
	course
	// misses may be the first fault. They are of one round, or else branches of a search.
	misses []miss
}

// outcomeOf is for a run that has the holder's variable.
func outcomeOf(h *holder, failing *run) outcome {
	f := h.followerIn(failing)
	o := outcome{holder: h, course: f.follow(len(failing.states))}
	for _, g := range firstGaps(h, f.reading, o.course) {
		if m := located(missAt(h, f.reading, g), o.hits); len(m.cells) > 0 {
			o.misses = append(o.misses, m)
		}
	}
	if len(o.misses)+len(o.lost) == 0 {
		o.misses = changesAfterEnd(h, f.reading, o.hits)
	}
	return o
}

func missAt(h *holder, r reading, g gap) miss {
	return miss{reading: r, holder: h, index: g.index, state: r.run.states[g.index], before: r.run.stateOf(g.after), from: g.after.step}
}

// firstGaps returns the first states that a holder lacks, of those that it can be expected to have.
func firstGaps(h *holder, r reading, c course) (gaps []gap) {
	if len(c.lost) > 0 && h.habitIn(r.run.states[c.lost[0].index].Phase).earlyEnds > 1 && r.hasEndedBefore(c.lost[0]) {
		return nil
	}
	for _, g := range c.lost {
		if phase := r.run.states[g.index].Phase; h.keeps(phase) || !h.skips(phase) && !phase.IsStart {
			gaps = append(gaps, g)
		}
	}
	for _, g := range c.absent {
		phase := r.run.states[g.index].Phase
		neverSearches := h.habitIn(phase).bits == 0 && len(h.idleStores) > 0
		if len(gaps) == 0 && (h.keeps(phase) || neverSearches) {
			gaps = append(gaps, g)
		}
	}
	return gaps
}

// changesAfterEnd returns the miss of a holder that has had all its states, and should have stayed in the last.
func changesAfterEnd(h *holder, r reading, hits []*hit) []miss {
	end, isKnown := r.run.lastStateOf(h.thing.Thing)
	lastStep := len(r.run.steps) - 1
	if !isKnown || len(hits) == 0 {
		return nil
	}
	cells := r.differences(end, lastStep)
	if len(cells) == 0 {
		return nil
	}
	last := hits[len(hits)-1]
	left := r.leaves(end, last.step)
	// If the line that changes it is that of a phase which should have changed nothing, the miss is in that phase.
	for _, idle := range hits {
		phase := r.run.states[idle.index].Phase
		if !idle.isNews && idle.step == last.step && h.otherEnds <= h.rightEnds && h.writes(phase, r.writersIn(last.step, left)) {
			if m := located(missAt(h, r, gap{idle.index, idle.previous}), hits); len(m.cells) > 0 {
				return []miss{m}
			}
		}
	}
	if !h.keepsEnd() || !h.keeps(end.Phase) {
		return nil
	}
	return []miss{{reading: r, holder: h, index: len(r.run.states), state: end, before: &end, from: last.step, step: lastStep, cells: cells}}
}

// hasHad reports whether the holder has come to a state of some kind, in a phase that it keeps.
func (o outcome) hasHad(r *run, isOfKind func(index int) bool) bool {
	return slices.ContainsFunc(o.hits, func(h *hit) bool { return h.isNews && isOfKind(h.index) && o.holder.keeps(r.states[h.index].Phase) })
}

// isComplete reports whether the holder has had every state that it can be expected to have.
func (o outcome) isComplete() bool { return len(o.misses) == 0 && !o.isCut }

// isOnlyInAnotherOrder reports whether the variable has the cells of the state, each in some place.
func (m miss) isOnlyInAnotherOrder() bool {
	surplus := map[int]int{}
	for _, index := range m.cells {
		c, _ := m.cellAt(m.state, index, m.step)
		surplus[c.part(m.part)]++
		surplus[m.of(m.state.Cells[index])]--
	}
	return !slices.ContainsFunc(slices.Collect(maps.Values(surplus)), func(count int) bool { return count != 0 })
}

// located gives a miss the moment at which the variable comes nearest to its state.
func located(m miss, hits []*hit) miss {
	isBranch := m.state.Phase.InAnyOrder
	rests := restsAfter(m)
	if len(rests) > 1 && !isBranch && m.holder.writes(m.state.Phase, m.writersIn(m.from, rests[1])) { // so it did try
		rests = rests[1:]
	}
	for i, step := range rests {
		cells := m.differences(m.state, step)
		hasTriedThose := i == 1 && !isBranch && m.holder.thing.rank > 0 && slices.Equal(cells, m.cells)
		if len(cells) > 0 && (m.cells == nil || len(cells) < len(m.cells) || hasTriedThose) {
			m.step, m.cells = step, cells
		}
	}
	for _, h := range hits {
		if isBranch && m.from < h.step && h.step < m.step {
			m.before, m.from = m.run.stateOf(h), h.step
		}
	}
	return m
}

// restsAfter returns the first steps at which the program pauses between two changes to a variable, after the last
// right state. The first is in that state.
func restsAfter(m miss) (rests []int) {
	const inARound, inASearch = 6, 400
	var pauses []rest
	from := max(m.from, m.history.changedAt[0])
	for from < len(m.run.steps) && len(pauses) < 20*inASearch {
		to := m.leaves(m.state, from)
		lowest := m.run.lowestStep(from, to)
		pauses, from = append(pauses, rest{step: lowest, level: m.run.levels[lowest]}), to
	}
	most := inARound
	switch {
	case m.state.Phase.InAnyOrder:
		most = inASearch
	case m.holder.thing.rank == 0:
		most = 2
	}
	level := m.holder.followerIn(m.run).levelOf(m.state.Phase)
	if level == anyNumber && len(pauses) > 2 && m.holder.thing.rank > 0 {
		level = slices.MinFunc(pauses[1:len(pauses)-1], func(a, b rest) int { return a.level - b.level }).level + 2*flag(m.state.Phase.InAnyOrder)
	}
	for i, p := range pauses {
		if len(rests) < most && (i == 0 || i == len(pauses)-1 || p.level <= level) {
			rests = append(rests, p.step)
		}
	}
	return rests
}
