package diverge

import "github.com/banrye/banrye/internal/problem"

// score is how a variable, in some view, has done on one phase in all the runs. Only a state that differs
// from the one before it counts as a hit, and a run ends at its first miss.
type score struct {
	hits, rightHits int
	// ownHits are those of states that differ from the next as well, which a program that merges two phases never has.
	ownHits             int
	misses, rightMisses int
	// earlyEnds are the right runs that stopped just before the phase's last state, which the answer did not need.
	earlyEnds int
	// skips are the runs that missed it, and went on to have a later state.
	skips int
	// comebacks are the runs that had it again after a miss, and longestRun is the most hits in one run.
	comebacks, longestRun int
}

// isTrusted reports whether the variable has the phase, unless the program has gone wrong. A right run may miss, since a fault need not reach the output.
func (s score) isTrusted(phase *problem.Phase, rank int) bool {
	least := 2
	if rank == 0 { // many variables have a few small numbers by chance
		least = 5
	}
	switch {
	case s.hits < least:
		return false
	case phase.InAnyOrder: // a program may prune its search
		return s.rightMisses == 0 || s.hits > 10*s.rightMisses
	case phase.IsStart:
		return s.hits > least*s.misses
	}
	return s.rightMisses <= s.hits/3 && s.skips == 0 || s.ownHits >= 2*least && s.ownHits > 3*s.skips
}

// scores are by phase.
type scores map[*problem.Phase]*score

// mostScoredStates are those of one thing in one run.
const mostScoredStates = 60

func scoresOf(v view, t thing, runs []*run) scores {
	const runsToShowAnything = 6
	all := scores{}
	for i, r := range runs {
		if read, exists := readingOf(r, t.rank, v); exists {
			all.add(read, r.statesOf(t.Thing, mostScoredStates))
		}
		if i == runsToShowAnything && all.hits() == 0 {
			break
		}
	}
	return all
}

// hitsByChance holds each run against the states of another input.
func hitsByChance(v view, t thing, runs []*run) int {
	mixed := make([]*run, len(runs))
	for i, r := range runs {
		own, other := *r, runs[(i+1)%len(runs)]
		own.states, own.growing = other.states, other.growing
		mixed[i] = &own
	}
	return scoresOf(v, t, mixed).hits()
}

// add follows each phase on its own, so that one which the program lacks does not disturb the others.
func (all scores) add(r reading, indices []int) {
	states := r.run.states
	reachedAt, missedAt, lastHit := map[*problem.Phase]int{}, map[*problem.Phase]int{}, -1
	hitsOf, isBack := map[*problem.Phase]int{}, map[*problem.Phase]bool{}
	for n, index := range indices {
		s := states[index]
		if all[s.Phase] == nil {
			all[s.Phase] = &score{}
		}
		own := all[s.Phase]
		_, hasMissed := missedAt[s.Phase]
		if hasMissed && !s.Phase.InAnyOrder && (hitsOf[s.Phase] == 0 || isBack[s.Phase]) {
			continue
		}
		step, isHit := r.restsIn(s, reachedAt[s.Phase], anyLevel)
		switch {
		case hasMissed && !s.Phase.InAnyOrder:
			isBack[s.Phase] = isHit && step > reachedAt[s.Phase] && isNews(r.encoding, states, indices, n)
			own.comebacks += flag(isBack[s.Phase])
			continue
		case !isHit && !r.run.isWhole:
			missedAt[s.Phase] = len(states)
		case !isHit && !r.run.failed && r.hasEndedBefore(index, reachedAt[s.Phase]):
			own.earlyEnds++
		case !isHit:
			missedAt[s.Phase] = index
			own.misses, own.rightMisses = own.misses+1, own.rightMisses+flag(!r.run.failed)
		case isNews(r.encoding, states, indices, n) && (r.run.growing[s.Phase.Thing] || r.hasAllCells(s, step)):
			lastHit = index
			hitsOf[s.Phase]++
			own.longestRun = max(own.longestRun, hitsOf[s.Phase])
			own.hits, own.rightHits = own.hits+1, own.rightHits+flag(!r.run.failed)
			own.ownHits += flag(n+1 == len(indices) || states[indices[n+1]].Phase == s.Phase || !r.areAlike(s, states[indices[n+1]]))
		}
		if isHit && !s.Phase.InAnyOrder {
			reachedAt[s.Phase] = step
		}
	}
	for phase, index := range missedAt {
		all[phase].skips += flag(index < lastHit && !phase.InAnyOrder)
	}
}

// isNews reports whether having the nth of a thing's states says anything of a variable.
func isNews(e encoding, states []problem.State, indices []int, n int) bool {
	s := states[indices[n]]
	if len(s.Shape) == 0 && n == 0 && !s.Phase.IsStart || len(s.Cells) == 0 || len(s.Shape) > 0 && e.isUniform(s) {
		return false
	}
	if s.Phase.InAnyOrder && n > 0 && e.areAlike(s, states[indices[0]]) {
		return false
	}
	return n == 0 || !e.areAlike(s, states[indices[n-1]])
}

// worth is what views are compared by.
func (all scores) worth(rank int) (worth int) {
	for phase, s := range all {
		if s.isTrusted(phase, rank) {
			worth += 4*s.hits - s.rightMisses
		}
	}
	return worth
}

func (all scores) hits() (hits int) {
	for _, s := range all {
		hits += s.hits
	}
	return hits
}

func (all scores) misses() (misses int) {
	for _, s := range all {
		misses += s.misses * flag(s.hits > 0)
	}
	return misses
}

// longestRun counts a trusted start as one more hit.
func (all scores) longestRun() (longest int) {
	starts := 0
	for phase, s := range all {
		if phase.IsStart {
			starts = flag(s.hits > 0 && s.misses == 0)
		} else {
			longest = max(longest, s.longestRun)
		}
	}
	return longest + starts
}
