package diverge

import (
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/trace"
)

// run is the start of a recorded run, beside the reference's states on its input.
type run struct {
	steps []trace.Step
	lines map[int]int // how often each ran
	// isWhole is true if the steps are all that there were.
	isWhole, failed, hasCrashed bool
	// levels say how far inside calls and loops each step is. A program rests between two phases at a low one.
	levels []int
	states []problem.State
	// growing are the things whose size changes.
	growing map[*problem.Thing]bool
	// histories are by the rank of what a variable is taken to hold, and by its name.
	histories [3]map[string]*history
}

func newRun(t *trace.Trace, states []problem.State, failed bool, o *outline.Outline) *run {
	r := &run{steps: t.Steps, isWhole: t.Skipped == 0 && !t.WasStopped, failed: failed, lines: t.Lines, states: padded(states)}
	if t.Skipped > 0 {
		r.steps = t.Steps[:t.SkippedAt]
	}
	r.growing = map[*problem.Thing]bool{}
	for i, s := range states {
		if len(s.Cells) != len(r.states[i].Cells) {
			r.growing[s.Phase.Thing] = true
		}
	}
	r.levels = levelsOf(r.steps, o)
	for rank := range r.histories {
		if shape, isNeeded := largestShape(states, func(s problem.State) bool { return len(s.Shape) == rank }); isNeeded || rank == 0 {
			r.histories[rank] = historiesOf(r.steps, r.levels, rank, shape)
		}
	}
	return r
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

// testsOf returns the indices of a thing's first states, test by test.
func (r *run) testsOf(thing *problem.Thing, most int) (tests [][]int) {
	var indices []int
	for i, s := range r.states {
		if s.StartsTest && len(indices) > 0 {
			tests, indices = append(tests, indices), nil
		}
		if s.Phase.Thing == thing && most > 0 {
			indices, most = append(indices, i), most-1
		}
	}
	return append(tests, indices)
}

// isStill reports whether no thing ever changes.
func (r *run) isStill() bool {
	first := map[*problem.Thing][]int{}
	for _, s := range r.states {
		if cells, isKnown := first[s.Phase.Thing]; isKnown && !slices.Equal(cells, s.Cells) {
			return false
		}
		first[s.Phase.Thing] = s.Cells
	}
	return true
}

// stateOf is nil before a test's first hit.
func (r *run) stateOf(h *hit) *problem.State {
	if h.index == noState {
		return nil
	}
	return &r.states[h.index]
}

// lastStateOf returns the state in which a thing ends, if both the run and the states go that far.
func (r *run) lastStateOf(thing *problem.Thing) (last problem.State, isKnown bool) {
	for _, s := range slices.Backward(r.states) {
		if s.Phase.Thing == thing {
			return s, r.isWhole && r.states[len(r.states)-1].IsLast && !s.Phase.InAnyOrder && !s.Phase.IsStart
		}
	}
	return last, false
}

// lowestStep returns the first step with the lowest level, from one step up to another.
func (r *run) lowestStep(from, to int) int {
	return from + slices.Index(r.levels[from:to], slices.Min(r.levels[from:to]))
}
