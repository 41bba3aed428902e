package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const labEmpty, labWall, labVirus = 0, 1, 2

type laboratory struct {
	cells grid.Grid[int]
	log   *state.Log
}

// largestSafeArea tries every three empty cells as the new walls, and lets the virus spread. It costs O((N·M)⁴).
func (l laboratory) largestSafeArea() (largest int) {
	empty, viruses := grid.Find(l.cells, labEmpty), grid.Find(l.cells, labVirus)
	best := empty[:3]
	for walls := range lists.Combinations(empty, 3) {
		walled := l.withWalls(walls)
		safe := len(empty) - len(walls)
		for _, virus := range viruses {
			safe -= infectAround(walled, virus)
		}
		if safe > largest {
			largest, best = safe, slices.Clone(walls)
		}
	}
	noteLaboratory(l, best)
	return largest
}

func (l laboratory) withWalls(walls []grid.Cell) grid.Grid[int] {
	walled := l.cells.Clone()
	for _, wall := range walls {
		walled.Set(wall, labWall)
	}
	return walled
}

// infectAround returns how many empty cells the virus takes.
func infectAround(lab grid.Grid[int], virus grid.Cell) (infected int) {
	for next := range lab.Neighbours(virus) {
		if lab.At(next) == labEmpty {
			lab.Set(next, labVirus)
			infected += 1 + infectAround(lab, next)
		}
	}
	return infected
}

func readLaboratory(in format.Input) laboratory {
	rows, cols := in.Int("N", 3, 8), in.Int("M", 3, 8)
	lab := in.Grid("cell", rows, cols, labEmpty, labVirus, format.Cells(labVirus, 2, 10))
	in.Promise(len(grid.Find(lab, labEmpty)) >= 3, "빈 칸이 3개 이상이어야 합니다", "at least 3 cells must be empty")
	return laboratory{lab, in.States()}
}

var _ = add(facts{Number: 14502, Title: "연구소", Seconds: 2, MB: 512}, readLaboratory, laboratory.largestSafeArea,
	trap.SlowBeyond(trap.Within("N", 3, 5), trap.Within("M", 3, 5)),
	trap.Narrowed("세로로 긴 연구소", "tall laboratories", trap.Within("N", 6, 8), trap.Within("M", 3, 3)),
	trap.Narrowed("가로로 긴 연구소", "wide laboratories", trap.Within("N", 3, 3), trap.Within("M", 6, 8)),
)
