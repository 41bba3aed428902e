package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const mostCopiedFish = 1_000_000

// copiedFishSteps go clockwise from Left.
var copiedFishSteps = [8]grid.Cell{grid.Left, grid.UpLeft, grid.Up, grid.UpRight, grid.Right, grid.DownRight, grid.Down, grid.DownLeft}

// fishByDirection counts the fish of one cell.
type fishByDirection [8]int

type copyingShark struct {
	fish      grid.Grid[fishByDirection]
	smells    grid.Grid[int] // how many more times each must fade
	at        grid.Cell
	practices int
	log       *state.Log
}

// fishLeft counts the fish of each cell and direction together, since they all do the same. So it costs O(S), however many they are.
func (s *copyingShark) fishLeft() int {
	noteCopiedFish(s, state.Start)
	state.Position(s.log, copyingSharkItself.AtStart(), s.at)
	for practice := 1; practice <= s.practices; practice++ {
		s.practise(practice)
		copiedFishStayFew.Require(s.allFish() <= mostCopiedFish)
	}
	return s.allFish()
}

func (s *copyingShark) practise(practice int) {
	copies := s.fish.Clone()
	s.moveFish()
	noteCopiedFish(s, copiedFishMoved, practice)
	s.hunt()
	noteSharkHunt(s, practice)
	s.fadeSmells()
	state.Grid(s.log, copiedFishSmells.In(copiedFishFaded), s.smells, practice)
	s.addFish(copies)
	noteCopiedFish(s, copiedFishAdded, practice)
}

func (s *copyingShark) moveFish() {
	moved := grid.New[fishByDirection](4, 4)
	for cell, counts := range s.fish.All() {
		for direction, count := range counts {
			to, turned := s.fishMove(cell, direction)
			moved[to.Row][to.Col][turned] += count
		}
	}
	s.fish = moved
}

func (s *copyingShark) fishMove(from grid.Cell, direction int) (to grid.Cell, turned int) {
	for turns := range 8 {
		turned = (direction - turns + 8) % 8
		to = from.Plus(copiedFishSteps[turned])
		if s.fish.Has(to) && to != s.at && s.smells.At(to) == 0 {
			return to, turned
		}
	}
	return from, direction
}

// hunt leaves a smell only where it takes fish. That fades once in this practice, and once in each of the next two.
func (s *copyingShark) hunt() {
	for _, cell := range s.bestPath() {
		if s.fishAt(cell) > 0 {
			s.fish.Set(cell, fishByDirection{})
			s.smells.Set(cell, 3)
		}
		s.at = cell
	}
}

// bestPath tries the paths in dictionary order. One may come back to a cell, whose fish count only once.
func (s *copyingShark) bestPath() (best []grid.Cell) {
	most := -1
	for steps := range lists.Sequences([]grid.Cell{grid.Up, grid.Left, grid.Down, grid.Right}, 3) {
		path, cell, taken := make([]grid.Cell, 0, 3), s.at, 0
		for _, step := range steps {
			cell = cell.Plus(step)
			if !s.fish.Has(cell) {
				break
			}
			if !slices.Contains(path, cell) {
				taken += s.fishAt(cell)
			}
			path = append(path, cell)
		}
		if len(path) == 3 && taken > most {
			best, most = path, taken
		}
	}
	return best
}

func (s *copyingShark) fadeSmells() {
	for cell, smell := range s.smells.All() {
		s.smells.Set(cell, max(0, smell-1))
	}
}

func (s *copyingShark) addFish(copies grid.Grid[fishByDirection]) {
	for cell, counts := range copies.All() {
		for direction, count := range counts {
			s.fish[cell.Row][cell.Col][direction] += count
		}
	}
}

func (s *copyingShark) fishAt(cell grid.Cell) int { return lists.Sum(s.fish[cell.Row][cell.Col][:]) }

func (s *copyingShark) allFish() (count int) {
	for cell := range s.fish.All() {
		count += s.fishAt(cell)
	}
	return count
}

// newCopyingShark takes the input's lines, which count from 1.
func newCopyingShark(fish [][]int, shark []int, practices int) *copyingShark {
	counts := grid.New[fishByDirection](4, 4)
	for _, line := range fish {
		row, col, direction := line[0]-1, line[1]-1, line[2]-1
		counts[row][col][direction]++
	}
	return &copyingShark{counts, grid.New[int](4, 4), grid.Cell{Row: shark[0] - 1, Col: shark[1] - 1}, practices, nil}
}

var copiedFishStayFew = format.Rule{KO: "물고기는 언제나 100만 마리 이하여야 합니다", EN: "there must never be more than a million fish"}

func readCopyingShark(in format.Input) *copyingShark {
	count, practices := in.Int("M", 1, 10), in.Size("S", 1, 100)
	fish := format.List(in, count, func(int) []int { return []int{in.Int("fx", 1, 4), in.Int("fy", 1, 4), in.Int("d", 1, 8)} })
	in.LeaveToSolver(copiedFishStayFew)
	shark := newCopyingShark(fish, []int{in.Int("sx", 1, 4), in.Int("sy", 1, 4)}, practices)
	shark.log = in.States()
	return shark
}

var _ = add(facts{Number: 23290, Title: "마법사 상어와 복제", Seconds: 2, MB: 1024}, readCopyingShark, (*copyingShark).fishLeft,
	trap.Ordinary("여기저기 흩어진 물고기", "scattered fish", buildCopyingShark(4, 1)),
	trap.Built("구석에서 상어와 냄새에 갇히는 물고기", "fish that the shark and the smells shut into a corner", buildCopyingShark(2, 3)),
)

// buildCopyingShark starts all within some rows and columns of the first corner. It stops before the fish become too many.
func buildCopyingShark(within, leastPractices int) trap.Builder {
	return func(d trap.Dice) []any {
		fish := lists.Make(d.Between(1, 10), func(int) []int { return append(d.Ints(2, 1, within), d.Between(1, 8)) })
		start, wanted := d.Ints(2, 1, within), d.SlowSize(leastPractices, 11, 100)
		shark := newCopyingShark(fish, start, 0)
		for shark.practise(1); shark.practices < wanted && shark.allFish() <= mostCopiedFish; shark.practise(shark.practices + 1) {
			shark.practices++
		}
		return []any{[]int{len(fish), shark.practices}, fish, start}
	}
}
