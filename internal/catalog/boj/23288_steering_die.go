package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type steeringDie struct {
	board                                 grid.Grid[int]
	moves                                 int
	at, heading                           grid.Cell
	top, bottom, north, south, east, west int
	log                                   *state.Log
}

var (
	steeringDieItself  = state.Of("주사위", "the die")
	steeringDieFaces   = state.Of("주사위의 면(위, 북, 동, 서, 남, 아래)", "the die's faces (top, north, east, west, south, bottom)")
	steeringDieBottom  = state.Of("주사위의 아랫면", "the die's bottom")
	steeringDiePoints  = state.Of("칸마다 얻는 점수", "the points of each cell").At("칸의 점수를 모두 구한 뒤", "after the points of all cells have been worked out")
	steeringDieScored  = state.Of("점수의 합", "the total score").At("%d번째 이동, 점수를 얻은 뒤", "move %d, after the points have been added")
	steeringDieRolled  = state.At("%d번째 이동, 주사위가 구른 뒤", "move %d, after the die has rolled")
	steeringDieSteered = steeringDieItself.At("%d번째 이동, 다음 방향을 정한 뒤", "move %d, after the next direction has been chosen")
)

// totalScore works out each cell's points once, since the map never changes, and then plays each move. It costs O(N·M + K).
func (d *steeringDie) totalScore() (score int) {
	points := d.pointsOfCells()
	state.Grid(d.log, steeringDiePoints, points)
	for move := 1; move <= d.moves; move++ {
		d.roll()
		d.noteRoll(move)
		score += points.At(d.at)
		state.Number(d.log, steeringDieScored, score, move)
		d.steer()
		state.Heading(d.log, steeringDieSteered, d.heading, move)
	}
	return score
}

func (d *steeringDie) pointsOfCells() grid.Grid[int] {
	points := grid.New[int](d.board.Size())
	for _, region := range grid.Regions(d.board, func(a, b int) bool { return a == b }) {
		for _, cell := range region {
			points.Set(cell, d.board.At(cell)*len(region))
		}
	}
	return points
}

func (d *steeringDie) roll() {
	if !d.board.Has(d.at.Plus(d.heading)) {
		d.heading = d.heading.Reversed()
	}
	d.at = d.at.Plus(d.heading)
	switch d.heading {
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

func (d *steeringDie) steer() {
	if number := d.board.At(d.at); d.bottom > number {
		d.heading = d.heading.Clockwise()
	} else if d.bottom < number {
		d.heading = d.heading.Anticlockwise()
	}
}

// noteRoll lists the faces as the statement's net numbers them.
func (d *steeringDie) noteRoll(move int) {
	state.Heading(d.log, steeringDieItself.In(steeringDieRolled), d.heading, move)
	state.Position(d.log, steeringDieItself.In(steeringDieRolled), d.at, move)
	state.List(d.log, steeringDieFaces.In(steeringDieRolled), []int{d.top, d.north, d.east, d.west, d.south, d.bottom}, move)
	state.Number(d.log, steeringDieBottom.In(steeringDieRolled), d.bottom, move)
}

func readSteeringDie(in format.Input) *steeringDie {
	rows, cols, moves := in.Int("N", 2, 20), in.Int("M", 2, 20), in.Size("K", 1, 1000)
	board := in.Grid("number", rows, cols, 1, 9)
	return &steeringDie{board: board, moves: moves, heading: grid.Right, top: 1, north: 2, east: 3, west: 4, south: 5, bottom: 6, log: in.States()}
}

var _ = add(facts{Number: 23288, Title: "주사위 굴리기 2", Seconds: 2, MB: 1024}, readSteeringDie, (*steeringDie).totalScore,
	trap.SlowBeyond(trap.Within("N", 2, 10), trap.Within("M", 2, 10), trap.Within("K", 1, 50)),
	trap.Built("같은 수가 넓게 이어진 지도", "maps with large areas of one number", buildSteeringDie(3, 4)),
	trap.Built("이리저리 방향을 바꾸는 주사위", "a die that turns both ways", buildSteeringDie(1, 6)),
)

func buildSteeringDie(least, most int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols := d.Size(2, 20), d.Size(2, 20)
		return []any{[]int{rows, cols, d.SlowSize(15, 50, 1000)}, d.Grid(rows, cols, least, most)}
	}
}
