package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	mergingBlocks = state.Of("보드", "the board")
	mergingMoved  = state.InBranch("%s으로 민 뒤", "after sliding %s")
	mergingBest   = state.InBranch("가장 큰 블록을 만드는 순서대로 %s으로 민 뒤", "after sliding %s, on the way to the largest block")
)

// noteMergingBoard has the board after every one and two moves, and then after each move of one best game.
func noteMergingBoard(log *state.Log, start mergingBoard) {
	if !log.IsOpen() {
		return
	}
	state.Grid(log, mergingBlocks.AtStart(), start.blocks)
	for count := 1; count <= 2; count++ {
		for steps := range lists.Sequences(grid.Sides[:], count) {
			board := start
			for _, step := range steps {
				board = slidTowards(board, step)
			}
			state.Grid(log, mergingBlocks.In(mergingMoved.With(state.SideNames(steps...))), board.blocks)
		}
	}
	var steps []grid.Cell
	for board := start; board.movesLeft > 0; {
		largest := lists.Make(4, func(side int) int { return slidTowards(board, grid.Sides[side]).largestBlock() })
		step := grid.Sides[slices.Index(largest, slices.Max(largest))]
		board, steps = slidTowards(board, step), append(steps, step)
		state.Grid(log, mergingBlocks.In(mergingBest.With(state.SideNames(steps...))), board.blocks)
	}
}

// slidTowards turns the board all the way round, and slides it when the step points to the left.
func slidTowards(board mergingBoard, step grid.Cell) mergingBoard {
	for range 4 {
		if step == grid.Left {
			board = board.slidLeft()
		}
		board.blocks, step = board.blocks.Clockwise(), step.Clockwise()
	}
	return board
}
