package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type sharkFishing struct {
	rows, cols int
	sharks     []swimmingShark
	caught     int
	log        *state.Log
}

type swimmingShark struct {
	cell, heading grid.Cell
	speed, size   int
}

var (
	fishingHeadings = [...]grid.Cell{1: grid.Up, grid.Down, grid.Right, grid.Left}

	fishingSizes      = state.Of("상어의 크기", "the sharks' sizes")
	fishingSpeeds     = state.Of("상어의 속력", "the sharks' speeds")
	fishingDirections = state.Of("상어의 방향", "the sharks' directions")
	fishingTotal      = state.Of("잡은 상어 크기의 합", "the total size caught")
	fishingFished     = state.At("%d초, 낚시를 한 뒤", "second %d, after the angler has fished")
	fishingSwum       = state.At("%d초, 상어들이 이동하고 서로 잡아먹은 뒤", "second %d, after the sharks have swum and eaten")
)

// totalCaught plays a second for each column: the angler fishes, the sharks swim, and the larger eat the smaller.
// It costs O(R·C²), whatever the speeds.
func (f *sharkFishing) totalCaught() int {
	f.noteSharks(state.Start)
	for col := range f.cols {
		f.fish(col)
		state.Number(f.log, fishingTotal.In(fishingFished), f.caught, col+1)
		f.noteSharks(fishingFished, col+1)
		f.swim()
		f.eat()
		f.noteSharks(fishingSwum, col+1)
	}
	return f.caught
}

func (f *sharkFishing) fish(col int) {
	nearest := -1
	for i, shark := range f.sharks {
		if shark.cell.Col == col && (nearest < 0 || shark.cell.Row < f.sharks[nearest].cell.Row) {
			nearest = i
		}
	}
	if nearest >= 0 {
		f.caught += f.sharks[nearest].size
		f.sharks = slices.Delete(f.sharks, nearest, nearest+1)
	}
}

func (f *sharkFishing) swim() {
	for i := range f.sharks {
		shark := &f.sharks[i]
		shark.cell.Row, shark.heading.Row = shark.along(f.rows, shark.cell.Row, shark.heading.Row)
		shark.cell.Col, shark.heading.Col = shark.along(f.cols, shark.cell.Col, shark.heading.Col)
	}
}

// along swims a second along a line of cells. The way there and back is a loop, in whose second half the shark is mirrored.
// A shark that stops at a wall still faces it.
func (s swimmingShark) along(length, from, step int) (to, nextStep int) {
	if s.speed == 0 || step == 0 {
		return from, step
	}
	loop := 2 * (length - 1)
	to = ((from+step*s.speed)%loop + loop) % loop
	switch {
	case to == 0:
		return to, -1
	case to == length-1:
		return to, 1
	case to >= length:
		return loop - to, -step
	}
	return to, step
}

func (f *sharkFishing) eat() {
	largest := grid.New[int](f.rows, f.cols)
	for _, shark := range f.sharks {
		largest.Set(shark.cell, max(largest.At(shark.cell), shark.size))
	}
	f.sharks = slices.DeleteFunc(f.sharks, func(shark swimmingShark) bool { return shark.size < largest.At(shark.cell) })
}

func (f *sharkFishing) noteSharks(now state.Moment, when ...int) {
	if !f.log.IsOpen() {
		return
	}
	sea := grid.New[swimmingShark](f.rows, f.cols)
	for _, shark := range f.sharks {
		sea.Set(shark.cell, shark)
	}
	state.GridOf(f.log, fishingSizes.In(now), sea, func(s swimmingShark) int { return s.size }, when...)
	state.GridOf(f.log, fishingSpeeds.In(now), sea, func(s swimmingShark) int { return s.speed }, when...)
	state.GridOf(f.log, fishingDirections.In(now), sea, func(s swimmingShark) int { return slices.Index(fishingHeadings[:], s.heading) }, when...)
}

func readSharkFishing(in format.Input) *sharkFishing {
	rows, cols := in.Int("R", 2, 100), in.Int("C", 2, 100)
	place, size := in.Places("r", "c", grid.Cells(rows, cols), 1), in.Unique("z", 1, 10_000)
	return &sharkFishing{rows: rows, cols: cols, log: in.States(), sharks: format.List(in, in.Int("M", 0, rows*cols), func(int) swimmingShark {
		return swimmingShark{cell: place(), speed: in.Int("s", 0, 1000), heading: fishingHeadings[in.Int("d", 1, 4)], size: size()}
	})}
}

var _ = add(facts{Number: 17143, Title: "낚시왕", Seconds: 1, MB: 512}, readSharkFishing, (*sharkFishing).totalCaught,
	trap.Ordinary("빠르기가 제각각인 상어", "sharks of any speed", buildSharkFishing(1000)),
	trap.Built("느린 상어", "slow sharks", buildSharkFishing(4)),
)

// buildSharkFishing crowds the water, so that sharks meet and the angler cannot catch them all.
func buildSharkFishing(fastest int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols := d.SlowSize(2, 14, 100), d.SlowSize(2, 14, 100)
		count := max(d.Size(0, rows*cols), d.IntN(rows*cols))
		sizes, scale := d.Perm(count), trap.Pick(d, 1, 10_000/max(1, count))
		var sharks [][]int
		for i, cell := range d.Cells(rows, cols, count) {
			sharks = append(sharks, []int{cell.Row + 1, cell.Col + 1, d.Between(0, fastest), d.Between(1, 4), scale * (sizes[i] + 1)})
		}
		return []any{[]int{rows, cols, count}, sharks}
	}
}
