package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause/diverge"
)

// StateView is a grid, a list or a number at one moment, or the part of it that there is room for.
type StateView struct {
	Label text.Text `json:"label"`
	Role  string    `json:"role"` // before, right or wrong, in a divergence
	// Columns are their indices. A number has none.
	Columns       []int      `json:"columns,omitempty"`
	HasRowIndices bool       `json:"has_row_indices,omitempty"`
	Rows          []StateRow `json:"rows"`
}

// StateRow is a row of a state.
type StateRow struct {
	Index int         `json:"index"`
	Cells []StateCell `json:"cells"`
}

// StateCell is marked if it differs from the state that it is compared with.
type StateCell struct {
	Text     string `json:"text"`
	IsMarked bool   `json:"is_marked,omitempty"`
}

// namedState is a whole state, and the one against which its cells are marked, if any.
type namedState struct {
	label    text.Text
	role     string
	table    diverge.Table
	compared *diverge.Table
}

// place is a row and a column of a table, from 0.
type place struct{ row, column int }

// window is the part of some tables that is shown.
type window struct{ first, size, whole place }

// windowOf has at most some rows and columns, as evenly around a place as the tables allow.
func windowOf(states []namedState, around, most place) (w window) {
	for _, s := range states {
		w.whole.row = max(w.whole.row, len(s.table.Rows))
		for _, row := range s.table.Rows {
			w.whole.column = max(w.whole.column, len(row))
		}
	}
	w.size = place{min(most.row, w.whole.row), min(most.column, w.whole.column)}
	w.first.row = max(0, min(around.row-w.size.row/2, w.whole.row-w.size.row))
	w.first.column = max(0, min(around.column-w.size.column/2, w.whole.column-w.size.column))
	return w
}

// cutNote is zero if nothing is left out.
func (w window) cutNote() text.Text {
	switch {
	case w.size == w.whole:
		return text.Text{}
	case w.whole.row == 1:
		return text.T("(%d개 중 일부)", "(a part of %d items)", w.whole.column)
	}
	return text.T("(%d x %d칸 중 일부)", "(a part of %d x %d cells)", w.whole.row, w.whole.column)
}

func originOf(t diverge.Table) place {
	padded := append([]int{0, 0}, t.Origin...)
	return place{padded[len(padded)-2], padded[len(padded)-1]}
}

// cellAt is empty outside the table.
func cellAt(t diverge.Table, p place) (cell string, exists bool) {
	if p.row >= len(t.Rows) || p.column >= len(t.Rows[p.row]) {
		return "", false
	}
	return t.Rows[p.row][p.column], true
}

func stateViews(states []namedState, w window) (views []StateView) {
	const widestCell = 20
	for _, s := range states {
		origin := originOf(s.table)
		view := StateView{Label: s.label, Role: s.role, HasRowIndices: len(s.table.Origin) == 2}
		for column := w.first.column; column < w.first.column+w.size.column && len(s.table.Origin) > 0; column++ {
			view.Columns = append(view.Columns, origin.column+column)
		}
		for row := w.first.row; row < w.first.row+w.size.row; row++ {
			cells := make([]StateCell, w.size.column)
			for i := range cells {
				at := place{row, w.first.column + i}
				cell, exists := cellAt(s.table, at)
				cells[i].Text = visibleLine(text.Excerpt(cell, widestCell))
				if s.compared != nil {
					other, otherExists := cellAt(*s.compared, at)
					cells[i].IsMarked = exists && (!otherExists || cell != other)
				}
			}
			view.Rows = append(view.Rows, StateRow{origin.row + row, cells})
		}
		views = append(views, view)
	}
	return views
}

// addStates adds grids side by side and lists one above the other, cut to fit around a place. Brackets mark cells.
func addStates(t *Terminal, states []namedState, around place) {
	lines, w := fittedLines(t, states, around)
	if len(states) == 4 && w.size != w.whole { // they may fit whole in two rows
		upper, upperPart := fittedLines(t, states[:2], around)
		lower, lowerPart := fittedLines(t, states[2:], around)
		if upperPart.size == upperPart.whole && lowerPart.size == lowerPart.whole {
			lines, w = slices.Concat(upper, []string{""}, lower), lowerPart
		}
	}
	for _, line := range lines {
		t.Line(Normal, text.Plain(strings.TrimRight(indent+line, " ")))
	}
	if note := w.cutNote(); !note.IsZero() {
		t.Line(Dim, text.T("%s%s", "%s%s", indent, note))
	}
}

func fittedLines(t *Terminal, states []namedState, around place) ([]string, window) {
	const mostRows, mostColumns, fewestColumns, usualWidth = 10, 40, 3, 80
	for columns := mostColumns; ; columns-- {
		w := windowOf(states, around, place{mostRows, columns})
		lines := stateLines(stateViews(states, w), t.Lang)
		if columns == fewestColumns || len(indent)+widest(lines) < cmp.Or(t.Width, usualWidth) {
			return lines, w
		}
	}
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, displaywidth.String(line))
	}
	return width
}

func paddedTo(width int, s string) string {
	return s + strings.Repeat(" ", max(0, width-displaywidth.String(s)))
}

func stateLines(views []StateView, lang text.Lang) []string {
	var labels, texts []string
	for _, view := range views {
		labels = append(labels, view.Label.In(lang))
		for _, column := range view.Columns {
			texts = append(texts, fmt.Sprint(column))
		}
		for _, row := range view.Rows {
			for _, cell := range row.Cells {
				texts = append(texts, cell.Text)
			}
		}
	}
	if slices.ContainsFunc(views, func(v StateView) bool { return v.HasRowIndices }) {
		return gridsSideBySide(views, labels, widest(texts))
	}
	heading := text.T("인덱스", "index").In(lang)
	labelWidth := widest(append(labels, heading)) + 1
	lines := []string{paddedTo(labelWidth, heading) + columnsLine(views[0].Columns, widest(texts))}
	for i, view := range views {
		for _, row := range view.Rows {
			lines = append(lines, paddedTo(labelWidth, labels[i])+cellsLine(row.Cells, widest(texts)))
		}
	}
	return lines
}

// gridsSideBySide has the indices of the rows once, at the left.
func gridsSideBySide(views []StateView, labels []string, cellWidth int) []string {
	lines := []string{"", ""}
	for _, row := range views[0].Rows {
		lines = append(lines, fmt.Sprintf("%2d", row.Index))
	}
	for i, view := range views {
		part := []string{" " + labels[i], columnsLine(view.Columns, cellWidth)}
		for _, row := range view.Rows {
			part = append(part, cellsLine(row.Cells, cellWidth))
		}
		start := widest(lines)
		for row := range lines {
			lines[row] = paddedTo(start, lines[row]) + " |" + part[row]
		}
	}
	return slices.Insert(lines, 2, strings.Repeat("-", widest(lines)))
}

func columnsLine(columns []int, cellWidth int) string {
	cells := make([]StateCell, len(columns))
	for i, column := range columns {
		cells[i].Text = fmt.Sprint(column)
	}
	return cellsLine(cells, cellWidth)
}

func cellsLine(cells []StateCell, cellWidth int) string {
	var line strings.Builder
	for _, cell := range cells {
		line.WriteString(strings.Repeat(" ", cellWidth-displaywidth.String(cell.Text)))
		if cell.IsMarked {
			line.WriteString("[" + cell.Text + "]")
		} else {
			line.WriteString(" " + cell.Text + " ")
		}
	}
	return line.String()
}
