package boj

import (
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	adultSharkBoard   = state.Of("상어가 있는 칸", "the sharks' cells")
	adultSharkFacings = state.Of("상어의 방향", "the sharks' directions")
	adultSharkCount   = state.Of("남은 상어의 수", "the count of sharks left")
	adultScentOwners  = state.Of("냄새의 주인", "the owners of the scents")
	adultScentTimes   = state.Of("냄새가 남은 시간", "the time that each scent has left")
	adultScentMarkers = state.Of("칸마다 마지막으로 냄새를 뿌린 상어", "the last shark to mark each cell")
	adultScentEnds    = state.Of("냄새가 사라지는 시각", "the second at which each scent is gone")
	adultSharksBegun  = state.At("처음 냄새를 뿌린 뒤", "after the first scents have been left")
	adultSharksMoved  = state.At("%d초, 상어들이 이동한 뒤", "second %d, after the sharks have moved")
	adultScentsFaded  = state.At("%d초, 냄새가 옅어진 뒤", "second %d, after the scents have faded")
	adultSharksMarked = state.At("%d초, 남은 상어들이 냄새를 뿌린 뒤", "second %d, after the sharks that stay have left their scents")
)

// adultSharkNotes notes the states of a sea.
type adultSharkNotes struct {
	sea     *scentedSea
	facings []int // a shark that has left keeps its last one
}

func noteFirstScents(s *scentedSea) adultSharkNotes {
	n := adultSharkNotes{s, make([]int, len(s.sharks))}
	if s.log.IsOpen() {
		n.board(state.Start)
		n.directions(state.Start)
		n.scents(adultSharksBegun)
		n.marks(adultSharksBegun)
	}
	return n
}

func (n adultSharkNotes) afterMove() {
	if s := n.sea; s.log.IsOpen() {
		n.directions(adultSharksMoved, s.second)
		n.scents(adultScentsFaded, s.second)
	}
}

func (n adultSharkNotes) afterMarking() {
	if s := n.sea; s.log.IsOpen() {
		n.board(adultSharksMarked, s.second)
		state.Number(s.log, adultSharkCount.In(adultSharksMarked), len(s.sharks), s.second)
		n.scents(adultSharksMarked, s.second)
		n.marks(adultSharksMarked, s.second)
	}
}

func (n adultSharkNotes) board(now state.Moment, when ...int) {
	board := grid.New[int](n.sea.scents.Size())
	for _, shark := range n.sea.sharks {
		board.Set(shark.at, shark.number)
	}
	state.Grid(n.sea.log, adultSharkBoard.In(now), board, when...)
}

func (n adultSharkNotes) directions(now state.Moment, when ...int) {
	for _, shark := range n.sea.sharks {
		n.facings[shark.number-1] = shark.facing
	}
	state.List(n.sea.log, adultSharkFacings.In(now), n.facings, when...)
}

func (n adultSharkNotes) scents(now state.Moment, when ...int) {
	s, size := n.sea, len(n.sea.scents)
	state.Grid(s.log, adultScentOwners.In(now), grid.Make(size, size, s.ownerOfScent), when...)
	state.GridOf(s.log, adultScentTimes.In(now), s.scents, func(scent sharkScent) int { return max(0, scent.fadesAt-s.second) }, when...)
}

// marks are for the programs that, like the solver, never count a scent down.
func (n adultSharkNotes) marks(now state.Moment, when ...int) {
	state.GridOf(n.sea.log, adultScentMarkers.In(now), n.sea.scents, func(scent sharkScent) int { return scent.owner }, when...)
	state.GridOf(n.sea.log, adultScentEnds.In(now), n.sea.scents, func(scent sharkScent) int { return scent.fadesAt }, when...)
}
