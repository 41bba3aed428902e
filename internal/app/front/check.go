// Package front is what the terminal and the page share: the order of the steps of a check and of a draft,
// the words for progress, the processes that it starts, and noticing that a file was saved.
package front

import (
	"cmp"
	"context"
	"runtime"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
)

// DefaultPlan is the search of a user who has set nothing.
func DefaultPlan() check.Plan {
	const mostJobs = 4 // each worker may hold a JVM, so more are used only on request
	return check.Plan{Seed: 1, Deadline: budget.Deadline, Jobs: min(runtime.NumCPU(), mostJobs)}
}

// Part is a part of a report that has just become known.
type Part int

// The parts, in their order. Only a failure has the first two.
const (
	Counterexample Part = iota
	Symptoms
	Conclusion
)

// Options are those of a check and of its report.
type Options struct {
	check.Options
	NoSpoilers bool
	Replay     bool // the report is to have a recording of the failure
	IsBrief    bool // what takes seconds to find out about a failure is left out
}

// Check takes one check from the problem to its report, and shows that whenever it has a new part. The
// program has a workspace of its own, which the problem's programs outlive.
func Check(ctx context.Context, processes *Processes, p *problem.Problem, options Options, show func(Part, report.Check)) (r report.Check, err error) {
	workspace := processes.NewWorkspace()
	defer processes.Release(workspace)
	log := event.NewLog(processes.Events)
	noRoom := scratch.Watch() // a stage may pass over a program that failed, such as a generator
	r.Result, err = check.Run(ctx, workspace, p, options.Options, log)
	err = cmp.Or(noRoom(), err)
	if err != nil {
		return report.Check{}, err
	}
	reached := func(part Part) {
		r.Events, r.Cuts, r.Interrupted = log.Warnings(), r.Quotas.Cuts(), ctx.Err() != nil
		show(part, r)
	}

	if r.Failure == nil || options.IsBrief && !options.NoSpoilers {
		r.Diagnosis = cause.Run(ctx, r.Result, log)
	} else {
		r.NoSpoilers = options.NoSpoilers
		reached(Counterexample)
		var recording cause.Recording
		if options.Replay || !options.NoSpoilers {
			recording = cause.Record(r.Result, options.Replay)
		}
		if r.NoSpoilers {
			r.Diagnosis = cause.WithoutSpoilers(ctx, r.Result)
		} else {
			r.Diagnosis = cause.Run(ctx, r.Result, log)
		}
		reached(Symptoms)
		r.Diagnosis = cause.Deepen(ctx, r.Diagnosis, recording, log)
		if options.Replay {
			r.Replay, r.NoReplay = recording.Replay(ctx)
		}
	}
	reached(Conclusion)
	return r, nil
}
