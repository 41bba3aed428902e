package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type rainSpell struct {
	water  grid.Grid[int]
	clouds []grid.Cell
	moves  []grid.Cell // each a direction times a distance
	log    *state.Log
}

var (
	rainWater   = state.Of("바구니의 물", "the water in the baskets")
	rainClouds  = state.Of("구름이 있는 칸", "the cells with clouds")
	rainDrifted = rainClouds.At("%d번째 이동, 구름이 움직인 뒤", "move %d, after the clouds have drifted")
	rainFallen  = rainWater.At("%d번째 이동, 비가 내린 뒤", "move %d, after the rain")
	rainCopied  = rainWater.At("%d번째 이동, 물이 복사된 뒤", "move %d, after the water has been copied")
	rainFormed  = state.At("%d번째 이동, 새 구름이 생긴 뒤", "move %d, after the new clouds have formed")
)

// totalWater plays each move: the clouds drift and rain, their cells copy water, and new clouds form. It costs O(M·N²).
func (s *rainSpell) totalWater() int {
	state.Grid(s.log, rainWater.AtStart(), s.water)
	for i, move := range s.moves {
		s.drift(move)
		state.Marks(s.log, rainDrifted, s.water, s.clouds, i+1)
		s.rain()
		state.Grid(s.log, rainFallen, s.water, i+1)
		s.copyWater()
		state.Grid(s.log, rainCopied, s.water, i+1)
		s.formClouds()
		state.Grid(s.log, rainWater.In(rainFormed), s.water, i+1)
		state.Marks(s.log, rainClouds.In(rainFormed), s.water, s.clouds, i+1)
	}
	return grid.Sum(s.water)
}

func (s *rainSpell) drift(move grid.Cell) {
	for i, cloud := range s.clouds {
		s.clouds[i] = s.water.Wrapped(cloud.Plus(move))
	}
}

func (s *rainSpell) rain() {
	for _, cloud := range s.clouds {
		s.water[cloud.Row][cloud.Col]++
	}
}

// copyWater needs no copy of the grid, since the cells that it changes already have water.
func (s *rainSpell) copyWater() {
	for _, cloud := range s.clouds {
		for _, step := range []grid.Cell{grid.UpLeft, grid.UpRight, grid.DownLeft, grid.DownRight} {
			if corner := cloud.Plus(step); s.water.Has(corner) && s.water.At(corner) > 0 {
				s.water[cloud.Row][cloud.Col]++
			}
		}
	}
}

func (s *rainSpell) formClouds() {
	hadCloud := grid.New[bool](s.water.Size())
	for _, cloud := range s.clouds {
		hadCloud.Set(cloud, true)
	}
	s.clouds = nil
	for cell, amount := range s.water.All() {
		if amount >= 2 && !hadCloud.At(cell) {
			s.water.Set(cell, amount-2)
			s.clouds = append(s.clouds, cell)
		}
	}
}

func readRainSpell(in format.Input) *rainSpell {
	size, count := in.Int("N", 2, 50), in.Int("M", 1, 100)
	water := in.Grid("A", size, size, 0, 100)
	directions := [...]grid.Cell{1: grid.Left, grid.UpLeft, grid.Up, grid.UpRight, grid.Right, grid.DownRight, grid.Down, grid.DownLeft}
	moves := format.List(in, count, func(int) grid.Cell { return directions[in.Int("d", 1, 8)].Times(in.Int("s", 1, 50)) })
	corner := grid.Cell{Row: size - 1}
	return &rainSpell{water, []grid.Cell{corner, corner.Plus(grid.Right), corner.Plus(grid.Up), corner.Plus(grid.UpRight)}, moves, in.States()}
}

var _ = add(facts{Number: 21610, Title: "마법사 상어와 비바라기", Seconds: 1, MB: 1024, NoExtraTime: true}, readRainSpell, (*rainSpell).totalWater,
	trap.SlowBeyond(trap.Within("N", 2, 12), trap.Within("M", 1, 20)),
	trap.Narrowed("물이 거의 없는 바구니", "baskets with little water", trap.Within("A", 0, 2)),
)
