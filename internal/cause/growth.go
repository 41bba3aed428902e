package cause

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// Growth is how the time grows with the sizes of an input: as size to the power of an exponent.
type Growth struct {
	Sizes []string // those that were raised, all together
	// IsOfValueCount is true if the one size is none of the problem's, but how many values an input has.
	IsOfValueCount bool
	Program        Curve
	Reference      Curve // it has no points if the reference is too quick to measure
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

// A size is doubled until a run takes so long. Below measurable, a time is mostly noise.
const longEnough, measurable = 200 * time.Millisecond, 1500 * time.Microsecond

// stopping says how long a run must take before the size is doubled no more.
type stopping struct {
	quadratic time.Duration // for a curve that is nearly quadratic, or steeper
	flat      time.Duration // for any other
}

const nearlyQuadratic = 1.7

var (
	// Slow reading and printing hide a quadratic part until that has grown.
	forAFailure  = stopping{longEnough, 4 * longEnough}
	forANearMiss = stopping{longEnough, longEnough}
	// A reference needs large inputs to take any time, and those are slow to make.
	forTheReference = stopping{30 * time.Millisecond, 30 * time.Millisecond}
)

// isSteep reports whether the time grows clearly faster than the size: twice that takes about three times as long, or more.
func (c Curve) isSteep() bool { return c.Exponent >= 1.4 }

// timer says how long a program takes for a case. ok is false if it did not come to an end.
type timer func(kase problem.Case) (took time.Duration, ok bool)

// growthOfANearMiss is for a program that passed with little time to spare. It returns nil unless
// that grows faster than the reference's, so that a slower judge is likely to refuse it.
func growthOfANearMiss(ctx context.Context, e evidence) *Growth {
	if 3*e.Coverage.Slowest <= 2*e.Coverage.SlowestLimit {
		return nil
	}
	growth := measureGrowth(ctx, e, drawnInputs(ctx, e, e.Coverage.SlowestCase.Design), forANearMiss)
	if growth == nil || len(growth.Reference.Points) == 0 || growth.Program.Exponent < growth.Reference.Exponent+0.5 {
		return nil
	}
	return growth
}

// timing is the growth of a program that is too slow, or else the warnings that say why that is not known.
type timing struct {
	growth   *Growth
	warnings []Finding
}

func timeFailure(ctx context.Context, e evidence) *timing {
	largest := 0
	for _, inputs := range waysToGrow(ctx, e, e.Failure.Found) {
		if growth := measureGrowth(ctx, e, inputs, forAFailure); growth != nil {
			return &timing{growth: growth}
		}
		for _, kase := range inputs.made {
			largest = max(largest, len(kase.Input))
		}
	}
	if !judge.IsLarge(e.Failure.Case) || ctx.Err() != nil { // a short input has no size to blame
		return &timing{}
	}
	why := text.T("이 문제에서는 비슷한 입력을 더 작은 크기로 만들 수 없었습니다.", "no smaller inputs of its kind could be made for this problem.")
	if largest > 0 {
		why = text.T("더 작은 입력을 %s까지 시도했지만, 실행이 너무 짧거나 끝나지 않았습니다.",
			"on the smaller inputs, of up to %s, the runs were too short or did not end.", text.Count(largest, "바이트", "byte"))
	}
	unknown := finding("입력이 커질 때 시간이 어떻게 늘어나는지는 재지 못했습니다. %s", "How the time grows with the input was not measured: %s", why)
	unknown.ID = "growth-unknown"
	return &timing{warnings: []Finding{*unknown}}
}

// measureGrowth times the program and the reference. It returns nil if the program's times say nothing.
func measureGrowth(ctx context.Context, e evidence, inputs *growingInputs, stop stopping) *Growth {
	if _, ok := inputs.atStep(0); !ok { // the first takes long to make, and is not on the clock of the runs
		return nil
	}
	curve := measureCurve(ctx, e.Quotas.Begin(budget.GrowthSizes, budget.Unbounded, 1), stop, inputs.atStep, programTimer(ctx, e))
	if len(curve.Points) == 0 {
		return nil
	}
	last := len(inputs.made) - 1
	growth := &Growth{Sizes: raisedSizes(inputs.made[last-1], inputs.made[last]), IsOfValueCount: inputs.countsValues, Program: curve}
	sizes := e.Quotas.Begin(budget.GrowthSizes, budget.Unbounded, 1)
	limited, cancel := sizes.Within(ctx) // a brute force may never end
	defer cancel()
	growth.Reference = measureCurve(limited, sizes, forTheReference, inputs.atStep, func(kase problem.Case) (time.Duration, bool) { return e.Oracle.Time(limited, kase.Input) })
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

// measureCurve doubles the size step by step.
func measureCurve(ctx context.Context, sizes *budget.Quota, stop stopping, atStep func(int) (problem.Case, bool), timeOf timer) (curve Curve) {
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
		curve = fitted(withoutStart(points))
		enough := stop.flat
		if curve.Exponent >= nearlyQuadratic {
			enough = stop.quadratic
		}
		if took-points[0].Time > max(enough, min(points[0].Time, longEnough)) { // a slow start hides more
			break
		}
	}
	return curve
}

// withoutStart takes the quickest run of all for the program's start, and keeps the times that stand out from it.
func withoutStart(points []Point) (net []Point) {
	start := slices.MinFunc(points, func(a, b Point) int { return cmp.Compare(a.Time, b.Time) }).Time
	for _, p := range points {
		if p.Time-start >= max(measurable, start/4) {
			net = append(net, Point{p.Size, p.Time - start})
		}
	}
	return net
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
