// Package replay prepares a trace for being shown: it cuts fixed arrays down to the part that the run
// uses, packs the steps for a page, and picks the few states that a terminal has room for.
package replay

import (
	"slices"

	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/run/trace"
)

// Run is a trace without the unused parts of its arrays. Its steps have the same indices.
type Run struct {
	trace.Trace
	// IsCut is true of the variables that have lost such a part.
	IsCut map[trace.Variable]bool
}

// Of keeps all the cells that a divergence is about. That may be nil.
func Of(t *trace.Trace, d *diverge.Divergence) Run {
	run := Run{Trace: *t, IsCut: map[trace.Variable]bool{}}
	used := usedParts(t, d)
	if len(used) == 0 {
		return run
	}
	run.Steps = slices.Clone(t.Steps)
	current := map[trace.Variable]shape{}
	for i, step := range run.Steps {
		var kept []trace.Write
		for _, w := range step.Writes {
			if len(w.At) == 0 {
				current[w.Variable] = used[arrayID{w.Variable, shapeOf(w.Value)}]
			}
			if part := current[w.Variable]; part != (shape{}) {
				if !part.has(w.At) {
					continue
				}
				w.Value, run.IsCut[w.Variable] = cutTo(w.Value, part.below(w.At)), true
			}
			kept = append(kept, w)
		}
		run.Steps[i].Writes = kept
	}
	return run
}

func cutTo(v trace.Value, sides []int) trace.Value {
	if len(sides) == 0 {
		return v
	}
	items := make([]trace.Value, sides[0])
	for i := range items {
		items[i] = cutTo(v.Items[i], sides[1:])
	}
	return trace.Value{Kind: v.Kind, Items: items}
}

// NeverRun lists the lines on which no step began, in order.
func NeverRun(t *trace.Trace) (lines []int) {
	for line, times := range t.Lines {
		if times == 0 {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	return lines
}
