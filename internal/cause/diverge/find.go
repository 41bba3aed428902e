package diverge

import (
	"cmp"
	"context"
	"log/slog"
	"slices"

	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/record"
	"github.com/banrye/banrye/internal/run/trace"
)

// HasStates reports whether the reference names any state on an input.
func HasStates(p *problem.Problem, in []byte) bool { return len(p.Guide.StatesOn(in)) > 0 }

// Find returns nil unless some variable holds a thing on other cases, and fails to on the counterexample, of which replay is the run.
func Find(ctx context.Context, s check.Subject, recorder *record.Recorder, cases *known.Cases, replay *trace.Trace, hasCrashed bool) *Divergence {
	states := s.Problem.Guide.StatesOn(cases.Failing[0].Input)
	if len(states) == 0 {
		return nil
	}
	failing := newRun(replay, states, true, recorder.Outline)
	failing.hasCrashed = hasCrashed
	return findIn(append([]*run{failing}, recordExamples(ctx, s, recorder, examplesOf(s, cases))...), string(cases.Failing[0].Answer), recorder.Outline, s.Log)
}

// findIn is about the first of some runs.
func findIn(runs []*run, answer string, o *outline.Outline, log *slog.Logger) *Divergence {
	outcomes := outcomesIn(runs, o, log)
	first, found := firstMiss(outcomes)
	if !found {
		return inAnswer(runs, outcomes, answer, o)
	}
	first = earlierInItsRound(first, outcomes)
	d := describe(first, o)
	if runs[0].hasCrashed && d.IsMissing && first.leaves(first.state, first.step) == len(runs[0].steps) { // it only did not get that far
		return nil
	}
	return d
}

func outcomesIn(runs []*run, o *outline.Outline, log *slog.Logger) (outcomes []outcome) {
	for _, h := range holdersIn(runs, o) {
		own := outcomeOf(h, runs[0])
		log.Debug("a variable holds a thing", "variable", h.name, "thing", h.thing.Name.EN, "bits", int(h.bits), "misses", len(own.misses))
		outcomes = append(outcomes, own)
	}
	return outcomes
}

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
	isPresumed := func(m miss) int { return flag(!m.holder.keeps(m.state.Phase)) }
	return slices.MinFunc(misses, func(a, b miss) int {
		if a.state.When != b.state.When || a.index == len(a.run.states) || b.index == len(b.run.states) {
			return a.index - b.index
		}
		return cmp.Or(isPresumed(a)-isPresumed(b), a.index-b.index, a.step-b.step)
	}), true
}

// earlierInItsRound returns a state that another thing left out just before a miss, or else that miss. Such a thing
// came back on course, but on a small input that is easily chance.
func earlierInItsRound(m miss, outcomes []outcome) miss {
	for _, o := range outcomes {
		for _, g := range o.passed() {
			s := m.run.states[g.index]
			isUnusual := o.holder.thing != m.holder.thing && o.holder.thing.rank > 0 && !s.Phase.IsStart && o.holder.habitIn(s.Phase).passes == 0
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

// likeliestOf takes the first of a holder's misses, unless it comes far nearer to a later one. The program then merges their phases.
func likeliestOf(misses []miss) miss {
	best := misses[0]
	for _, m := range misses[1:] {
		if 2*len(m.cells) <= len(best.cells) || len(m.cells) <= len(best.cells) && m.holder.keeps(m.state.Phase) {
			best = m
		}
	}
	return best
}

// isSound reports whether a miss is the program's fault, and not merely another way to keep the thing.
func isSound(m miss, outcomes []outcome) bool {
	h, phase := m.holder, m.state.Phase
	isElsewhere := slices.ContainsFunc(outcomes, func(other outcome) bool {
		return other.holder != h && other.holder.thing == h.thing && (other.hasHad(m.run, func(index int) bool { return index >= m.index }) || !h.keeps(phase) && other.holder.keeps(phase))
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
	isUsual := h.habitIn(m.state.Phase).passes > 1 || (h.keeps(m.state.Phase) || !h.isLive) && 2*h.lostRightRuns() > len(h.rightRuns)
	return isUsual && m.index < len(m.run.states) && slices.ContainsFunc(outcomes, func(other outcome) bool {
		return other.hasHad(m.run, func(index int) bool { return m.run.states[index].When == m.state.When })
	})
}
