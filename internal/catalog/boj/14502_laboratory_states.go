package boj

import (
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	labMap      = state.Of("연구소", "the laboratory")
	labInfected = state.Of("바이러스가 닿은 칸", "the cells that the virus has reached")
	labSafeArea = state.Of("안전 영역의 크기", "the size of the safe area")
	labWalled   = state.InBranch("%s에 벽을 세운 뒤", "after walls have been built at %s")
	labSpread   = state.InBranch("%s에 벽을 세우고 바이러스가 퍼진 뒤", "with walls at %s, after the virus has spread")
)

// noteLaboratory has the first three empty cells as walls, the last three, and the best three.
func noteLaboratory(l laboratory, best []grid.Cell) {
	if !l.log.IsOpen() {
		return
	}
	state.Grid(l.log, labMap.AtStart(), l.cells)
	empty := grid.Find(l.cells, labEmpty)
	for _, walls := range [][]grid.Cell{empty[:3], empty[len(empty)-3:], best} {
		lab, places := l.withWalls(walls), state.CellNames(walls...)
		state.Grid(l.log, labMap.In(labWalled.With(places)), lab)
		for _, virus := range grid.Find(lab, labVirus) {
			infectAround(lab, virus)
		}
		spread := labSpread.With(places)
		state.Grid(l.log, labMap.In(spread), lab)
		state.Marks(l.log, labInfected.In(spread), lab, grid.Find(lab, labVirus))
		state.Number(l.log, labSafeArea.In(spread), len(grid.Find(lab, labEmpty)))
	}
}
