package swea

import (
	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type brickGame struct {
	start brickWall
	log   *state.Log
}

func (g brickGame) fewestLeft() int {
	noteBrickWall(g.log, g.start)
	return g.start.fewestLeft()
}

type brickWall struct {
	marbles int
	bricks  grid.Grid[int] // 0 where there is none
}

// fewestLeft tries every column for each marble in turn. It costs O(W^N·W·H).
func (w brickWall) fewestLeft() int {
	rows, cols := w.bricks.Size()
	fewest := rows*cols - len(grid.Find(w.bricks, 0))
	for col := 0; col < cols && w.marbles > 0; col++ {
		next := brickWall{w.marbles - 1, w.bricks.Clone()}
		next.shoot(col)
		next.fall()
		fewest = min(fewest, next.fewestLeft())
	}
	return fewest
}

// shoot breaks the top brick of a column, if it has any.
func (w brickWall) shoot(col int) {
	for row := range w.bricks {
		if w.bricks[row][col] != 0 {
			w.blast(grid.Cell{Row: row, Col: col})
			return
		}
	}
}

// blast breaks a brick, and with it those in its row and column that are nearer than its number.
func (w brickWall) blast(cell grid.Cell) {
	reach := w.bricks.At(cell)
	w.bricks.Set(cell, 0)
	for _, step := range grid.Sides {
		for distance := 1; distance < reach; distance++ {
			if hit := cell.Plus(step.Times(distance)); w.bricks.Has(hit) && w.bricks.At(hit) != 0 {
				w.blast(hit)
			}
		}
	}
}

func (w brickWall) fall() {
	rows, cols := w.bricks.Size()
	for col := range cols {
		floor := rows - 1
		for row := rows - 1; row >= 0; row-- {
			if brick := w.bricks[row][col]; brick != 0 {
				w.bricks[row][col], w.bricks[floor][col] = 0, brick
				floor--
			}
		}
	}
}

func readBrickWall(in format.Input) brickGame {
	marbles, width, height := in.Size("N", 1, 4), in.Int("W", 2, 12), in.Int("H", 2, 15)
	bricks := in.Grid("brick", height, width, 0, 9)
	for cell, brick := range bricks.All() {
		below := cell.Plus(grid.Down)
		in.Assume(brick == 0 || !bricks.Has(below) || bricks.At(below) != 0, "공중에 뜬 벽돌이 없어야 합니다", "no brick may have an empty cell below it")
	}
	in.Assume(grid.Sum(bricks) > 0, "벽돌이 하나 이상 있어야 합니다", "there must be at least one brick")
	return brickGame{brickWall{marbles, bricks}, in.States()}
}

var _ = add(facts{
	Number: 5656, Title: "벽돌 깨기", ID: "AWXRQm6qfL0DFAUo",
	Seconds: limits{CPP: 3, Java: 3, Python: 15},
	Many:    define.Tests{Count: 50},
}, readBrickWall, brickGame.fewestLeft,
	trap.Ordinary("대부분 1인 벽돌", "bricks that are mostly 1", buildBrickWall(5)),
	trap.Built("연쇄 폭발", "long chains of blasts", buildBrickWall(2)),
)

func buildBrickWall(strongOneIn int) trap.Builder {
	return func(d trap.Dice) []any {
		width, height, strongest := d.SlowSize(2, 7, 12), d.Size(2, 15), trap.Pick(d, 2, 3, 9)
		bricks := grid.New[int](height, width)
		for col := range width {
			for row := min(d.Between(0, height), d.Between(0, height)); row < height; row++ {
				bricks[row][col] = 1
				if d.OneIn(strongOneIn) {
					bricks[row][col] = d.Between(2, strongest)
				}
			}
		}
		return []any{[]int{d.SlowSize(1, 3, 4), width, height}, bricks}
	}
}
