package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const adultSharkSeconds = 1000

// adultSharkSteps are the directions 1 to 4.
var adultSharkSteps = [...]grid.Cell{1: grid.Up, grid.Down, grid.Left, grid.Right}

type adultShark struct {
	number, facing int
	at             grid.Cell
	preferences    [][]int // for each way that it may face
}

type sharkScent struct{ owner, fadesAt int }

type scentedSea struct {
	scents                      grid.Grid[sharkScent]
	sharks                      []adultShark // those that are left, by rising number
	lasting, second, lastSecond int
	log                         *state.Log
}

// secondsUntilAlone plays each second, and gives up with -1 after the last. A scent keeps the second at
// which it fades, so that none has to be counted down. It costs O(1000·M).
func (s *scentedSea) secondsUntilAlone() int {
	s.markOrLeave()
	notes := noteFirstScents(s)
	for s.second < s.lastSecond {
		s.move()
		notes.afterMove()
		s.markOrLeave()
		notes.afterMarking()
		if len(s.sharks) == 1 {
			return s.second
		}
	}
	return -1
}

// move always finds a way, since the cell that a shark came from has its scent or none.
func (s *scentedSea) move() {
	const nobody = 0
	for i := range s.sharks {
		shark := &s.sharks[i]
		if !s.moveToScent(shark, nobody) {
			s.moveToScent(shark, shark.number)
		}
	}
	s.second++
}

func (s *scentedSea) moveToScent(shark *adultShark, owner int) (hasMoved bool) {
	for _, direction := range shark.preferences[shark.facing-1] {
		if next := shark.at.Plus(adultSharkSteps[direction]); s.scents.Has(next) && s.ownerOfScent(next) == owner {
			shark.at, shark.facing = next, direction
			return true
		}
	}
	return false
}

// ownerOfScent is 0 where there is none.
func (s *scentedSea) ownerOfScent(cell grid.Cell) int {
	if scent := s.scents.At(cell); scent.fadesAt > s.second {
		return scent.owner
	}
	return 0
}

// markOrLeave drives out each shark whose cell a stronger one has just marked.
func (s *scentedSea) markOrLeave() {
	staying, fadesAt := s.sharks[:0], s.second+s.lasting
	for _, shark := range s.sharks {
		if s.scents.At(shark.at).fadesAt != fadesAt {
			s.scents.Set(shark.at, sharkScent{shark.number, fadesAt})
			staying = append(staying, shark)
		}
	}
	s.sharks = staying
}

// sharkContest is the input as it is written.
type sharkContest struct {
	board       grid.Grid[int]
	lasting     int
	facings     []int
	preferences [][]int
}

func (c sharkContest) sea(lastSecond int) *scentedSea {
	sharks := make([]adultShark, len(c.facings))
	for cell, number := range c.board.All() {
		if i := number - 1; i >= 0 {
			sharks[i] = adultShark{number, c.facings[i], cell, c.preferences[4*i : 4*i+4]}
		}
	}
	return &scentedSea{scents: grid.New[sharkScent](c.board.Size()), sharks: sharks, lasting: c.lasting, lastSecond: lastSecond}
}

func hasBoxedInShark(board grid.Grid[int]) bool {
	for cell, number := range board.All() {
		isBoxedIn := number != 0
		for next := range board.Neighbours(cell) {
			isBoxedIn = isBoxedIn && board.At(next) != 0
		}
		if isBoxedIn {
			return true
		}
	}
	return false
}

func readScentedSea(in format.Input) *scentedSea {
	size := in.Int("N", 2, 20)
	count, lasting := in.Int("M", 2, size*size), in.Size("k", 1, 1000)
	board := in.Grid("cell", size, size, 0, count)
	sharks := slices.DeleteFunc(slices.Concat(board...), func(number int) bool { return number == 0 })
	slices.Sort(sharks)
	in.Promise(slices.Equal(sharks, lists.Range(1, count)), "1번부터 M번까지의 상어가 한 번씩 나와야 합니다", "each shark from 1 to M must be in just one cell")
	in.Promise(!hasBoxedInShark(board), "모든 상어의 옆에 빈 칸이 있어야 합니다", "each shark must have an empty cell beside it")
	facings := in.Ints("direction", count, 1, 4)
	preferences := format.List(in, 4*count, func(int) []int { return in.Ints("priority", 4, 1, 4, format.Distinct) })
	sea := sharkContest{board, lasting, facings, preferences}.sea(adultSharkSeconds)
	sea.log = in.States()
	return sea
}

var _ = add(facts{Number: 19237, Title: "어른 상어", Seconds: 1, MB: 512}, readScentedSea, (*scentedSea).secondsUntilAlone,
	trap.Ordinary("여기저기 흩어진 상어", "scattered sharks", buildSharkContest),
	trap.Built("냄새가 사라진 뒤에야 만나는 상어", "sharks that meet only after the scents fade", buildLateSharkContest),
)

// buildSharkContest prefers a contest that ends soon. Most random ones never do, and take long to play.
func buildSharkContest(d trap.Dice) []any {
	size, lasting := d.SlowSize(2, 6, 20), d.Size(1, 1000)
	count := d.SlowSize(2, 8, size*size)
	contest := randomSharkContest(d, size, count, lasting)
	for tries := 0; tries < 30 && size <= 6 && contest.sea(100).secondsUntilAlone() == -1; tries++ {
		contest = randomSharkContest(d, size, count, lasting)
	}
	return contest.lines()
}

// buildLateSharkContest now and then ends in the last second that counts, or in the one after it.
func buildLateSharkContest(d trap.Dice) []any {
	end := d.SlowSize(12, 40, adultSharkSeconds)
	if d.OneIn(10) {
		end = adultSharkSeconds + d.IntN(2)
	}
	for range 1000 {
		contest := randomSharkContest(d, d.Between(3, 4), d.Between(2, 3), end-d.Between(1, 9))
		if contest.sea(end).secondsUntilAlone() == end {
			return contest.lines()
		}
	}
	return buildSharkContest(d)
}

// randomSharkContest has fewer sharks than wanted if no more fit.
func randomSharkContest(d trap.Dice, size, wanted, lasting int) sharkContest {
	board, count := grid.New[int](size, size), 0
	for _, cell := range trap.Shuffled(d, grid.Find(board, 0)) {
		board.Set(cell, count+1)
		if count == wanted || hasBoxedInShark(board) {
			board.Set(cell, 0)
		} else {
			count++
		}
	}
	return sharkContest{board, lasting, d.Ints(count, 1, 4), lists.Make(4*count, func(int) []int { return trap.Shuffled(d, lists.Range(1, 4)) })}
}

func (c sharkContest) lines() []any {
	return []any{[]int{len(c.board), len(c.facings), c.lasting}, c.board, c.facings, c.preferences}
}
