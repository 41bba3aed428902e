package runner

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/banrye/banrye/internal/run/process"
)

// A program runs cold for good once its host has died so often, and in one of so many runs.
const hostLosses, runsForALoss = 3, 4

// Host says how a program runs warm.
type Host struct {
	// Command starts a host. It waits while that is being compiled, which fresh processes would only slow.
	Command func(context.Context) (process.Command, error)
	// Program is sent with each case, to a host that can run several.
	Program string
	// Shared, unless it is nil, has the hosts of all programs with the same command and files.
	Shared *Hosts
	// KeepsTime says that it ends a run whose time is over, and goes on.
	KeepsTime bool
	// IsTrusted saves comparing its runs with fresh ones, where nothing rests on them alone.
	IsTrusted bool
}

// Hosts keeps hosts alive from one program to the next, so that they need not start and warm up again.
type Hosts struct {
	slots
	env []string
}

// NewHosts keeps its files in dir. Of the launch, only what is in the run's folder counts. env is added to each host's.
func NewHosts(dir string, launch Launch, env []string) *Hosts {
	return &Hosts{slots{dir: dir, launch: launch}, env}
}

// warm runs a program in a host for as long as that gives what a fresh process gives.
type warm struct {
	cold   Runner
	launch Launch
	host   Host
	hosts  *Hosts
	// A program that lacks its input file may do anything, which says nothing about its runs with that file.
	asSaved, withFiles hostRecord
}

// hostRecord is how a host has done so far.
type hostRecord struct {
	runs, losses atomic.Int64
	givenUp      atomic.Pointer[RunsCold]
}

func (r *hostRecord) giveUp(reason ColdReason) { r.givenUp.Store(&RunsCold{Reason: reason}) }

// Warm is Cold with a host. If it has to give the host up, its outcomes say why.
func Warm(dir string, launch Launch, host Host) Runner {
	w := &warm{cold: Cold(dir, launch), launch: launch, host: host, hosts: host.Shared}
	if w.hosts == nil {
		w.hosts = NewHosts(dir, launch, nil)
	}
	return w
}

func (w *warm) Close() {
	w.cold.Close()
	if w.host.Shared == nil {
		w.hosts.Close()
	}
}

func (w *warm) Run(ctx context.Context, request Request) (Outcome, error) {
	record := &w.asSaved
	if request.WithFiles && len(w.launch.Files) > 0 {
		record = &w.withFiles
	}
	outcome, err := w.run(ctx, request, record)
	outcome.HostGivenUp = record.givenUp.Load()
	return outcome, err
}

func (w *warm) run(ctx context.Context, request Request, record *hostRecord) (Outcome, error) {
	if request.Cold || request.Args != nil || record.givenUp.Load() != nil {
		return w.cold.Run(ctx, request)
	}
	command, err := w.host.Command(ctx)
	if err != nil && ctx.Err() == nil {
		record.giveUp(HostNotBuilt)
	}
	if err != nil {
		return w.cold.Run(ctx, request)
	}

	hosted, err := w.runHosted(ctx, command, request)
	if ctx.Err() != nil {
		return Outcome{}, ctx.Err()
	}
	runs := record.runs.Add(1)
	if errors.Is(err, errHostLost) {
		if losses := record.losses.Add(1); losses >= hostLosses && losses*runsForALoss >= runs {
			record.giveUp(HostKeepsEnding)
		}
		return w.cold.Run(ctx, request)
	}
	// A run that ended badly is left to the caller, who must confirm it anyway.
	if err != nil || w.host.IsTrusted || !comparedWithCold(runs) || !hosted.OK() {
		return hosted, err
	}
	fresh, err := w.cold.Run(ctx, request)
	differs := fresh.Crash.Kind != hosted.Crash.Kind || !bytes.Equal(fresh.Stdout, hosted.Stdout)
	if err == nil && fresh.Breach == process.NoBreach && differs {
		record.giveUp(ResultsDiffer)
	} else {
		fresh.TimeInHost = hosted.Elapsed
	}
	return fresh, err
}

// errHostLost is a host that did not start, or died in a run. That says nothing about the program.
var errHostLost = errors.New("the host was lost")

func (w *warm) runHosted(ctx context.Context, command process.Command, request Request) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	request.EndsItself = request.EndsItself || w.host.KeepsTime
	return w.hosts.with(request, func(s *slot) (Outcome, error) {
		limits := w.launch.limits(request, s.cwd)
		limits.Wait = cmp.Or(request.Wait, request.Time) // it only searches, and the host has started already
		command.Env = slices.Concat(command.Env, w.hosts.env)
		result, err := s.runHosted(ctx, command, hostedCase{w.host.Program, request.Time}, limits)
		if err != nil {
			return Outcome{}, errHostLost
		}
		outcome := w.launch.outcome(result, request, s.cwd)
		outcome.Warm = true
		return outcome, nil
	})
}

// comparedWithCold picks the first run, and a few later ones by when state could
// have built up in the host.
func comparedWithCold(run int64) bool {
	return run == 1 || run == 8 || run == 256 || run == 2048 || run%16384 == 0
}
