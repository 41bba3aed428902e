package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"github.com/banrye/banrye/internal/base/text"
)

// addStates adds lists one above the other and grids side by side, cut to fit around a place. Brackets mark cells.
func addStates(t *Terminal, states []namedState, around place) {
	const usualWidth = 80
	width := cmp.Or(t.Width, usualWidth) - len(indent) - 1
	lines, w := fitted(states, len(states), around, width, t.Lang)
	if inPairs, pairsWindow := fitted(states, 2, around, width, t.Lang); widest(lines) > width || len(states) > 3 && w.isCut() && !pairsWindow.isCut() {
		lines, w = inPairs, pairsWindow
	}
	if widest(lines) > width {
		lines, w = fitted(states, 1, around, width, t.Lang)
	}
	for _, line := range lines {
		t.Line(Normal, text.Plain(strings.TrimRight(indent+line, " ")))
	}
	if w.isCut() {
		t.Line(Dim, text.T("%s%s", "%s%s", indent, w.cutNote()))
	}
}

// fitted leaves out columns until some grids abreast fit a width, or too few would be left.
func fitted(states []namedState, abreast int, around place, width int, lang text.Lang) (lines []string, w window) {
	const mostRows, mostColumns, fewestColumns = 10, 40, 3
	rows := mostRows
	if abreast == 1 && len(states) > 1 { // or the report would be too long
		rows = mostRows / 2
	}
	for columns := mostColumns; columns >= fewestColumns && (lines == nil || widest(lines) > width); columns-- {
		w = windowOf(states, around, place{rows, columns})
		if views := stateViews(states, w); views[0].HasRowIndices {
			lines = gridsInRows(views, abreast, lang)
		} else {
			lines = listsOneAboveTheOther(views, lang)
		}
	}
	return lines, w
}

// gridsInRows fills the last row first, since it has the two that are compared.
func gridsInRows(views []StateView, abreast int, lang text.Lang) []string {
	if len(views) <= abreast {
		return gridsSideBySide(views, lang)
	}
	last := len(views) - abreast
	return slices.Concat(gridsInRows(views[:last], abreast, lang), []string{""}, gridsSideBySide(views[last:], lang))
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
