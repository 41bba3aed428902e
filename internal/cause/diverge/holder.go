package diverge

import (
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

// holder is a variable that holds a thing, with how the program gets it to each phase.
type holder struct {
	candidate
	thing thing
	// levels are the highest at which it has rested in each phase, and writers the lines that changed it on the way there.
	levels  map[*problem.Phase]int
	writers map[*problem.Phase][]int
	// rightEnds and otherEnds count the right runs that left it in the last state, and those that did not.
	rightEnds, otherEnds int
	// longestWait is the most steps that it took from one state to the next.
	longestWait int
	rightRuns   int
	// isLive is true if it goes on changing once it has had a state, unlike a copy of the input.
	isLive bool
}

func newHolder(c candidate, t thing, runs []*run) *holder {
	h := &holder{candidate: c, thing: t, levels: map[*problem.Phase]int{}, writers: map[*problem.Phase][]int{}}
	// The counterexample has no say, since a state that it only passes through would raise a level.
	for _, r := range runs[1:] {
		if read, exists := readingOf(r, t.rank, c.view); exists {
			h.rightRuns += flag(!r.failed)
			h.learnFrom(read)
		}
	}
	return h
}

func (h *holder) trusts(phase *problem.Phase) bool {
	return h.scores[phase] != nil && h.scores[phase].isTrusted(phase, h.thing.rank)
}

func (h *holder) worth() int { return h.scores.worth(h.thing.rank) + 2*(h.rightEnds-h.otherEnds) }

// isSure reports whether chance is out of the question.
func (h *holder) isSure() bool {
	return h.scores.hits() >= 8 && (h.scores.hits() >= 4*h.byChance || h.thing.rank > 0 && h.scores.longestRun() >= 3)
}

// goesWithFailing reports whether it has a phase in nearly every run that gave the right answer.
func (h *holder) goesWithFailing(phase *problem.Phase) bool {
	s := h.scores[phase]
	return h.trusts(phase) && 4*s.rightMisses <= h.rightRuns && (h.rightRuns > 2 || h.isSure()) && (h.thing.rank > 0 || h.otherEnds <= h.rightEnds)
}

// reliability is the share of hits, in thousandths.
func (h *holder) reliability() int {
	return 1000 * h.scores.hits() / (h.scores.hits() + h.scores.misses() + h.byChance + 1)
}

// levelOf is anyLevel for a phase that was never seen.
func (h *holder) levelOf(phase *problem.Phase) int {
	if level, isKnown := h.levels[phase]; isKnown && !phase.InAnyOrder && h.thing.rank > 0 {
		return level
	}
	return anyLevel
}

func (h *holder) learnFrom(r reading) {
	indices, reached := r.run.statesOf(h.thing.Thing, len(r.run.states)), 0
	for n, index := range indices {
		s := r.run.states[index]
		if !h.trusts(s.Phase) || s.Phase.InAnyOrder {
			continue
		}
		step, isHit := r.restsIn(s, reached, anyLevel)
		if !isHit {
			return
		}
		if step > reached && isNews(h.encoding, r.run.states, indices, n) && n < mostScoredStates {
			h.learnPhase(r, s, reached, step)
		}
		h.longestWait = max(h.longestWait, step-reached)
		reached, h.isLive = step, h.isLive || r.leaves(s, step) < len(r.run.steps)
	}
	if last, isKnown := lastStateOf(r.run, indices); isKnown && !r.run.failed {
		isKept := len(r.differences(last, len(r.run.steps))) == 0
		h.rightEnds, h.otherEnds = h.rightEnds+flag(isKept), h.otherEnds+flag(!isKept)
	}
}

func (h *holder) learnPhase(r reading, s problem.State, from, to int) {
	if left := r.leaves(s, to); left < len(r.run.steps) || !r.run.failed {
		h.levels[s.Phase] = max(h.levels[s.Phase], slices.Min(r.run.levels[to:left]))
	}
	for _, line := range writersIn(r, from, to) {
		if !slices.Contains(h.writers[s.Phase], line) {
			h.writers[s.Phase] = append(h.writers[s.Phase], line)
		}
	}
}

// writersIn returns the lines that change a variable after one step, up to and with another.
func writersIn(r reading, from, to int) (lines []int) {
	for _, step := range r.history.changesAfter(from) {
		if step > to {
			break
		}
		if line := r.run.steps[step].Line; !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// lastStateOf returns the state in which a thing ends, if both the run and the states go that far.
func lastStateOf(r *run, indices []int) (last problem.State, isKnown bool) {
	if len(indices) == 0 || !r.isWhole || !r.states[len(r.states)-1].IsLast {
		return last, false
	}
	last = r.states[indices[len(indices)-1]]
	return last, !last.Phase.InAnyOrder && !last.Phase.IsStart
}
