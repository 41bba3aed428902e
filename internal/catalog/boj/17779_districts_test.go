package boj

import (
	"math"
	"slices"

	"github.com/banrye/banrye/internal/catalog/catalogtest"
	"github.com/banrye/banrye/internal/catalog/grid"
)

var _ = catalogtest.Twin("boj/17779", func(city districtCity) int {
	people := city.people
	size, least := len(people), math.MaxInt
	for top := range people.All() {
		for d1 := 1; d1 < size; d1++ {
			for d2 := 1; d2 < size; d2++ {
				if top.Row+d1+d2 >= size || top.Col-d1 < 0 || top.Col+d2 >= size {
					continue
				}
				totals := make([]int, 5)
				for cell, district := range drawnDistricts(size, top.Row, top.Col, d1, d2).All() {
					totals[district-1] += people.At(cell)
				}
				least = min(least, slices.Max(totals)-slices.Min(totals))
			}
		}
	}
	return least
})

// drawnDistricts has the statement's names. It draws the four borders, and numbers each row from both ends up to a border.
func drawnDistricts(size, x, y, d1, d2 int) grid.Grid[int] {
	isBorder := grid.New[bool](size, size)
	for i := range d1 + 1 {
		isBorder[x+i][y-i] = true
		isBorder[x+d2+i][y+d2-i] = true
	}
	for i := range d2 + 1 {
		isBorder[x+i][y+i] = true
		isBorder[x+d1+i][y-d1+i] = true
	}
	districts := grid.Filled(size, size, 5)
	for r, row := range districts {
		for c := 0; c < size && !isBorder[r][c]; c++ {
			switch {
			case r < x+d1 && c <= y:
				row[c] = 1
			case x+d1 <= r && c < y-d1+d2:
				row[c] = 3
			}
		}
		for c := size - 1; c >= 0 && !isBorder[r][c]; c-- {
			switch {
			case r <= x+d2 && y < c:
				row[c] = 2
			case x+d2 < r && y-d1+d2 <= c:
				row[c] = 4
			}
		}
	}
	return districts
}
