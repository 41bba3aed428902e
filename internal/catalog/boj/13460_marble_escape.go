package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const mostMarbleTilts = 10

type marbleToy struct {
	board grid.Grid[byte]
	log   *state.Log
}

type marblePair struct{ red, blue grid.Cell }

func (t marbleToy) answer() int {
	tilts := t.fewestTilts()
	noteMarbles(t, tilts)
	if tilts <= mostMarbleTilts {
		return tilts
	}
	return -1
}

// fewestTilts searches breadth first over the places of both marbles. It is -1 if no number of tilts will do.
// It costs O((N·M)²·(N+M)).
func (t marbleToy) fewestTilts() int {
	start := t.start()
	tilts := map[marblePair]int{start: 0}
	for queue := []marblePair{start}; len(queue) > 0; queue = queue[1:] {
		for _, step := range grid.Sides {
			next := t.tilted(queue[0], step)
			if _, isSeen := tilts[next]; isSeen || t.isHole(next.blue) {
				continue
			}
			tilts[next] = tilts[queue[0]] + 1
			if t.isHole(next.red) {
				return tilts[next]
			}
			queue = append(queue, next)
		}
	}
	return -1
}

func (t marbleToy) start() marblePair {
	return marblePair{grid.Find(t.board, 'R')[0], grid.Find(t.board, 'B')[0]}
}

// tilted rolls the red marble a second time, in case the blue one was in its way.
func (t marbleToy) tilted(marbles marblePair, step grid.Cell) marblePair {
	marbles.red = t.rolled(marbles.red, marbles.blue, step)
	marbles.blue = t.rolled(marbles.blue, marbles.red, step)
	marbles.red = t.rolled(marbles.red, marbles.blue, step)
	return marbles
}

// rolled stops a marble in the hole, at a wall, or at the other marble unless that has fallen.
func (t marbleToy) rolled(marble, other, step grid.Cell) grid.Cell {
	for !t.isHole(marble) {
		next := marble.Plus(step)
		if t.board.At(next) == '#' || next == other && !t.isHole(other) {
			break
		}
		marble = next
	}
	return marble
}

func (t marbleToy) isHole(cell grid.Cell) bool { return t.board.At(cell) == 'O' }

func readMarbleToy(in format.Input) marbleToy {
	rows, cols := in.Int("N", 3, 10), in.Int("M", 3, 10)
	in.Promise((rows-2)*(cols-2) >= 3, "테두리 안에 3칸 이상이 있어야 합니다", "there must be at least 3 cells inside the border")
	return marbleToy{in.CharGrid("row", rows, cols, ".#ORB", format.Border('#'), format.Cells('O', 1, 1), format.Cells('R', 1, 1), format.Cells('B', 1, 1)), in.States()}
}

var _ = add(facts{Number: 13460, Title: "구슬 탈출 2", Seconds: 2, MB: 512}, readMarbleToy, marbleToy.answer,
	trap.Ordinary("군데군데 벽이 있는 보드", "boards with scattered walls", buildScatteredMarbleToy),
	trap.Built("여러 번 기울여야 하는 보드", "boards that take several tilts", buildHardMarbleToy(5, 3, 8)),
	trap.Built("10번 안팎으로 기울여야 하는 보드", "boards that take about ten tilts", buildHardMarbleToy(8, mostMarbleTilts, mostMarbleTilts+1)),
)

func buildScatteredMarbleToy(d trap.Dice) []any {
	rows := d.Size(3, 10)
	cols := d.Size(max(3, 8-rows), 10)
	toy, _ := randomMarbleToy(d, rows, cols, d.Between(3, 10))
	return []any{[]int{rows, cols}, toy.board}
}

// buildHardMarbleToy swaps two cells again and again, and undoes each swap that makes the board easier or too hard.
func buildHardMarbleToy(leastSize, leastTilts, mostTilts int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols, wanted := d.Size(leastSize, 10), d.Size(leastSize, 10), d.Between(leastTilts, mostTilts)
		toy, inside := randomMarbleToy(d, rows, cols, 4)
		for tries, reached := 0, -1; tries < 150 && reached < wanted; tries++ {
			a, b := trap.Pick(d, inside...), trap.Pick(d, inside...)
			toy.swap(a, b)
			if tilts := toy.fewestTilts(); reached <= tilts && tilts <= wanted {
				reached = tilts
			} else {
				toy.swap(a, b)
			}
		}
		return []any{[]int{rows, cols}, toy.board}
	}
}

func (t marbleToy) swap(a, b grid.Cell) {
	t.board[a.Row][a.Col], t.board[b.Row][b.Col] = t.board.At(b), t.board.At(a)
}

func randomMarbleToy(d trap.Dice, rows, cols, wallOneIn int) (toy marbleToy, inside []grid.Cell) {
	board := grid.Filled[byte](rows, cols, '#')
	for row := 1; row < rows-1; row++ {
		for col := 1; col < cols-1; col++ {
			inside = append(inside, grid.Cell{Row: row, Col: col})
			if !d.OneIn(wallOneIn) {
				board[row][col] = '.'
			}
		}
	}
	for i, cell := range trap.Shuffled(d, inside)[:3] {
		board.Set(cell, "ORB"[i])
	}
	return marbleToy{board: board}, inside
}
