package cause

import (
	"context"

	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/cause/known"
)

// withWhatTracesShow adds the divergence, and returns the lines that it implicates, the likeliest first.
func withWhatTracesShow(ctx context.Context, e evidence, rec Recording, cases *known.Cases) (_ evidence, implicated []int) {
	recorder, err := rec.recorder.Wait(ctx)
	if err != nil {
		e.Log.Debug("not recorded", "why", err)
		return e, nil
	}
	if diverge.HasStates(e.Problem, e.Failure.Input) {
		if replay, _ := rec.Replay(ctx); replay != nil {
			e.divergence = diverge.Find(ctx, e.Subject, recorder, cases, replay)
		}
	}
	if e.divergence != nil {
		implicated = e.divergence.Implicated
	}
	return e, implicated
}
