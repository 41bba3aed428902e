package swea

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	brickBoard   = state.Of("벽돌", "the bricks")
	bricksBroken = state.InBranch("구슬을 %s번째 열에 쏘아 벽돌이 깨진 뒤", "shooting at column %s, after the bricks have broken")
	bricksFallen = state.InBranch("구슬을 %s번째 열에 쏘고 벽돌이 떨어진 뒤", "shooting at column %s, after the bricks have fallen")
)

// noteBrickWall has the first marble in each column, and then each later marble of one best game.
// It leaves out a shot at an empty column, which many programs skip.
func noteBrickWall(log *state.Log, start brickWall) {
	if !log.IsOpen() {
		return
	}
	state.Grid(log, brickBoard.AtStart(), start.bricks)
	for _, col := range columnsWithBricks(start) {
		shotAt(log, start, col, nil)
	}
	var shots []int
	for wall := start; wall.marbles > 0 && grid.Sum(wall.bricks) > 0; {
		cols := columnsWithBricks(wall)
		left := lists.Make(len(cols), func(i int) int { return shotAt(nil, wall, cols[i], nil).fewestLeft() })
		best := cols[slices.Index(left, slices.Min(left))]
		if len(shots) == 0 {
			wall = shotAt(nil, wall, best, nil)
		} else {
			wall = shotAt(log, wall, best, shots)
		}
		shots = append(shots, best+1)
	}
}

func columnsWithBricks(w brickWall) []int {
	floor := w.bricks[len(w.bricks)-1]
	return slices.DeleteFunc(lists.Range(0, len(floor)-1), func(col int) bool { return floor[col] == 0 })
}

// shotAt returns a copy after one more marble. The earlier shots count columns from 1.
func shotAt(log *state.Log, w brickWall, col int, earlier []int) brickWall {
	next, shots := brickWall{w.marbles - 1, w.bricks.Clone()}, state.Numbers(append(slices.Clip(earlier), col+1)...)
	next.shoot(col)
	state.Grid(log, brickBoard.In(bricksBroken.With(shots)), next.bricks)
	next.fall()
	state.Grid(log, brickBoard.In(bricksFallen.With(shots)), next.bricks)
	return next
}
