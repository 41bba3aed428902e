package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type digitMaze struct {
	cells grid.Grid[byte]
	log   *state.Log
}

// cellsOnPath searches breadth first, so the first visit to a cell is by a shortest path. It costs O(N·M).
func (m digitMaze) cellsOnPath() int {
	rows, cols := m.cells.Size()
	distances := grid.Distances(m.cells, func(cell byte) bool { return cell == '1' }, grid.Cell{})
	state.Searched(m.log, distances)
	steps := distances[rows-1][cols-1]
	mazeHasPath.Require(steps != grid.Unreached)
	return steps + 1
}

var mazeHasPath = format.Rule{KO: "첫 칸에서 마지막 칸으로 가는 길이 있어야 합니다", EN: "a path must lead from the first cell to the last"}

func readMaze(in format.Input) digitMaze {
	rows, cols := in.Int("N", 2, 100), in.Int("M", 2, 100)
	maze := in.CharGrid("row", rows, cols, "10")
	in.Promise(maze[0][0] == '1', "첫 칸은 1이어야 합니다", "the first cell must be 1")
	in.LeaveToSolver(mazeHasPath)
	return digitMaze{maze, in.States()}
}

var _ = add(facts{Number: 2178, Title: "미로 탐색", Seconds: 1, MB: 192}, readMaze, digitMaze.cellsOnPath,
	trap.Built("위나 왼쪽으로 돌아가야 하는 미로", "mazes whose path turns up or left", buildWindingMaze),
)

// buildWindingMaze puts a wall with one gap across every other row, or every other column.
func buildWindingMaze(d trap.Dice) []any {
	rows, cols := d.Size(5, 100), d.Size(2, 100)
	maze := grid.Filled[byte](rows, cols, '1')
	for row := 1; row < rows-1; row += 2 {
		maze[row] = slices.Repeat([]byte("0"), cols)
		maze[row][d.IntN(cols)] = '1'
	}
	if d.OneIn(2) {
		maze, rows, cols = maze.Transposed(), cols, rows
	}
	return []any{[]int{rows, cols}, maze}
}
