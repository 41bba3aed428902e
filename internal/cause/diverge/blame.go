package diverge

import (
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/trace"
)

// blame gives a divergence its line or its block, and the lines that it implicates. place is the wrong cell's in the variable's history.
func blame(d *Divergence, m miss, place int, o *outline.Outline) {
	name, end := m.name, m.step
	if !d.IsMissing {
		name, d.WrittenAt = originOf(m, place, d.WrittenAt, o)
		d.Line = m.run.steps[d.WrittenAt].Line
		isOnlyCleared := len(d.At) > 0 && m.run.histories[len(d.At)][name].onlyClears(d.WrittenAt)
		d.IsMissing = isOnlyCleared || d.WrittenAt < m.from
	} else if end <= m.from+1 || m.before != nil && len(m.writersIn(m.from, end)) == 0 {
		end = m.leaves(m.state, m.step) - 1 // it may have been meant to happen at any time before the next change
	}
	from := min(m.from+1, end)
	seeds := []int{d.Line}
	if d.IsMissing {
		seeds = linesThatShouldWrite(m, name, m.run.steps[from:end+1], o)
	}
	implicate(d, seeds, dependenceOf(m.run.steps[:end+1], from, o))
}

// implicate gives a divergence what follows from the lines that wrote its value, or should have.
func implicate(d *Divergence, seeds []int, lines dependence) {
	suspicions := lines.suspicionsFrom(seeds)
	named := Block{d.Line, d.Line}
	if d.IsMissing {
		named = blockAround(seeds, suspicions, lines)
	}
	d.Line, d.LastLine, d.Source = named.Line, named.LastLine, sourceOf(named, suspicions, lines)
	for _, s := range suspicions {
		d.Implicated = append(d.Implicated, s.line)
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
	if m.holder.thing.rank == 0 { // many numbers are equal by chance
		return name, step
	}
	for range mostCopies {
		copied, _ := histories[name].at(place, step)
		for _, other := range o.VariablesOn(m.run.steps[step].Line) {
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

// linesThatShouldWrite are those that bring the phase about in other runs, or else those that changed the variable since
// it was right, or else those that ran since then and name it.
func linesThatShouldWrite(m miss, name string, since []trace.Step, o *outline.Outline) (lines []int) {
	if known := m.holder.habitIn(m.state.Phase).writers; len(known) > 0 && name == m.name {
		return known
	}
	if len(m.holder.idleStores) > 0 {
		return m.holder.idleStores
	}
	var ran []int
	for _, step := range since {
		ran = withLine(ran, step.Line)
		if slices.ContainsFunc(step.Writes, func(w trace.Write) bool { return w.Name == name && len(w.At) > 0 }) {
			lines = withLine(lines, step.Line)
		}
	}
	if len(lines) == 0 {
		lines = slices.DeleteFunc(slices.Clone(ran), func(line int) bool { return !slices.Contains(o.VariablesOn(line), trace.RootOf(name)) })
	}
	if len(lines) == 0 {
		return ran
	}
	return lines
}
