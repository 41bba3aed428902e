package diverge

import (
	"slices"
	"strconv"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/trace"
)

// describe puts a miss in the program's own terms.
func describe(m miss, o *outline.Outline) *Divergence {
	index, writtenAt := firstWrongCell(m)
	row, col := m.indices(m.state, index)
	actual, _ := m.cellAt(m.state, index, m.step)
	isLeftOver := m.before != nil && writtenAt <= m.from
	d := &Divergence{
		When: m.state.When, Thing: m.holder.thing.Name, Variable: variableAt(m), Step: m.step, At: []int{row, col}[2-m.holder.thing.rank:],
		Expected: rightText(m, m.state.Cells[index]), Actual: ownText(m, actual), WrittenAt: writtenAt, IsMissing: isLeftOver || writtenAt < 0,
		Right: tableOf(m, m.state, func(i int) string { return rightText(m, m.state.Cells[i]) }),
		Wrong: tableOf(m, m.state, func(i int) string { c, _ := m.cellAt(m.state, i, m.step); return ownText(m, c) }),
	}
	if m.isAtEnd() {
		d.When = text.T("끝났을 때", "at the end")
	} else if m.before != nil {
		d.Before = tableOf(m, *m.before, func(i int) string { return rightText(m, m.before.Cells[i]) })
	}
	blame(d, m, m.place(m.state, index), o)
	return d
}

// firstWrongCell prefers the cell that was given its wrong value first. If none was written, it is the first that should have been.
func firstWrongCell(m miss) (index, writtenAt int) {
	index = m.cells[0]
	_, writtenAt = m.cellAt(m.state, index, m.step)
	for _, other := range m.cells {
		if _, at := m.cellAt(m.state, other, m.step); at > m.from && (writtenAt <= m.from || at < writtenAt) {
			index, writtenAt = other, at
		}
	}
	return index, writtenAt
}

// variableAt finds the call that had the variable last.
func variableAt(m miss) trace.Variable {
	changes := m.history.changedAt
	last := changes[max(0, len(changes)-len(m.history.changesAfter(m.step))-1)]
	writes := m.run.steps[last].Writes
	return writes[slices.IndexFunc(writes, func(w trace.Write) bool { return w.Name == m.name })].Variable
}

// rightText writes one of the reference's numbers as the program would.
func rightText(m miss, value int) string {
	own := m.of(value)
	if m.holder.thing.AreLetters && own == value && own > ' ' {
		return string(rune(own))
	}
	return spelling(m, own)
}

func ownText(m miss, c *cell) string {
	if c.isPlain() && m.part == 0 && len(c.numbers) == 1 {
		return c.text
	}
	return spelling(m, c.part(m.part))
}

// spelling is a number as the variable has it anywhere, such as true or a letter.
func spelling(m miss, number int) string {
	for _, truths := range [][]string{{"false", "true"}, {"False", "True"}} {
		if (number == 0 || number == 1) && m.history.cells[strconv.Itoa(number)] == nil && (m.history.cells[truths[0]] != nil || m.history.cells[truths[1]] != nil) {
			return truths[number]
		}
	}
	if letter := string(rune(number)); number > ' ' && m.history.cells[letter] != nil && m.history.cells[letter].part(0) == number {
		return letter
	}
	return strconv.Itoa(number)
}

func tableOf(m miss, s problem.State, textOf func(index int) string) Table {
	t := Table{Origin: []int{m.origin.rows, m.origin.cols}[2-m.holder.thing.rank:]}
	for index := range s.Cells {
		row, _ := m.indices(s, index)
		row -= m.origin.rows
		if row == len(t.Rows) {
			t.Rows = append(t.Rows, nil)
		}
		t.Rows[row] = append(t.Rows[row], textOf(index))
	}
	return t
}
