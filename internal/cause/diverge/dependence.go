package diverge

import (
	"cmp"
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/trace"
)

// dependence finds the lines on which a wrong value depends. It goes by names, since reads are not recorded.
type dependence struct {
	*outline.Outline
	// ran has the lines that have run so far, and ranLately those since the last state that was right.
	ran, ranLately map[int]bool
	// writers are the lines that have changed each variable so far, and owners the lists that it has been another name for.
	writers map[string][]int
	owners  map[string][]string
}

// dependenceOf takes the steps up to the wrong state. The last state that was right came after the first few of them.
func dependenceOf(steps []trace.Step, rightSteps int, o *outline.Outline) dependence {
	d := dependence{o, map[int]bool{}, map[int]bool{}, map[string][]int{}, map[string][]string{}}
	for i, step := range steps {
		d.ran[step.Line], d.ranLately[step.Line] = true, i >= rightSteps
		for _, w := range step.Writes {
			name := trace.RootOf(w.Name)
			if w.Operation != trace.Drop {
				d.writers[name] = withLine(d.writers[name], step.Line)
			}
			if owner := trace.RootOf(w.Owner.Name); w.Operation == trace.Share && !slices.Contains(d.owners[name], owner) {
				d.owners[name] = append(d.owners[name], owner)
			}
		}
	}
	return d
}

// suspicion is a line with how directly the wrong value depends on it, from 1 down.
type suspicion struct {
	line   int
	weight float64
}

// suspicionsFrom returns the lines that some depend on, the likeliest first.
func (d dependence) suspicionsFrom(seeds []int) (all []suspicion) {
	const leastWeight = 0.05
	open, isDone := map[int]float64{}, map[int]bool{}
	for _, line := range seeds {
		open[line] = 1
	}
	for len(open) > 0 {
		line := slices.MinFunc(slices.Collect(maps.Keys(open)), func(a, b int) int { return cmp.Or(cmp.Compare(open[b], open[a]), a-b) })
		weight := open[line]
		delete(open, line)
		all, isDone[line] = append(all, suspicion{line, weight}), true
		for _, other := range d.linesBehind(line) {
			if passed := weight * d.shareOf(other); !isDone[other] && passed >= leastWeight {
				open[other] = max(open[other], passed)
			}
		}
	}
	return all
}

// shareOf is how much suspicion a line takes over from one that depends on it. What ran before the last right state has mostly proved itself.
func (d dependence) shareOf(line int) float64 {
	switch {
	case d.ranLately[line]:
		return 0.8
	case d.ran[line]:
		return 0.4
	}
	return 0.5
}

// linesBehind returns those that give a line its values, and those that decide whether it runs.
func (d dependence) linesBehind(line int) (lines []int) {
	for i, t := range d.Tokens {
		if t.Line != line {
			continue
		}
		if v, isVariable := d.VariableAt(i); isVariable {
			lines = append(lines, d.linesThatSet(v)...)
		} else if d.Tokens.At(i + 1).Is("(") {
			lines = append(lines, returnsOf(t.Text, d.Outline)...)
		}
	}
	if s := d.StatementOn(line); s != nil {
		lines = slices.Concat(lines, d.guardsOf(s), d.callersOf(s))
	}
	return lines
}

// linesThatSet includes those that have not changed a variable yet, since that may be the fault.
func (d dependence) linesThatSet(v outline.Variable) []int {
	isInScope := func(line int) bool {
		return v.Scope.To > 0 && d.Line(v.Scope.From) <= line && line <= d.Line(v.Scope.To-1)
	}
	lines := slices.Concat([]int{d.Line(v.At)}, d.writers[v.Name], storesTo(v.Name, d.Outline))
	lines = slices.DeleteFunc(lines, func(line int) bool { return !isInScope(line) })
	for _, owner := range d.owners[v.Name] {
		lines = append(lines, d.writers[owner]...)
	}
	return lines
}

// storesTo returns the lines of the statements that begin with a variable.
func storesTo(name string, o *outline.Outline) (lines []int) {
	for _, s := range o.Statements {
		if s.Kind == outline.Simple && o.Tokens[s.From].Is(trace.RootOf(name)) {
			lines = withLine(lines, o.Line(s.From))
		}
	}
	return lines
}

func returnsOf(function string, o *outline.Outline) (lines []int) {
	for _, s := range o.Statements {
		if f := o.FunctionAt(s.From); o.Tokens[s.From].Is("return") && f.To > 0 && o.Tokens[f.Name].Is(function) {
			lines = append(lines, o.Line(s.From))
		}
	}
	return lines
}

// guardsOf returns the header around a statement, the if of an else, and the ways out of the loop that it is in or is.
func (d dependence) guardsOf(s *outline.Statement) (lines []int) {
	if s.Parent != nil && s.Parent.Kind != outline.Other {
		lines = append(lines, d.Line(s.Parent.From))
	}
	if s.Parent != nil && s.Kind == outline.Branch && d.Tokens[s.From].Is("else", "elif") {
		lines = append(lines, d.Line(s.Parent.Body[max(0, slices.Index(s.Parent.Body, s)-1)].From))
	}
	loop := s.InnermostLoop()
	for _, other := range d.Statements {
		around := other.InnermostLoop()
		isEarlier := around == loop && other.From < s.From && d.FunctionAt(other.From) == d.FunctionAt(s.From)
		if d.Tokens[other.From].Is("break", "continue", "return") && (isEarlier || around == s) {
			lines = append(lines, d.Line(other.From))
			if other.Parent != nil {
				lines = append(lines, d.Line(other.Parent.From))
			}
		}
	}
	return lines
}

// callersOf returns the lines that call the function whose body a statement is directly in.
func (d dependence) callersOf(s *outline.Statement) (lines []int) {
	f := d.FunctionAt(s.From)
	if f.To == 0 || s.Parent != nil && s.Parent.Kind != outline.Other {
		return nil
	}
	for i, t := range d.Tokens {
		if i != f.Name && t.Is(d.Tokens[f.Name].Text) && d.Tokens.At(i+1).Is("(") {
			lines = append(lines, t.Line)
		}
	}
	return lines
}
