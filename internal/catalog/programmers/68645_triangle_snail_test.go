package programmers

import (
	"github.com/banrye/banrye/internal/catalog/catalogtest"
	"github.com/banrye/banrye/internal/catalog/grid"
)

var _ = catalogtest.Twin("programmers/68645", func(test triangleSnail) (numbers []int) {
	height := test.height
	square := grid.New[int](height, height)
	turned := map[grid.Cell]grid.Cell{grid.Down: grid.Right, grid.Right: grid.UpLeft, grid.UpLeft: grid.Down}
	cell, step := grid.Cell{}, grid.Down
	for number := 1; number <= height*(height+1)/2; number++ {
		square.Set(cell, number)
		if next := cell.Plus(step); !square.Has(next) || square.At(next) != 0 {
			step = turned[step]
		}
		cell = cell.Plus(step)
	}
	for row := range square {
		numbers = append(numbers, square[row][:row+1]...)
	}
	return numbers
})
