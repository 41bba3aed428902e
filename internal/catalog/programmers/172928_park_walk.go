package programmers

import (
	"fmt"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

var parkWalkSteps = map[string]grid.Cell{"N": grid.Up, "S": grid.Down, "W": grid.Left, "E": grid.Right}

type parkWalk struct {
	park   grid.Grid[byte]
	routes []parkRoute
	dog    grid.Cell
	log    *state.Log
}

type parkRoute struct {
	step   grid.Cell
	length int
}

var (
	parkDog       = state.Of("강아지", "the dog")
	parkDogWalked = parkDog.At("%d번째 명령 뒤", "after route %d")
)

// finalPlace follows the routes in turn, from the start. It costs O(cells + routes·n).
func (w *parkWalk) finalPlace() []int {
	w.dog = grid.Find(w.park, 'S')[0]
	state.Position(w.log, parkDog.AtStart(), w.dog)
	for i, route := range w.routes {
		w.follow(route)
		state.Position(w.log, parkDogWalked, w.dog, i+1)
	}
	return []int{w.dog.Row, w.dog.Col}
}

// follow moves the dog only if every cell on the way is free.
func (w *parkWalk) follow(route parkRoute) {
	cell := w.dog
	for range route.length {
		cell = cell.Plus(route.step)
		if !w.park.Has(cell) || w.park.At(cell) == 'X' {
			return
		}
	}
	w.dog = cell
}

func readParkWalk(in format.Input) *parkWalk {
	rows, cols := in.Length("park", 3, 50), in.Width("park", 3, 50)
	walk := &parkWalk{park: in.CharGrid("row", rows, cols, "OXS", format.Cells('S', 1, 1)), log: in.States()}
	walk.routes = format.List(in, in.Length("routes", 1, 50), func(int) (route parkRoute) {
		in.Fields("route", func() {
			route.step = parkWalkSteps[in.Choice("op", "N", "S", "W", "E")]
			in.Literal(" ")
			route.length = in.Int("n", 1, 9)
		})
		return route
	})
	return walk
}

var _ = add(facts{Number: 172928, Title: "공원 산책", Parameters: "park routes"}, readParkWalk, (*parkWalk).finalPlace,
	trap.Built("장애물이 드문 공원과 짧은 이동", "short routes among few obstacles", buildParkWalk),
)

func buildParkWalk(d trap.Dice) []any {
	rows, cols := d.Size(3, 50), d.Size(3, 50)
	park := grid.Filled[byte](rows, cols, 'O')
	for range rows * cols / 6 {
		park[d.IntN(rows)][d.IntN(cols)] = 'X'
	}
	park[d.IntN(rows)][d.IntN(cols)] = 'S'
	longest := min(9, min(rows, cols)-1)
	return []any{park, lists.Make(d.Size(2, 50), func(int) string { return fmt.Sprintf("%s %d", d.Word("NSWE", 1), d.Between(1, longest)) })}
}
