package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const tileBoardRows, tileBoardCols, paleTileRows = 6, 4, 2

type monominoGame struct {
	blocks      [][]grid.Cell
	green, blue *tileBoard // the blue one is transposed, so that blocks fall down on both
	log         *state.Log
}

type tileBoard struct {
	hasTile grid.Grid[bool]
	score   int
}

var (
	monominoGreen   = state.Of("초록색 보드", "the green board")
	monominoBlue    = state.Of("파란색 보드", "the blue board")
	monominoScore   = state.Of("점수", "the score")
	monominoDropped = state.At("%d번째 블록이 멈춘 뒤", "block %d, after it has come to rest")
	monominoCleared = state.At("%d번째 블록, 가득 찬 줄을 지운 뒤", "block %d, after the full lines have gone")
	monominoEmptied = state.At("%d번째 블록, 연한 칸을 비운 뒤", "block %d, after the pale cells have been emptied")
)

// scoreAndTiles plays each block on both boards: it falls, full rows go, and then the pale rows are emptied. It costs O(N).
func (g monominoGame) scoreAndTiles() format.Column {
	for i, block := range g.blocks {
		g.drop(block)
		g.noteBoards(monominoDropped, i+1)
		g.clearFullRows()
		g.noteBoards(monominoCleared, i+1)
		state.Number(g.log, monominoScore.In(monominoCleared), g.green.score+g.blue.score, i+1)
		g.emptyPaleRows()
		g.noteBoards(monominoEmptied, i+1)
	}
	tiles := len(grid.Find(g.green.hasTile, true)) + len(grid.Find(g.blue.hasTile, true))
	return format.Column{g.green.score + g.blue.score, tiles}
}

func (g monominoGame) drop(block []grid.Cell) {
	var onGreen, onBlue []grid.Cell
	for _, tile := range block {
		onGreen = append(onGreen, grid.Cell{Row: tile.Row - block[0].Row, Col: tile.Col})
		onBlue = append(onBlue, grid.Cell{Row: tile.Col - block[0].Col, Col: tile.Row})
	}
	g.green.drop(onGreen)
	g.blue.drop(onBlue)
}

func (g monominoGame) clearFullRows() {
	for _, board := range []*tileBoard{g.green, g.blue} {
		for row := range tileBoardRows {
			if !slices.Contains(board.hasTile[row], false) {
				board.removeRow(row)
				board.score++
			}
		}
	}
}

func (g monominoGame) emptyPaleRows() {
	for _, board := range []*tileBoard{g.green, g.blue} {
		for slices.Contains(board.hasTile[paleTileRows-1], true) {
			board.removeRow(tileBoardRows - 1)
		}
	}
}

func (g monominoGame) noteBoards(now state.Moment, block int) {
	if g.log.IsOpen() {
		state.Grid(g.log, monominoGreen.In(now), g.green.hasTile, block)
		state.Grid(g.log, monominoBlue.In(now), g.blue.hasTile.Transposed(), block)
	}
}

func (b *tileBoard) drop(block []grid.Cell) {
	depth := 0
	for b.fits(block, depth+1) {
		depth++
	}
	for _, tile := range block {
		b.hasTile[tile.Row+depth][tile.Col] = true
	}
}

func (b *tileBoard) fits(block []grid.Cell, depth int) bool {
	for _, tile := range block {
		if row := tile.Row + depth; row >= tileBoardRows || b.hasTile[row][tile.Col] {
			return false
		}
	}
	return true
}

// removeRow moves all that is above the row down by one.
func (b *tileBoard) removeRow(row int) {
	copy(b.hasTile[1:], b.hasTile[:row])
	b.hasTile[0] = make([]bool, tileBoardCols)
}

func readMonominoGame(in format.Input) monominoGame {
	shapes := [...]grid.Cell{1: {}, grid.Right, grid.Down} // the step from a block's first tile to its last
	blocks := format.List(in, in.Int("N", 1, 10_000), func(int) []grid.Cell {
		shape := shapes[in.Int("t", 1, 3)]
		first := grid.Cell{Row: in.Int("x", 0, 3-shape.Row), Col: in.Int("y", 0, 3-shape.Col)}
		return []grid.Cell{first, first.Plus(shape)}
	})
	empty := grid.New[bool](tileBoardRows, tileBoardCols)
	return monominoGame{blocks, &tileBoard{hasTile: empty}, &tileBoard{hasTile: empty.Clone()}, in.States()}
}

var _ = add(facts{Number: 20061, Title: "모노미노도미노 2", Seconds: 1, MB: 512, NoExtraTime: true}, readMonominoGame, monominoGame.scoreAndTiles,
	trap.Built("여러 줄이 한꺼번에 사라지는 순서", "blocks that often fill two lines at once", buildMonominoGame),
)

// buildMonominoGame has mostly one kind of domino, which stands upright on one of the boards.
func buildMonominoGame(d trap.Dice) []any {
	usual := d.Between(2, 3)
	blocks := lists.Make(d.Size(10, 10_000), func(int) []int {
		kind := trap.Pick(d, usual, usual, d.Between(1, 3))
		lastRow, lastCol := [...]int{1: 3, 3, 2}[kind], [...]int{1: 3, 2, 3}[kind]
		return []int{kind, d.Between(0, lastRow), d.Between(0, lastCol)}
	})
	return []any{len(blocks), blocks}
}
