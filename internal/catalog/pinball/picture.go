package pinball

import (
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/pinball"
)

// The picture's unit is a fortieth of a cell. A margin of one cell holds the numbers.
const cellSize = 40

func centre(index int) float64 { return float64(index)*cellSize + 1.5*cellSize }

// zoom keeps the ball and the lines visible when a large board is scaled down.
func zoom(side int) float64 { return min(2.2, max(1, float64(side)/20)) }

func drawBoard(s *scene.Scene, board pinball.Board) {
	side := len(board)
	extent := side * cellSize
	s.Width, s.Height = float64(extent)+1.4*cellSize, float64(extent)+1.4*cellSize
	s.TrailWidth = 3.5 * zoom(side)
	s.Grid = &scene.Grid{Side: side, CellSize: cellSize, IsNumbered: side <= 30} // beyond that they would be specks

	// Blocks share one path, so that a full 100 x 100 board is not 10,000 elements.
	var grid, blocks strings.Builder
	var marks []scene.Shape
	for i := range side {
		fmt.Fprintf(&grid, "M%d %dv%dM%d %dh%d", (i+1)*cellSize, cellSize, extent, cellSize, (i+1)*cellSize, extent)
		if s.Grid.IsNumbered {
			size := 13 * zoom(side)
			marks = append(marks,
				scene.Label("faint", centre(i), cellSize/2, size, fmt.Sprint(i+1)),
				scene.Label("faint", cellSize/2, centre(i), size, fmt.Sprint(i+1)))
		}
		for col, cell := range board[i] {
			if outline, isBlock := outlines[cell]; isBlock {
				fmt.Fprintf(&blocks, "M%d %d%s", (col+1)*cellSize, (i+1)*cellSize, outline)
			}
			marks = append(marks, drawMarks(cell, centre(col), centre(i), side)...)
		}
	}
	s.Overlay = marks
	s.Shapes = []scene.Shape{
		scene.New("rect", "floor", "x", cellSize, "y", cellSize, "width", extent, "height", extent),
		scene.New("path", "grid", "d", grid.String()),
		scene.New("path", "block", "d", blocks.String()),
		scene.New("rect", "wall", "x", cellSize, "y", cellSize, "width", extent, "height", extent, "stroke-width", 3*zoom(side)),
	}
}

// outlines begin at a cell's top left corner.
var outlines = map[pinball.Cell]string{
	pinball.BottomLeft: "v40h40z", pinball.TopLeft: "h40l-40 40z", pinball.TopRight: "h40v40z",
	pinball.BottomRight: "m40 0v40h-40z", pinball.Square: "h40v40h-40z",
}

func drawMarks(cell pinball.Cell, x, y float64, side int) []scene.Shape {
	switch {
	case cell == pinball.BlackHole:
		return []scene.Shape{scene.New("circle", "void", "cx", x, "cy", y, "r", 14)}
	case cell >= pinball.FirstWormhole:
		return []scene.Shape{
			scene.New("circle", fmt.Sprint("pair pair", cell-pinball.FirstWormhole), "cx", x, "cy", y, "r", 16),
			scene.Label("on-colour", x, y, 16, fmt.Sprint(int(cell))),
		}
	case cell != pinball.Empty && side <= 20:
		offset := [...][2]float64{1: {-9, 9}, 2: {-9, -9}, 3: {9, -9}, 4: {9, 9}, 5: {0, 0}}[cell]
		return []scene.Shape{scene.Label("on-colour", x+offset[0], y+offset[1], 12, fmt.Sprint(int(cell)))}
	}
	return nil
}

func drawStart(s *scene.Scene, start pinball.Ball, side int) {
	scale := zoom(side)
	x, y := centre(start.Col), centre(start.Row)
	degrees := [...]int{pinball.Up: 0, pinball.Right: 90, pinball.Down: 180, pinball.Left: 270}[start.Direction]
	flag := scene.New("g", "", "transform", "translate("+scene.Path(x, y)+") rotate("+scene.Path(degrees)+") scale("+scene.Path(scale)+")")
	flag.Children = []scene.Shape{scene.New("circle", "start", "r", 13), scene.New("path", "start solid", "d", "M-6 -13L0 -21 6 -13z")}
	ball := scene.New("circle", "ball rides", "r", 8*scale).Named("ball")
	ball.Style = scene.At(x, y)
	s.Overlay = append(s.Overlay, flag, ball)
}

// touch is where the ball is drawn at a step: on the face that sends it straight
// back, or else in the middle of the cell.
func touch(step pinball.Step, b pinball.Ball) (x, y float64) {
	x, y = centre(b.Col), centre(b.Row)
	if away := step.After.Direction; away == step.Before.Direction^1 {
		x += [4]float64{pinball.Left: -1, pinball.Right: 1}[away] * cellSize / 2
		y += [4]float64{pinball.Up: -1, pinball.Down: 1}[away] * cellSize / 2
	}
	return x, y
}

// roll draws the ball's way from one step to the next.
func roll(previous, step pinball.Step) scene.Frame {
	x0, y0 := touch(previous, previous.After)
	x1, y1 := touch(step, step.Before)
	frame := scene.Frame{
		Stroke:  scene.Path("M", x0, y0, "L", x1, y1),
		Changes: []scene.Change{{ID: "ball", What: "style", Value: scene.At(x1, y1)}},
	}
	if step.Event == pinball.Teleported {
		frame.Changes[0].Value = scene.At(touch(step, step.After))
	}
	return frame
}
