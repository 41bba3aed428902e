package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type treeFarm struct {
	years       int
	food, added grid.Grid[int]
	trees       grid.Grid[[]int] // the ages in each cell, the oldest first
	dead        grid.Grid[int]   // the food that this spring's dead trees will become
	log         *state.Log
}

var (
	farmFood      = state.Of("땅의 양분", "the food in the ground")
	farmTrees     = state.Of("칸마다 있는 나무의 수", "the count of trees in each cell")
	farmTreeCount = state.Of("살아 있는 나무의 수", "the count of living trees")
	farmSpring    = state.At("%d년째, 봄이 지난 뒤", "year %d, after spring")
	farmSummer    = state.At("%d년째, 여름이 지난 뒤", "year %d, after summer")
	farmAutumn    = state.At("%d년째, 가을이 지난 뒤", "year %d, after autumn")
	farmWinter    = state.At("%d년째, 겨울이 지난 뒤", "year %d, after winter")
)

// survivors plays the four seasons of each year. A new tree is the youngest, so the ages stay in order without sorting.
// A year costs O(N² + trees).
func (f treeFarm) survivors() int {
	state.Grid(f.log, farmFood.AtStart(), f.food)
	f.noteTrees(state.Start)
	for year := 1; year <= f.years; year++ {
		f.spring()
		state.Grid(f.log, farmFood.In(farmSpring), f.food, year)
		f.noteTrees(farmSpring, year)
		f.summer()
		state.Grid(f.log, farmFood.In(farmSummer), f.food, year)
		f.autumn()
		f.noteTrees(farmAutumn, year)
		f.winter()
		state.Grid(f.log, farmFood.In(farmWinter), f.food, year)
	}
	return f.treeCount()
}

func (f treeFarm) treeCount() (count int) {
	for _, ages := range f.trees.All() {
		count += len(ages)
	}
	return count
}

// spring feeds the youngest first. Once one goes hungry, so do all that are older.
func (f treeFarm) spring() {
	for cell, ages := range f.trees.All() {
		food, hungry := f.food.At(cell), len(ages)
		for hungry > 0 && ages[hungry-1] <= food {
			hungry--
			food -= ages[hungry]
			ages[hungry]++
		}
		for _, age := range ages[:hungry] {
			f.dead[cell.Row][cell.Col] += age / 2
		}
		f.food.Set(cell, food)
		f.trees.Set(cell, slices.Delete(ages, 0, hungry))
	}
}

func (f treeFarm) summer() {
	for cell, food := range f.dead.All() {
		f.food[cell.Row][cell.Col] += food
		f.dead.Set(cell, 0)
	}
}

func (f treeFarm) autumn() {
	for cell, ages := range f.trees.All() {
		for _, age := range ages {
			if age%5 == 0 {
				f.seedAround(cell)
			}
		}
	}
}

func (f treeFarm) seedAround(cell grid.Cell) {
	for _, step := range grid.Around {
		if next := cell.Plus(step); f.trees.Has(next) {
			f.trees.Set(next, append(f.trees.At(next), 1))
		}
	}
}

func (f treeFarm) winter() {
	for cell, food := range f.added.All() {
		f.food[cell.Row][cell.Col] += food
	}
}

func (f treeFarm) noteTrees(now state.Moment, when ...int) {
	if f.log.IsOpen() {
		state.Counts(f.log, farmTrees.In(now), f.trees, when...)
		state.Number(f.log, farmTreeCount.In(now), f.treeCount(), when...)
	}
}

func readTreeFarm(in format.Input) treeFarm {
	size := in.Int("N", 1, 10)
	count, years := in.Int("M", 1, size*size), in.Size("K", 1, 1000)
	added := in.Grid("A", size, size, 1, 100)
	food, trees := grid.Filled(size, size, 5), grid.New[[]int](size, size)
	place := in.Places("x", "y", grid.Cells(size, size), 1)
	format.List(in, count, func(int) grid.Cell {
		cell := place()
		trees.Set(cell, []int{in.Int("z", 1, 10)})
		return cell
	})
	return treeFarm{years, food, added, trees, grid.New[int](size, size), in.States()}
}

var _ = add(facts{Number: 16235, Title: "나무 재테크", Seconds: 0.3, MB: 512, OwnSeconds: map[string]float64{"Python": 1.3, "PyPy": 1.3}},
	readTreeFarm, treeFarm.survivors,
	trap.Ordinary("양분이 넉넉한 땅", "rich soil", buildTreeFarm(100)),
	trap.Built("양분이 모자란 땅", "poor soil", buildTreeFarm(8)),
)

// buildTreeFarm plants mostly young trees, since one that is older than 5 dies in its first spring.
func buildTreeFarm(mostAdded int) trap.Builder {
	return func(d trap.Dice) []any {
		size := d.SlowSize(1, 5, 10)
		count, oldest := d.Size(1, size*size), trap.Pick(d, 5, 5, 10)
		var trees [][]int
		for _, cell := range d.Cells(size, size, count) {
			trees = append(trees, []int{cell.Row + 1, cell.Col + 1, d.Between(1, oldest)})
		}
		years := min(1000, d.SlowSize(1, 30, 1000)+d.IntN(10))
		return []any{[]int{size, count, years}, d.Grid(size, size, 1, trap.Pick(d, mostAdded, mostAdded/3)), trees}
	}
}
