package diverge

import (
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
	// isPresumed is true if it has never been seen to have that phase.
	isPresumed bool
}

// course is how a holder does on the counterexample.
type course struct {
	holder *holder
	hits   []int // the states that it has, of those that say anything
	misses []miss
	// isComplete is true if it has had its last state, and kept it.
	isComplete bool
}

// provesSimulation reports whether it shows that a whole simulation was played right.
func (c course) provesSimulation() bool {
	return c.isComplete && len(c.hits) > 0 && c.holder.thing.rank > 0 && c.holder.isSure()
}

// follow takes a holder through its thing's states, up to the first that it should have and does not.
func follow(h *holder, r reading) (c course) {
	c.holder = h
	indices := r.run.statesOf(h.thing.Thing, len(r.run.states))
	last, longestWait := miss{reading: r, holder: h}, 0
	var branches []miss
	for n, index := range indices {
		m := last
		m.index, m.state, m.isPresumed = index, r.run.states[index], !h.trusts(r.run.states[index].Phase)
		phase, own := m.state.Phase, h.scores[m.state.Phase]
		if own == nil {
			continue
		}
		step, isHit := r.restsIn(m.state, m.from, h.levelOf(phase))
		switch {
		case !isHit && m.isPresumed && (own.skips > 0 || phase.IsStart):
		case isHit && m.isPresumed && n > 0: // perhaps by chance, so the next state is looked for from where the last was
		case isHit:
			if isNews(h.encoding, r.run.states, indices, n) {
				c.hits, c.misses = append(c.hits, index), nil
			}
			reached := m
			reached.before, reached.from = &r.run.states[index], step
			if phase.InAnyOrder {
				branches = append(branches, reached)
			} else {
				last, longestWait = reached, max(longestWait, step-m.from)
			}
		case !r.run.isWhole && (phase.InAnyOrder || len(r.run.steps)-m.from < 4*max(longestWait, h.longestWait)+1000), own.earlyEnds >= 2 && r.hasEndedBefore(index, m.from):
			return c
		case slices.ContainsFunc(c.misses, func(earlier miss) bool { return earlier.state.Phase == phase }): // a whole round is lost
			return c
		default:
			c.misses = append(c.misses, located(m, branches))
			if h.goesWithFailing(phase) && own.skips == 0 {
				return c
			}
		}
	}
	if end, isKnown := lastStateOf(r.run, indices); isKnown && len(c.misses) == 0 && h.trusts(end.Phase) {
		last.index, last.state, last.step = len(r.run.states), end, len(r.run.steps)-1
		last.cells = r.differences(end, last.step)
		c.isComplete = len(last.cells) == 0 || h.rightEnds == 0
		if len(last.cells) > 0 && h.rightEnds >= 3 && h.rightEnds >= 3*h.otherEnds {
			c.misses = append(c.misses, last)
		}
	}
	return c
}

// located gives a miss the moment at which the variable comes nearest to its state. branches are those of a search that it has had.
func located(m miss, branches []miss) miss {
	isBranch := m.state.Phase.InAnyOrder
	rests := restsAfter(m)
	if len(rests) > 1 && !isBranch && isOnTheWay(m, rests[1]) { // so it did try
		rests = rests[1:]
	}
	for i, step := range rests {
		if cells := m.differences(m.state, step); len(cells) > 0 && (i == 0 || m.cells == nil || len(cells) < len(m.cells)) {
			m.step, m.cells = step, cells
		}
	}
	for _, branch := range branches {
		if m.from < branch.from && branch.from < m.step {
			m.before, m.from = branch.before, branch.from
		}
	}
	return m
}

// isOnTheWay reports whether the lines that change the variable up to a step are those that bring about the phase in other runs.
func isOnTheWay(m miss, step int) bool {
	return slices.ContainsFunc(writersIn(m.reading, m.from, step), func(line int) bool { return slices.Contains(m.holder.writers[m.state.Phase], line) })
}

// restsAfter returns the first steps at which the program pauses between two changes to a variable, after the last
// right state. The first is in that state.
func restsAfter(m miss) (rests []int) {
	const inARound, inASearch = 6, 400
	type pause struct{ step, level int }
	var pauses []pause
	from, level := max(m.from, m.history.changedAt[0]), m.holder.levelOf(m.state.Phase)
	for from < len(m.run.steps) && len(pauses) < 20*inASearch {
		to := m.leaves(m.state, from)
		lowest := m.run.lowestStep(from, to)
		pauses, from = append(pauses, pause{lowest, m.run.levels[lowest]}), to
	}
	most := inARound
	if m.state.Phase.InAnyOrder {
		most = inASearch
	}
	if level == anyLevel && len(pauses) > 2 && m.holder.thing.rank > 0 {
		level = slices.MinFunc(pauses[1:len(pauses)-1], func(a, b pause) int { return a.level - b.level }).level + 2*flag(m.state.Phase.InAnyOrder)
	}
	for i, p := range pauses {
		if len(rests) < most && (i == 0 || i == len(pauses)-1 || p.level <= level) {
			rests = append(rests, p.step)
		}
	}
	if m.holder.thing.rank == 0 {
		return rests[:min(2, len(rests))]
	}
	return rests
}
