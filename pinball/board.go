package pinball

import (
	"errors"
	"fmt"
)

// MaxSize is the longest side that a board may have.
const MaxSize = 4096

// ErrInvalid is wrapped by every error of this package.
var ErrInvalid = errors.New("pinball: invalid input")

// Cell is what stands on a square of the board, numbered as in the statement.
type Cell int8

// The cells. A triangle is named for the corner that it fills. Wormholes are
// FirstWormhole to LastWormhole, and each is on the board twice or not at all.
const (
	BlackHole     Cell = -1
	Empty         Cell = 0
	BottomLeft    Cell = 1 // ◣
	TopLeft       Cell = 2 // ◤
	TopRight      Cell = 3 // ◥
	BottomRight   Cell = 4 // ◢
	Square        Cell = 5 // ■
	FirstWormhole Cell = 6
	LastWormhole  Cell = 10
)

// Board is a square of cells, row by row from the top.
type Board [][]Cell

// Direction is the way that the ball travels.
type Direction uint8

// The directions.
const (
	Up Direction = iota
	Down
	Left
	Right
)

func (d Direction) opposite() Direction { return d ^ 1 }

// String returns "up", "down", "left" or "right".
func (d Direction) String() string {
	if d > Right {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return [...]string{"up", "down", "left", "right"}[d]
}

// Ball is a place on the board, counted from 0, and a direction of travel.
type Ball struct {
	Row, Col  int
	Direction Direction
}

// check reports why b is not a board.
func (b Board) check() error {
	if len(b) < 1 || len(b) > MaxSize {
		return fmt.Errorf("%w: %d rows, want 1 to %d", ErrInvalid, len(b), MaxSize)
	}
	var wormholes [LastWormhole + 1]int
	for row, cells := range b {
		if len(cells) != len(b) {
			return fmt.Errorf("%w: row %d has %d cells, want %d", ErrInvalid, row, len(cells), len(b))
		}
		for col, cell := range cells {
			switch {
			case cell >= BlackHole && cell <= Square:
			case cell >= FirstWormhole && cell <= LastWormhole:
				wormholes[cell]++
			default:
				return fmt.Errorf("%w: unknown cell %d at row %d, column %d", ErrInvalid, cell, row, col)
			}
		}
	}
	for wormhole, count := range wormholes {
		if count != 0 && count != 2 {
			return fmt.Errorf("%w: wormhole %d has %d ends, want 2", ErrInvalid, wormhole, count)
		}
	}
	return nil
}
