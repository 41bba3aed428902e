package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const dragonPlaneSide = 100

type dragonCurve struct {
	start                 grid.Cell
	direction, generation int
}

type dragonPlane struct {
	curves []dragonCurve
	log    *state.Log
}

var (
	dragonSteps = [...]grid.Cell{grid.Right, grid.Up, grid.Left, grid.Down}

	dragonGrown  = state.Of("커브를 이루는 선분의 방향", "the directions of the curve's segments").At("%d번째 커브, %d세대까지 만든 뒤", "curve %d, after generation %d")
	dragonMarked = state.Of("커브가 지나는 점", "the points on the curves").At("%d번째 커브를 그린 뒤", "after curve %d has been drawn")
)

// squares marks the points of each curve, and then looks at the corners of each square. It costs O(N·2^g + 100²).
func (p dragonPlane) squares() (squares int) {
	isMarked := grid.New[bool](dragonPlaneSide+1, dragonPlaneSide+1)
	for i, curve := range p.curves {
		points := curve.points()
		p.noteGenerations(i+1, points)
		for _, point := range points {
			isMarked.Set(point, true)
		}
		state.Grid(p.log, dragonMarked, isMarked, i+1)
	}
	for y := range dragonPlaneSide {
		for x := range dragonPlaneSide {
			if isMarked[y][x] && isMarked[y][x+1] && isMarked[y+1][x] && isMarked[y+1][x+1] {
				squares++
			}
		}
	}
	return squares
}

func (p dragonPlane) noteGenerations(curve int, points []grid.Cell) {
	for generation := 0; 1<<generation < len(points) && p.log.IsOpen(); generation++ {
		directions := lists.Make(1<<generation, func(i int) int { return slices.Index(dragonSteps[:], points[i+1].Plus(points[i].Reversed())) })
		state.List(p.log, dragonGrown, directions, curve, generation)
	}
}

// points makes each generation by turning all points so far about the last one, from the end back to the start.
func (c dragonCurve) points() []grid.Cell {
	points := []grid.Cell{c.start, c.start.Plus(dragonSteps[c.direction])}
	for range c.generation {
		end := points[len(points)-1]
		for _, point := range slices.Backward(points[:len(points)-1]) {
			fromEnd := point.Plus(end.Reversed())
			points = append(points, end.Plus(fromEnd.Clockwise()))
		}
	}
	return points
}

// box returns the corners of the smallest rectangle around the curve.
func (c dragonCurve) box() (first, last grid.Cell) {
	first, last = c.start, c.start
	for _, point := range c.points() {
		first = grid.Cell{Row: min(first.Row, point.Row), Col: min(first.Col, point.Col)}
		last = grid.Cell{Row: max(last.Row, point.Row), Col: max(last.Col, point.Col)}
	}
	return first, last
}

func readDragonCurves(in format.Input) dragonPlane {
	curves := format.List(in, in.Int("N", 1, 20), func(int) dragonCurve {
		x, y := in.Int("x", 0, dragonPlaneSide), in.Int("y", 0, dragonPlaneSide)
		curve := dragonCurve{grid.Cell{Row: y, Col: x}, in.Int("d", 0, 3), in.Size("g", 0, 10)}
		first, last := curve.box()
		in.Promise(min(first.Row, first.Col) >= 0 && max(last.Row, last.Col) <= dragonPlaneSide,
			"커브의 모든 점은 x와 y가 0 이상 100 이하여야 합니다", "each point of a curve must have x and y from 0 to 100")
		return curve
	})
	return dragonPlane{curves, in.States()}
}

var _ = add(facts{Number: 15685, Title: "드래곤 커브", Seconds: 1, MB: 512}, readDragonCurves, dragonPlane.squares,
	trap.Ordinary("서로 겹치는 커브", "curves that overlap", buildDragonCurves(1)),
	trap.Built("격자의 가장자리에 닿는 커브", "curves that touch the edges of the grid", buildDragonCurves(dragonPlaneSide)),
)

// buildDragonCurves starts all curves near one point, whose x and y are multiples of a spacing. It then pushes each curve into the grid.
func buildDragonCurves(spacing int) trap.Builder {
	return func(d trap.Dice) []any {
		centre, spread := d.Ints(2, 0, dragonPlaneSide/spacing), trap.Pick(d, 1, 3, 10, 50)
		coordinate := func(axis, least, most int) int {
			return min(max(-least, spacing*centre[axis]+d.Between(-spread, spread)), dragonPlaneSide-most)
		}
		curves := lists.Make(d.Size(1, 20), func(int) []int {
			curve := dragonCurve{direction: d.IntN(4), generation: min(10, d.Size(0, 10)+d.IntN(4))}
			first, last := curve.box()
			return []int{coordinate(0, first.Col, last.Col), coordinate(1, first.Row, last.Row), curve.direction, curve.generation}
		})
		return []any{len(curves), curves}
	}
}
