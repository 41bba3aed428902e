package programmers

import (
	"maps"

	"github.com/banrye/banrye/internal/catalog/catalogtest"
	"github.com/banrye/banrye/internal/catalog/grid"
)

var _ = catalogtest.Twin("programmers/1844", func(m gameMap) int {
	rows, cols := m.cells.Size()
	reached := map[grid.Cell]bool{{}: true}
	for cells := 1; cells <= rows*cols; cells++ {
		if reached[grid.Cell{Row: rows - 1, Col: cols - 1}] {
			return cells
		}
		for cell := range maps.Clone(reached) {
			for next := range m.cells.Neighbours(cell) {
				if m.cells.At(next) == gameMapOpen {
					reached[next] = true
				}
			}
		}
	}
	return -1
})
