package boj

import (
	"maps"

	"github.com/banrye/banrye/internal/catalog/catalogtest"
	"github.com/banrye/banrye/internal/catalog/grid"
)

var _ = catalogtest.Twin("boj/2178", func(test digitMaze) int {
	maze := test.cells
	rows, cols := maze.Size()
	reached := map[grid.Cell]bool{{}: true}
	cells := 1
	for ; !reached[grid.Cell{Row: rows - 1, Col: cols - 1}]; cells++ {
		for cell := range maps.Clone(reached) {
			for next := range maze.Neighbours(cell) {
				if maze.At(next) == '1' {
					reached[next] = true
				}
			}
		}
	}
	return cells
})
