package programmers

import (
	"strings"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/numbers"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const walkingPlaneReach = 5

var walkingPlaneSteps = map[rune]grid.Cell{'U': grid.Up, 'D': grid.Down, 'R': grid.Right, 'L': grid.Left}

type planeWalk struct {
	commands string
	place    grid.Cell
	walked   map[[2]grid.Cell]bool // each path in both directions
	log      *state.Log
}

var (
	planeWalkerX = state.Of("캐릭터의 x 좌표", "the walker's x")
	planeWalkerY = state.Of("캐릭터의 y 좌표", "the walker's y")
	planePaths   = state.Of("처음 걸어 본 길의 수", "the count of new paths")
	planeWalked  = state.At("%d번째 명령 뒤", "after command %d")
)

// newPaths follows the commands, and keeps the paths in a set. It costs O(n).
func (w *planeWalk) newPaths() int {
	for i, command := range w.commands {
		w.move(walkingPlaneSteps[command])
		state.Number(w.log, planeWalkerX.In(planeWalked), w.place.Col, i+1)
		state.Number(w.log, planeWalkerY.In(planeWalked), -w.place.Row, i+1)
		state.Number(w.log, planePaths.In(planeWalked), len(w.walked)/2, i+1)
	}
	return len(w.walked) / 2
}

func (w *planeWalk) move(step grid.Cell) {
	next := w.place.Plus(step)
	if max(numbers.Abs(next.Row), numbers.Abs(next.Col)) > walkingPlaneReach {
		return
	}
	w.walked[[2]grid.Cell{w.place, next}] = true
	w.walked[[2]grid.Cell{next, w.place}] = true
	w.place = next
}

func readPlaneWalk(in format.Input) *planeWalk {
	return &planeWalk{commands: in.Word("dirs", "UDRL", 1, 500), walked: map[[2]grid.Cell]bool{}, log: in.States()}
}

var _ = add(facts{Number: 49994, Title: "방문 길이", Parameters: "dirs"}, readPlaneWalk, (*planeWalk).newPaths,
	trap.Built("경계에 부딪히는 긴 직선", "long straight runs into the border", buildStraightRuns),
)

func buildStraightRuns(d trap.Dice) []any {
	runs := lists.Make(d.Size(2, 50), func(int) string { return strings.Repeat(d.Word("UDRL", 1), d.Between(1, 10)) })
	return []any{strings.Join(runs, "")}
}
