package boj

import (
	"math/bits"
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type mergingGame struct {
	start mergingBoard
	log   *state.Log
}

func (g mergingGame) largestBlock() int {
	noteMergingBoard(g.log, g.start)
	return g.start.largestBlock()
}

type mergingBoard struct {
	blocks    grid.Grid[int] // 0 where there is none
	movesLeft int
}

// largestBlock tries all four directions for each move. It turns the board and always slides to the left, since the
// way that the board faces does not change the answer. It costs O(4⁵·N²).
func (b mergingBoard) largestBlock() (largest int) {
	if b.movesLeft == 0 {
		for _, row := range b.blocks {
			largest = max(largest, slices.Max(row))
		}
		return largest
	}
	for range 4 {
		b.blocks = b.blocks.Clockwise()
		largest = max(largest, b.slidLeft().largestBlock())
	}
	return largest
}

func (b mergingBoard) slidLeft() mergingBoard {
	slid := grid.New[int](b.blocks.Size())
	for row, blocks := range b.blocks {
		open := 0 // the first cell that is empty, or whose block can still merge
		for _, block := range blocks {
			switch {
			case block == 0:
			case slid[row][open] == 0:
				slid[row][open] = block
			case slid[row][open] == block:
				slid[row][open] += block
				open++
			default:
				open++
				slid[row][open] = block
			}
		}
	}
	return mergingBoard{slid, b.movesLeft - 1}
}

func readMergingBoard(in format.Input) mergingGame {
	size := in.Int("N", 1, 20)
	blocks := in.Grid("block", size, size, 0, 1024)
	for _, block := range blocks.All() {
		in.Promise(block != 1 && bits.OnesCount(uint(block)) <= 1, "각 칸은 0이거나 2 이상인 2의 거듭제곱이어야 합니다", "each cell must be 0, or a power of two from 2 up")
	}
	in.Promise(grid.Sum(blocks) > 0, "블록이 하나 이상 있어야 합니다", "there must be a block")
	return mergingGame{mergingBoard{blocks, 5}, in.States()}
}

var _ = add(facts{Number: 12100, Title: "2048 (Easy)", Seconds: 1, MB: 512}, readMergingBoard, mergingGame.largestBlock,
	trap.Ordinary("값이 제각각인 블록", "blocks of any value", buildMergingBoard(1, 9)),
	trap.Built("다섯 번으로는 다 합칠 수 없는 블록", "more blocks than five moves can merge", buildMergingBoard(5, 3)),
)

// buildMergingBoard has few different values. On a board that is large enough, every move then matters.
func buildMergingBoard(smallest, mostSpread int) trap.Builder {
	return func(d trap.Dice) []any {
		size := min(20, d.SlowSize(smallest, 4, 20)+d.IntN(2))
		spread := trap.Pick(d, 1, 2, 3, d.Between(0, mostSpread))
		lowest, emptyOneIn := d.Between(1, 10-spread), trap.Pick(d, 2, 4, 4, 100)
		blocks := grid.Make(size, size, func(grid.Cell) int {
			if d.OneIn(emptyOneIn) {
				return 0
			}
			return 1 << d.Between(lowest, lowest+spread)
		})
		return []any{size, blocks}
	}
}
