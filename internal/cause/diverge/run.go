package diverge

import (
	"slices"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/trace"
)

// run is the start of a recorded run, beside the reference's states on its input.
type run struct {
	steps []trace.Step
	// isWhole is true if the steps are all that there were.
	isWhole, failed bool
	// levels say how far inside calls and loops each step is. A program rests between two phases at a low one.
	levels []int
	states []problem.State
	// growing are the things whose size changes.
	growing map[*problem.Thing]bool
	// histories are by the rank of what a variable is taken to hold, and by its name.
	histories [3]map[string]*history
}

func newRun(t *trace.Trace, states []problem.State, failed bool) *run {
	r := &run{steps: t.Steps, isWhole: t.Skipped == 0 && !t.WasStopped, failed: failed, states: padded(states)}
	if t.Skipped > 0 {
		r.steps = t.Steps[:t.SkippedAt]
	}
	r.growing = map[*problem.Thing]bool{}
	for i, s := range states {
		if len(s.Cells) != len(r.states[i].Cells) {
			r.growing[s.Phase.Thing] = true
		}
	}
	r.levels = levelsOf(r.steps)
	for rank := range r.histories {
		if shape, isNeeded := largestShape(states, func(s problem.State) bool { return len(s.Shape) == rank }); isNeeded || rank == 0 {
			r.histories[rank] = historiesOf(r.steps, rank, shape)
		}
	}
	return r
}

// levelsOf counts the calls and the loops around each step. A recursive call is no deeper than the first.
func levelsOf(steps []trace.Step) []int {
	type call struct {
		function     string
		level, loops int
	}
	calls, levels, levelOf := []call{{}}, make([]int, len(steps)), map[string]int{}
	for i, step := range steps {
		for len(calls) > step.Depth+1 {
			calls = calls[:len(calls)-1]
		}
		for len(calls) <= step.Depth {
			caller := calls[len(calls)-1]
			if first := levelOf[step.Function]; first == 0 || first >= len(calls) || calls[first].function != step.Function {
				levelOf[step.Function] = len(calls)
				calls = append(calls, call{function: step.Function, level: caller.level + caller.loops + 1})
			} else {
				calls = append(calls, calls[first])
			}
		}
		calls[step.Depth].loops = step.Loops
		levels[i] = calls[step.Depth].level + step.Loops
	}
	return levels
}

// size is the rows and the columns of a state. A list is one row.
type size struct{ rows, cols int }

func sizeOf(s problem.State) size {
	shape := slices.Concat([]int{1, 1}, s.Shape)
	return size{shape[len(shape)-2], shape[len(shape)-1]}
}

func largestShape(states []problem.State, counts func(problem.State) bool) (largest size, isAny bool) {
	for _, s := range states {
		if counts(s) {
			largest, isAny = size{max(largest.rows, sizeOf(s).rows), max(largest.cols, sizeOf(s).cols)}, true
		}
	}
	return largest, isAny
}

// padded fills each state up with zeros to the largest of its thing, so that a list which has grown too long differs.
func padded(states []problem.State) []problem.State {
	states = slices.Clone(states)
	largest := map[*problem.Thing]size{}
	for i, s := range states {
		if s.StartsTest {
			clear(largest)
		}
		to, isKnown := largest[s.Phase.Thing]
		if !isKnown {
			end := i + 1 + slices.IndexFunc(append(slices.Clip(states[i+1:]), problem.State{StartsTest: true}), func(s problem.State) bool { return s.StartsTest })
			to, _ = largestShape(states[i:end], func(other problem.State) bool { return other.Phase.Thing == s.Phase.Thing })
			largest[s.Phase.Thing] = to
		}
		if from := sizeOf(s); from != to {
			states[i].Shape, states[i].Cells = []int{to.rows, to.cols}[2-len(s.Shape):], make([]int, to.rows*to.cols)
			for row := range from.rows {
				copy(states[i].Cells[row*to.cols:], s.Cells[row*from.cols:(row+1)*from.cols])
			}
		}
	}
	return states
}

// statesOf returns the indices of a thing's first states.
func (r *run) statesOf(thing *problem.Thing, most int) (indices []int) {
	for i, s := range r.states {
		if s.Phase.Thing == thing && len(indices) < most {
			indices = append(indices, i)
		}
	}
	return indices
}

// lowestStep returns the first step with the lowest level, from one step up to another.
func (r *run) lowestStep(from, to int) int {
	return from + slices.Index(r.levels[from:to], slices.Min(r.levels[from:to]))
}
