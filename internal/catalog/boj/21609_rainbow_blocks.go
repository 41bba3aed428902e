package boj

import (
	"cmp"
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const noGameBlock, blackGameBlock, rainbowGameBlock = -2, -1, 0

type rainbowGame struct {
	colours int
	blocks  grid.Grid[int]
	score   int
	log     *state.Log
}

type rainbowGroup struct {
	cells    []grid.Cell
	rainbows int
	anchor   grid.Cell // the first of its coloured blocks, row by row
}

var (
	rainbowBlocks  = state.Of("블록(빈 칸은 -2)", "the blocks, with -2 in an empty cell")
	rainbowRemoved = state.At("%d번째 라운드, 블록 그룹을 없앤 뒤", "round %d, after the group has been removed")
	rainbowFallen  = rainbowBlocks.At("%d번째 라운드, 블록이 처음 떨어진 뒤", "round %d, after the first fall")
	rainbowTurned  = rainbowBlocks.At("%d번째 라운드, 격자를 돌린 뒤", "round %d, after the grid has turned")
	rainbowSettled = rainbowBlocks.At("%d번째 라운드, 블록이 다시 떨어진 뒤", "round %d, after the second fall")
	rainbowScore   = state.Of("점수", "the score")
)

// finalScore plays rounds until there is no group. It looks for the groups of each colour afresh, because
// a rainbow block can be in one of each. It costs O(M·N⁴).
func (g *rainbowGame) finalScore() int {
	state.Grid(g.log, rainbowBlocks.AtStart(), g.blocks)
	for round, groups := 1, g.groups(); len(groups) > 0; round, groups = round+1, g.groups() {
		g.remove(slices.MaxFunc(groups, rainbowGroup.compare))
		state.Grid(g.log, rainbowBlocks.In(rainbowRemoved), g.blocks, round)
		state.Number(g.log, rainbowScore.In(rainbowRemoved), g.score, round)
		g.fall()
		state.Grid(g.log, rainbowFallen, g.blocks, round)
		g.turnAnticlockwise()
		state.Grid(g.log, rainbowTurned, g.blocks, round)
		g.fall()
		state.Grid(g.log, rainbowSettled, g.blocks, round)
	}
	return g.score
}

func (g *rainbowGame) groups() (groups []rainbowGroup) {
	for colour := 1; colour <= g.colours; colour++ {
		belongs := func(block int) bool { return block == colour || block == rainbowGameBlock }
		for _, cells := range grid.Regions(g.blocks, func(a, b int) bool { return belongs(a) && belongs(b) }) {
			if len(cells) < 2 {
				continue
			}
			coloured := slices.DeleteFunc(slices.Clone(cells), func(cell grid.Cell) bool { return g.blocks.At(cell) != colour })
			if len(coloured) > 0 {
				groups = append(groups, rainbowGroup{cells, len(cells) - len(coloured), slices.MinFunc(coloured, grid.Cell.Compare)})
			}
		}
	}
	return groups
}

func (a rainbowGroup) compare(b rainbowGroup) int {
	return cmp.Or(len(a.cells)-len(b.cells), a.rainbows-b.rainbows, a.anchor.Compare(b.anchor))
}

func (g *rainbowGame) remove(group rainbowGroup) {
	for _, cell := range group.cells {
		g.blocks.Set(cell, noGameBlock)
	}
	g.score += len(group.cells) * len(group.cells)
}

// fall leaves each black block where it is, and the blocks above land on it.
func (g *rainbowGame) fall() {
	for col := range g.blocks {
		floor := len(g.blocks) - 1
		for row := floor; row >= 0; row-- {
			if block := g.blocks[row][col]; block == blackGameBlock {
				floor = row - 1
			} else if block != noGameBlock {
				g.blocks[row][col] = noGameBlock
				g.blocks[floor][col] = block
				floor--
			}
		}
	}
}

func (g *rainbowGame) turnAnticlockwise() {
	g.blocks = g.blocks.Transposed()
	slices.Reverse(g.blocks)
}

func readRainbowGame(in format.Input) *rainbowGame {
	size, colours := in.Int("N", 1, 20), in.Int("M", 1, 5)
	return &rainbowGame{colours: colours, blocks: in.Grid("block", size, size, blackGameBlock, colours), log: in.States()}
}

var _ = add(facts{Number: 21609, Title: "상어 중학교", Seconds: 1, NoExtraTime: true, MB: 1024}, readRainbowGame, (*rainbowGame).finalScore,
	trap.Ordinary("고르게 섞인 블록", "evenly mixed blocks", buildRainbowGame(1, 1, blackGameBlock, rainbowGameBlock)),
	trap.Built("여러 그룹이 함께 쓰는 무지개 블록", "rainbow blocks that several groups share",
		buildRainbowGame(3, 3, blackGameBlock, rainbowGameBlock, rainbowGameBlock)),
	trap.Built("크기가 같은 작은 그룹", "small groups of equal size", buildRainbowGame(4, 4, blackGameBlock, blackGameBlock, rainbowGameBlock)),
)

// buildRainbowGame draws each colour as often as each of the other blocks.
func buildRainbowGame(leastSize, leastColours int, others ...int) trap.Builder {
	return func(d trap.Dice) []any {
		size, colours := d.SlowSize(leastSize, 8, 20), d.Between(leastColours, 5)
		kinds := append(lists.Range(1, colours), others...)
		blocks := grid.Make(size, size, func(grid.Cell) int { return trap.Pick(d, kinds...) })
		return []any{[]int{size, colours}, blocks}
	}
}
