package pinball

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/builtin"
	"github.com/banrye/banrye/internal/catalog/chance"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/pinball"
)

// A run has several boards, because a process costs far more than a small board.
func families() []problem.Family {
	sparseName := text.T("거의 빈 판", "nearly empty boards")
	mixedName := text.T("무작위 판", "random boards")
	crampedName := text.T("거의 꽉 찬 판", "nearly full boards")
	holesName := text.T("벽과 서로에 붙은 웜홀과 블랙홀", "holes against walls and each other")
	windingName := text.T("긴 경로", "long paths")
	manyName := text.T("큰 판 뒤에 오는 작은 판", "larger boards before smaller ones")
	return []problem.Family{
		family(sparseName, input.Small, run{1, 4, 5, 6}, sparse),
		family(mixedName, input.Small, run{1, 8, 5, 7}, mixed),
		family(crampedName, input.Small, run{4, 12, 5, 6}, cramped),
		family(holesName, input.Small, run{4, 10, 5, 7}, holey),
		family(text.T("최선의 출발이 하나뿐인 판", "boards with one best start"), input.Small, run{4, 12, 5, 7}, loneStart),
		family(windingName, input.Small, run{1, 3, 5, tinySide}, serpentine, zigzag, rings),
		family(manyName, input.Small, run{6, 12, 5, tinySide}, sparse, mixed, holey, cramped),
		family(mixedName, input.Medium, run{1, 2, 11, 30}, mixed, holey),
		family(windingName, input.Medium, run{1, 1, 24, 26}, serpentine),
		family(manyName, input.Medium, run{judgeBoards, judgeBoards, 5, 12}, mixed, holey, cramped, loneStart),
		family(windingName, input.Max, run{1, 1, maxSide, maxSide}, zigzag),
		family(crampedName, input.Max, run{3, 3, maxSide, maxSide}, loneStart, cramped),
		family(mixedName, input.Max, run{2, 2, maxSide, maxSide}, mixed, holey),
		family(manyName, input.Max, run{judgeBoards, judgeBoards, maxSide, maxSide}, crowded, cramped),
	}
}

// run is the range of T and the range of N.
type run struct{ fewest, most, smallest, largest int }

func family(name text.Text, size input.Size, r run, builders ...func(*canvas)) problem.Family {
	return builtin.Family(name, size, func(rng *rand.Rand) []byte {
		boards := make([]pinball.Board, chance.Between(rng, r.fewest, r.most))
		for i := range boards {
			c := newCanvas(rng, chance.Between(rng, r.smallest, r.largest))
			chance.Pick(rng, builders...)(c)
			boards[i] = c.finish()
		}
		if chance.OneIn(rng, 2) {
			slices.SortStableFunc(boards, func(a, b pinball.Board) int { return cmp.Compare(len(b), len(a)) })
		}
		return write(boards...)
	})
}

func sparse(c *canvas) {
	for range c.rng.IntN(5) {
		*c.cell(c.anywhere()) = c.block()
	}
	c.holes(c.rng.IntN(2), c.rng.IntN(2), c.anywhere)
}

func mixed(c *canvas) {
	c.scatter(chance.Pick(c.rng, 0.05, 0.15, 0.3, 0.5))
	c.holes(c.rng.IntN(6), c.rng.IntN(maxBlackHoles+1), c.anywhere)
}

// crowded keeps games short, so that playing every start of 50 large boards is quick.
func crowded(c *canvas) {
	c.scatter(chance.Pick(c.rng, 0.4, 0.7))
	c.holes(c.rng.IntN(6), c.rng.IntN(maxBlackHoles+1), c.anywhere)
}

func cramped(c *canvas) {
	c.scatter(1)
	for range chance.Between(c.rng, 1, 4) {
		*c.cell(c.atEdge()) = pinball.Empty
	}
	c.holes(c.rng.IntN(3), c.rng.IntN(maxBlackHoles+1), c.anywhere)
}

func holey(c *canvas) {
	c.scatter(chance.Pick(c.rng, 0, 0.1, 0.3))
	last := c.atEdge()
	c.holes(chance.Between(c.rng, 1, 5), c.rng.IntN(maxBlackHoles+1), func() place {
		last = c.beside(last, c.rng.IntN(4))
		if chance.OneIn(c.rng, 2) {
			last = c.atEdge()
		}
		return last
	})
}

// loneStart leaves one empty cell, with black holes on all its sides but one.
// So a program that skips any kind of start, by place or direction, scores less.
func loneStart(c *canvas) {
	c.scatter(1)
	start := chance.Pick(c.rng, c.atEdge(), c.atEdge(), c.anywhere())
	open := c.rng.IntN(4)
	for direction := range 4 {
		if direction != open {
			*c.cell(c.beside(start, direction)) = pinball.BlackHole
		}
	}
	*c.cell(start) = pinball.Empty
	c.holes(c.rng.IntN(3), 0, c.anywhere)
}

// serpentine sweeps every row in turn: the most steps for the fewest hits.
func serpentine(c *canvas) {
	last := c.side - 1
	for row := range last {
		if row%2 == 0 {
			c.board[row][last], c.board[row+1][last] = pinball.TopRight, pinball.BottomRight
		} else {
			c.board[row][0], c.board[row+1][0] = pinball.TopLeft, pinball.BottomLeft
		}
	}
	c.flip()
}

// zigzag is a serpentine with a hit on nearly every cell.
func zigzag(c *canvas) {
	last := c.side - 1
	for row := 0; row < last; row += 2 {
		for col := range c.side {
			// Along a band of two rows the ball goes down, across, up, across.
			upper, lower := pinball.TopRight, pinball.BottomLeft
			if col%2 == 1 {
				upper, lower = pinball.TopLeft, pinball.BottomRight
			}
			c.board[row][col], c.board[row+1][col] = upper, lower
		}
		// It enters a band from above and leaves it downwards, on alternate sides.
		c.board[row][0] = pinball.Empty
		if c.side%2 == 0 {
			c.board[row][last-1], c.board[row+1][last-1] = pinball.Empty, pinball.Square
			c.board[row][last], c.board[row+1][last] = pinball.TopRight, pinball.Empty
		} else {
			c.board[row+1][last] = pinball.Empty
		}
		if row%4 == 2 {
			mirror(c.board[row : row+2])
		}
	}
	c.flip()
}

// rings are closed loops, on which the ball comes home without ever turning back.
func rings(c *canvas) {
	for near, far := 0, c.side-1; near < far; near, far = near+1, far-1 {
		if !chance.OneIn(c.rng, 3) {
			c.board[near][near], c.board[near][far] = pinball.TopLeft, pinball.TopRight
			c.board[far][near], c.board[far][far] = pinball.BottomLeft, pinball.BottomRight
		}
	}
	c.holes(c.rng.IntN(2), c.rng.IntN(3), c.anywhere)
}
