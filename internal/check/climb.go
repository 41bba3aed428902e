package check

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

const (
	// climbCeiling bounds the sizes while a worst case is looked for: large enough for
	// quadratic work to show, and small enough for many tries.
	climbCeiling = 10_000
	// clearlyWorse is by how much a change must raise the cost, since times vary.
	clearlyWorse = 1.5
)

// tryCostliestDesign runs, at full size, the mix of shapes that costs the program most.
func tryCostliestDesign(ctx context.Context, s Subject, tally Tally, events event.Listener) (_ Tally, failure *judge.Trial) {
	designer, has := s.Problem.Cases.Designer()
	scales := slices.ContainsFunc(tally.Extents, func(e input.Extent) bool { return e.Largest > 2*climbCeiling })
	if !has || !scales || tally.TooHard > 0 || s.Plan.unproven != allUnproven || s.Plan.largeTime > 0 {
		return tally, nil
	}
	design, found := findCostliestDesign(ctx, s, designer)
	if !found {
		return tally, nil
	}
	kase, err := drawDesign(ctx, s, designer, design)
	if err != nil {
		return tally, nil
	}
	failure, _ = runSteeredCase(ctx, s, kase, &tally, events) // one case that cannot be judged ends no check
	return tally, failure
}

// findCostliestDesign gives each list of an input the shape that costs the program most,
// compared with the reference. found is false if no shape stood out.
func findCostliestDesign(ctx context.Context, s Subject, designer problem.Designer) (best input.Design, found bool) {
	best = input.Design{Size: input.Max, Ceiling: climbCeiling}
	cost, lists := costOf(ctx, s, designer, best)
	if len(lists) < 2 { // the search has tried every shape of a single list
		return best, false
	}
	// Only from here, since the first draw may have had to learn the largest sizes.
	deadline := time.Now().Add(steeringTime(s.Plan, climbTime))
	var changes []input.Design
	for shape := input.Rising; shape < input.Shapes; shape++ {
		changes = append(changes, input.Design{Shape: shape})
	}
	for shape := input.Rising; shape < input.Shapes; shape++ {
		for _, name := range lists {
			changes = append(changes, input.Design{ByName: map[string]input.Shape{name: shape}})
		}
	}
	for _, change := range changes {
		if ctx.Err() != nil || time.Now().After(deadline) {
			break
		}
		candidate := best
		candidate.Shape, candidate.ByName = cmp.Or(change.Shape, best.Shape), maps.Collect(maps.All(best.ByName))
		maps.Copy(candidate.ByName, change.ByName)
		if c, _ := costOf(ctx, s, designer, candidate); c > clearlyWorse*cost {
			best, cost = candidate, c
		}
	}
	best.Ceiling = 0
	return best, len(best.ByName) > 0
}

// costOf is the program's time over the reference's, or 0 if either could not be run.
func costOf(ctx context.Context, s Subject, designer problem.Designer, design input.Design) (cost float64, lists []string) {
	kase, err := drawDesign(ctx, s, designer, design)
	reference, isProgram := s.Problem.Answers.Reference()
	if err != nil || !isProgram {
		return 0, nil
	}
	began := time.Now()
	kase.Answer, err = reference.Solve(ctx, kase.Input)
	if err != nil {
		return 0, kase.Lists
	}
	// The constant keeps a reference that is done at once from making noise look like a cost.
	referenceTime := time.Since(began) + 20*time.Millisecond
	request := s.Judge.Request(kase, s.Judge.Limits.Time(kase.Input))
	request.Cold = s.Judge.IsCold() // a runtime's start would hide the cost
	outcome, err := s.Judge.Runner.Run(ctx, request)
	if err != nil {
		return 0, kase.Lists
	}
	return float64(outcome.Elapsed) / float64(referenceTime), kase.Lists
}

func drawDesign(ctx context.Context, s Subject, designer problem.Designer, design input.Design) (problem.Case, error) {
	kase, err := designer(ctx, rand.New(rand.NewPCG(s.Plan.Seed, 0)), design)
	kase.Source, kase.Size, kase.Design = text.T("이 프로그램이 가장 느린 모양", "the shape that costs this program most"), design.Size, design
	return kase, err
}
