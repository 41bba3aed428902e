package diverge

import (
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/trace"
)

// levelsOf counts the calls and the loops that each step stays in. So the step from one loop to the next is
// outside both. A recursive call is no deeper than the first.
func levelsOf(steps []trace.Step, o *outline.Outline) []int {
	type call struct {
		function string
		level    int
		loops    []*outline.Statement // around its last step
	}
	calls, levels := []call{{}}, make([]int, len(steps))
	firstCallOf, loopsOn := map[string]int{}, map[int][]*outline.Statement{}
	for i, step := range steps {
		calls = calls[:min(len(calls), step.Depth+1)]
		for len(calls) <= step.Depth {
			caller := calls[len(calls)-1]
			level := caller.level + len(caller.loops) + 1
			if first := firstCallOf[step.Function]; first > 0 && first < len(calls) && calls[first].function == step.Function {
				level = calls[first].level
			} else {
				firstCallOf[step.Function] = len(calls)
			}
			calls = append(calls, call{function: step.Function, level: level})
		}
		if _, isKnown := loopsOn[step.Line]; !isKnown {
			loopsOn[step.Line] = loopsAround(o.StatementOn(step.Line))
		}
		own, loops, shared := &calls[step.Depth], loopsOn[step.Line], 0
		loops = loops[:min(len(loops), step.Loops)] // a line may have several
		for shared < min(len(loops), len(own.loops)) && loops[shared] == own.loops[shared] {
			shared++
		}
		own.loops, levels[i] = loops, own.level+shared
	}
	return levels
}

// loopsAround returns the loops that have a statement or are it, the outermost first.
func loopsAround(s *outline.Statement) []*outline.Statement {
	if s == nil {
		return nil
	}
	if s.Kind == outline.Loop {
		return append(loopsAround(s.Parent), s)
	}
	return loopsAround(s.Parent)
}
