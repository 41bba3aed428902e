package programmers

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const gameMapWall, gameMapOpen = 0, 1

type gameMap struct {
	cells grid.Grid[int]
	log   *state.Log
}

// cellsAcross searches breadth first, so the first visit to a cell is by a shortest path. It costs O(n·m).
func (m gameMap) cellsAcross() int {
	rows, cols := m.cells.Size()
	distances := grid.Distances(m.cells, func(cell int) bool { return cell == gameMapOpen }, grid.Cell{})
	state.Searched(m.log, distances)
	steps := distances[rows-1][cols-1]
	if steps == grid.Unreached {
		return -1
	}
	return steps + 1
}

func readGameMap(in format.Input) gameMap {
	rows, cols := in.Length("maps", 1, 100), in.Width("maps", 1, 100)
	in.Promise(rows*cols > 1, "맵은 두 칸 이상이어야 합니다", "the map must have at least two cells")
	cells := in.Grid("cell", rows, cols, gameMapWall, gameMapOpen)
	in.Assume(cells[0][0] == gameMapOpen && cells[rows-1][cols-1] == gameMapOpen,
		"첫 칸과 마지막 칸은 1이어야 합니다", "the first cell and the last must be 1")
	return gameMap{cells, in.States()}
}

var _ = add(facts{Number: 1844, Title: "게임 맵 최단거리", Parameters: "maps", HasEfficiencyTests: true}, readGameMap, gameMap.cellsAcross,
	trap.Ordinary("벽이 흩어져 있는 맵", "maps with scattered walls", buildGameMap(3, 4, 6, 10)),
	trap.Built("벽이 거의 없는 맵", "maps with hardly any walls", buildGameMap(30, 1000)),
	trap.Built("위나 왼쪽으로 돌아가야 하는 맵", "maps whose path turns up or left", buildWindingGameMap),
)

func buildGameMap(wallOneIn ...int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols, rarity := d.SlowSize(1, 25, 100), d.SlowSize(1, 25, 100), trap.Pick(d, wallOneIn...)
		gameMap := grid.Make(rows, cols, func(grid.Cell) int {
			if d.OneIn(rarity) {
				return gameMapWall
			}
			return gameMapOpen
		})
		gameMap[0][0], gameMap[rows-1][cols-1] = gameMapOpen, gameMapOpen
		return []any{gameMap}
	}
}

// buildWindingGameMap puts a wall with one gap across every other row, or every other column.
func buildWindingGameMap(d trap.Dice) []any {
	rows, cols := d.SlowSize(5, 25, 100), d.SlowSize(2, 25, 100)
	gameMap := grid.Filled(rows, cols, gameMapOpen)
	for row := 1; row < rows-1; row += 2 {
		gameMap[row] = slices.Repeat([]int{gameMapWall}, cols)
		gameMap[row][trap.Pick(d, 0, cols-1, d.IntN(cols))] = gameMapOpen
	}
	return []any{trap.Pick(d, gameMap, gameMap.Transposed())}
}
