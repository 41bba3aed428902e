package replay

import (
	"cmp"
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/run/trace"
)

const shownTurns, shownLists, shownPlainVariables = 2, 2, 4

// Summary is the variables that change most, before the main loop, after its first turns and at the end.
type Summary struct {
	// LoopLine is 0 if no loop had two turns.
	LoopLine, Turns int
	// HasGap is true if steps were left out during the loop, whose turns are then not all counted.
	HasGap       bool
	Lists, Plain []History
}

// History is one variable at some moments.
type History struct {
	trace.Variable
	States []State
}

func (h History) changes() bool {
	return slices.ContainsFunc(h.States, func(s State) bool { return s.Value.String() != h.States[0].Value.String() })
}

// isList allows for a list that is null before the loop.
func (h History) isList() bool {
	isText := func(s State) bool { return s.Value.Kind == trace.Text && s.Turns != 0 }
	return !slices.ContainsFunc(h.States, isText)
}

// State is a value after some turns of the main loop.
type State struct {
	Turns int // or AtTheEnd
	Value trace.Value
}

// AtTheEnd is when the run ends, or else the variable.
const AtTheEnd = -1

// Summarise takes for the main loop the one that has the most steps.
func Summarise(run Run) Summary {
	main := mainLoop(run.Steps)
	s := Summary{LoopLine: main.line, Turns: len(main.turnEnds)}
	s.HasGap = run.Skipped > 0 && main.first < run.SkippedAt && run.SkippedAt <= main.first+main.steps()
	var moments []int
	if main.line > 0 {
		moments = append([]int{main.first - 1}, main.turnEnds[:shownTurns]...)
	}
	if s.HasGap { // from which on no turn's number is known
		moments = slices.DeleteFunc(moments, func(step int) bool { return step+1 >= run.SkippedAt })
	}
	var helpers []History
	for _, h := range histories(run.Steps, busiest(run.Steps, main), moments) {
		// What the loop brings into being is mostly for its own use.
		isOlderThanLoop := len(h.States) == len(moments)+1
		switch {
		case len(h.States) == 0 || main.line > 0 && !h.changes():
		case !h.isList():
			if isOlderThanLoop {
				s.Plain = append(s.Plain, h)
			}
		case isOlderThanLoop && len(h.States[0].Value.Items) > 0:
			s.Lists = append(s.Lists, h)
		default:
			helpers = append(helpers, h)
		}
	}
	s.Lists = append(s.Lists, helpers...)
	s.Lists, s.Plain = s.Lists[:min(shownLists, len(s.Lists))], s.Plain[:min(shownPlainVariables, len(s.Plain))]
	return s
}

// loop is one time that a loop ran.
type loop struct {
	line, depth, level int
	first              int   // the step with which it begins
	turnEnds           []int // the last step of each turn
	turnStart          int
}

func (l loop) steps() int {
	if len(l.turnEnds) < shownTurns {
		return 0
	}
	return l.turnEnds[len(l.turnEnds)-1] - l.first + 1
}

// isLeftBy is also true of a turn of the next loop at the same level.
func (l loop) isLeftBy(s trace.Step) bool {
	return s.Depth < l.depth || s.Depth == l.depth && (s.Loops < l.level || s.IsTurn && s.Loops == l.level && s.Line != l.line)
}

// withTurnUpTo does not count a condition that fails as a turn.
func (l loop) withTurnUpTo(last int) loop {
	if last > l.turnStart {
		l.turnEnds = append(l.turnEnds, last)
	}
	l.turnStart = last + 1
	return l
}

func mainLoop(steps []trace.Step) (main loop) {
	var open []loop
	closeInnermost := func(last int) {
		if ended := open[len(open)-1].withTurnUpTo(last); ended.steps() > main.steps() {
			main = ended
		}
		open = open[:len(open)-1]
	}
	for i, step := range steps {
		for len(open) > 0 && open[len(open)-1].isLeftBy(step) {
			closeInnermost(i - 1)
		}
		switch top := len(open) - 1; {
		case !step.IsTurn:
		case top >= 0 && open[top].depth == step.Depth && open[top].level == step.Loops:
			open[top] = open[top].withTurnUpTo(i - 1)
		default:
			open = append(open, loop{line: step.Line, depth: step.Depth, level: step.Loops, first: i, turnStart: i})
		}
	}
	for len(open) > 0 {
		closeInnermost(len(steps) - 1)
	}
	return main
}

// busiest ranks the variables that outlast a turn by how often the loop writes them, or without one the whole run.
func busiest(steps []trace.Step, main loop) []trace.Variable {
	const mostFollowed = 40
	depth := main.depth
	if main.line > 0 {
		steps = steps[main.first : main.first+main.steps()]
	} else if len(steps) > 0 {
		depth = max(1, steps[0].Depth)
	}
	writes := map[trace.Variable]int{}
	for _, step := range steps {
		for _, w := range step.Writes {
			if w.Depth <= depth && w.Operation != trace.Drop {
				writes[w.Variable]++
			}
		}
	}
	ranked := slices.SortedFunc(maps.Keys(writes), func(a, b trace.Variable) int {
		return cmp.Or(writes[b]-writes[a], cmp.Compare(a.Name, b.Name), a.Depth-b.Depth)
	})
	return ranked[:min(mostFollowed, len(ranked))]
}

// histories has each variable after the steps in moments, and when it was last there.
func histories(steps []trace.Step, variables []trace.Variable, moments []int) []History {
	all := make([]History, len(variables))
	var memory trace.Memory
	latest, isThere := make([]trace.Value, len(variables)), make([]bool, len(variables))
	for i, step := range steps {
		memory.Take(step)
		turns := slices.Index(moments, i)
		for v, variable := range variables {
			value, exists := memory.Value(variable)
			if exists {
				latest[v], isThere[v] = value, true
			}
			if exists && turns >= 0 {
				all[v].States = append(all[v].States, State{turns, value.Clone()})
			}
		}
	}
	for v, variable := range variables {
		all[v].Variable = variable
		if isThere[v] && (len(moments) == 0 || len(all[v].States) > 0) {
			all[v].States = append(all[v].States, State{AtTheEnd, latest[v]})
		}
	}
	return all
}
