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
func HasStates(p *problem.Problem, in []byte) bool {
	return p.Guide.States != nil && len(p.Guide.States(in)) > 0
}

// Find returns nil unless some variable holds a thing on other cases, and fails to on the counterexample, of which replay is the run.
func Find(ctx context.Context, s check.Subject, recorder *record.Recorder, cases *known.Cases, replay *trace.Trace) *Divergence {
	failing := newRun(replay, s.Problem.Guide.States(cases.Failing[0].Input), true)
	return findIn(append([]*run{failing}, recordOthers(ctx, s, recorder, cases)...), recorder.Outline, s.Log)
}

// findIn is about the first of some runs.
func findIn(runs []*run, o *outline.Outline, log *slog.Logger) *Divergence {
	failing := runs[0]
	var courses []course
	for _, t := range thingsIn(failing.states) {
		for _, h := range holdersOf(t, runs) {
			read, _ := readingOf(failing, t.rank, h.view) // every holder is one of its variables
			c := follow(h, read)
			log.Debug("a variable holds a thing", "variable", h.name, "thing", t.Name.EN, "hits", h.scores.hits(), "misses", len(c.misses))
			courses = append(courses, c)
		}
	}
	first, found := firstMiss(courses)
	if !found {
		return nil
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

// isSound reports whether a miss is the program's fault, and not merely another way to keep the thing.
func isSound(m miss, courses []course) bool {
	for _, other := range courses {
		if slices.Contains(other.hits, m.index) && m.isPresumed {
			return false
		}
		if m.isPresumed && other.holder.trusts(m.state.Phase) {
			return false
		}
		// A program that goes on to later states has not gone wrong in a phase that it never has.
		if m.isPresumed && (other.holder.name == m.name || other.holder.thing == m.holder.thing) && slices.ContainsFunc(other.hits, func(hit int) bool { return hit > m.index }) {
			return false
		}
	}
	return len(m.cells) > 0 && (!m.isPresumed || comesPartOfTheWay(m) || m.holder.scores[m.state.Phase].rightMisses == 0 && m.holder.rightEnds > 0)
}

// comesPartOfTheWay reports whether the variable has a good part of the changes that lead to a state.
func comesPartOfTheWay(m miss) bool {
	needed := m.differences(m.state, m.from)
	left := slices.DeleteFunc(slices.Clone(needed), func(index int) bool { return !slices.Contains(m.cells, index) })
	return len(left) < len(needed) && 4*len(left) <= 3*len(needed)
}
