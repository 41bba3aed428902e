package diverge

import (
	"context"
	"log/slog"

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
	return findIn(ctx, append([]*run{failing}, recordExamples(ctx, s, recorder, examplesOf(s, cases))...), string(cases.Failing[0].Answer), recorder.Outline, s.Log)
}

// findIn is about the first of some runs.
func findIn(ctx context.Context, runs []*run, answer string, o *outline.Outline, log *slog.Logger) *Divergence {
	outcomes := outcomesIn(ctx, runs, o, log)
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

func outcomesIn(ctx context.Context, runs []*run, o *outline.Outline, log *slog.Logger) (outcomes []outcome) {
	for _, h := range holdersIn(ctx, runs, o) {
		own := outcomeOf(h, runs[0])
		log.Debug("a variable holds a thing", "variable", h.name, "thing", h.thing.Name.EN, "bits", int(h.bits), "misses", len(own.misses))
		outcomes = append(outcomes, own)
	}
	return outcomes
}
