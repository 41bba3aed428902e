package state

import "github.com/banrye/banrye/internal/catalog/grid"

var (
	pathLengths  = Of("각 칸까지 지나는 칸의 수", "the count of cells on the way to each cell")
	reachedCells = Of("방문한 칸", "the cells that have been visited")
	searchEnded  = At("탐색을 마친 뒤", "after the search")
)

// Searched notes the end of a problem's one breadth-first search, which is the same in any order of visits.
// As in a maze's answer, the start counts as 1, and so a cell that is not reached has 0.
func Searched(l *Log, distances grid.Grid[int]) {
	GridOf(l, pathLengths.In(searchEnded), distances, func(steps int) int { return steps + 1 })
	GridOf(l, reachedCells.In(searchEnded), distances, func(steps int) bool { return steps != grid.Unreached })
}
