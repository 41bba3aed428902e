package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

// teenageSharkSteps go anticlockwise from Up.
var teenageSharkSteps = [8]grid.Cell{grid.Up, grid.UpLeft, grid.Left, grid.DownLeft, grid.Down, grid.DownRight, grid.Right, grid.UpRight}

// numberedFish has the number 0 in an empty cell.
type numberedFish struct{ number, direction int }

type teenageHunt struct {
	start teenageShark
	log   *state.Log
}

func (h teenageHunt) bestCatch() int {
	noteTeenageShark(h.log, h.start)
	return h.start.bestCatch()
}

type teenageShark struct {
	sea        grid.Grid[numberedFish]
	at, facing grid.Cell
}

// bestCatch plays one round from the shark's cell, and then tries each fish ahead of it, each on a copy of the sea.
// There are at most three to choose from, and at most 16 rounds.
func (s teenageShark) bestCatch() int {
	s.sea = s.sea.Clone()
	eaten := s.eat()
	s.moveAllFish()
	best := 0
	for cell := s.at.Plus(s.facing); s.sea.Has(cell); cell = cell.Plus(s.facing) {
		if s.sea.At(cell).number != 0 {
			best = max(best, teenageShark{s.sea, cell, s.facing}.bestCatch())
		}
	}
	return eaten + best
}

func (s *teenageShark) eat() (number int) {
	fish := s.sea.At(s.at)
	s.facing = teenageSharkSteps[fish.direction]
	s.sea.Set(s.at, numberedFish{0, fish.direction})
	return fish.number
}

func (s teenageShark) moveAllFish() {
	for number := 1; number <= 16; number++ {
		s.moveNumber(number)
	}
}

// moveNumber looks for a fish when its turn comes, because an earlier one may have swapped places with it.
func (s teenageShark) moveNumber(number int) {
	for cell, fish := range s.sea.All() {
		if fish.number == number {
			s.moveFish(cell)
			return
		}
	}
}

func (s teenageShark) moveFish(from grid.Cell) {
	fish := s.sea.At(from)
	for range teenageSharkSteps {
		if to := from.Plus(teenageSharkSteps[fish.direction]); s.sea.Has(to) && to != s.at {
			s.sea.Set(from, s.sea.At(to))
			s.sea.Set(to, fish)
			return
		}
		fish.direction = (fish.direction + 1) % len(teenageSharkSteps)
	}
}

func readTeenageShark(in format.Input) teenageHunt {
	number := in.Unique("a", 1, 16)
	sea := format.List(in, 4, func(int) []numberedFish {
		return lists.Make(4, func(int) numberedFish { return numberedFish{number(), in.Int("b", 1, 8) - 1} })
	})
	return teenageHunt{teenageShark{sea: sea}, in.States()}
}

var _ = add(facts{Number: 19236, Title: "청소년 상어", Seconds: 1, NoExtraTime: true, MB: 512}, readTeenageShark, teenageHunt.bestCatch,
	trap.Ordinary("제각각인 방향의 물고기", "fish that face any way", buildTeenageSharkSea(1)),
	trap.Built("오래 이어지는 사냥", "long hunts", buildTeenageSharkSea(15)),
)

// buildTeenageSharkSea takes the sea with the best catch among some random ones.
func buildTeenageSharkSea(tries int) trap.Builder {
	return func(d trap.Dice) (lines []any) {
		best := 0
		for range tries {
			sea, rows := grid.New[numberedFish](4, 4), make([][]int, 4)
			for at, index := range d.Perm(16) {
				row, fish := at/4, numberedFish{index + 1, d.IntN(8)}
				sea[row][at%4] = fish
				rows[row] = append(rows[row], fish.number, fish.direction+1)
			}
			if catch := (teenageShark{sea: sea}).bestCatch(); catch > best {
				best, lines = catch, []any{rows}
			}
		}
		return lines
	}
}
