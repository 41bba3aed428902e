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
}

// isTrusted reports whether the variable holds the phase. A right run may miss, since a fault need not reach the output.
func (s score) isTrusted(phase *problem.Phase, rank int) bool {
	switch {
	case rank == 0: // many variables have a few small numbers by chance
		return s.hits >= 5 && s.hits >= 5*s.rightMisses && (s.rightHits >= 4 || s.hits >= 4*s.misses)
	case phase.InAnyOrder: // a program may prune its search
		return s.hits >= 3 && s.rightMisses == 0
	case phase.IsStart:
		return s.hits >= 2 && s.hits > 2*s.misses
	}
	return s.hits >= 2 && (s.rightMisses == 0 && s.skips == 0 || s.ownHits >= 2 && s.ownHits >= s.rightMisses && s.ownHits > s.skips)
}

// scores are by phase.
type scores map[*problem.Phase]*score

// mostScoredStates are those of one thing in one run.
const mostScoredStates = 60

func scoresOf(v view, t thing, runs []*run) scores {
	all := scores{}
	for _, r := range runs {
		if read, exists := readingOf(r, t.rank, v); exists {
			all.add(read, r.statesOf(t.Thing, mostScoredStates))
		}
	}
	return all
}

// add follows each phase on its own, so that one which the program lacks does not disturb the others.
func (all scores) add(r reading, indices []int) {
	states := r.run.states
	reachedAt, missedAt, lastHit := map[*problem.Phase]int{}, map[*problem.Phase]int{}, -1
	for n, index := range indices {
		s := states[index]
		if all[s.Phase] == nil {
			all[s.Phase] = &score{}
		}
		if _, hasMissed := missedAt[s.Phase]; hasMissed && !s.Phase.InAnyOrder {
			continue
		}
		own := all[s.Phase]
		step, isHit := r.restsIn(s, reachedAt[s.Phase], anyLevel)
		switch {
		case !isHit && !r.run.isWhole:
			missedAt[s.Phase] = len(states)
		case !isHit && !r.run.failed && r.hasEndedBefore(index, reachedAt[s.Phase]):
			own.earlyEnds++
		case !isHit:
			missedAt[s.Phase] = index
			own.misses, own.rightMisses = own.misses+1, own.rightMisses+flag(!r.run.failed)
		case isNews(r.encoding, states, indices, n):
			lastHit = index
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
	if len(s.Shape) == 0 && n == 0 || len(s.Shape) > 0 && e.isUniform(s) {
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
