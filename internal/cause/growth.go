package cause

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// Growth is how the time grows with the sizes of an input: as size to the power of an exponent.
type Growth struct {
	Sizes     []string // those that were raised, all together
	Program   Curve
	Reference Curve // it has no points if the reference is too quick to measure
}

// Curve is a program's times, without its start, and the exponent that fits the last of them.
type Curve struct {
	Points   []Point
	Exponent float64
}

// Point is a time at one size.
type Point struct {
	Size int64
	Time time.Duration
}

const (
	// A size is doubled until a run takes so long. Below measurable, a time is mostly noise.
	longEnough, measurable = 200 * time.Millisecond, 1500 * time.Microsecond
	firstCeiling           = 16
)

// timer says how long a program takes for a case. ok is false if it did not come to an end.
type timer func(kase problem.Case) (took time.Duration, ok bool)

// growthOfANearMiss is for a program that passed with little time to spare. It returns nil unless
// that grows faster than the reference's, so that a slower judge is likely to refuse it.
func growthOfANearMiss(ctx context.Context, e evidence) *Growth {
	if 3*e.Coverage.Slowest <= 2*e.Coverage.SlowestLimit {
		return nil
	}
	growth := measureGrowth(ctx, e, e.Coverage.SlowestCase.Design)
	if growth == nil || len(growth.Reference.Points) == 0 || growth.Program.Exponent < growth.Reference.Exponent+0.5 {
		return nil
	}
	return growth
}

// measureGrowth times the program and the reference on inputs of one design. It returns nil if the
// program's times say nothing.
func measureGrowth(ctx context.Context, e evidence, design input.Design) *Growth {
	var drawn []problem.Case
	atStep := func(step int) (kase problem.Case, ok bool) {
		if step == len(drawn) {
			design.Size, design.Ceiling = input.Max, firstCeiling<<step
			kase, err := e.Problem.Cases.Draw(ctx, rand.New(rand.NewPCG(e.Plan.Seed, 0)), design)
			if err != nil || step > 0 && sizeOf(kase) <= sizeOf(drawn[step-1]) {
				return kase, false
			}
			drawn = append(drawn, kase)
		}
		return drawn[step], true
	}

	growth := &Growth{Program: measureCurve(ctx, e.Quotas.Begin(budget.GrowthSizes, budget.Unbounded, 1), atStep, programTimer(ctx, e))}
	if len(growth.Program.Points) == 0 {
		return nil
	}
	growth.Sizes = raisedSizes(drawn[len(drawn)-2], drawn[len(drawn)-1])
	sizes := e.Quotas.Begin(budget.GrowthSizes, budget.Unbounded, 1)
	limited, cancel := sizes.Within(ctx) // a brute force may never end
	defer cancel()
	growth.Reference = measureCurve(limited, sizes, atStep, func(kase problem.Case) (time.Duration, bool) { return e.Oracle.Time(limited, kase.Input) })
	return growth
}

func programTimer(ctx context.Context, e evidence) timer {
	return func(kase problem.Case) (time.Duration, bool) {
		request := e.Judge.Request(kase, 10*longEnough)
		request.Cold, request.MaxOutput = e.Judge.IsCold(), problem.MaxCaseBytes // a runtime's start would hide the growth
		outcome, err := e.Judge.Runner.Run(ctx, request)
		return outcome.Elapsed, err == nil && outcome.OK()
	}
}

// measureCurve doubles the size step by step. The quickest run of all stands for the program's start.
func measureCurve(ctx context.Context, sizes *budget.Quota, atStep func(int) (problem.Case, bool), timeOf timer) Curve {
	var points []Point
	for step := 0; ctx.Err() == nil && sizes.Take(); step++ {
		kase, ok := atStep(step)
		if !ok {
			break
		}
		took, ended := quickestOfSome(kase, timeOf)
		if !ended {
			break
		}
		points = append(points, Point{sizeOf(kase), took})
		if took > points[0].Time+longEnough {
			break
		}
	}
	if len(points) == 0 {
		return Curve{}
	}
	start := slices.MinFunc(points, func(a, b Point) int { return cmp.Compare(a.Time, b.Time) }).Time
	for i := range points {
		points[i].Time -= start
	}
	return fitted(slices.DeleteFunc(points, func(p Point) bool { return p.Time < max(measurable, start/4) }))
}

// quickestOfSome repeats a short run, since whatever else the machine does only adds to a time.
func quickestOfSome(kase problem.Case, timeOf timer) (quickest time.Duration, ok bool) {
	quickest, ok = timeOf(kase)
	for runs := 1; ok && runs < 3 && time.Duration(runs)*quickest < longEnough; runs++ {
		if took, ended := timeOf(kase); ended {
			quickest = min(quickest, took)
		}
	}
	return quickest, ok
}

// fitted takes the slope from the last point back to the one of about a quarter its size.
func fitted(points []Point) Curve {
	if len(points) < 2 {
		return Curve{}
	}
	last, earlier := points[len(points)-1], points[0]
	for _, p := range points {
		if 3*p.Size < last.Size {
			earlier = p
		}
	}
	if 3*earlier.Size > 2*last.Size || last.Time <= earlier.Time {
		return Curve{}
	}
	exponent := math.Log(float64(last.Time)/float64(earlier.Time)) / math.Log(float64(last.Size)/float64(earlier.Size))
	return Curve{points, math.Round(10*exponent) / 10}
}

// sizeOf is a case's largest size.
func sizeOf(kase problem.Case) (size int64) {
	for _, extent := range kase.Extents {
		size = max(size, extent.Largest)
	}
	return size
}

func raisedSizes(smaller, larger problem.Case) (names []string) {
	for _, extent := range larger.Extents {
		stayed := slices.ContainsFunc(smaller.Extents, func(e input.Extent) bool { return e.Name == extent.Name && e.Largest >= extent.Largest })
		if !stayed {
			names = append(names, cmp.Or(extent.Name, "?"))
		}
	}
	return names
}
