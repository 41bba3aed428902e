package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const gearClockwise, gearAnticlockwise = 1, -1

type gearTrain struct {
	teeth grid.Grid[byte] // of each gear, clockwise from the top
	turns []gearTurn
	log   *state.Log
}

type gearTurn struct{ gear, direction int }

var (
	gearTeeth      = state.Of("톱니바퀴의 극", "the poles of the gears")
	gearDirections = state.Of("각 톱니바퀴가 도는 방향", "the way that each gear turns")
	gearsChosen    = gearDirections.At("%d번째 회전, 돌 톱니바퀴를 정한 뒤", "turn %d, once it is known which gears move")
	gearsTurned    = gearTeeth.At("%d번째 회전 뒤", "after turn %d")
)

// score plays each turn. It finds all gears that move before it moves any, since they move at once. It costs O(K).
func (t gearTrain) score() (score int) {
	t.noteTeeth(gearTeeth.AtStart())
	for i, turn := range t.turns {
		directions := t.directions(turn)
		state.List(t.log, gearsChosen, directions[:], i+1)
		t.rotate(directions)
		t.noteTeeth(gearsTurned, i+1)
	}
	for gear, teeth := range t.teeth {
		if teeth[0] == '1' {
			score += 1 << gear
		}
	}
	return score
}

// directions is 0 for a gear that stays still.
func (t gearTrain) directions(turn gearTurn) (directions [4]int) {
	directions[turn.gear] = turn.direction
	for gear := turn.gear - 1; gear >= 0 && t.isCoupledToNext(gear); gear-- {
		directions[gear] = -directions[gear+1]
	}
	for gear := turn.gear + 1; gear < len(directions) && t.isCoupledToNext(gear-1); gear++ {
		directions[gear] = -directions[gear-1]
	}
	return directions
}

func (t gearTrain) isCoupledToNext(gear int) bool {
	const rightTooth, leftTooth = 2, 6
	return t.teeth[gear][rightTooth] != t.teeth[gear+1][leftTooth]
}

func (t gearTrain) rotate(directions [4]int) {
	for gear, teeth := range t.teeth {
		newTop := (len(teeth) - directions[gear]) % len(teeth)
		t.teeth[gear] = slices.Concat(teeth[newTop:], teeth[:newTop])
	}
}

func (t gearTrain) noteTeeth(phase state.Phase, when ...int) {
	state.GridOf(t.log, phase, t.teeth, func(pole byte) bool { return pole == '1' }, when...)
}

func readGearTrain(in format.Input) gearTrain {
	teeth := in.CharGrid("teeth", 4, 8, "01")
	return gearTrain{teeth, format.List(in, in.Int("K", 1, 100), func(int) gearTurn {
		turn := gearTurn{in.Int("gear", 1, 4) - 1, gearClockwise}
		if in.Choice("direction", "1", "-1") == "-1" {
			turn.direction = gearAnticlockwise
		}
		return turn
	}), in.States()}
}

var _ = add(facts{Number: 14891, Title: "톱니바퀴", Seconds: 2, MB: 512}, readGearTrain, gearTrain.score,
	trap.Ordinary("두 극이 고르게 섞인 톱니", "evenly mixed poles", buildMixedGears),
)

func buildMixedGears(d trap.Dice) []any {
	teeth := lists.Make(4, func(int) string { return d.Word("01", 8) })
	turns := lists.Make(d.Size(1, 100), func(int) []int { return []int{d.Between(1, 4), trap.Pick(d, gearClockwise, gearAnticlockwise)} })
	return []any{teeth, len(turns), turns}
}
