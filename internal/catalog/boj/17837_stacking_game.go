package boj

import (
	"math"
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const redSquare, blueSquare = 1, 2

var stackingHeadings = [...]grid.Cell{1: grid.Right, grid.Left, grid.Up, grid.Down}

type stackingGame struct {
	colours grid.Grid[int]
	pieces  []stackingPiece
	stacks  grid.Grid[[]int] // the pieces on each square, from the bottom up
	log     *state.Log
}

type stackingPiece struct{ cell, heading grid.Cell }

var (
	stackingHeights    = state.Of("칸마다 쌓인 말의 수", "the count of pieces on each square")
	stackingRows       = state.Of("말이 있는 행", "the pieces' rows")
	stackingCols       = state.Of("말이 있는 열", "the pieces' columns")
	stackingDirections = state.Of("말의 방향", "the pieces' directions")
	stackingMoved      = state.At("%d번째 턴, %d번 말의 차례가 지난 뒤", "turn %d, after the move of piece %d")
)

// lastTurn moves each piece in each turn, and looks for a stack of four after every move. It costs O(1000·K).
func (g stackingGame) lastTurn() int {
	g.notePieces(state.Start)
	for turn := 1; turn <= 1000; turn++ {
		for number := range g.pieces {
			g.move(number)
			g.notePieces(stackingMoved, turn, number+1)
			if len(g.stacks.At(g.pieces[number].cell)) >= 4 {
				return turn
			}
		}
	}
	return -1
}

func (g stackingGame) move(number int) {
	piece := &g.pieces[number]
	if g.isBlocked(*piece) {
		piece.heading = piece.heading.Reversed()
	}
	if g.isBlocked(*piece) {
		return
	}
	from, to := piece.cell, piece.cell.Plus(piece.heading)
	level := slices.Index(g.stacks.At(from), number)
	staying, moving := g.stacks.At(from)[:level], g.stacks.At(from)[level:]
	if g.colours.At(to) == redSquare {
		slices.Reverse(moving)
	}
	for _, carried := range moving {
		g.pieces[carried].cell = to
	}
	g.stacks.Set(from, staying)
	g.stacks.Set(to, append(g.stacks.At(to), moving...))
}

func (g stackingGame) isBlocked(piece stackingPiece) bool {
	next := piece.cell.Plus(piece.heading)
	return !g.colours.Has(next) || g.colours.At(next) == blueSquare
}

func (g stackingGame) notePieces(now state.Moment, when ...int) {
	if !g.log.IsOpen() {
		return
	}
	state.ListOf(g.log, stackingDirections.In(now), g.pieces, func(p stackingPiece) int { return slices.Index(stackingHeadings[:], p.heading) }, when...)
	state.ListOf(g.log, stackingRows.In(now), g.pieces, func(p stackingPiece) int { return p.cell.Row + 1 }, when...)
	state.ListOf(g.log, stackingCols.In(now), g.pieces, func(p stackingPiece) int { return p.cell.Col + 1 }, when...)
	state.Counts(g.log, stackingHeights.In(now), g.stacks, when...)
}

func newStackingGame(colours grid.Grid[int], pieces []stackingPiece) stackingGame {
	stacks := grid.New[[]int](colours.Size())
	for number, piece := range pieces {
		stacks.Set(piece.cell, []int{number})
	}
	return stackingGame{colours: colours, pieces: pieces, stacks: stacks}
}

func readStackingGame(in format.Input) stackingGame {
	size, count := in.Int("N", 4, 12), in.Int("K", 4, 10)
	colours := in.Grid("colour", size, size, 0, blueSquare)
	place := in.Places("row", "column", grid.Cells(size, size), 1)
	game := newStackingGame(colours, format.List(in, count, func(int) stackingPiece {
		return stackingPiece{place(), stackingHeadings[in.Int("direction", 1, 4)]}
	}))
	game.log = in.States()
	return game
}

var _ = add(facts{Number: 17837, Title: "새로운 게임 2", Seconds: 0.5, MB: 512}, readStackingGame, stackingGame.lastTurn,
	trap.Ordinary("끝이 나는 게임", "games that come to an end", buildStackingGame(6)),
	trap.Built("말을 아무 데나 놓은 게임", "games with pieces anywhere", buildStackingGame(1)),
)

// buildStackingGame takes the longest of some games that end, since most never do.
func buildStackingGame(tries int) trap.Builder {
	return func(d trap.Dice) (longest []any) {
		size, mostTurns := d.Size(4, 12), math.MinInt
		for range tries {
			count, colours := max(d.Size(4, 10), d.Between(4, 10)), d.Grid(size, size, 0, redSquare)
			for range d.IntN(size * size / 2) {
				colours[d.IntN(size)][d.IntN(size)] = blueSquare
			}
			var pieces []stackingPiece
			var lines [][]int
			for _, cell := range d.Cells(size, size, count) {
				direction := d.Between(1, 4)
				pieces = append(pieces, stackingPiece{cell, stackingHeadings[direction]})
				lines = append(lines, []int{cell.Row + 1, cell.Col + 1, direction})
			}
			if turns := newStackingGame(colours, pieces).lastTurn(); turns > mostTurns {
				mostTurns, longest = turns, []any{[]int{size, count}, colours, lines}
			}
		}
		return longest
	}
}
