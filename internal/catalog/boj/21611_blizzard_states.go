package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	blizzardBoard       = state.Of("구슬이 놓인 격자", "the board of marbles")
	blizzardCells       = state.Of("칸 번호 순서로 편 격자", "the cells along the spiral")
	blizzardLine        = state.Of("빈 칸을 뺀 구슬의 줄", "the line of marbles, without the empty cells")
	blizzardScore       = state.Of("점수", "the score")
	blizzardDestroyed   = state.At("%d번째 마법, 구슬이 파괴된 뒤", "spell %d, after the ice has destroyed marbles")
	blizzardClosedUp    = state.At("%d번째 마법, 구슬이 빈 칸을 메운 뒤", "spell %d, after the marbles have closed up")
	blizzardExploded    = state.At("%d번째 마법, 폭발이 모두 끝난 뒤", "spell %d, after the last explosion")
	blizzardTransformed = state.At("%d번째 마법, 구슬이 변화한 뒤", "spell %d, after the marbles have changed")
)

// noteBlizzard returns the marbles along the spiral, without the empty cells.
func noteBlizzard(b *blizzard, now state.Moment, when ...int) (line []int) {
	if !b.log.IsOpen() {
		return nil
	}
	cells := lists.Make(len(b.spiral), func(i int) int { return b.marbles.At(b.spiral[i]) })
	line = slices.DeleteFunc(slices.Clone(cells), func(marble int) bool { return marble == 0 })
	state.Grid(b.log, blizzardBoard.In(now), b.marbles, when...)
	state.List(b.log, blizzardCells.In(now), cells, when...)
	state.List(b.log, blizzardLine.In(now), line, when...)
	return line
}

// noteDestroyed also closes the marbles up, on a copy, since the solver does that only as they explode.
func noteDestroyed(b *blizzard, spell int) {
	if !b.log.IsOpen() {
		return
	}
	closedUp := &blizzard{marbles: b.marbles.Clone(), spiral: b.spiral, log: b.log}
	closedUp.lay(noteBlizzard(b, blizzardDestroyed, spell))
	noteBlizzard(closedUp, blizzardClosedUp, spell)
}
