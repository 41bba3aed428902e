package boj

import (
	"math"
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const watchedRoomCell = 5

var heaterWinds = [...]grid.Cell{1: grid.Right, grid.Left, grid.Up, grid.Down}

type heatedHouse struct {
	plan, temperature grid.Grid[int]
	walls             grid.Grid[[]grid.Cell] // the steps that are barred from each cell
	wanted            int
	log               *state.Log
}

// chocolates plays each round: the heaters blow, the air mixes, and the outer cells cool.
// The heaters add the same in every round, so that is worked out once. It costs O(100·R·C).
func (h heatedHouse) chocolates() int {
	warmth := h.warmth()
	state.Grid(h.log, houseWarmed, warmth)
	for round := 1; round <= 100; round++ {
		h.heat(warmth)
		state.Grid(h.log, houseHeated, h.temperature, round)
		h.mix()
		state.Grid(h.log, houseMixed, h.temperature, round)
		h.cool()
		state.Grid(h.log, houseCooled, h.temperature, round)
		if h.coldestWatched() >= h.wanted {
			return round
		}
	}
	return 101
}

func (h heatedHouse) warmth() grid.Grid[int] {
	warmth := grid.New[int](h.plan.Size())
	for heater, wind := range h.heaters() {
		front := []grid.Cell{heater.Plus(wind)}
		for degrees := 5; degrees > 0; degrees-- {
			for _, cell := range front {
				warmth[cell.Row][cell.Col] += degrees
			}
			front = h.blownOn(front, wind)
		}
	}
	return warmth
}

// heaters gives the direction of the wind from each cell that has one.
func (h heatedHouse) heaters() map[grid.Cell]grid.Cell {
	winds := map[grid.Cell]grid.Cell{}
	for cell, kind := range h.plan.All() {
		if kind != 0 && kind != watchedRoomCell {
			winds[cell] = heaterWinds[kind]
		}
	}
	return winds
}

// blownOn returns the cells that the wind reaches next. To go diagonally, it goes first sideways and then ahead.
func (h heatedHouse) blownOn(front []grid.Cell, wind grid.Cell) (reached []grid.Cell) {
	for _, cell := range front {
		for _, aside := range []grid.Cell{{}, wind.Clockwise(), wind.Anticlockwise()} {
			beside := cell.Plus(aside)
			if h.isOpen(cell, aside) && h.isOpen(beside, wind) && !slices.Contains(reached, beside.Plus(wind)) {
				reached = append(reached, beside.Plus(wind))
			}
		}
	}
	return reached
}

func (h heatedHouse) isOpen(cell, step grid.Cell) bool {
	return h.plan.Has(cell.Plus(step)) && !slices.Contains(h.walls.At(cell), step)
}

func (h heatedHouse) heat(warmth grid.Grid[int]) {
	for cell, degrees := range warmth.All() {
		h.temperature[cell.Row][cell.Col] += degrees
	}
}

// mix reads from a copy, because all cells mix at once. Division rounds towards 0, so one cell loses what the other gains.
func (h heatedHouse) mix() {
	before := h.temperature.Clone()
	for cell, degrees := range before.All() {
		for _, step := range grid.Sides {
			if h.isOpen(cell, step) {
				h.temperature[cell.Row][cell.Col] += (before.At(cell.Plus(step)) - degrees) / 4
			}
		}
	}
}

func (h heatedHouse) cool() {
	rows, cols := h.plan.Size()
	for cell, degrees := range h.temperature.All() {
		if cell.IsOnEdge(rows, cols) {
			h.temperature.Set(cell, max(0, degrees-1))
		}
	}
}

func (h heatedHouse) coldestWatched() int {
	coldest := math.MaxInt
	for _, cell := range grid.Find(h.plan, watchedRoomCell) {
		coldest = min(coldest, h.temperature.At(cell))
	}
	return coldest
}

// houseWallSides are the sides of a cell that a wall's t stands for.
var houseWallSides = [...]grid.Cell{grid.Up, grid.Right}

func (h heatedHouse) addWall(cell, side grid.Cell) {
	h.walls.Set(cell, append(h.walls.At(cell), side))
	if other := cell.Plus(side); h.walls.Has(other) {
		h.walls.Set(other, append(h.walls.At(other), side.Reversed()))
	}
}

func readHeatedHouse(in format.Input) heatedHouse {
	rows, cols, wanted := in.Int("R", 2, 20), in.Int("C", 2, 20), in.Int("K", 1, 1000)
	plan := in.Grid("cell", rows, cols, 0, watchedRoomCell)
	house := heatedHouse{plan, grid.New[int](rows, cols), grid.New[[]grid.Cell](rows, cols), wanted, in.States()}
	format.List(in, in.Int("W", 0, rows*cols), func(int) grid.Cell {
		cell, side := grid.Cell{Row: in.Int("x", 1, rows) - 1, Col: in.Int("y", 1, cols) - 1}, houseWallSides[in.Int("t", 0, 1)]
		in.Promise(house.isOpen(cell, side), "벽은 두 칸 사이에 있고, 서로 달라야 합니다", "each wall must be between two cells, and come once")
		house.addWall(cell, side)
		return cell
	})
	heaters := house.heaters()
	for heater, wind := range heaters {
		in.Promise(house.isOpen(heater, wind), "온풍기 바로 앞에는 칸이 있고, 그 사이에 벽이 없어야 합니다", "a heater must face a cell, with no wall between them")
	}
	in.Promise(len(heaters) > 0 && len(grid.Find(plan, watchedRoomCell)) > 0, "온풍기와 조사할 칸이 하나 이상씩 있어야 합니다", "there must be a heater and a cell to watch")
	return house
}

var _ = add(facts{Number: 23289, Title: "온풍기 안녕!", Seconds: 2, MB: 1024}, readHeatedHouse, heatedHouse.chocolates,
	trap.Ordinary("온도가 K에 겨우 닿거나 못 미치는 집", "houses that just reach K, or just miss it", buildHeatedHouse(4)),
	trap.Built("벽이 많은 집", "houses with many walls", buildHeatedHouse(1)),
)

// buildHeatedHouse takes K from the temperature after some rounds, so that an error of one degree shows.
func buildHeatedHouse(cellsPerWall int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols := min(20, d.SlowSize(2, 8, 20)+d.IntN(3)), min(20, d.SlowSize(2, 8, 20)+d.IntN(3))
		h := heatedHouse{plan: grid.New[int](rows, cols), temperature: grid.New[int](rows, cols), walls: grid.New[[]grid.Cell](rows, cols)}
		walls := h.furnish(d, d.Between(0, rows*cols/cellsPerWall))
		warmth := h.warmth()
		for range trap.Pick(d, d.Size(1, 100), d.Between(1, 10), d.Between(5, 20), d.Between(5, 40), d.Between(98, 101)) {
			h.heat(warmth)
			h.mix()
			h.cool()
		}
		return []any{[]int{rows, cols, min(1000, max(1, h.coldestWatched()+d.IntN(2)))}, h.plan, len(walls), walls}
	}
}

// furnish puts in walls, heaters and a few cells to watch. It returns the walls' lines.
func (h heatedHouse) furnish(d trap.Dice, mostWalls int) (walls [][]int) {
	cells := grid.Find(h.plan, 0)
	for range mostWalls {
		if cell, kind := trap.Pick(d, cells...), d.IntN(2); h.isOpen(cell, houseWallSides[kind]) {
			h.addWall(cell, houseWallSides[kind])
			walls = append(walls, []int{cell.Row + 1, cell.Col + 1, kind})
		}
	}
	for range 3 + d.Between(0, len(cells)/trap.Pick(d, 1, 5)) {
		if cell, kind := trap.Pick(d, cells...), d.Between(1, 4); h.isOpen(cell, heaterWinds[kind]) {
			h.plan.Set(cell, kind)
		}
	}
	for range trap.Pick(d, 1, 1, 2, 4) {
		h.plan.Set(trap.Pick(d, cells...), watchedRoomCell)
	}
	return walls
}
