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
func Find(ctx context.Context, s check.Subject, recorder *record.Recorder, cases *known.Cases, replay *trace.Trace) *Divergence {
	failing := newRun(replay, s.Problem.Guide.States(cases.Failing[0].Input), true)
	return findIn(append([]*run{failing}, recordExamples(ctx, s, recorder, examplesOf(s, cases))...), string(cases.Failing[0].Answer), recorder.Outline, s.Log)
}

// findIn is about the first of some runs.
func findIn(runs []*run, answer string, o *outline.Outline, log *slog.Logger) *Divergence {
	failing := runs[0]
	var holders []*holder
	for _, t := range thingsIn(failing.states) {
		holders = append(holders, holdersOf(t, runs)...)
	}
	var courses []course
	for _, h := range holders {
		if slices.ContainsFunc(holders, func(other *holder) bool { return explainsBetter(other, h) }) {
			continue
		}
		read, _ := readingOf(failing, h.thing.rank, h.view) // every holder is one of its variables
		c := follow(h, read)
		log.Debug("a variable holds a thing", "variable", h.name, "thing", h.thing.Name.EN, "hits", h.scores.hits(), "misses", len(c.misses))
		courses = append(courses, c)
	}
	first, found := firstMiss(courses)
	if !found {
		return inAnswer(runs, courses, answer, o)
	}
	return describe(first, o)
}

// firstMiss chooses among the misses of all the holders.
func firstMiss(courses []course) (first miss, found bool) {
	var misses []miss
	for _, c := range courses {
		sound := slices.DeleteFunc(slices.Clone(c.misses), func(m miss) bool { return !isSound(m, courses) })
		// The program may merge a phase that it never has with the next, and then it comes nearer to that.
		if len(sound) > 0 {
			misses = append(misses, slices.MinFunc(sound, func(a, b miss) int { return len(a.cells) - len(b.cells) }))
		}
	}
	if len(misses) == 0 {
		return first, false
	}
	return slices.MinFunc(misses, func(a, b miss) int {
		if a.state.When != b.state.When || a.index == len(a.run.states) || b.index == len(b.run.states) {
			return a.index - b.index
		}
		return cmp.Or(flag(a.isPresumed)-flag(b.isPresumed), a.index-b.index, len(a.cells)-len(b.cells))
	}), true
}

// explainsBetter reports whether one holder has the same part of a variable as another, and hits more surely. A board
// that has the walls and the robot is often also that of the walls alone.
func explainsBetter(one, other *holder) bool {
	isSamePart := one.part == other.part && one.thing.rank == other.thing.rank || other.part == filledPart || one.thing.rank > other.thing.rank
	return one.name == other.name && isSamePart && one.reliability()*one.worth() > other.reliability()*other.worth()
}

// isSound reports whether a miss is the program's fault, and not merely another way to keep the thing.
func isSound(m miss, courses []course) bool {
	h, phase := m.holder, m.state.Phase
	switch {
	case len(m.cells) == 0:
		return false
	case h.goesWithFailing(phase):
		return true
	case !h.isSure() || m.isPresumed && !h.isLive || phase.InAnyOrder && h.scores[phase].rightHits > 0 || h.scores[phase].comebacks >= 2:
		return false
	case h.thing.rank < 2 && m.isPresumed && 2*h.scores[phase].rightMisses > h.rightRuns: // a list may be in another order
		return false
	case h.thing.rank == 0 && 2*h.scores[phase].rightMisses > h.rightRuns:
		return false
	}
	// The program misses it in right runs too, or always. That is so with a fault that seldom reaches the output, but then it does not get back on course.
	return !slices.ContainsFunc(courses, func(other course) bool {
		isSameThing := other.holder.thing == h.thing
		goesOn := slices.ContainsFunc(other.hits, func(hit int) bool { return hit >= m.index })
		return goesOn && (isSameThing || m.isPresumed && other.holder.name == h.name) || m.isPresumed && other.holder.trusts(phase)
	})
}
