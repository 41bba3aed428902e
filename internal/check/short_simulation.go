package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/run/judge"
)

// fewStates is the length of a simulation that can be followed by hand.
const fewStates = 30

// withShortSimulation returns a failure that goes wrong sooner than a shrunk one, if there is one of about
// the same size. A tiny input may take hundreds of rounds, and one with few states must differ in an early one.
func withShortSimulation(ctx context.Context, s Subject, shrunk *judge.Trial, limit time.Duration, events event.Listener) *judge.Trial {
	if s.Plan.OnlyGiven || len(shrunk.Input) >= SmallInput {
		return shrunk
	}
	states := s.statesOn(shrunk.Input)
	if states <= fewStates {
		return shrunk
	}
	s.mostStates = states / 2
	for kase := range s.SamplesFor(ctx, budget.ShorterStarts) {
		start := failureLike(ctx, s, shrunk, kase, limit)
		if start == nil {
			continue
		}
		sooner, _, err := shrinkFrom(ctx, s, start, limit, events)
		if err != nil || len(sooner.Input) > len(shrunk.Input)*3/2 {
			return shrunk
		}
		s.Log.Debug("found a shorter simulation", "states", s.statesOn(sooner.Input), "bytes", len(sooner.Input))
		return sooner
	}
	return shrunk
}
