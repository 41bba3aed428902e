package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type blizzard struct {
	marbles grid.Grid[int] // 0 where there is none
	spiral  []grid.Cell    // the cells by their numbers, without the shark's
	spells  []blizzardSpell
	score   int
	log     *state.Log
}

type blizzardSpell struct {
	direction grid.Cell
	distance  int
}

var blizzardDirections = [...]grid.Cell{1: grid.Up, grid.Down, grid.Left, grid.Right}

type marbleRun struct{ length, number int }

// finalScore plays each spell: ice destroys marbles, long runs explode until none is left, and each run becomes two marbles.
// The marbles are read along the spiral and laid back without gaps, which is how they move. Each pass costs O(N²).
func (b *blizzard) finalScore() int {
	noteBlizzard(b, state.Start)
	for i, spell := range b.spells {
		b.destroy(spell)
		noteDestroyed(b, i+1)
		b.explode()
		noteBlizzard(b, blizzardExploded, i+1)
		state.Number(b.log, blizzardScore.In(blizzardExploded), b.score, i+1)
		b.transform()
		noteBlizzard(b, blizzardTransformed, i+1)
	}
	return b.score
}

func (b *blizzard) destroy(spell blizzardSpell) {
	shark := grid.Cell{Row: len(b.marbles) / 2, Col: len(b.marbles) / 2}
	for distance := 1; distance <= spell.distance; distance++ {
		b.marbles.Set(shark.Plus(spell.direction.Times(distance)), 0)
	}
}

// explode takes all long runs at once, before the marbles that are left close up.
func (b *blizzard) explode() {
	for hasExploded := true; hasExploded; {
		hasExploded = false
		var left []int
		for _, run := range b.runs() {
			if run.length >= 4 {
				b.score += run.length * run.number
				hasExploded = true
				continue
			}
			for range run.length {
				left = append(left, run.number)
			}
		}
		b.lay(left)
	}
}

func (b *blizzard) transform() {
	var line []int
	for _, run := range b.runs() {
		line = append(line, run.length, run.number)
	}
	b.lay(line)
}

// runs passes over the empty cells.
func (b *blizzard) runs() (runs []marbleRun) {
	for _, cell := range b.spiral {
		number := b.marbles.At(cell)
		if number == 0 {
			continue
		}
		if len(runs) == 0 || runs[len(runs)-1].number != number {
			runs = append(runs, marbleRun{0, number})
		}
		runs[len(runs)-1].length++
	}
	return runs
}

// lay loses the marbles for which there is no cell.
func (b *blizzard) lay(line []int) {
	for i, cell := range b.spiral {
		b.marbles.Set(cell, 0)
		if i < len(line) {
			b.marbles.Set(cell, line[i])
		}
	}
}

// blizzardSpiral goes left from the middle and turns anticlockwise, with legs of 1, 1, 2, 2, 3, 3 and so on.
func blizzardSpiral(size int) (spiral []grid.Cell) {
	cell, step := grid.Cell{Row: size / 2, Col: size / 2}, grid.Left
	for leg := 0; len(spiral) < size*size-1; leg++ {
		for range leg/2 + 1 {
			cell = cell.Plus(step)
			spiral = append(spiral, cell)
		}
		step = step.Anticlockwise()
	}
	return spiral[:size*size-1]
}

func readBlizzard(in format.Input) *blizzard {
	size, count := in.Int("N", 3, 49), in.Int("M", 1, 100)
	in.Promise(size%2 == 1, "N은 홀수여야 합니다", "N must be odd")
	b := &blizzard{marbles: in.Grid("marble", size, size, 0, 3), spiral: blizzardSpiral(size), log: in.States()}
	in.Promise(b.marbles[size/2][size/2] == 0, "가운데 칸은 0이어야 합니다", "the middle cell must be 0")
	if size%2 == 1 {
		b.promiseLine(in)
	}
	b.spells = format.List(in, count, func(int) blizzardSpell {
		return blizzardSpell{blizzardDirections[in.Int("d", 1, 4)], in.Int("s", 1, (size-1)/2)}
	})
	return b
}

func (b *blizzard) promiseLine(in format.Input) {
	count := 0
	for _, run := range b.runs() {
		in.Promise(run.length < 4, "같은 구슬이 4개 이상 연속하면 안 됩니다", "no four marbles in a row may be alike")
		count += run.length
	}
	hasGap := slices.ContainsFunc(b.spiral[:count], func(cell grid.Cell) bool { return b.marbles.At(cell) == 0 })
	in.Promise(!hasGap, "구슬은 1번 칸부터 빈틈없이 놓여야 합니다", "the marbles must fill the spiral from its first cell, with no gap")
}

var _ = add(facts{Number: 21611, Title: "마법사 상어와 블리자드", Seconds: 1, MB: 1024, NoExtraTime: true}, readBlizzard, (*blizzard).finalScore,
	trap.Ordinary("세 가지 구슬", "marbles of three numbers", buildBlizzard(3)),
	trap.Built("연달아 폭발하는 두 가지 구슬", "marbles of two numbers, which explode in chains", buildBlizzard(2)),
)

func buildBlizzard(kinds int) trap.Builder {
	return func(d trap.Dice) []any {
		radius := min(24, d.SlowSize(1, 5, 24)+d.IntN(3))
		size, numbers := 2*radius+1, d.Perm(3)[:kinds]
		b := blizzard{marbles: grid.New[int](size, size), spiral: blizzardSpiral(size)}
		count := trap.Pick(d, len(b.spiral), len(b.spiral), len(b.spiral)-d.IntN(size), d.Between(0, len(b.spiral)))
		var line []int
		for kind := 0; len(line) < count; kind = (kind + d.Between(1, kinds-1)) % kinds {
			line = append(line, slices.Repeat([]int{numbers[kind] + 1}, d.Between(1, 3))...)
		}
		b.lay(line[:count])
		marbles := b.marbles.Clone()
		spells := lists.Make(min(100, d.SlowSize(1, 20, 100)+d.IntN(4)), func(int) []int { return b.castBestOf(d, 6) })
		return []any{[]int{size, len(spells)}, marbles, spells}
	}
}

// castBestOf plays the one of some random spells that scores most, since most make nothing explode. It returns its d and s.
func (b *blizzard) castBestOf(d trap.Dice, tries int) (spell []int) {
	best := blizzard{score: -1}
	for range tries {
		direction, distance := d.Between(1, 4), d.Between(1, len(b.marbles)/2)
		tried := blizzard{marbles: b.marbles.Clone(), spiral: b.spiral, spells: []blizzardSpell{{blizzardDirections[direction], distance}}}
		if tried.finalScore() > best.score {
			best, spell = tried, []int{direction, distance}
		}
	}
	b.marbles = best.marbles
	return spell
}
