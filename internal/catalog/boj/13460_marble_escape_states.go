package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	marbleBoard   = state.OfLetters("보드", "the board")
	marbleRed     = state.Of("빨간 구슬", "the red marble")
	marbleBlue    = state.Of("파란 구슬", "the blue marble")
	marblesRolled = state.InBranch("%s으로 기울인 뒤", "after tilting %s")
)

// noteMarbles has the nearest places of the marbles. They are all nearer than the answer, so a search cannot end before it has seen them.
func noteMarbles(t marbleToy, fewestTilts int) {
	if !t.log.IsOpen() {
		return
	}
	type branch struct {
		marbles marblePair
		tilts   []grid.Cell
	}
	const mostBranches = 16
	start := t.start()
	noteMarblePair(t, start, state.Start)
	isSeen := map[marblePair]bool{start: true}
	for queue := []branch{{marbles: start}}; len(queue) > 0 && len(isSeen) <= mostBranches; queue = queue[1:] {
		for _, step := range grid.Sides {
			next := branch{t.tilted(queue[0].marbles, step), append(slices.Clip(queue[0].tilts), step)}
			if len(next.tilts) == fewestTilts || len(next.tilts) == mostMarbleTilts {
				return
			}
			if !isSeen[next.marbles] && !t.isHole(next.marbles.blue) {
				isSeen[next.marbles], queue = true, append(queue, next)
				noteMarblePair(t, next.marbles, marblesRolled.With(state.SideNames(next.tilts...)))
			}
		}
	}
}

func noteMarblePair(t marbleToy, marbles marblePair, now state.Moment) {
	board, start := t.board.Clone(), t.start()
	board.Set(start.red, '.')
	board.Set(start.blue, '.')
	board.Set(marbles.red, 'R')
	board.Set(marbles.blue, 'B')
	state.Grid(t.log, marbleBoard.In(now), board)
	state.Position(t.log, marbleRed.In(now), marbles.red)
	state.Position(t.log, marbleBlue.In(now), marbles.blue)
}
