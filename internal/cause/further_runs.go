package cause

import (
	"context"
	"iter"
	"slices"

	"github.com/banrye/banrye/internal/cause/common"
	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/trace"
)

// withWhatRunsShow adds the patterns and the divergence, and returns the lines that they implicate, the likeliest first.
func withWhatRunsShow(ctx context.Context, e evidence, rec Recording, cases *known.Cases) (_ evidence, implicated []int) {
	e.patterns = common.OfInputs(ctx, e.Subject, e.Failure, cases) // first, since it does not wait for the recorder's build
	recorder, err := rec.recorder.Wait(ctx)
	if err != nil {
		e.Log.Debug("not recorded", "why", err)
		return e, nil
	}
	if replay, _ := rec.Replay(ctx); replay != nil {
		e.divergence = diverge.Find(ctx, e.Subject, recorder, cases, replay, !e.Failure.OK())
		if e.crash.Line > 0 && !e.crash.StackOverflow {
			e.behindCrash = suspectBehindCrash(e.crash, replay, recorder.Outline)
		}
	}
	if e.Seen == judge.TimeLimit && e.divergence == nil { // the lines of a run that never ends cannot be counted
		return e, nil
	}
	ofLines, implicated := common.OfLines(ctx, e.Subject, cases, func(ctx context.Context, kase known.Case) (trace.Coverage, bool) {
		return recorder.Cover(ctx, e.Judge.Request(kase.Case, 0), budget.MostCoveredSteps)
	})
	e.patterns = append(e.patterns, ofLines...)
	if e.divergence != nil {
		implicated = interleaved(e.divergence.Implicated, implicated)
	}
	if e.behindCrash.Line > 0 {
		implicated = interleaved([]int{e.behindCrash.Line}, implicated)
	}
	e.Log.Debug("the runs implicate", "lines", implicated)
	return e, implicated
}

// interleaved takes from two lists in turn, and each line once.
func interleaved(first, second []int) (both []int) {
	for line := range known.InTurn([]iter.Seq[int]{slices.Values(first), slices.Values(second)}) {
		if !slices.Contains(both, line) {
			both = append(both, line)
		}
	}
	return both
}
