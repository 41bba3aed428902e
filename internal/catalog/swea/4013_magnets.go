package swea

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

// A magnet's teeth are counted clockwise from the top.
const magnetRightTooth, magnetLeftTooth, magnetTeeth = 2, 6, 8

type magnetRow struct {
	poles grid.Grid[int] // a row for each magnet
	turns []magnetTurn
	log   *state.Log
}

// magnetTurn has the direction 1 for clockwise, and -1 for anticlockwise.
type magnetTurn struct{ magnet, direction int }

var (
	magnetPoles   = state.Of("자석의 자성", "the poles of the magnets")
	magnetsChosen = state.Of("각 자석이 도는 방향", "the way that each magnet turns").At("%d번째 회전, 돌 자석을 정한 뒤", "turn %d, once it is known which magnets move")
	magnetsTurned = magnetPoles.At("%d번째 회전 뒤", "after turn %d")
)

// finalScore finds all the magnets that a turn drags along before it moves any of them. It costs O(K).
func (r magnetRow) finalScore() int {
	state.Grid(r.log, magnetPoles.AtStart(), r.poles)
	for i, turn := range r.turns {
		directions := r.directionsAfter(turn)
		state.List(r.log, magnetsChosen, directions[:], i+1)
		r.rotate(directions)
		state.Grid(r.log, magnetsTurned, r.poles, i+1)
	}
	return r.score()
}

func (r magnetRow) directionsAfter(turn magnetTurn) (directions [4]int) {
	directions[turn.magnet] = turn.direction
	for left := turn.magnet - 1; left >= 0 && r.attractsNext(left); left-- {
		directions[left] = -directions[left+1]
	}
	for right := turn.magnet + 1; right < len(r.poles) && r.attractsNext(right-1); right++ {
		directions[right] = -directions[right-1]
	}
	return directions
}

func (r magnetRow) attractsNext(magnet int) bool {
	return r.poles[magnet][magnetRightTooth] != r.poles[magnet+1][magnetLeftTooth]
}

func (r magnetRow) rotate(directions [4]int) {
	for magnet, teeth := range r.poles {
		newTop := (magnetTeeth - directions[magnet]) % magnetTeeth
		r.poles[magnet] = slices.Concat(teeth[newTop:], teeth[:newTop])
	}
}

func (r magnetRow) score() (score int) {
	for magnet, teeth := range r.poles {
		score += teeth[0] << magnet
	}
	return score
}

func readMagnetRow(in format.Input) magnetRow {
	count := in.Int("K", 1, 20)
	return magnetRow{in.Grid("pole", 4, magnetTeeth, 0, 1), format.List(in, count, func(int) magnetTurn {
		turn := magnetTurn{in.Int("magnet", 1, 4) - 1, 1}
		if in.Choice("direction", "1", "-1") == "-1" {
			turn.direction = -1
		}
		return turn
	}), in.States()}
}

var _ = add(facts{
	Number: 4013, Title: "특이한 자석", ID: "AWIeV9sKkcoDFAVH",
	Seconds: limits{CPP: 3, Java: 3, Python: 15}, AreLimitsAssumed: true,
	Many: define.Tests{Count: 50},
}, readMagnetRow, magnetRow.finalScore,
	trap.Built("한쪽으로만 계속 도는 자석", "a magnet that keeps turning one way", buildSpinningMagnet),
)

func buildSpinningMagnet(d trap.Dice) []any {
	count, turn := d.Between(8, 20), []int{d.Between(1, 4), trap.Pick(d, 1, -1)}
	return []any{count, d.Grid(4, magnetTeeth, 0, 1), slices.Repeat([][]int{turn}, count)}
}
