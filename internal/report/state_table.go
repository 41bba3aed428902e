package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"github.com/banrye/banrye/internal/base/text"
)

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
	layOut := listsOneAboveTheOther
	if len(states[len(states)-1].table.Origin) == 2 {
		layOut = gridsSideBySide
	}
	for columns := mostColumns; ; columns-- {
		w := windowOf(states, around, place{mostRows, columns})
		lines := layOut(stateViews(states, w), t.Lang)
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

// columnWidths are the same in all the views, which have one window.
func columnWidths(views []StateView) []int {
	widths := make([]int, len(views[0].Columns))
	for _, view := range views {
		for _, row := range append([]StateRow{indicesOf(view)}, view.Rows...) {
			for column, cell := range row.Cells {
				widths[column] = max(widths[column], displaywidth.String(cell.Text))
			}
		}
	}
	return widths
}

func indicesOf(view StateView) (row StateRow) {
	for _, column := range view.Columns {
		row.Cells = append(row.Cells, StateCell{Text: fmt.Sprint(column)})
	}
	return row
}

func listsOneAboveTheOther(views []StateView, lang text.Lang) []string {
	labels, rows := []string{text.T("인덱스", "index").In(lang)}, []StateRow{indicesOf(views[0])}
	for _, view := range views {
		labels, rows = append(labels, view.Label.In(lang)), append(rows, view.Rows...)
	}
	lines, widths := make([]string, len(rows)), columnWidths(views)
	for i, row := range rows {
		lines[i] = paddedTo(widest(labels)+1, labels[i]) + rowLine(row, widths)
	}
	return lines
}

// gridsSideBySide has the indices of the rows once, at the left.
func gridsSideBySide(views []StateView, lang text.Lang) []string {
	lines, widths := []string{"", ""}, columnWidths(views)
	for _, row := range views[0].Rows {
		lines = append(lines, fmt.Sprintf("%2d", row.Index))
	}
	for _, view := range views {
		part := []string{" " + view.Label.In(lang), rowLine(indicesOf(view), widths)}
		for _, row := range view.Rows {
			part = append(part, rowLine(row, widths))
		}
		start := widest(lines)
		for row := range lines {
			lines[row] = paddedTo(start, lines[row]) + " |" + part[row]
		}
	}
	return slices.Insert(lines, 2, strings.Repeat("-", widest(lines)))
}

func rowLine(row StateRow, widths []int) string {
	var line strings.Builder
	for column, cell := range row.Cells {
		line.WriteString(strings.Repeat(" ", widths[column]-displaywidth.String(cell.Text)))
		if cell.IsMarked {
			line.WriteString("[" + cell.Text + "]")
		} else {
			line.WriteString(" " + cell.Text + " ")
		}
	}
	return line.String()
}
