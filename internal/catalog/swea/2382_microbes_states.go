package swea

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	microbeCells          = state.Of("칸마다 있는 미생물의 수", "the microbes in each cell")
	microbeCellDirections = state.Of("칸마다 있는 군집의 방향", "the direction of the colony in each cell")
	microbeColonies       = state.Of("군집별 미생물의 수", "the microbes of each colony")
	microbeRows           = state.Of("군집이 있는 행", "the colonies' rows")
	microbeCols           = state.Of("군집이 있는 열", "the colonies' columns")
	microbeDirections     = state.Of("군집의 방향", "the colonies' directions")
	microbesMoved         = state.At("%d시간째, 군집이 이동하고 약품에 닿은 뒤", "hour %d, after the colonies have moved and those on the edge are halved")
	microbesMerged        = state.At("%d시간째, 군집이 합쳐진 뒤", "hour %d, after the colonies have merged")
)

// noteColonies lists those that are left in the order of the input.
func noteColonies(z *microbeZone, now state.Moment, when ...int) {
	if !z.log.IsOpen() {
		return
	}
	colonies := slices.SortedFunc(slices.Values(z.colonies), func(a, b microbeColony) int { return a.number - b.number })
	state.ListOf(z.log, microbeRows.In(now), colonies, func(c microbeColony) int { return c.cell.Row }, when...)
	state.ListOf(z.log, microbeCols.In(now), colonies, func(c microbeColony) int { return c.cell.Col }, when...)
	state.ListOf(z.log, microbeColonies.In(now), colonies, microbesOfColony, when...)
	state.ListOf(z.log, microbeDirections.In(now), colonies, directionOfColony, when...)
}

// noteMicrobeZone is for a moment at which no two colonies share a cell.
func noteMicrobeZone(z *microbeZone, now state.Moment, when ...int) {
	if !z.log.IsOpen() {
		return
	}
	zone := grid.New[microbeColony](z.size, z.size)
	for _, colony := range z.colonies {
		zone.Set(colony.cell, colony)
	}
	state.GridOf(z.log, microbeCells.In(now), zone, microbesOfColony, when...)
	state.GridOf(z.log, microbeCellDirections.In(now), zone, directionOfColony, when...)
	noteColonies(z, now, when...)
}

func microbesOfColony(c microbeColony) int { return c.microbes }

func directionOfColony(c microbeColony) int { return slices.Index(microbeSteps[:], c.step) }
