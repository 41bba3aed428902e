package pinball

import (
	"math/rand/v2"
	"slices"

	"github.com/banrye/banrye/internal/catalog/chance"
	"github.com/banrye/banrye/pinball"
)

type place struct{ row, col int }

// canvas is a board that a family is building.
type canvas struct {
	rng   *rand.Rand
	side  int
	board pinball.Board
}

func newCanvas(rng *rand.Rand, side int) *canvas {
	return &canvas{rng, side, slices.Collect(slices.Chunk(make([]pinball.Cell, side*side), side))}
}

func (c *canvas) cell(p place) *pinball.Cell { return &c.board[p.row][p.col] }

func (c *canvas) block() pinball.Cell { return pinball.Cell(chance.Between(c.rng, 1, 5)) }

func (c *canvas) anywhere() place { return place{c.rng.IntN(c.side), c.rng.IntN(c.side)} }

// atEdge is mostly on an edge, and often in a corner.
func (c *canvas) atEdge() place {
	coordinate := func() int { return chance.Pick(c.rng, 0, c.side-1, c.rng.IntN(c.side)) }
	return place{coordinate(), coordinate()}
}

// beside is the next cell in a direction, or p itself at the wall.
func (c *canvas) beside(p place, direction int) place {
	inside := func(v int) int { return min(max(v, 0), c.side-1) }
	return place{inside(p.row + [4]int{-1, 1, 0, 0}[direction]), inside(p.col + [4]int{0, 0, -1, 1}[direction])}
}

func (c *canvas) scatter(density float64) {
	for _, row := range c.board {
		for col := range row {
			if c.rng.Float64() < density {
				row[col] = c.block()
			}
		}
	}
}

// holes places wormholes and black holes, never over each other.
func (c *canvas) holes(pairs, blackHoles int, where func() place) {
	put := func(hole pinball.Cell) {
		cell := c.cell(where())
		for *cell < pinball.Empty || *cell > pinball.Square {
			cell = c.cell(c.anywhere())
		}
		*cell = hole
	}
	for _, number := range c.rng.Perm(5)[:pairs] {
		put(pinball.FirstWormhole + pinball.Cell(number))
		put(pinball.FirstWormhole + pinball.Cell(number))
	}
	for range blackHoles {
		put(pinball.BlackHole)
	}
}

// mirror swaps left and right, triangles included.
func mirror(rows pinball.Board) {
	for _, row := range rows {
		slices.Reverse(row)
		for col, cell := range row {
			if cell >= pinball.BottomLeft && cell <= pinball.BottomRight {
				row[col] = pinball.BottomLeft + pinball.BottomRight - cell
			}
		}
	}
}

// flip sometimes mirrors the board, and sometimes exchanges its rows and columns.
func (c *canvas) flip() {
	if chance.OneIn(c.rng, 2) {
		mirror(c.board)
	}
	if chance.OneIn(c.rng, 2) {
		return
	}
	turned := newCanvas(c.rng, c.side).board
	for row := range c.board {
		for col, cell := range c.board[row] {
			if cell == pinball.BottomLeft || cell == pinball.TopRight {
				cell = pinball.BottomLeft + pinball.TopRight - cell
			}
			turned[col][row] = cell
		}
	}
	c.board = turned
}

// finish makes sure that the ball has somewhere to start.
func (c *canvas) finish() pinball.Board {
	for !hasStart(c.board) {
		if cell := c.cell(c.anywhere()); *cell <= pinball.Square {
			*cell = pinball.Empty
		}
	}
	return c.board
}
