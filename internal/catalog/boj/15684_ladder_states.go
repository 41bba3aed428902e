package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	ladderRungs    = state.Of("가로선", "the rungs")
	ladderRungEnds = state.Of("가로선의 양 끝(왼쪽은 1, 오른쪽은 2)", "the ends of the rungs, 1 on the left and 2 on the right")
	ladderAdded    = state.InBranch("높이 %d에서 %d번 세로선 오른쪽에 가로선 하나만 더한 뒤", "with just one new rung, at height %d to the right of line %d")
)

// noteLadder has the ladder with each one new rung, unless a search may end before it has tried them all.
func noteLadder(l riggedLadder) {
	if !l.log.IsOpen() {
		return
	}
	const mostBranches = 30
	noteRungs(l, state.Start)
	if l.canMend(1, 0) {
		return
	}
	free := slices.DeleteFunc(grid.Cells(l.hasRung.Size()), func(rung grid.Cell) bool { return !l.hasRoomFor(rung) })
	for _, rung := range free[:min(len(free), mostBranches)] {
		l.hasRung.Set(rung, true)
		noteRungs(l, ladderAdded, rung.Row+1, rung.Col+1)
		l.hasRung.Set(rung, false)
	}
}

func noteRungs(l riggedLadder, now state.Moment, when ...int) {
	rows, gaps := l.hasRung.Size()
	ends := grid.New[int](rows, gaps+1)
	for _, rung := range grid.Find(l.hasRung, true) {
		ends.Set(rung, 1)
		ends.Set(rung.Plus(grid.Right), 2)
	}
	state.Grid(l.log, ladderRungs.In(now), l.hasRung, when...)
	state.Grid(l.log, ladderRungEnds.In(now), ends, when...)
}
