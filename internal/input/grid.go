package input

import (
	"math"
	"slices"

	"github.com/banrye/banrye/internal/text"
)

// Quota asks for Min to Max cells of one value.
type Quota struct{ Value, Min, Max int64 }

func (q Quota) wanted() text.Text {
	switch q.Max {
	case q.Min:
		return text.T("%d개", "%d", q.Min)
	case math.MaxInt64:
		return text.T("최소 %d개", "at least %d", q.Min)
	}
	return text.T("%d개 이상 %d개 이하", "%d to %d", q.Min, q.Max)
}

// Grid describes rows of cells. Char cells stand together, others apart.
type Grid struct {
	Cell       *Field
	Rows, Cols int64
	Border     *int64  // the value of every edge cell, if there is a border
	Quotas     []Quota // for the cells inside the border
}

func (g Grid) onBorder(row, col int64) bool {
	return g.Border != nil && (row == 0 || col == 0 || row == g.Rows-1 || col == g.Cols-1)
}

func (g Grid) lists() (rows, cells *Field) {
	return &Field{Name: g.Cell.Name, Kind: List}, &Field{Name: g.Cell.Name + "[]", Kind: List}
}

// Grid reads a grid and hands each row to sink, which must not keep the slice.
func (r *Reader) Grid(g Grid, sink func(row []int64)) {
	r.EndLine()
	r.needRange(g.Cell)
	var planned, row []int64
	if r.scan == nil {
		planned = r.planGrid(g)
	}
	rows, cells := g.lists()
	counts := g.counter()
	r.out.open(rows)
	for i := range g.Rows {
		if r.scan == nil {
			row = planned[i*g.Cols : (i+1)*g.Cols]
		} else {
			row = r.scanRow(g, row[:0])
		}
		if g.Border != nil || g.Quotas != nil {
			r.checkRow(g, i, row, counts)
		}
		if r.out != nil {
			r.out.open(cells)
			for _, v := range row {
				r.out.put(g.Cell, v)
			}
			r.out.close()
			r.out.write("\n")
		}
		sink(row)
	}
	r.out.close()
	for _, q := range g.Quotas {
		if n := counts[q.Value]; n < q.Min || n > q.Max {
			r.RefuseAt(r.Line(), text.T("%s: 값이 %s인 칸은 %s여야 하는데 %d개입니다", "%s: the cells that hold %s must number %s, found %d",
				g.Cell.Name, g.Cell.show(q.Value), q.wanted(), n))
		}
	}
}

// counter has an entry for each value with a quota.
func (g Grid) counter() map[int64]int64 {
	counts := map[int64]int64{}
	for _, q := range g.Quotas {
		counts[q.Value] = 0
	}
	return counts
}

func (r *Reader) scanRow(g Grid, row []int64) []int64 {
	if g.Cell.Kind == Char && g.Cols > 0 {
		return r.scanChars(g.Cell, g.Cols, g.Cols, false)
	}
	// A chunk at a time, so that memory follows the file and not its header.
	for left := g.Cols; left > 0; left -= chunk {
		had, more := len(row), int(min(left, chunk))
		row = slices.Grow(row, more)[:had+more]
		r.scan.fill(row[had:], []*Field{g.Cell})
	}
	return row
}

func (r *Reader) checkRow(g Grid, i int64, row []int64, counts map[int64]int64) {
	for j, v := range row {
		if !g.onBorder(i, int64(j)) {
			if _, counted := counts[v]; counted {
				counts[v]++
			}
		} else if v != *g.Border {
			r.reject(text.T("%s: 테두리는 모두 %s여야 하는데 %s 값이 있습니다", "%s: the border must be all %s, found %s",
				g.Cell.Name, g.Cell.show(*g.Border), g.Cell.show(v)))
		}
	}
}

// filler is the value for cells that no quota claims: the simplest without a
// quota, or else the one whose quota is widest.
func (g Grid) filler() int64 {
	counted := g.counter()
	for _, v := range g.Cell.Simple(len(g.Quotas) + 1) {
		if _, has := counted[v]; !has {
			return v
		}
	}
	widest := g.Quotas[0]
	for _, q := range g.Quotas {
		if q.Max > widest.Max {
			widest = q
		}
	}
	return widest.Value
}

// planGrid decides all cells at once, so that border and quotas hold by construction.
func (r *Reader) planGrid(g Grid) []int64 {
	r.out.expect(max(g.Rows, g.Cols))
	r.out.expect(g.Rows * g.Cols)
	cells := make([]int64, g.Rows*g.Cols)
	if r.replay != nil {
		r.replayCells(g, cells)
	}
	var inside []*int64
	for at := range cells {
		if g.onBorder(int64(at)/g.Cols, int64(at)%g.Cols) {
			cells[at] = *g.Border
		} else if r.draw != nil || g.Quotas != nil {
			inside = append(inside, &cells[at])
		}
	}
	if r.draw != nil {
		r.draw.cells(g, inside)
	} else if g.Quotas != nil {
		g.meetQuotas(inside)
	}
	return cells
}

func (r *Reader) replayCells(g Grid, cells []int64) {
	rows, row := g.lists()
	filler := g.filler()
	r.replay.enter(rows, g.Rows)
	for i := range g.Rows {
		r.replay.enter(row, g.Cols)
		for j := range g.Cols {
			v := r.replay.value(g.Cell)
			if v != g.Cell.Clamp(v) {
				v = filler
			}
			cells[i*g.Cols+j] = v
		}
		r.replay.leave()
	}
	r.replay.leave()
}

// meetQuotas mends a grid that lost or gained counted cells in an edit.
func (g Grid) meetQuotas(cells []*int64) {
	filler, counts, most := g.filler(), g.counter(), map[int64]int64{}
	for _, q := range g.Quotas {
		most[q.Value] = q.Max
	}
	for _, cell := range cells {
		if limit, counted := most[*cell]; counted && counts[*cell] == limit {
			*cell = filler
		} else if counted {
			counts[*cell]++
		}
	}
	at := len(cells) - 1
	for _, q := range g.Quotas {
		for ; counts[q.Value] < q.Min && at >= 0; at-- {
			if _, counted := most[*cells[at]]; !counted || *cells[at] == filler {
				*cells[at] = q.Value
				counts[q.Value]++
			}
		}
	}
}
