package common

import (
	"math/rand/v2"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// conditionsOnGrid says that a grid is not its own mirror image. Its sides are compared like any two values.
func conditionsOnGrid(v variable) []condition {
	if v.grid.IsZero() || v.part != whole {
		return nil
	}
	return []condition{
		asymmetry(v, text.T("%s 모양이 주대각선에 대칭이 아닌", "%s is not symmetric about its main diagonal", v.grid),
			func(row, col, _, _ int) (int, int) { return col, row }),
		asymmetry(v, text.T("%s 모양이 좌우 대칭이 아닌", "%s is not symmetric from left to right", v.grid),
			func(row, col, _, cols int) (int, int) { return row, cols - 1 - col }),
		asymmetry(v, text.T("%s 모양이 상하 대칭이 아닌", "%s is not symmetric from top to bottom", v.grid),
			func(row, col, rows, _ int) (int, int) { return rows - 1 - row, col }),
	}
}

// mirror gives the place of a cell's image in a grid of some size.
type mirror func(row, col, rows, cols int) (int, int)

func asymmetry(v variable, words text.Text, m mirror) condition {
	holds := func(s *sample) bool {
		pairs, fits := mirroredCells(s.grids[v.name], m)
		for _, pair := range pairs {
			if pair[0].Value != pair[1].Value {
				return true
			}
		}
		return !fits
	}
	move := func(s *sample, toHold bool, rng *rand.Rand) changes {
		pairs, _ := mirroredCells(s.grids[v.name], m)
		if holds(s) == toHold || len(pairs) == 0 {
			return nil
		}
		if toHold {
			cell := pairs[rng.IntN(len(pairs))][rng.IntN(2)]
			return changes{cell: cell.Field.Clamp(cell.Value + 1 - 2*rng.Int64N(2))}
		}
		moved := changes{}
		for _, pair := range pairs {
			kept := rng.IntN(2)
			moved[pair[1-kept]] = pair[kept].Value
		}
		return moved
	}
	return condition{words: words, holds: holds, move: move, family: words.EN, cost: 1}
}

// mirroredCells pairs each cell with its image, once. fits is false if an image lies outside its grid.
func mirroredCells(grids []*input.Node, m mirror) (pairs [][2]*input.Node, fits bool) {
	for _, grid := range grids {
		for row, cells := range grid.Items {
			for col := range cells.Items {
				imageRow, imageCol := m(row, col, len(grid.Items), len(cells.Items))
				if imageRow >= len(grid.Items) || imageCol >= len(cells.Items) {
					return nil, false
				}
				if imageRow > row || imageRow == row && imageCol > col {
					pairs = append(pairs, [2]*input.Node{&cells.Items[col], &grid.Items[imageRow].Items[imageCol]})
				}
			}
		}
	}
	return pairs, true
}
