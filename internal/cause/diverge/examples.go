package diverge

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/record"
)

// example is a case to learn from.
type example struct {
	known.Case
	states []problem.State
	// changing are the phases in which something changes, and cells is the size of all the states.
	changing map[*problem.Phase]bool
	cells    int
}

// examplesOf chooses the cases that show the most phases in the fewest steps. Those that the program fails
// teach too, since they are right up to their faults.
func examplesOf(s check.Subject, cases *known.Cases) []example {
	passing, failing := examplesAmong(s, cases.Passing, budget.RecordedPassing), examplesAmong(s, cases.Failing[1:], budget.RecordedFailing)
	return slices.Collect(known.InTurn([]iter.Seq[example]{slices.Values(passing), slices.Values(failing)}))
}

func recordExamples(ctx context.Context, s check.Subject, recorder *record.Recorder, examples []example) (runs []*run) {
	quota := s.Quotas.Begin(budget.RecordedCases, len(examples), s.RunCost())
	parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[*run]{
		Begin: func(int) bool { return quota.Take() },
		Do: func(ctx context.Context, i int) (*run, bool) {
			recorded, err := recorder.RecordStart(ctx, s.Judge.Request(examples[i].Case.Case, 0), budget.RecordedSteps)
			if err != nil {
				return nil, false
			}
			r := newRun(recorded.Trace, examples[i].states, examples[i].Failed, recorder.Outline)
			for at := range r.steps { // its histories have all that is needed of them, in far less room
				r.steps[at].Writes = nil
			}
			return r, false
		},
		Use: func(_ int, r *run) {
			if r != nil {
				runs = append(runs, r)
			}
		},
	})
	return runs
}

// examplesAmong takes one case after another that has the phases of which the fewest were taken so far.
func examplesAmong(s check.Subject, cases []known.Case, most int) (taken []example) {
	const considered, longestInput, enoughCells = 120, 2000, 400
	var left []example
	for _, kase := range cases {
		if len(kase.Input) <= longestInput && len(left) < considered {
			left = append(left, exampleOf(kase, s.Problem.Guide.States(kase.Input)))
		}
	}
	shown := map[*problem.Phase]int{}
	worth := func(e example) (worth int) {
		for phase := range e.changing {
			worth += 1000 / (1 + shown[phase])
		}
		// A tiny case could fit any view, and a long one is cut short.
		return worth * min(e.cells, enoughCells) * 1000 / (e.cells + 5*enoughCells + 5*len(e.Input))
	}
	for len(taken) < most && len(left) > 0 {
		best := slices.MaxFunc(left, func(a, b example) int { return cmp.Compare(worth(a), worth(b)) })
		left = slices.DeleteFunc(left, func(e example) bool { return string(e.Input) == string(best.Input) })
		taken = append(taken, best)
		for phase := range best.changing {
			shown[phase]++
		}
	}
	return taken
}

func exampleOf(kase known.Case, states []problem.State) example {
	e := example{Case: kase, states: states, changing: map[*problem.Phase]bool{}}
	last := map[*problem.Thing][]int{}
	for _, s := range states {
		if !slices.Equal(last[s.Phase.Thing], s.Cells) {
			e.changing[s.Phase] = true
		}
		last[s.Phase.Thing], e.cells = s.Cells, e.cells+len(s.Cells)
	}
	return e
}
