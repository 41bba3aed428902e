package programmers

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type triangleSnail struct {
	height int
	log    *state.Log
}

var triangleFilled = state.Of("왼쪽으로 붙인 삼각형", "the triangle, pushed to the left").At("%d번째 변을 채운 뒤", "after stretch %d has been filled")

// numbers pushes the rows to the left, so that the snail goes down, right and up to the left in turn.
// Each stretch is one cell shorter than the last. It costs O(n²).
func (s triangleSnail) numbers() []int {
	rows := lists.Make(s.height, func(row int) []int { return make([]int, row+1) })
	steps := []grid.Cell{grid.Down, grid.Right, grid.UpLeft}
	cell, number := grid.Cell{Row: -1}, 0
	for stretch := range s.height {
		for range s.height - stretch {
			cell = cell.Plus(steps[stretch%len(steps)])
			number++
			rows[cell.Row][cell.Col] = number
		}
		s.noteRows(rows, stretch+1)
	}
	return slices.Concat(rows...)
}

func (s triangleSnail) noteRows(rows [][]int, stretch int) {
	if !s.log.IsOpen() {
		return
	}
	square := grid.New[int](s.height, s.height)
	for i, row := range rows {
		copy(square[i], row)
	}
	state.Grid(s.log, triangleFilled, square, stretch)
}

func readTriangleSnail(in format.Input) triangleSnail {
	return triangleSnail{in.Int("n", 1, 1000), in.States()}
}

var _ = add(facts{Number: 68645, Title: "삼각 달팽이", Parameters: "n"}, readTriangleSnail, triangleSnail.numbers,
	trap.SlowBeyond(trap.Within("n", 1, 100)),
	trap.Built("작은 삼각형부터 가장 큰 삼각형까지", "triangles from small to the largest", buildSnailHeight),
)

func buildSnailHeight(d trap.Dice) []any { return []any{d.SlowSize(1, 100, 1000)} }
