package pinball

import (
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/pinball"
)

// sketchSide is the most rows and columns that fit an 80-column terminal.
const sketchSide = 24

// sketch draws the board and the ball's path for a terminal. It uses ASCII only,
// because triangles and arrows are one or two columns wide by locale.
func sketch(g game, all bool) []text.Text {
	side := len(g.board)
	top, left := 0, 0
	if !all && side > sketchSide {
		corner := func(around int) int { return min(max(0, around-sketchSide/2), side-sketchSide) }
		top, left, side = corner(g.start.Row), corner(g.start.Col), sketchSide
	}
	crossed := crossings(g)

	var header strings.Builder
	for col := left; col < left+side; col++ {
		fmt.Fprintf(&header, "%2d ", col+1)
	}
	lines := []text.Text{text.Plain("      " + strings.TrimRight(header.String(), " "))}
	for row := top; row < top+side; row++ {
		var cells strings.Builder
		for col := left; col < left+side; col++ {
			cells.WriteString(sketchCell(g, row, col, crossed[place{row, col}]))
		}
		lines = append(lines, text.Plain(strings.TrimRight(fmt.Sprintf("%4d  %s", row+1, cells.String()), " ")))
	}
	lines = append(lines, text.Text{}, text.T("  ^ v < > 출발   - | + 경로   [n] 공이 닿은 칸   @ 블랙홀", "  ^ v < > start   - | + path   [n] met by the ball   @ black hole"))
	if side < len(g.board) {
		lines = append(lines, text.T("  출발 칸 주변만 보입니다. 전체는 --all로 볼 수 있습니다.", "  Only the part around the start is shown; --all shows the whole board."))
	}
	return lines
}

const (
	crossedVertically = 1 << iota
	crossedHorizontally
)

func crossings(g game) map[place]int {
	crossed := map[place]int{}
	from := g.start
	for _, step := range g.steps {
		to, way := step.Before, crossedVertically
		if from.Row == to.Row {
			way = crossedHorizontally
		}
		for row := min(from.Row, to.Row); row <= max(from.Row, to.Row); row++ {
			for col := min(from.Col, to.Col); col <= max(from.Col, to.Col); col++ {
				crossed[place{row, col}] |= way
			}
		}
		from = step.After
	}
	return crossed
}

func sketchCell(g game, row, col, crossed int) string {
	cell := g.board[row][col]
	name := fmt.Sprint(int(cell))
	switch {
	case row == g.start.Row && col == g.start.Col:
		return [...]string{" ^ ", " v ", " < ", " > "}[g.start.Direction]
	case cell == pinball.Empty:
		return [...]string{" . ", " | ", "---", "-+-"}[crossed]
	case cell == pinball.BlackHole:
		name = "@"
	}
	if crossed != 0 {
		return ("[" + name + "]")[:3]
	}
	return (" " + name + " ")[:3]
}
