package diverge

import (
	"hash/maphash"
	"maps"
	"math"
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

// holder is a variable that may hold a thing in some view, with how it has done in all the runs.
type holder struct {
	view
	thing *thing
	// bits is the evidence that it holds the thing.
	bits   float64
	phases map[*problem.Phase]*habit
	// rightRuns has, for each run that gave the right answer, the phases of the states that it lost all the same.
	rightRuns [][]*problem.Phase
	// rightEnds and otherEnds count the right runs that left it in the last state, and those that did not.
	rightEnds, otherEnds int
	// isLive is true if it goes on changing once it has had a state, unlike a copy of the input.
	isLive bool
	// idleStores are the lines that would change it, and never ran.
	idleStores []int

	// seen counts its hits by their changes. Where all inputs begin alike, having that beginning again says less and less.
	seen map[uint64]int
}

// habit is how a holder does on one phase.
type habit struct {
	hits int
	bits float64
	// skipped counts the states that it lacked on its way to a later one, or the branches that it lacked in right runs.
	skipped int
	// earlyEnds are the right runs that stopped before the phase's last state, which the answer did not need.
	earlyEnds int
	// level is the highest of some rests in the phase, and writers are the lines that changed it on the way there.
	level, rests int
	writers      []int
}

// Evidence, in bits.
const (
	// leastForHolder is well above what the best of some thousand views reaches by chance.
	leastForHolder = 24
	leastForPhase  = 6
	// leastForSkipping shows that a variable got on without a state, and did not come to a later one by chance.
	leastForSkipping = 4
	// A right run may leave the course, since a fault need not reach the output, but that is rare.
	costOfLostRightRun = 3
	costOfRecoding     = 8
)

// mostLearnedStates are those of one thing in one run.
const mostLearnedStates = 60

// holderOf follows a view through all the runs, unless the first few show nothing.
func holderOf(v view, t *thing, runs []*run) *holder {
	const runsToShowAnything = 7
	h := &holder{view: v, thing: t, phases: map[*problem.Phase]*habit{}, seen: map[uint64]int{}}
	for i, r := range runs {
		if read, exists := readingOf(r, t.rank, v); exists {
			h.learnFrom(read, follower{reading: read, thing: t}.follow(mostLearnedStates))
		}
		if i == runsToShowAnything && h.bits <= 0 {
			break
		}
	}
	h.bits -= float64(flag(v.shift != 0))
	if t.rank == 0 { // whose table is one of a few
		h.bits -= float64(costOfRecoding*flag(v.table != nil) + costOfLostRightRun*h.lostRightRuns())
	} else {
		h.bits -= float64(costOfRecoding * len(v.table))
	}
	return h
}

// habitIn is zero for a phase that was never met.
func (h *holder) habitIn(phase *problem.Phase) habit {
	if own := h.phases[phase]; own != nil {
		return *own
	}
	return habit{}
}

// noteIn returns a habit to add to.
func (h *holder) noteIn(phase *problem.Phase) *habit {
	if h.phases[phase] == nil {
		h.phases[phase] = &habit{}
	}
	return h.phases[phase]
}

func (h *holder) learnFrom(r reading, c course) {
	for _, found := range c.hits {
		if found.isNews {
			h.learnHit(r, found, len(c.lost) > 0 && c.lost[0].after == found)
		}
	}
	if r.run.failed {
		return
	}
	for _, g := range c.absent {
		h.noteIn(r.run.states[g.index].Phase).skipped++
	}
	var lost []*problem.Phase
	for _, g := range c.lost {
		switch phase := r.run.states[g.index].Phase; {
		case phase.IsStart:
			h.noteIn(phase).skipped++
		case r.hasEndedBefore(c.lost[0]):
			h.noteIn(phase).earlyEnds++
		default:
			lost = append(lost, phase)
		}
	}
	h.rightRuns = append(h.rightRuns, lost)
	if len(c.lost) == 0 {
		h.learnEnd(r)
	}
}

// learnHit takes no level from the last hit before a loss, which the variable may only have passed through.
func (h *holder) learnHit(r reading, found *hit, isLastBeforeLoss bool) {
	s := r.run.states[found.index]
	own := h.noteIn(s.Phase)
	own.hits++
	bits := found.bits
	if h.thing.rank > 0 {
		key := keyOf(r.encoding, r.run.stateOf(found.previous), s)
		h.seen[key]++
		bits /= math.Sqrt(float64(h.seen[key]))
	}
	h.bits, own.bits = h.bits+bits, own.bits+bits
	for _, index := range found.skipped {
		phase := r.run.states[index].Phase
		isNoChance := bits >= leastForSkipping
		if h.thing.rank == 0 { // a number that has gone wrong easily comes right again
			isNoChance = !r.run.failed || phase.IsStart
		}
		h.noteIn(phase).skipped += flag(isNoChance)
	}
	h.isLive = h.isLive || r.leaves(s, found.step) < len(r.run.steps) || !s.Phase.IsStart && found.bits > 0
	if s.Phase.InAnyOrder {
		return
	}
	if !isLastBeforeLoss {
		own.level, own.rests = max(own.level, found.level), own.rests+1
	}
	if found.previous.index != noState || s.Phase.IsStart { // or else they would have the variable's making
		for _, line := range r.writersIn(found.previous.step, found.step) {
			own.writers = withLine(own.writers, line)
		}
	}
}

func (h *holder) learnEnd(r reading) {
	last, isKnown := r.run.lastStateOf(h.thing.Thing)
	if !isKnown {
		return
	}
	if len(r.differences(last, len(r.run.steps))) > 0 {
		h.otherEnds++
		return
	}
	h.rightEnds++
	if h.thing.rank == 0 { // for a counter, this is all the evidence that there is
		h.bits++
	}
}

var seedOfKeys = maphash.MakeSeed()

// keyOf tells one change of state from another.
func keyOf(e encoding, before *problem.State, s problem.State) (key uint64) {
	for i, value := range s.Cells {
		if before == nil && value != 0 || before != nil && (i >= len(before.Cells) || before.Cells[i] != value) {
			key += maphash.Comparable(seedOfKeys, [3]int{i / sizeOf(s).cols, i % sizeOf(s).cols, e.of(value)})
		}
	}
	return key
}

// isSure reports whether the evidence would do without any right run. Many variables go a part of the way with a number.
func (h *holder) isSure() bool { return h.thing.rank > 0 || h.bits >= 4*leastForHolder }

// keeps reports whether the variable has a phase, unless the program has gone wrong.
func (h *holder) keeps(phase *problem.Phase) bool {
	own := h.habitIn(phase)
	return own.bits >= leastForPhase && !h.skips(phase)
}

// skips reports whether the program gets on without a phase, as when it merges that with the next or prunes its search.
func (h *holder) skips(phase *problem.Phase) bool {
	own := h.habitIn(phase)
	return own.skipped > 1 && 8*own.skipped > own.hits
}

// lostRightRuns counts those in which it lost a state that it does not usually skip.
func (h *holder) lostRightRuns() (runs int) {
	for _, lost := range h.rightRuns {
		runs += flag(slices.ContainsFunc(lost, func(phase *problem.Phase) bool { return !h.skips(phase) }))
	}
	return runs
}

// goesWithFailing reports whether it stays on course in nearly every run that gives the right answer.
func (h *holder) goesWithFailing() bool {
	return len(h.rightRuns) > 2 && 4*h.lostRightRuns() <= len(h.rightRuns)
}

// keepsEnd reports whether the program leaves it alone after the last state.
func (h *holder) keepsEnd() bool { return h.rightEnds >= 3 && h.rightEnds >= 3*h.otherEnds }

// followerIn takes it through a run with what is known of it.
func (h *holder) followerIn(r *run) follower {
	read, _ := readingOf(r, h.thing.rank, h.view)
	habits := maps.Clone(h.phases)
	maps.DeleteFunc(habits, func(phase *problem.Phase, _ *habit) bool { return !h.keeps(phase) })
	return follower{read, h.thing, habits}
}

// writes reports whether any of some lines brings a phase about.
func (h *holder) writes(phase *problem.Phase, lines []int) bool {
	return slices.ContainsFunc(lines, func(line int) bool { return slices.Contains(h.habitIn(phase).writers, line) })
}
