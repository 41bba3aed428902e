package diverge

import (
	"cmp"
	"math"
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

// hit is a state that a variable has had.
type hit struct {
	// index is the state's, and step the one after which the variable has it. level is the lowest at which it stays so.
	index, step, level int
	// previous is the hit before it in its test. Before the first of a test is one with the index noState.
	previous *hit
	// skipped are the states between the two that differ from the earlier one, and which the variable never had.
	skipped []int
	// isNews is false if the state is like the one before it. bits is its evidence, and sum that of the way up to it.
	isNews    bool
	bits, sum float64
}

const noState = -1

// course is how a variable goes through the states of one thing in one run.
type course struct {
	hits []*hit
	// lost are the states after the last hit of a test that it never had, up to a round of them.
	lost []gap
	// absent are the branches of a search that it never had.
	absent []gap
	// isCut is true if the recording ended before the variable could have had them all.
	isCut bool
}

// gap is a state that a variable never had.
type gap struct {
	index int
	after *hit
}

// skipped returns the states that it left out on its way to later ones.
func (c course) skipped() (gaps []gap) {
	for _, h := range c.hits {
		for _, index := range h.skipped {
			gaps = append(gaps, gap{index, h.previous})
		}
	}
	return gaps
}

// follower takes a variable through a thing's states.
type follower struct {
	reading
	thing *thing
	// habits are those of the phases that it is known to keep, if any are known yet.
	habits map[*problem.Phase]*habit
}

// follow goes through at most some states.
func (f follower) follow(most int) (c course) {
	from := 0
	for _, indices := range f.run.testsOf(f.thing.Thing, most) {
		isBranch := func(index int) bool { return f.run.states[index].Phase.InAnyOrder }
		inOrder := slices.DeleteFunc(slices.Clone(indices), isBranch)
		last := f.bestWay(&hit{index: noState, step: from}, inOrder)
		first := len(c.hits)
		for h := last; h.index != noState; h = h.previous {
			c.hits = slices.Insert(c.hits, first, h)
		}
		lost := f.newsAfter(last, inOrder, len(f.run.states))
		if len(lost) > 0 && f.isCutAfter(last, c.hits) {
			c.isCut = true
			return c
		}
		for _, index := range lost {
			c.lost = append(c.lost, gap{index, last})
		}
		for _, index := range slices.DeleteFunc(indices, func(index int) bool { return !isBranch(index) }) {
			c = f.withBranch(c, index, hitBefore(last, index))
		}
		from = last.step
	}
	return c
}

// bestWay returns the last hit of the series that has the most evidence. A variable may lack some phases, and have others
// by chance, so several series are kept open.
func (f follower) bestWay(start *hit, indices []int) *hit {
	const mostOpen = 3
	best, open := start, []*hit{start}
	for _, index := range indices {
		// A series ends once it has gone a whole round without a hit.
		open = slices.DeleteFunc(open, func(h *hit) bool {
			return slices.ContainsFunc(f.newsAfter(h, indices, index), func(skipped int) bool { return f.run.states[skipped].Phase == f.run.states[index].Phase })
		})
		for _, previous := range open {
			if next := f.hitAfter(previous, index, f.newsAfter(previous, indices, index)); next != nil {
				open = append(open, next)
				break
			}
		}
		slices.SortStableFunc(open, func(a, b *hit) int { return cmp.Or(cmp.Compare(b.sum, a.sum), b.index-a.index) })
		open = open[:min(len(open), mostOpen)]
		if len(open) == 0 {
			break
		}
		if open[0].sum >= best.sum {
			best = open[0]
		}
	}
	return best
}

// newsAfter returns the states between a hit and another state that differ from the hit's, one of each phase.
func (f follower) newsAfter(h *hit, indices []int, end int) (news []int) {
	from, _ := slices.BinarySearch(indices, h.index+1)
	for _, index := range indices[from:] {
		s := f.run.states[index]
		if index >= end || slices.ContainsFunc(news, func(earlier int) bool { return f.run.states[earlier].Phase == s.Phase }) {
			break
		}
		if len(news) > 0 || h.index == noState || !f.areAlike(s, f.run.states[h.index]) {
			news = append(news, index)
		}
	}
	return news
}

// hitAfter returns nil unless the variable has a state soon after a hit.
func (f follower) hitAfter(previous *hit, index int, skipped []int) *hit {
	s, before := f.run.states[index], f.run.stateOf(previous)
	h := &hit{index: index, step: previous.step, level: previous.level, previous: previous, skipped: skipped, sum: previous.sum}
	if before != nil && len(skipped) == 0 && f.areAlike(s, *before) {
		return h
	}
	found, ok := f.restIn(s, previous.step, f.levelOf(s.Phase), f.mostPauses(s, previous))
	if !ok {
		return nil
	}
	h.step, h.level, h.isNews = found.step, found.level, true
	if before == nil && len(skipped) > 0 {
		before = &f.run.states[skipped[len(skipped)-1]]
	}
	if f.run.growing[s.Phase.Thing] || f.hasAllCells(s, h.step) {
		h.bits = f.thing.surpriseOf(f.reading, before, s) - f.thing.costOfPauses(found.pauses)
	}
	h.sum += h.bits - f.costOfSkipping(skipped)
	if f.habits[s.Phase] != nil { // it is expected, however little it says
		h.sum += leastForSkipping
	}
	return h
}

// mostPauses is how often a variable may stand in other states on its way to the next of the reference's.
func (f follower) mostPauses(s problem.State, previous *hit) int {
	switch {
	case previous.index == noState && previous.step > 0: // an earlier test may have gone on for long
		return anyNumber
	case s.Phase.IsStart || f.thing.rank == 0:
		return 4
	}
	return 12
}

// levelOf is the highest at which a hit counts.
func (f follower) levelOf(phase *problem.Phase) int {
	if own := f.habits[phase]; own != nil && own.rests > 2 {
		return own.level
	}
	return anyNumber
}

// costOfSkipping is the evidence against a series that leaves out some states. On a small input, a variable
// that has gone wrong may well come to a later one.
func (f follower) costOfSkipping(skipped []int) (bits float64) {
	for _, index := range skipped {
		phase := f.run.states[index].Phase
		if own := f.habits[phase]; own != nil {
			bits += 2 * math.Log2(float64(own.hits+1)/float64(own.skipped+1))
		} else if phase.IsStart {
			bits++
		}
	}
	return bits
}

// isCutAfter reports whether the recording ends too soon after a hit to say that the next was missed.
func (f follower) isCutAfter(last *hit, hits []*hit) bool {
	const leastSteps = 5000
	longestWait := 0
	for _, h := range hits {
		longestWait = max(longestWait, h.step-h.previous.step)
	}
	return !f.run.isWhole && len(f.run.steps)-last.step < 4*longestWait+leastSteps
}

// withBranch looks for a branch of a search at any time after the hit from which that began.
func (f follower) withBranch(c course, index int, after *hit) course {
	const costOfAnyTime = 2
	s, before := f.run.states[index], f.run.stateOf(after)
	if before != nil && f.areAlike(s, *before) {
		return c
	}
	step, ok := f.reaches(s, after.step)
	for ok && f.history.onlyClears(step) && f.isUniform(s) { // a new array is no emptied board
		step, ok = f.reaches(s, f.leaves(s, step))
	}
	switch {
	case ok:
		bits := max(0, f.thing.surpriseOf(f.reading, before, s)-costOfAnyTime) * float64(flag(f.hasAllCells(s, step)))
		c.hits = append(c.hits, &hit{index: index, step: step, previous: after, isNews: true, bits: bits})
	case f.run.isWhole:
		c.absent = append(c.absent, gap{index, after})
	default:
		c.isCut = true
	}
	return c
}

// hitBefore returns the last hit of a series that comes before a state.
func hitBefore(last *hit, index int) *hit {
	for last.index > index {
		last = last.previous
	}
	return last
}
