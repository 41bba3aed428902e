package cause

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

// profile is where a run that broke a limit, or nearly did, spent its time. It is zero if that is not known.
type profile struct {
	*outline.Outline
	samples []int // lines, in order
}

const fewestSamplesOfARun = 4

// profileOfFailure watches the start of the run. If that is mostly reading, it watches up to the
// limit, since what is really slow may only begin after the input has been read.
func profileOfFailure(ctx context.Context, e evidence) profile {
	e.profile = takeProfile(ctx, e.Result, e.Failure.Case, 0)
	if e.Seen == judge.TimeLimit && e.Failure.Limit > budget.LargeProfiledRun && findSlowInput(ctx, e) != nil {
		return takeProfile(ctx, e.Result, e.Failure.Case, e.Failure.Limit)
	}
	return e.profile
}

func takeProfile(ctx context.Context, r *check.Result, kase problem.Case, atLeast time.Duration) profile {
	if r.Recipe.Source == nil || r.Recipe.Language.Dialect == nil {
		return profile{}
	}
	recipe := r.Recipe
	recipe.Variant = program.Profiled
	built, err := program.Build(ctx, r.Workspace, recipe, event.Discard{})
	if err != nil {
		return profile{}
	}
	defer built.Close()
	request := r.Judge.Request(kase, budget.ProfiledRun)
	if judge.IsLarge(kase) || r.Seen == judge.MemoryLimit {
		request.Time = budget.LargeProfiledRun
	}
	request.Time = max(request.Time, atLeast)
	request.Wait = request.Time
	request.MaxOutput += 16 << 20 // a loop that prints would be stopped before it is seen
	outcome, err := built.Run(ctx, request)
	stoppedEarly := r.Seen == judge.MemoryLimit && outcome.Breach != r.Failure.Breach
	if err != nil || stoppedEarly || len(outcome.Samples) < fewestSamplesOfARun {
		return profile{}
	}
	return profile{outline.Of(recipe.Source, recipe.Language.Dialect), outcome.Samples}
}

// lastPart divides the run into equal parts, and keeps the last.
func (p profile) lastPart(parts int) profile {
	p.samples = p.samples[len(p.samples)*(parts-1)/parts:]
	return p
}

// hottest returns the line with the most samples, of those that are wanted, and their shares of all.
func (p profile) hottest(wanted func(line int) bool) (line int, itsShare, theirShare float64) {
	counts, total := map[int]int{}, 0
	for _, sample := range p.samples {
		counts[sample]++
	}
	for candidate, count := range counts {
		if !wanted(candidate) {
			continue
		}
		total += count
		if count > counts[line] || count == counts[line] && candidate < line {
			line = candidate
		}
	}
	all := float64(max(1, len(p.samples)))
	return line, float64(counts[line]) / all, float64(total) / all
}

func anyLine(int) bool { return true }
