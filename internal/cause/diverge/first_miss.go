package diverge

import (
	"cmp"
	"slices"
)

// firstMiss chooses among the misses of all the holders.
func firstMiss(outcomes []outcome) (first miss, found bool) {
	var misses []miss
	for _, o := range outcomes {
		sound := slices.DeleteFunc(slices.Clone(o.misses), func(m miss) bool { return !isSound(m, outcomes) })
		if len(sound) > 0 {
			misses = append(misses, likeliestOf(sound))
		}
	}
	if len(misses) == 0 {
		return first, false
	}
	if sure := slices.DeleteFunc(slices.Clone(misses), func(m miss) bool { return isInDoubt(m, outcomes) }); len(sure) > 0 {
		misses = sure
	}
	// Of the things at one moment, one that the program is known to keep comes first.
	earliest := slices.MinFunc(misses, func(a, b miss) int { return a.index - b.index })
	misses = slices.DeleteFunc(misses, func(m miss) bool {
		return m.index != earliest.index && (m.isAtEnd() || m.state.When != earliest.state.When)
	})
	isPresumed := func(m miss) int { return flag(!m.holder.keeps(m.state.Phase)) }
	return slices.MinFunc(misses, func(a, b miss) int { return cmp.Or(isPresumed(a)-isPresumed(b), a.index-b.index, a.step-b.step) }), true
}

// earlierInItsRound returns a state that another thing left out just before a miss, or else that miss. Such a thing
// came back on course, but on a small input that is easily chance.
func earlierInItsRound(m miss, outcomes []outcome) miss {
	for _, o := range outcomes {
		for _, g := range o.skipped() {
			s := m.run.states[g.index]
			isUnusual := o.holder.thing != m.holder.thing && o.holder.thing.rank > 0 && !s.Phase.IsStart && o.holder.habitIn(s.Phase).skipped == 0
			// The program is known to have that moment, since the miss's own variable was last right in it.
			if isUnusual && g.index < m.index && m.before != nil && m.before.When == s.When {
				if earlier := located(missAt(o.holder, o.holder.followerIn(m.run).reading, g), o.hits); len(earlier.cells) > 0 {
					return earlier
				}
			}
		}
	}
	return m
}

// likeliestOf chooses among a holder's misses in one round. The program may merge a phase with the next.
func likeliestOf(misses []miss) miss {
	best := misses[0]
	for _, m := range misses[1:] {
		isNearer := 2*len(m.cells) <= len(best.cells) || len(m.cells) <= len(best.cells) && m.holder.keeps(m.state.Phase)
		// Only those cells are wrong that the later phase changes.
		isItsWork := m.step == best.step && slices.Equal(m.cells, best.cells) && m.holder.thing.rank > 0 &&
			!slices.ContainsFunc(m.cells, func(index int) bool { return m.state.Cells[index] == best.state.Cells[index] })
		if isItsWork || isNearer && !best.holder.keeps(best.state.Phase) {
			best = m
		}
	}
	return best
}

// isSound reports whether a miss is the program's fault, and not merely another way to keep the thing.
func isSound(m miss, outcomes []outcome) bool {
	h, phase := m.holder, m.state.Phase
	isElsewhere := slices.ContainsFunc(outcomes, func(other outcome) bool {
		goesOn := other.hasHad(m.run, func(index int) bool { return index >= m.index })
		takesOver := !h.keeps(phase) && other.holder.keeps(phase)
		return other.holder != h && other.holder.thing == h.thing && (goesOn || takesOver)
	})
	isChanged := h.isLive || len(h.idleStores) > 0
	switch {
	case h.thing.rank == 0:
		isReliable := h.goesWithFailing() || h.keepsEnd() || len(h.rightRuns) <= 2 && h.isSure()
		return isChanged && isReliable && h.otherEnds <= h.rightEnds
	case h.keeps(phase) && h.goesWithFailing():
		return true
	case isElsewhere:
		return false
	}
	// Either the program is right only where the thing hardly changes, or its fault seldom reaches the output. But a list may just be in another order.
	return h.goesWithFailing() || isChanged && (h.thing.rank == 2 || h.keeps(phase) || !m.isOnlyInAnotherOrder())
}

// isInDoubt reports whether a holder is often without a phase, and another has the same moment right.
func isInDoubt(m miss, outcomes []outcome) bool {
	h := m.holder
	isUsual := h.habitIn(m.state.Phase).skipped > 1 || (h.keeps(m.state.Phase) || !h.isLive) && 2*h.lostRightRuns() > len(h.rightRuns)
	return isUsual && !m.isAtEnd() && slices.ContainsFunc(outcomes, func(other outcome) bool {
		return other.hasHad(m.run, func(index int) bool { return m.run.states[index].When == m.state.When })
	})
}
