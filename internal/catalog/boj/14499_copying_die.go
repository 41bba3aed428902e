package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type copyingDie struct {
	board                                 grid.Grid[int]
	at                                    grid.Cell
	steps                                 []grid.Cell
	top, bottom, north, south, east, west int
	log                                   *state.Log
}

var (
	copyingDieMap    = state.Of("지도", "the map")
	copyingDieItself = state.Of("주사위", "the die")
	copyingDieFaces  = state.Of("주사위의 면(위, 북, 동, 서, 남, 아래)", "the die's faces (top, north, east, west, south, bottom)")
	copyingDieTop    = state.Of("주사위의 윗면", "the die's top")
	copyingDieBottom = state.Of("주사위의 바닥면", "the die's bottom")
	copyingDieRolled = state.At("%d번째 명령, 주사위를 굴린 뒤", "command %d, after the die has rolled")
	copyingDieCopied = state.At("%d번째 명령, 수를 복사한 뒤", "command %d, after the number has been copied")
)

// topFaces plays each command that stays on the map. It costs O(K).
func (d *copyingDie) topFaces() (tops format.Column) {
	state.Position(d.log, copyingDieItself.AtStart(), d.at)
	state.Grid(d.log, copyingDieMap.AtStart(), d.board)
	for i, step := range d.steps {
		if d.board.Has(d.at.Plus(step)) {
			d.roll(step)
			state.Position(d.log, copyingDieItself.In(copyingDieRolled), d.at, i+1)
			state.Number(d.log, copyingDieTop.In(copyingDieRolled), d.top, i+1)
			d.noteFaces(copyingDieRolled, i+1)
			d.copyNumber()
			d.noteFaces(copyingDieCopied, i+1)
			state.Grid(d.log, copyingDieMap.In(copyingDieCopied), d.board, i+1)
			tops = append(tops, d.top)
		}
	}
	return tops
}

func (d *copyingDie) roll(step grid.Cell) {
	d.at = d.at.Plus(step)
	switch step {
	case grid.Right:
		d.top, d.east, d.bottom, d.west = d.west, d.top, d.east, d.bottom
	case grid.Left:
		d.top, d.west, d.bottom, d.east = d.east, d.top, d.west, d.bottom
	case grid.Up:
		d.top, d.north, d.bottom, d.south = d.south, d.top, d.north, d.bottom
	case grid.Down:
		d.top, d.south, d.bottom, d.north = d.north, d.top, d.south, d.bottom
	}
}

func (d *copyingDie) copyNumber() {
	if d.board.At(d.at) == 0 {
		d.board.Set(d.at, d.bottom)
	} else {
		d.bottom = d.board.At(d.at)
		d.board.Set(d.at, 0)
	}
}

// noteFaces lists them as the statement's net numbers them.
func (d *copyingDie) noteFaces(now state.Moment, command int) {
	state.List(d.log, copyingDieFaces.In(now), []int{d.top, d.north, d.east, d.west, d.south, d.bottom}, command)
	state.Number(d.log, copyingDieBottom.In(now), d.bottom, command)
}

func readCopyingDie(in format.Input) *copyingDie {
	rows, cols := in.Int("N", 1, 20), in.Int("M", 1, 20)
	start := grid.Cell{Row: in.Int("x", 0, rows-1), Col: in.Int("y", 0, cols-1)}
	count := in.Int("K", 1, 1000)
	die := &copyingDie{board: in.Grid("number", rows, cols, 0, 9), at: start, log: in.States()}
	in.Promise(die.board.At(start) == 0, "주사위를 놓은 칸은 0이어야 합니다", "the die's cell must be 0")
	for _, command := range in.Ints("command", count, 1, 4) {
		die.steps = append(die.steps, []grid.Cell{grid.Right, grid.Left, grid.Up, grid.Down}[command-1])
	}
	return die
}

var _ = add(facts{Number: 14499, Title: "주사위 굴리기", Seconds: 2, MB: 512}, readCopyingDie, (*copyingDie).topFaces,
	trap.Ordinary("아무 방향으로나 굴리는 주사위", "rolls in any direction", buildCopyingDie(1, 20, 1)),
	trap.Built("같은 칸을 여러 번 지나는 주사위", "rolls over the same few cells", buildCopyingDie(2, 4, 20)),
	trap.Built("오래 굴리는 주사위", "long series of rolls", buildCopyingDie(1, 20, 40)),
)

func buildCopyingDie(leastSize, mostSize, leastCommands int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols, count := d.Size(leastSize, mostSize), d.Size(leastSize, mostSize), d.Size(leastCommands, 1000)
		board, row, col := d.Grid(rows, cols, 0, 9), d.IntN(rows), d.IntN(cols)
		board[row][col] = 0
		return []any{[]int{rows, cols, row, col, count}, board, d.Ints(count, 1, 4)}
	}
}
