package swea

import (
	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
)

type snailSquare struct {
	size int
	log  *state.Log
}

var snailWritten = state.Of("달팽이", "the snail").At("%d까지 적은 뒤", "after %d has been written")

// numbers walks from the top left, and turns right before a cell that is outside or has its number. It costs O(N²).
func (s snailSquare) numbers() grid.Grid[int] {
	snail := grid.New[int](s.size, s.size)
	cell, step := grid.Cell{}, grid.Right
	for number := 1; number <= s.size*s.size; number++ {
		snail.Set(cell, number)
		state.Grid(s.log, snailWritten, snail, number)
		if next := cell.Plus(step); !snail.Has(next) || snail.At(next) != 0 {
			step = step.Clockwise()
		}
		cell = cell.Plus(step)
	}
	return snail
}

func readSnailSquare(in format.Input) snailSquare {
	return snailSquare{in.Int("N", 1, 10), in.States()}
}

var _ = add(facts{
	Number: 1954, Title: "달팽이 숫자", ID: "AV5PobmqAPoDFAUq",
	Seconds: limits{CPP: 30, Java: 30, Python: 30}, AreLimitsAssumed: true,
	Many: define.Tests{Count: 10, AnswersBelow: true},
}, readSnailSquare, snailSquare.numbers)
