package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type outwardSpiral struct {
	side, wanted int
	log          *state.Log
}

var (
	spiralTable   = state.Of("표", "the table")
	spiralWritten = spiralTable.At("%d까지 적은 뒤", "after %d has been written")
	// Many programs fill the table from the outside in, and so share only its last state.
	spiralFilled = spiralTable.At("표를 다 채운 뒤", "once the table is full")
)

// tableAndPlace walks from the centre, upwards first, and turns right whenever the cell on its right is
// still empty. It costs O(N²).
func (s outwardSpiral) tableAndPlace() [][]int {
	table := grid.New[int](s.side, s.side)
	// It starts facing left, since it turns right before its first step, which must go up.
	cell, step := grid.Cell{Row: s.side / 2, Col: s.side / 2}, grid.Left
	var place []int
	for number := 1; number <= s.side*s.side; number++ {
		table.Set(cell, number)
		state.Grid(s.log, spiralWritten, table, number)
		if number == s.wanted {
			place = []int{cell.Row + 1, cell.Col + 1}
		}
		if right := step.Clockwise(); table.At(cell.Plus(right)) == 0 {
			step = right
		}
		cell = cell.Plus(step)
	}
	state.Grid(s.log, spiralFilled, table)
	return append(table, place)
}

func readOutwardSpiral(in format.Input) outwardSpiral {
	side := in.Size("N", 3, 999)
	in.Promise(side%2 == 1, "N은 홀수여야 합니다", "N must be odd")
	in.EndLine()
	return outwardSpiral{side, in.Int("number", 1, side*side), in.States()}
}

var _ = add(facts{Number: 1913, Title: "달팽이", Seconds: 2, MB: 128}, readOutwardSpiral, outwardSpiral.tableAndPlace,
	trap.Ordinary("표 안의 아무 수", "any number of the table", buildOutwardSpiral),
	trap.Built("처음과 끝, 모서리의 수", "the first number, the last, and those at corners", buildSpiralCorner),
)

func buildOutwardSpiral(d trap.Dice) []any {
	side := 2*d.SlowSize(1, 25, 499) + 1
	return []any{side, d.Between(1, side*side)}
}

func buildSpiralCorner(d trap.Dice) []any {
	side := 2*d.SlowSize(1, 25, 499) + 1
	leg := d.Between(1, side-1)
	return []any{side, trap.Pick(d, 1, side*side, leg*leg+1, leg*leg+leg+1)}
}
