package runner

import (
	"bytes"
	"context"
	"sync/atomic"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/run/process"
)

// hostLosses is how many times a host may die before the program runs cold for good.
const hostLosses = 3

// Host returns the command that starts a host. It does not wait: ready is false while
// the host is still being compiled.
type Host func() (command process.Command, ready bool, err error)

// warm runs a program in a host for as long as that gives what a fresh process gives.
type warm struct {
	*cold
	host   Host
	events event.Listener

	runs, losses atomic.Int64
	givenUp      atomic.Bool
}

// Warm is Cold with a host. If it has to give the host up, it tells events why.
func Warm(dir string, launch Launch, host Host, events event.Listener) Runner {
	return &warm{cold: &cold{dir: dir, launch: launch}, host: host, events: events}
}

func (w *warm) Run(ctx context.Context, request Request) (Outcome, error) {
	if request.Cold || request.Args != nil || w.givenUp.Load() {
		return w.cold.Run(ctx, request)
	}
	command, ready, err := w.host()
	if err != nil {
		w.giveUp(HostNotBuilt)
	}
	if err != nil || !ready {
		return w.cold.Run(ctx, request)
	}
	return w.withSlot(request, func(s *slot) (Outcome, error) { return w.runHosted(ctx, s, command, request) })
}

func (w *warm) runHosted(ctx context.Context, s *slot, command process.Command, request Request) (Outcome, error) {
	result, err := s.runHosted(ctx, command, w.launch.limits(request))
	if ctx.Err() != nil {
		return Outcome{}, ctx.Err()
	}
	runs := w.runs.Add(1)
	if err != nil {
		losses := w.losses.Add(1)
		if losses >= hostLosses {
			w.giveUp(HostKeepsEnding)
		}
		return w.runIn(ctx, s, request)
	}

	hosted := w.launch.Interpret(result, s.cwd)
	hosted.Warm = true
	// A run that ended badly is left to the caller, who must confirm it anyway.
	if !comparedWithCold(runs) || !hosted.OK() || request.Scripts != nil {
		return hosted, nil
	}
	fresh, err := w.runIn(ctx, s, request)
	differs := fresh.Crash.Kind != hosted.Crash.Kind || !bytes.Equal(fresh.Stdout, hosted.Stdout)
	if err == nil && fresh.Breach == process.NoBreach && differs {
		w.giveUp(ResultsDiffer)
	}
	return fresh, err
}

// comparedWithCold picks the first two runs, and a few later ones by when state could
// have built up in the host.
func comparedWithCold(run int64) bool {
	return run <= 2 || run == 256 || run == 2048 || run%16384 == 0
}

func (w *warm) giveUp(reason ColdReason) {
	w.givenUp.Store(true)
	w.events.Warn(RunsCold{Reason: reason})
}
