package boj

import (
	"cmp"
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type numberedDiscs struct {
	numbers grid.Grid[int] // a row for each disc, with 0 where a number is erased
	spins   []numberedDiscSpin
	log     *state.Log
}

type numberedDiscSpin struct {
	multiplesOf     int
	isAnticlockwise bool
	steps           int
}

var (
	discNumbers = state.Of("원판의 수", "the numbers on the discs")
	discsSpun   = discNumbers.At("%d번째 회전, 원판을 돌린 뒤", "spin %d, after the discs have turned")
	discsErased = discNumbers.At("%d번째 회전, 인접한 같은 수를 지운 뒤", "spin %d, after equal neighbours have been erased")
	discsEvened = discNumbers.At("%d번째 회전, 수를 평균 쪽으로 옮긴 뒤", "spin %d, after the numbers have moved towards the average")
)

// finalSum plays each spin, and then erases equal neighbours or else evens the numbers out. It costs O(T·N·M).
func (d numberedDiscs) finalSum() int {
	state.Grid(d.log, discNumbers.AtStart(), d.numbers)
	for i, spin := range d.spins {
		d.spin(spin)
		state.Grid(d.log, discsSpun, d.numbers, i+1)
		hasErased := d.eraseEqualNeighbours()
		state.Grid(d.log, discsErased, d.numbers, i+1)
		if !hasErased {
			d.moveTowardsAverage()
			state.Grid(d.log, discsEvened, d.numbers, i+1)
		}
	}
	return grid.Sum(d.numbers)
}

func (d numberedDiscs) spin(spin numberedDiscSpin) {
	for radius := spin.multiplesOf; radius <= len(d.numbers); radius += spin.multiplesOf {
		disc := d.numbers[radius-1]
		newFirst := len(disc) - spin.steps
		if spin.isAnticlockwise {
			newFirst = spin.steps
		}
		d.numbers[radius-1] = slices.Concat(disc[newFirst:], disc[:newFirst])
	}
}

// eraseEqualNeighbours joins the ends of each row, but not the first row with the last.
func (d numberedDiscs) eraseEqualNeighbours() (hasErased bool) {
	before := d.numbers.Clone()
	for cell, number := range before.All() {
		for _, next := range []grid.Cell{before.Wrapped(cell.Plus(grid.Right)), cell.Plus(grid.Down)} {
			if number != 0 && before.Has(next) && before.At(next) == number {
				d.numbers.Set(cell, 0)
				d.numbers.Set(next, 0)
				hasErased = true
			}
		}
	}
	return hasErased
}

// moveTowardsAverage multiplies where it might divide, because the average need not be whole and there may be no numbers.
func (d numberedDiscs) moveTowardsAverage() {
	rows, cols := d.numbers.Size()
	sum, count := grid.Sum(d.numbers), rows*cols-len(grid.Find(d.numbers, 0))
	for cell, number := range d.numbers.All() {
		if number != 0 {
			d.numbers.Set(cell, number+cmp.Compare(sum, number*count))
		}
	}
}

func readNumberedDiscs(in format.Input) numberedDiscs {
	discs, places, count := in.Int("N", 2, 50), in.Int("M", 2, 50), in.Int("T", 1, 50)
	return numberedDiscs{in.Grid("number", discs, places, 1, 1000), format.List(in, count, func(int) numberedDiscSpin {
		return numberedDiscSpin{in.Int("x", 2, discs), in.Int("d", 0, 1) == 1, in.Int("k", 1, places-1)}
	}), in.States()}
}

var _ = add(facts{Number: 17822, Title: "원판 돌리기", Seconds: 1, MB: 512}, readNumberedDiscs, numberedDiscs.finalSum,
	trap.SlowBeyond(trap.Within("N", 2, 10), trap.Within("M", 2, 10), trap.Within("T", 1, 15)),
	trap.Built("같은 수가 자주 만나는 원판", "discs on which equal numbers often meet", buildNumberedDiscs(3, 6)),
	trap.Built("평균에 가까워지다 같아지는 수", "numbers that become equal on the way to the average", buildNumberedDiscs(12, 30)),
)

func buildNumberedDiscs(largest ...int) trap.Builder {
	return func(d trap.Dice) []any {
		discs, places := d.SlowSize(2, 10, 50), d.SlowSize(3, 10, 50)
		spins := lists.Make(d.SlowSize(2, 15, 50), func(int) []int { return []int{d.Between(2, discs), d.IntN(2), d.Between(1, places-1)} })
		return []any{[]int{discs, places, len(spins)}, d.Grid(discs, places, 1, trap.Pick(d, largest...)), spins}
	}
}
