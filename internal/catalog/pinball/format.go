package pinball

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/pinball"
)

type bounds struct {
	side       int64
	blackHoles int
	needsStart bool
}

const (
	minSide       = 5
	maxSide       = 100
	maxBlackHoles = 5
)

var (
	statement = bounds{maxSide, maxBlackHoles, false}
	solvable  = bounds{pinball.MaxSize, math.MaxInt, false}
	// The statement does not define a board with no start, so no program is blamed for one.
	fair = bounds{maxSide, maxBlackHoles, true}
)

func format(b bounds, take func(pinball.Board)) input.Format {
	return func(r *input.Reader) {
		r.Repeat(r.Int("T", 1, math.MaxInt64), func(index int64) { take(readBoard(r, b, index+1)) })
	}
}

// slabCells is how many cells are allocated ahead of the rows that were really read.
const slabCells = 1 << 16

func readBoard(r *input.Reader, b bounds, number int64) pinball.Board {
	n := r.Int("N", minSide, b.side)
	board := make(pinball.Board, 0, n)
	holes := holeCount{r: r, bounds: b, board: number}
	var slab []pinball.Cell
	r.Grid(input.Grid{Cell: input.Int("cell", int64(pinball.BlackHole), int64(pinball.LastWormhole)), Rows: n, Cols: n}, func(values []int64) {
		if len(slab) < len(values) {
			slab = make([]pinball.Cell, min(n*n, slabCells))
		}
		row := slab[:len(values):len(values)]
		for col, v := range values {
			row[col] = pinball.Cell(v)
			if uint64(v) > uint64(pinball.Square) {
				holes.add(row[col])
			}
		}
		board, slab = append(board, row), slab[len(values):]
	})
	holes.finish()
	if b.needsStart && !hasStart(board) {
		r.RefuseAt(r.Line(), text.T("%d번째 판에 빈 칸이 없습니다. 문제에서 정하지 않은 경우라 검사에 쓰지 않습니다",
			"board %d has no empty cell, which the statement leaves undefined, so no program is checked on it", number))
	}
	return board
}

func hasStart(board pinball.Board) bool {
	for _, row := range board {
		for _, cell := range row {
			if cell == pinball.Empty {
				return true
			}
		}
	}
	return false
}

// holeCount holds one board's black holes and wormholes to their rules.
type holeCount struct {
	r          *input.Reader
	bounds     bounds
	board      int64
	blackHoles int
	ends       [pinball.LastWormhole + 1]int
	line       [pinball.LastWormhole + 1]int
}

func (h *holeCount) add(cell pinball.Cell) {
	if cell == pinball.BlackHole {
		h.blackHoles++
		if h.blackHoles > h.bounds.blackHoles {
			h.r.RefuseAt(h.r.Line(), text.T("%d번째 판: 블랙홀(-1)은 %d개까지인데 %d번째가 있습니다",
				"board %d: expected at most %d black holes (-1), found a %dth", h.board, h.bounds.blackHoles, h.blackHoles))
		}
		return
	}
	h.line[cell] = h.r.Line()
	h.ends[cell]++
	if h.ends[cell] > 2 {
		h.r.RefuseAt(h.r.Line(), text.T("%d번째 판: %d번 웜홀은 정확히 두 개여야 하는데 세 번째가 있습니다",
			"board %d: expected wormhole %d to have exactly one twin, found a third end", h.board, cell))
	}
}

func (h *holeCount) finish() {
	for cell, ends := range h.ends {
		if ends == 1 {
			h.r.RefuseAt(h.line[cell], text.T("%d번째 판: %d번 웜홀은 정확히 두 개여야 하는데 짝이 없습니다",
				"board %d: expected wormhole %d to have exactly one twin, found none", h.board, cell))
		}
	}
}

func parse(in []byte) (boards []pinball.Board, err error) {
	err = input.ReadBytes(format(statement, func(b pinball.Board) { boards = append(boards, b) }), in)
	return boards, err
}

func write(boards ...pinball.Board) []byte {
	out := fmt.Appendln(nil, len(boards))
	for _, board := range boards {
		out = fmt.Appendln(out, len(board))
		for _, row := range board {
			for _, cell := range row {
				out = append(strconv.AppendInt(out, int64(cell), 10), ' ')
			}
			out = append(bytes.TrimSuffix(out, []byte(" ")), '\n')
		}
	}
	return out
}

func appendScore(out []byte, number, score int) []byte {
	out = strconv.AppendInt(append(out, '#'), int64(number), 10)
	return append(strconv.AppendInt(append(out, ' '), int64(score), 10), '\n')
}
