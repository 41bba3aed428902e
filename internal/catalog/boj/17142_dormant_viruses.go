package boj

import (
	"math"
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const dormantLabEmpty, dormantLabWall, dormantLabVirus = 0, 1, 2

type dormantLab struct {
	activated int
	cells     grid.Grid[int]
	log       *state.Log
}

// leastTime searches breadth first once from each virus, passing through the others as through empty cells.
// Then it tries every choice of M viruses, and a cell's time is that from the nearest one. It costs O(C(10, M)·M·N²).
func (l dormantLab) leastTime() int {
	var times []grid.Grid[int]
	for _, virus := range grid.Find(l.cells, dormantLabVirus) {
		times = append(times, grid.Distances(l.cells, func(cell int) bool { return cell != dormantLabWall }, virus))
	}
	empty, least := grid.Find(l.cells, dormantLabEmpty), math.MaxInt
	for chosen := range lists.Combinations(times, l.activated) {
		latest := 0
		for _, cell := range empty {
			latest = max(latest, firstVirusArrival(chosen, cell))
		}
		least = min(least, latest)
	}
	noteDormantLab(l, least)
	if least == math.MaxInt {
		return -1
	}
	return least
}

// firstVirusArrival is math.MaxInt if none arrives.
func firstVirusArrival(times []grid.Grid[int], cell grid.Cell) int {
	first := math.MaxInt
	for _, fromVirus := range times {
		if time := fromVirus.At(cell); time != grid.Unreached {
			first = min(first, time)
		}
	}
	return first
}

func readDormantLab(in format.Input) dormantLab {
	size, activated := in.Int("N", 4, 50), in.Int("M", 1, 10)
	cells := in.Grid("cell", size, size, dormantLabEmpty, dormantLabVirus, format.Cells(dormantLabVirus, 1, 10))
	in.Promise(len(grid.Find(cells, dormantLabVirus)) >= activated, "2인 칸이 M개 이상이어야 합니다", "at least M cells must be 2")
	return dormantLab{activated, cells, in.States()}
}

// The statement's own limits for each language could not be looked up, so the usual extra time stands in for them.
var _ = add(facts{Number: 17142, Title: "연구소 3", Seconds: 0.25, MB: 512, AreLimitsAssumed: true}, readDormantLab, dormantLab.leastTime,
	trap.Ordinary("군데군데 벽이 있는 연구소", "laboratories with scattered walls", buildScatteredDormantLab),
	trap.Built("빈 칸이 거의 없는 연구소", "laboratories with few empty cells or none", buildCrampedDormantLab),
	trap.Built("길고 구불구불한 통로", "one long winding corridor", buildWindingDormantLab),
)

func buildScatteredDormantLab(d trap.Dice) []any {
	size, wallOneIn := d.SlowSize(4, 8, 50), trap.Pick(d, 3, 5, 8, 50)
	lab := grid.Make(size, size, func(grid.Cell) int {
		if d.OneIn(wallOneIn) {
			return dormantLabWall
		}
		return dormantLabEmpty
	})
	return withDormantViruses(d, lab, trap.Shuffled(d, grid.Find(lab, dormantLabEmpty)))
}

// buildCrampedDormantLab opens the cells along a short random walk, so that viruses often stand in each other's way.
func buildCrampedDormantLab(d trap.Dice) []any {
	size := d.SlowSize(4, 8, 50)
	lab := grid.Filled(size, size, dormantLabWall)
	cell := grid.Cell{Row: d.IntN(size), Col: d.IntN(size)}
	for range d.Between(1, 25) {
		lab.Set(cell, dormantLabEmpty)
		cell = lab.Wrapped(cell.Plus(trap.Pick(d, grid.Sides[:]...)))
	}
	return withDormantViruses(d, lab, trap.Shuffled(d, grid.Find(lab, dormantLabEmpty)))
}

// buildWindingDormantLab has its viruses at the top, so that they take longest.
func buildWindingDormantLab(d trap.Dice) []any {
	size := d.SlowSize(4, 9, 50)
	lab := grid.New[int](size, size)
	for row, gap := 1, 0; row < size; row, gap = row+2, size-1-gap {
		lab[row] = slices.Repeat([]int{dormantLabWall}, size)
		lab[row][gap] = dormantLabEmpty
	}
	return withDormantViruses(d, lab, trap.Shuffled(d, grid.Find(lab, dormantLabEmpty)[:2*size]))
}

// withDormantViruses puts viruses on the first few places.
func withDormantViruses(d trap.Dice, lab grid.Grid[int], places []grid.Cell) []any {
	viruses := min(d.SlowSize(1, 6, 10), len(places))
	for _, place := range places[:viruses] {
		lab.Set(place, dormantLabVirus)
	}
	return []any{[]int{len(lab), trap.Pick(d, (viruses+1)/2, d.Between(1, max(1, viruses)))}, lab}
}
