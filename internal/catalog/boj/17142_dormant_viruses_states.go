package boj

import (
	"math"

	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	dormantLabMap     = state.Of("연구소", "the laboratory")
	dormantLabTimes   = state.Of("각 칸에 바이러스가 닿는 시간", "the time at which the virus reaches each cell")
	dormantLabReached = state.Of("바이러스가 닿은 칸", "the cells that the virus has reached")
	dormantLabTime    = state.Of("빈 칸을 모두 채우는 시간", "the time to fill every empty cell")
	dormantLabSpread  = state.InBranch("%s의 바이러스를 활성화해 퍼뜨린 뒤", "after the viruses at %s have been activated and have spread")
)

// noteDormantLab has the first few choices of viruses, and the first that takes the least time.
func noteDormantLab(l dormantLab, least int) {
	if !l.log.IsOpen() {
		return
	}
	const firstFew = 6
	state.Grid(l.log, dormantLabMap.AtStart(), l.cells)
	noted, hasBest := 0, least == math.MaxInt
	for chosen := range lists.Combinations(grid.Find(l.cells, dormantLabVirus), l.activated) {
		times := grid.Distances(l.cells, func(cell int) bool { return cell != dormantLabWall }, chosen...)
		latest := 0
		for _, cell := range grid.Find(l.cells, dormantLabEmpty) {
			latest = max(latest, firstVirusArrival([]grid.Grid[int]{times}, cell))
		}
		if noted >= firstFew && (hasBest || latest != least) {
			continue
		}
		noted, hasBest = noted+1, hasBest || latest == least
		now := dormantLabSpread.With(state.CellNames(chosen...))
		state.Grid(l.log, dormantLabTimes.In(now), times)
		state.GridOf(l.log, dormantLabReached.In(now), times, func(time int) bool { return time != grid.Unreached })
		if latest != math.MaxInt {
			state.Number(l.log, dormantLabTime.In(now), latest)
		}
	}
}
