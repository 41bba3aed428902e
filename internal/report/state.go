package report

import (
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

func (w window) isCut() bool { return w.size != w.whole }

// cutNote is zero if nothing is left out.
func (w window) cutNote() text.Text {
	switch {
	case !w.isCut():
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

func cellAt(t diverge.Table, p place) (cell string, exists bool) {
	if p.row >= len(t.Rows) || p.column >= len(t.Rows[p.row]) {
		return "", false
	}
	return t.Rows[p.row][p.column], true
}

func stateViews(states []namedState, w window) (views []StateView) {
	const widestCell = 20
	last := states[len(states)-1].table
	origin, axes := originOf(last), len(last.Origin)
	for _, s := range states {
		view := StateView{Label: s.label, Role: s.role, HasRowIndices: axes == 2}
		for column := w.first.column; column < w.first.column+w.size.column && axes > 0; column++ {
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
