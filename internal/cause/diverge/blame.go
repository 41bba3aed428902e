package diverge

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/trace"
)

// blame gives a divergence its line or its block, and the lines that it implicates. place is the wrong cell's in the variable's history.
func blame(d *Divergence, m miss, place int, o *outline.Outline) {
	name, end := m.name, m.step
	if !d.IsMissing {
		name, d.WrittenAt = originOf(m, place, d.WrittenAt, o)
		d.Line, d.LastLine = m.run.steps[d.WrittenAt].Line, m.run.steps[d.WrittenAt].Line
		d.IsMissing = len(d.At) > 0 && onlyClears(m.run.histories[len(d.At)][name], d.WrittenAt) || d.WrittenAt < m.from
	} else if end <= m.from+1 || m.before != nil && len(writersIn(m.reading, m.from, end)) == 0 {
		end = m.leaves(m.state, m.step) - 1 // it may have been meant to happen at any time before the next change
	}
	since := m.run.steps[min(m.from+1, end) : end+1]
	seeds := []int{d.Line}
	if d.IsMissing {
		seeds = linesThatShouldWrite(m, name, since, o)
		d.Line, d.LastLine = blockAround(seeds, o)
	}
	d.Implicated = implicatedBy(seeds, since, o)
	for line := d.Line; line <= d.LastLine; line++ {
		d.Implicated = withLine(d.Implicated, line)
	}
	for _, step := range since {
		d.Implicated = withLine(d.Implicated, step.Line)
	}
}

func withLine(lines []int, line int) []int {
	if slices.Contains(lines, line) {
		return lines
	}
	return append(lines, line)
}

// originOf follows a wrong value back through plain copies, as in room[r][c] = next[r][c], to the variable and the step that made it.
func originOf(m miss, place, step int, o *outline.Outline) (name string, _ int) {
	const mostCopies = 3
	name, histories := m.name, m.run.histories[m.holder.thing.rank]
	for range mostCopies * flag(m.holder.thing.rank > 0) {
		copied, _ := histories[name].at(place, step)
		for _, other := range namesOn(o, m.run.steps[step].Line) {
			if histories[other] == nil || other == name {
				continue
			}
			if original, changes := histories[other].at(place, step-1); changes > 0 && original.text == copied.text && isOnlyCopy(o, m.run.steps[step].Line) {
				name, step = other, histories[other].places[place][changes-1].step
				break
			}
		}
	}
	return name, step
}

func isOnlyCopy(o *outline.Outline, line int) bool {
	s := o.StatementOn(line)
	return s != nil && !o.Tokens.Contains(s.Span, "+", "-", "+=", "-=", "%", "/", "//")
}

// onlyClears reports whether a step gave every place that it changed one value, as making a new array does.
func onlyClears(h *history, step int) bool {
	values, changed := map[*cell]bool{}, 0
	for place := range h.places {
		if c, changes := h.at(place, step); changes > 0 && h.places[place][changes-1].step == step {
			values[c], changed = true, changed+1
		}
	}
	return len(values) == 1 && changed > 1
}

// namesOn returns the variables that a line's own code names.
func namesOn(o *outline.Outline, line int) (names []string) {
	for i, t := range o.Tokens {
		if _, isVariable := o.VariableAt(i); t.Line == line && isVariable && !slices.Contains(names, t.Text) {
			names = append(names, t.Text)
		}
	}
	return names
}

// linesThatShouldWrite are those that bring the phase about in other runs, or else those that changed the variable since
// it was right, or else those that ran since then and name it.
func linesThatShouldWrite(m miss, name string, since []trace.Step, o *outline.Outline) (lines []int) {
	if known := m.holder.writers[m.state.Phase]; len(known) > 0 && name == m.name {
		return known
	}
	var ran []int
	for _, step := range since {
		ran = withLine(ran, step.Line)
		if slices.ContainsFunc(step.Writes, func(w trace.Write) bool { return w.Name == name && len(w.At) > 0 }) {
			lines = withLine(lines, step.Line)
		}
	}
	if len(lines) == 0 {
		own, _, _ := strings.Cut(strings.TrimPrefix(name, "this."), ".")
		lines = slices.DeleteFunc(slices.Clone(ran), func(line int) bool { return !slices.Contains(namesOn(o, line), own) })
	}
	if len(lines) == 0 {
		return ran
	}
	return lines
}

// blockAround returns the lines of the smallest statement or function that has some lines. Where they are in several
// functions, it goes by the one with the most.
func blockAround(lines []int, o *outline.Outline) (first, last int) {
	byFunction := map[int][]*outline.Statement{}
	var most []*outline.Statement
	for _, line := range lines {
		if s := o.StatementOn(line); s != nil {
			function := o.FunctionAt(s.From + 1).From
			byFunction[function] = append(byFunction[function], s)
			if len(byFunction[function]) > len(most) {
				most = byFunction[function]
			}
		}
	}
	if len(most) == 0 {
		return lines[0], lines[0]
	}
	from, to := most[0].From, most[0].To
	for _, s := range most {
		from, to = min(from, s.From), max(to, s.To)
	}
	// The innermost loop around each, since its header and its conditions decide what is written.
	for _, s := range most {
		if loop := s.InnermostLoop(); loop != nil && o.Line(loop.To-1)-o.Line(loop.From) <= mostLinesInBlock {
			from, to = min(from, loop.From), max(to, loop.To)
		} else if s.Parent != nil && o.Line(s.Parent.To-1)-o.Line(s.Parent.From) <= mostLinesInBlock {
			from, to = min(from, s.Parent.From), max(to, s.Parent.To)
		}
	}
	return o.Line(from), o.Line(to - 1)
}

// mostLinesInBlock is what a reader can take in.
const mostLinesInBlock = 25

// implicatedBy returns some lines, then the conditions around them and the lines that wrote what they read, and so on.
func implicatedBy(seeds []int, since []trace.Step, o *outline.Outline) []int {
	const mostLines = 40
	writers := map[string][]int{}
	for _, step := range slices.Backward(since) {
		for _, w := range step.Writes {
			if name, _, _ := strings.Cut(strings.TrimPrefix(w.Name, "this."), "."); w.Operation != trace.Drop {
				writers[name] = withLine(writers[name], step.Line)
			}
		}
	}
	for _, v := range o.Variables {
		if v.Dimensions > 0 || v.Type == "list" { // such as a table of directions
			writers[v.Name] = withLine(writers[v.Name], o.Line(v.At))
		}
	}
	lines := slices.Clone(seeds)
	for i := 0; i < len(lines) && len(lines) < mostLines; i++ {
		if s := o.StatementOn(lines[i]); s != nil && s.Parent != nil {
			lines = withLine(lines, o.Line(s.Parent.From))
		}
		for _, name := range namesOn(o, lines[i]) {
			for _, line := range writers[name] {
				lines = withLine(lines, line)
			}
		}
	}
	return lines
}
