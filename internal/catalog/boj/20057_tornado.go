package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

// tornadoShares say how much sand goes to the cell so far ahead of the tornado, and so far to its right.
var tornadoShares = [...]struct{ ahead, right, percent int }{
	{2, 0, 5},
	{1, -1, 10}, {1, 1, 10},
	{0, -2, 2}, {0, -1, 7}, {0, 1, 7}, {0, 2, 2},
	{-1, -1, 1}, {-1, 1, 1},
}

type sandTornado struct {
	sand       grid.Grid[int]
	isVisited  grid.Grid[bool]
	at, facing grid.Cell
	lost       int
	log        *state.Log
}

var (
	tornadoSand   = state.Of("모래", "the sand")
	tornadoItself = state.Of("토네이도", "the tornado")
	tornadoLost   = state.Of("격자 밖으로 나간 모래", "the sand that has left the grid")
	tornadoMoved  = state.At("%d번째 이동, 모래가 흩날린 뒤", "move %d, after the sand has scattered")
)

// sandLost follows the spiral from the centre to the first cell. It costs O(N²).
func (t *sandTornado) sandLost() int {
	state.Grid(t.log, tornadoSand.AtStart(), t.sand)
	for move := 1; t.at != (grid.Cell{}); move++ {
		t.advance()
		t.scatter()
		t.noteMove(move)
	}
	return t.lost
}

// advance turns left whenever the cell there is new, which makes the spiral.
func (t *sandTornado) advance() {
	t.isVisited.Set(t.at, true)
	if left := t.facing.Anticlockwise(); !t.isVisited.At(t.at.Plus(left)) {
		t.facing = left
	}
	t.at = t.at.Plus(t.facing)
}

// scatter rounds each share down by itself, and the cell ahead gets the rest.
func (t *sandTornado) scatter() {
	amount := t.sand.At(t.at)
	rest := amount
	for _, share := range tornadoShares {
		blown := amount * share.percent / 100
		t.drop(t.at.Plus(t.facing.Times(share.ahead)).Plus(t.facing.Clockwise().Times(share.right)), blown)
		rest -= blown
	}
	t.drop(t.at.Plus(t.facing), rest)
	t.sand.Set(t.at, 0)
}

func (t *sandTornado) drop(cell grid.Cell, amount int) {
	if t.sand.Has(cell) {
		t.sand[cell.Row][cell.Col] += amount
	} else {
		t.lost += amount
	}
}

func (t *sandTornado) noteMove(move int) {
	if t.log.IsOpen() {
		state.Heading(t.log, tornadoItself.In(tornadoMoved), t.facing, move)
		state.Position(t.log, tornadoItself.In(tornadoMoved), t.at, move)
		state.Grid(t.log, tornadoSand.In(tornadoMoved), t.sand, move)
		state.Number(t.log, tornadoLost.In(tornadoMoved), t.lost, move)
	}
}

func readSandTornado(in format.Input) *sandTornado {
	size := in.Int("N", 3, 499)
	in.Promise(size%2 == 1, "N은 홀수여야 합니다", "N must be odd")
	sand, centre := in.Grid("A", size, size, 0, 1000), grid.Cell{Row: size / 2, Col: size / 2}
	in.Promise(sand.At(centre) == 0, "가운데 칸은 0이어야 합니다", "the middle cell must be 0")
	// It faces up at first, so that its first turn takes it to the left.
	return &sandTornado{sand: sand, isVisited: grid.New[bool](size, size), at: centre, facing: grid.Up, log: in.States()}
}

var _ = add(facts{Number: 20057, Title: "마법사 상어와 토네이도", Seconds: 1, MB: 512}, readSandTornado, (*sandTornado).sandLost,
	trap.Ordinary("모래가 가득한 격자", "grids full of sand", buildSandTornado(1)),
	trap.Built("모래가 드문 격자", "grids with sand in few cells", buildSandTornado(6)),
)

func buildSandTornado(sandyOneIn int) trap.Builder {
	return func(d trap.Dice) []any {
		middle, most := d.SlowSize(1, 6, 249), trap.Pick(d, 20, 200, 1000, 1000)
		sand := grid.Make(2*middle+1, 2*middle+1, func(grid.Cell) int {
			if d.OneIn(sandyOneIn) {
				return d.Between(0, most)
			}
			return 0
		})
		sand[middle][middle] = 0
		return []any{len(sand), sand}
	}
}
