package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type firestorm struct {
	ice    grid.Grid[int]
	levels []int
	log    *state.Log
}

var (
	firestormIce    = state.Of("얼음", "the ice")
	firestormTurned = firestormIce.At("%d번째 파이어스톰, 부분 격자를 돌린 뒤", "firestorm %d, after the blocks have turned")
	firestormMelted = firestormIce.At("%d번째 파이어스톰, 얼음이 녹은 뒤", "firestorm %d, after the ice has melted")
)

// iceLeft plays each spell: the blocks turn, and then the ice melts. It returns all the ice and the largest lump. It costs O(Q·4^N).
func (f firestorm) iceLeft() format.Column {
	state.Grid(f.log, firestormIce.AtStart(), f.ice)
	for i, level := range f.levels {
		f.turnBlocks(1 << level)
		state.Grid(f.log, firestormTurned, f.ice, i+1)
		f.melt()
		state.Grid(f.log, firestormMelted, f.ice, i+1)
	}
	return format.Column{grid.Sum(f.ice), f.largestLump()}
}

func (f firestorm) turnBlocks(side int) {
	before := f.ice.Clone()
	for top := 0; top < len(f.ice); top += side {
		for left := 0; left < len(f.ice); left += side {
			for row := range side {
				for col := range side {
					f.ice[top+col][left+side-1-row] = before[top+row][left+col]
				}
			}
		}
	}
}

// melt finds all cells before it changes any, because they melt at once.
func (f firestorm) melt() {
	var melting []grid.Cell
	for cell, amount := range f.ice.All() {
		if amount > 0 && f.icyNeighbours(cell) < 3 {
			melting = append(melting, cell)
		}
	}
	for _, cell := range melting {
		f.ice[cell.Row][cell.Col]--
	}
}

func (f firestorm) icyNeighbours(cell grid.Cell) (count int) {
	for next := range f.ice.Neighbours(cell) {
		if f.ice.At(next) > 0 {
			count++
		}
	}
	return count
}

func (f firestorm) largestLump() (largest int) {
	for _, region := range grid.Regions(f.ice, func(a, b int) bool { return a > 0 && b > 0 }) {
		if f.ice.At(region[0]) > 0 {
			largest = max(largest, len(region))
		}
	}
	firestormLeavesNoLoneCells.Require(largest != 1)
	return largest
}

// The statement does not say whether one cell is a lump.
var firestormLeavesNoLoneCells = format.Rule{
	KO:        "마지막에 얼음이 남는다면 서로 붙어 있는 얼음 칸이 있어야 합니다",
	EN:        "if any ice is left at the end, some two cells of it must be neighbours",
	IsAssumed: true,
}

func readFirestorm(in format.Input) firestorm {
	power, count := in.Size("N", 2, 6), in.Int("Q", 1, 1000)
	in.LeaveToSolver(firestormLeavesNoLoneCells)
	return firestorm{in.Grid("A", 1<<power, 1<<power, 0, 100), in.Ints("L", count, 0, power), in.States()}
}

var _ = add(facts{Number: 20058, Title: "마법사 상어와 파이어스톰", Seconds: 1, MB: 512}, readFirestorm, firestorm.iceLeft,
	trap.Ordinary("두께가 제각각인 얼음", "ice of any thickness", buildFirestorm(1000, 10, 100)),
	trap.Built("금방 녹아 갈라지는 얇은 얼음", "thin ice that soon breaks up", buildFirestorm(5, 1, 2, 4)),
	trap.Built("거의 녹지 않는 큰 덩어리", "one large lump that hardly melts", buildFirestorm(2, 100)),
)

func buildFirestorm(mostSpells int, thicknesses ...int) trap.Builder {
	return func(d trap.Dice) []any {
		power, count := d.SlowSize(2, trap.Pick(d, 3, 3, 4), 6), d.SlowSize(1, 15, mostSpells)
		ice := d.Grid(1<<power, 1<<power, d.IntN(2), trap.Pick(d, thicknesses...))
		return []any{[]int{power, count}, ice, d.Ints(count, 0, power)}
	}
}
