package programmers

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const clearedBlock = '.'

type fourBlockBoard struct {
	blocks grid.Grid[byte]
	log    *state.Log
}

var (
	fourBlocks        = state.OfLetters("블록", "the blocks")
	fourBlocksCount   = state.Of("지워진 블록의 수", "the count of cleared blocks")
	fourBlocksCleared = state.At("%d번째 라운드, 블록이 지워진 뒤", "round %d, after the squares have been cleared")
	fourBlocksFallen  = fourBlocks.At("%d번째 라운드, 블록이 떨어진 뒤", "round %d, after the blocks have fallen")
)

// blocksCleared plays rounds until no square is left: all squares vanish at once, and then the blocks fall. It costs O((m·n)²).
func (b fourBlockBoard) blocksCleared() int {
	state.Grid(b.log, fourBlocks.AtStart(), b.blocks)
	for round := 1; b.clearSquares(); round++ {
		b.noteCleared(round)
		b.fall()
		state.Grid(b.log, fourBlocksFallen, b.blocks, round)
	}
	return len(grid.Find(b.blocks, clearedBlock))
}

// clearSquares reports whether it found any. It reads from a copy, because squares may overlap.
func (b fourBlockBoard) clearSquares() (foundAny bool) {
	before := b.blocks.Clone()
	for corner, block := range before.All() {
		square := []grid.Cell{corner, corner.Plus(grid.Right), corner.Plus(grid.Down), corner.Plus(grid.DownRight)}
		differs := func(cell grid.Cell) bool { return !before.Has(cell) || before.At(cell) != block }
		if block == clearedBlock || slices.ContainsFunc(square, differs) {
			continue
		}
		for _, cell := range square {
			b.blocks.Set(cell, clearedBlock)
		}
		foundAny = true
	}
	return foundAny
}

func (b fourBlockBoard) fall() {
	rows, cols := b.blocks.Size()
	for col := range cols {
		floor := rows - 1
		for row := rows - 1; row >= 0; row-- {
			if block := b.blocks[row][col]; block != clearedBlock {
				b.blocks[row][col], b.blocks[floor][col] = clearedBlock, block
				floor--
			}
		}
	}
}

func (b fourBlockBoard) noteCleared(round int) {
	if b.log.IsOpen() {
		state.Grid(b.log, fourBlocks.In(fourBlocksCleared), b.blocks, round)
		state.Number(b.log, fourBlocksCount.In(fourBlocksCleared), len(grid.Find(b.blocks, clearedBlock)), round)
	}
}

func readFourBlockBoard(in format.Input) fourBlockBoard {
	rows, cols := in.Int("m", 2, 30), in.Int("n", 2, 30)
	return fourBlockBoard{in.CharGrid("row", rows, cols, "A-Z"), in.States()}
}

var _ = add(facts{Number: 17679, Title: "[1차] 프렌즈4블록", Parameters: "m n board"}, readFourBlockBoard, fourBlockBoard.blocksCleared,
	trap.Ordinary("종류가 적은 블록", "blocks of few kinds", buildFourBlockBoard(2)),
	trap.Built("종류가 많은 블록의 연쇄", "chain reactions among blocks of many kinds", buildFourBlockBoard(12)),
)

// buildFourBlockBoard plays backwards: it pushes squares into the columns, which lifts the blocks above them.
func buildFourBlockBoard(mostKinds int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols := d.SlowSize(2, 14, 30), d.SlowSize(2, 10, 30)
		kinds := []byte(d.Word("A-Z", d.Between(2, mostKinds)))
		block := func(int) byte { return trap.Pick(d, kinds...) }
		columns := lists.Make(cols, func(int) []byte { return lists.Make(rows, block) })
		for i := range d.Between(0, rows*cols/4+1) {
			left, height, kind := d.IntN(cols-1), d.IntN(rows-1), block(i)
			for _, col := range []int{left, left + 1} {
				columns[col] = slices.Insert(columns[col], height, kind, kind)[:rows]
			}
		}
		board := grid.Grid[byte](columns).Transposed()
		slices.Reverse(board)
		return []any{rows, cols, board}
	}
}
