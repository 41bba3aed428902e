package programmers

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type rotatingMatrix struct {
	cells   grid.Grid[int]
	borders []rotatedBorder
	log     *state.Log
}

type rotatedBorder struct{ top, left, bottom, right int }

var (
	matrixCells   = state.Of("행렬", "the matrix")
	matrixRotated = matrixCells.At("%d번째 회전 뒤", "after rotation %d")
)

// leastMoved plays each rotation. It costs O(queries·(rows + columns)).
func (m rotatingMatrix) leastMoved() (least []int) {
	state.Grid(m.log, matrixCells.AtStart(), m.cells)
	for i, border := range m.borders {
		least = append(least, m.rotate(border))
		state.Grid(m.log, matrixRotated, m.cells, i+1)
	}
	return least
}

// rotate walks clockwise from the top left corner, and carries each number to the next cell. It returns the least of them.
func (m rotatingMatrix) rotate(b rotatedBorder) int {
	cell := grid.Cell{Row: b.top, Col: b.left}
	carried := m.cells.At(cell)
	least, step := carried, grid.Right
	width, height := b.right-b.left, b.bottom-b.top
	for _, length := range []int{width, height, width, height} {
		for range length {
			cell = cell.Plus(step)
			m.cells[cell.Row][cell.Col], carried = carried, m.cells.At(cell)
			least = min(least, carried)
		}
		step = step.Clockwise()
	}
	return least
}

func readRotatingMatrix(in format.Input) rotatingMatrix {
	rows, cols := in.Size("rows", 2, 100), in.Size("columns", 2, 100)
	cells := lists.Make(rows, func(row int) []int { return lists.Range(row*cols+1, (row+1)*cols) })
	return rotatingMatrix{cells, format.Records(in, in.Length("queries", 1, 10_000), func(int) rotatedBorder {
		top, left := in.Int("x1", 1, rows-1), in.Int("y1", 1, cols-1)
		bottom, right := in.Int("x2", top+1, rows), in.Int("y2", left+1, cols)
		return rotatedBorder{top - 1, left - 1, bottom - 1, right - 1}
	}), in.States()}
}

var _ = add(facts{Number: 77485, Title: "행렬 테두리 회전하기", Parameters: "rows columns queries"}, readRotatingMatrix, rotatingMatrix.leastMoved,
	trap.Built("서로 겹치는 많은 회전", "many rotations that overlap", buildOverlappingRotations),
)

func buildOverlappingRotations(d trap.Dice) []any {
	rows, cols := d.SlowSize(3, 10, 100), d.SlowSize(3, 10, 100)
	return []any{rows, cols, lists.Make(d.Size(8, 10_000), func(int) []int {
		top, left := d.Between(1, rows-1), d.Between(1, cols-1)
		return []int{top, left, d.Between(top+1, rows), d.Between(left+1, cols)}
	})}
}
