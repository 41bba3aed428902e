package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	officePlan     = state.Of("사무실(감시되는 빈 칸은 7)", "the office, with 7 in each empty cell that is watched")
	officeWatched  = state.Of("감시되는 빈 칸", "the empty cells that are watched")
	officeInView   = state.Of("CCTV의 시선이 지나는 칸", "the cells in some camera's view")
	officeBlind    = state.Of("사각지대의 크기", "the count of blind cells")
	officeSwitched = state.InBranch("CCTV %d대까지 켠 뒤(보는 방향: %s)", "after camera %d has been switched on (the cameras look %s)")
	officeAllOn    = state.InBranch("CCTV를 모두 켠 뒤(보는 방향: %s)", "after all cameras have been switched on (they look %s)")
)

// noteOffice switches the cameras on row by row: all turned alike, in each of four ways, and then each turned as is best.
func noteOffice(o watchedOffice) {
	if !o.log.IsOpen() {
		return
	}
	state.Grid(o.log, officePlan.AtStart(), o.plan)
	for turns := range 4 {
		noteCameras(o, func(watchedOffice, int) int { return turns })
	}
	noteCameras(o, bestCameraTurns)
}

func noteCameras(o watchedOffice, turnsOf func(o watchedOffice, camera int) int) {
	const watched = 7
	o.watchers = grid.New[int](o.plan.Size())
	rows, cols := o.plan.Size()
	var views []text.Text
	for i, camera := range o.cameras {
		view := turnedCameraView(o.plan.At(camera), turnsOf(o, i))
		o.watch(camera, view, +1)
		views = append(views, state.SideNames(view...))
		plan := grid.Make(rows, cols, func(cell grid.Cell) int {
			if o.plan.At(cell) == officeEmpty && o.watchers.At(cell) > 0 {
				return watched
			}
			return o.plan.At(cell)
		})
		looks := text.Join(views, " / ")
		now := officeSwitched.With(looks)
		state.Grid(o.log, officePlan.In(now), plan, i+1)
		state.Marks(o.log, officeWatched.In(now), plan, grid.Find(plan, watched), i+1)
		state.GridOf(o.log, officeInView.In(now), o.watchers, func(count int) bool { return count > 0 }, i+1)
		if i == len(o.cameras)-1 {
			state.Number(o.log, officeBlind.In(officeAllOn.With(looks)), len(grid.Find(plan, officeEmpty)))
		}
	}
}

// bestCameraTurns takes the earlier cameras as they are.
func bestCameraTurns(o watchedOffice, i int) int {
	camera := o.cameras[i]
	seen := lists.Make(4, func(turns int) int {
		view := turnedCameraView(o.plan.At(camera), turns)
		defer o.watch(camera, view, -1)
		return o.watch(camera, view, +1) + o.mostSeenBy(o.cameras[i+1:])
	})
	return slices.Index(seen, slices.Max(seen))
}

func turnedCameraView(kind, turns int) []grid.Cell {
	view := slices.Clone(cameraViews[kind])
	for range turns {
		for i, step := range view {
			view[i] = step.Clockwise()
		}
	}
	return view
}
