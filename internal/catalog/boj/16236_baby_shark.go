package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const babySharkMark = 9

type babyShark struct {
	fish        grid.Grid[int] // sizes, and 0 where there is none
	at          grid.Cell
	size, eaten int
	seconds     int
	log         *state.Log
}

var (
	babySharkFish      = state.Of("남은 물고기", "the fish that are left")
	babySharkSea       = state.Of("상어와 물고기가 있는 공간", "the sea with the shark in it")
	babySharkDistances = state.Of("상어에서 각 칸까지의 거리", "the distances from the shark")
	babySharkItself    = state.Of("상어", "the shark")
	babySharkSize      = state.Of("상어의 크기", "the shark's size")
	babySharkEaten     = state.Of("지금 크기에서 먹은 물고기 수", "the fish eaten at this size")
	babySharkSeconds   = state.Of("지난 시간", "the time so far")
	babySharkSearched  = state.At("%d번째 먹이를 찾을 때", "in the search for meal %d")
	babySharkAte       = state.At("%d번째 먹이를 먹은 뒤", "after meal %d")
)

// huntingTime searches breadth first for each meal. It costs O(N⁴).
func (s *babyShark) huntingTime() int {
	s.noteSea(state.Start)
	for meal := 1; s.swimToPrey(meal); meal++ {
		s.eat()
		s.noteMeal(meal)
	}
	return s.seconds
}

// swimToPrey looks at the cells row by row, so that the first of the nearest fish is the top left one.
func (s *babyShark) swimToPrey(meal int) (hasFound bool) {
	distances := grid.Distances(s.fish, func(size int) bool { return size <= s.size }, s.at)
	state.Grid(s.log, babySharkDistances.In(babySharkSearched), distances, meal)
	nearest := 0
	for cell, size := range s.fish.All() {
		distance := distances.At(cell)
		isPrey := 0 < size && size < s.size && distance != grid.Unreached
		if isPrey && (!hasFound || distance < nearest) {
			s.at, nearest, hasFound = cell, distance, true
		}
	}
	s.seconds += nearest
	return hasFound
}

func (s *babyShark) eat() {
	s.fish.Set(s.at, 0)
	s.eaten++
	if s.eaten == s.size {
		s.size++
		s.eaten = 0
	}
}

func (s *babyShark) noteMeal(meal int) {
	s.noteSea(babySharkAte, meal)
	state.Number(s.log, babySharkSeconds.In(babySharkAte), s.seconds, meal)
	state.Number(s.log, babySharkSize.In(babySharkAte), s.size, meal)
	state.Number(s.log, babySharkEaten.In(babySharkAte), s.eaten, meal)
}

func (s *babyShark) noteSea(now state.Moment, when ...int) {
	if !s.log.IsOpen() {
		return
	}
	sea := s.fish.Clone()
	sea.Set(s.at, babySharkMark)
	state.Position(s.log, babySharkItself.In(now), s.at, when...)
	state.Grid(s.log, babySharkFish.In(now), s.fish, when...)
	state.Grid(s.log, babySharkSea.In(now), sea, when...)
}

func readBabyShark(in format.Input) *babyShark {
	size := in.Int("N", 2, 20)
	fish := in.Grid("cell", size, size, 0, babySharkMark, format.Cells(babySharkMark, 1, 1), format.Cells(7, 0, 0), format.Cells(8, 0, 0))
	start := grid.Find(fish, babySharkMark)[0]
	fish.Set(start, 0)
	return &babyShark{fish: fish, at: start, size: 2, log: in.States()}
}

var _ = add(facts{Number: 16236, Title: "아기 상어", Seconds: 2, MB: 512}, readBabyShark, (*babyShark).huntingTime,
	trap.Ordinary("여러 크기의 물고기", "fish of all sizes", buildBabySharkSea(2, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6)),
	trap.Built("큰 물고기에 막힌 길", "paths that large fish block", buildBabySharkSea(3, 0, 0, 0, 0, 1, 1, 2, 6, 6)),
	trap.Built("크기가 9를 넘게 자라는 상어", "a shark that grows beyond size 9", buildBabySharkSea(7, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6)),
)

func buildBabySharkSea(leastSize int, cells ...int) trap.Builder {
	return func(d trap.Dice) []any {
		size := d.SlowSize(leastSize, 8, 20)
		sea := grid.Make(size, size, func(grid.Cell) int { return trap.Pick(d, cells...) })
		sea[d.IntN(size)][d.IntN(size)] = babySharkMark
		return []any{size, sea}
	}
}
