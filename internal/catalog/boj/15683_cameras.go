package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const officeEmpty, officeWall = 0, 6

// cameraViews has the directions that each kind of camera watches before it is turned.
var cameraViews = [...][]grid.Cell{
	1: {grid.Right},
	2: {grid.Right, grid.Left},
	3: {grid.Right, grid.Up},
	4: {grid.Right, grid.Up, grid.Left},
	5: {grid.Right, grid.Up, grid.Left, grid.Down},
}

type watchedOffice struct {
	plan     grid.Grid[int]
	cameras  []grid.Cell
	watchers grid.Grid[int] // how many cameras see each cell
	log      *state.Log
}

// fewestBlindCells tries the four turns of each camera. It costs O(4^K·(N+M)) for K cameras.
func (o watchedOffice) fewestBlindCells() int {
	noteOffice(o)
	return len(grid.Find(o.plan, officeEmpty)) - o.mostSeenBy(o.cameras)
}

// mostSeenBy counts only the empty cells that no earlier camera sees.
func (o watchedOffice) mostSeenBy(cameras []grid.Cell) (most int) {
	if len(cameras) == 0 {
		return 0
	}
	camera := cameras[0]
	view := slices.Clone(cameraViews[o.plan.At(camera)])
	for range 4 {
		seen := o.watch(camera, view, +1)
		most = max(most, seen+o.mostSeenBy(cameras[1:]))
		o.watch(camera, view, -1)
		for i, step := range view {
			view[i] = step.Clockwise()
		}
	}
	return most
}

// watch switches a camera on or off. It returns how many empty cells in its view had no watcher.
func (o watchedOffice) watch(camera grid.Cell, view []grid.Cell, change int) (unseen int) {
	for _, step := range view {
		for cell := camera.Plus(step); o.plan.Has(cell) && o.plan.At(cell) != officeWall; cell = cell.Plus(step) {
			if o.plan.At(cell) == officeEmpty && o.watchers.At(cell) == 0 {
				unseen++
			}
			o.watchers[cell.Row][cell.Col] += change
		}
	}
	return unseen
}

func readWatchedOffice(in format.Input) watchedOffice {
	rows, cols := in.Int("N", 1, 8), in.Int("M", 1, 8)
	plan := in.Grid("cell", rows, cols, officeEmpty, officeWall)
	var cameras []grid.Cell
	for cell, kind := range plan.All() {
		if kind != officeEmpty && kind != officeWall {
			cameras = append(cameras, cell)
		}
	}
	in.Promise(len(cameras) <= 8, "CCTV는 8개 이하여야 합니다", "there may be at most 8 cameras")
	return watchedOffice{plan, cameras, grid.New[int](rows, cols), in.States()}
}

var _ = add(facts{Number: 15683, Title: "감시", Seconds: 1, MB: 512}, readWatchedOffice, watchedOffice.fewestBlindCells,
	trap.Ordinary("벽이 드문 사무실", "offices with few walls", buildWatchedOffice(12)),
	trap.Built("벽이 많은 사무실", "offices with many walls", buildWatchedOffice(3)),
)

func buildWatchedOffice(wallOneIn int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols := min(8, d.Size(1, 8)+d.IntN(3)), min(8, d.Size(1, 8)+d.IntN(3))
		plan := grid.Make(rows, cols, func(grid.Cell) int {
			if d.OneIn(wallOneIn) {
				return officeWall
			}
			return officeEmpty
		})
		cameras := max(d.SlowSize(0, 4, 8), d.IntN(4))
		for _, cell := range d.Cells(rows, cols, min(cameras, rows*cols)) {
			plan.Set(cell, d.Between(1, 5))
		}
		return []any{[]int{rows, cols}, plan}
	}
}
