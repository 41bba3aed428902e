package swea

import (
	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

var (
	chargingSteps  = [5]grid.Cell{1: grid.Up, 2: grid.Right, 3: grid.Down, 4: grid.Left}
	chargingStarts = [2]grid.Cell{{Row: 1, Col: 1}, {Row: 10, Col: 10}}
)

type chargingWalk struct {
	moves    [2][]int
	chargers []wirelessCharger
	users    [2]grid.Cell
	charged  int
	log      *state.Log
}

type wirelessCharger struct {
	cell         grid.Cell
	reach, power int
}

var (
	chargingUserA   = state.Of("사용자 A", "user A")
	chargingUserB   = state.Of("사용자 B", "user B")
	chargingTotal   = state.Of("충전량의 합", "the total charge")
	chargingMoved   = state.At("%d초, 이동한 뒤", "second %d, after the move")
	chargingCharged = chargingTotal.At("%d초, 충전한 뒤", "second %d, after charging")
)

// mostCharge lets the users charge where they start, and after each move. It costs O(M·A²).
func (w *chargingWalk) mostCharge() int {
	w.charge()
	state.Number(w.log, chargingCharged, w.charged, 0)
	for second := range w.moves[0] {
		w.move(second)
		state.Position(w.log, chargingUserA.In(chargingMoved), w.users[0].Plus(grid.UpLeft), second+1)
		state.Position(w.log, chargingUserB.In(chargingMoved), w.users[1].Plus(grid.UpLeft), second+1)
		w.charge()
		state.Number(w.log, chargingCharged, w.charged, second+1)
	}
	return w.charged
}

func (w *chargingWalk) move(second int) {
	for user, moves := range w.moves {
		w.users[user] = w.users[user].Plus(chargingSteps[moves[second]])
	}
}

// charge tries each charger for each user. One that they share gives its power only once.
func (w *chargingWalk) charge() {
	best := 0
	for _, first := range w.chargers {
		for _, second := range w.chargers {
			a, b := first.powerAt(w.users[0]), second.powerAt(w.users[1])
			if first == second {
				best = max(best, a, b)
			} else {
				best = max(best, a+b)
			}
		}
	}
	w.charged += best
}

func (c wirelessCharger) powerAt(cell grid.Cell) int {
	if c.cell.Distance(cell) > c.reach {
		return 0
	}
	return c.power
}

func isOnChargingMap(cell grid.Cell) bool {
	return min(cell.Row, cell.Col) >= 1 && max(cell.Row, cell.Col) <= 10
}

func readChargingWalk(in format.Input) *chargingWalk {
	seconds, count := in.Int("M", 20, 100), in.Int("A", 1, 8)
	in.EndLine()
	walk := &chargingWalk{users: chargingStarts, log: in.States()}
	for user, cell := range chargingStarts {
		walk.moves[user] = in.Ints("move", seconds, 0, 4)
		for _, move := range walk.moves[user] {
			cell = cell.Plus(chargingSteps[move])
			in.Promise(isOnChargingMap(cell), "사용자는 지도 밖으로 나가지 않아야 합니다", "the users must stay on the map")
		}
	}
	isTaken := map[grid.Cell]bool{}
	walk.chargers = format.List(in, count, func(int) wirelessCharger {
		charger := wirelessCharger{grid.Cell{Col: in.Int("X", 1, 10), Row: in.Int("Y", 1, 10)}, in.Int("C", 1, 4), in.Int("P", 10, 500)}
		in.Promise(charger.power%2 == 0, "P는 짝수여야 합니다", "P must be even")
		in.Promise(!isTaken[charger.cell], "충전기의 위치는 모두 달라야 합니다", "the chargers must be in different cells")
		isTaken[charger.cell] = true
		return charger
	})
	return walk
}

var _ = add(facts{
	Number: 5644, Title: "무선 충전", ID: "AWXRDL1aeugDFAUo",
	Seconds: limits{CPP: 3, Java: 3, Python: 15}, AreLimitsAssumed: true,
	Many: define.Tests{Count: 50},
}, readChargingWalk, (*chargingWalk).mostCharge,
	trap.Ordinary("성능이 제각각인 충전기", "chargers of any power", buildChargingWalk(1, 500)),
	trap.Built("범위가 겹치고 성능이 같은 충전기", "overlapping chargers of equal power", buildChargingWalk(3, 14)),
)

func buildChargingWalk(leastReach, mostPower int) trap.Builder {
	return func(d trap.Dice) []any {
		seconds, count := d.Size(20, 100), d.Between(1, 8)
		places := d.Cells(10, 10, count)
		chargers := lists.Make(count, func(i int) []int {
			return []int{1 + places[i].Col, 1 + places[i].Row, d.Between(leastReach, 4), 2 * d.Between(5, mostPower/2)}
		})
		goal := grid.Cell{Row: d.Between(1, 10), Col: d.Between(1, 10)}
		return []any{[]int{seconds, count}, drawMovesTowards(d, chargingStarts[0], goal, seconds), drawMovesTowards(d, chargingStarts[1], goal, seconds), chargers}
	}
}

// drawMovesTowards seldom steps away from a goal, since users who only wander hardly ever meet.
func drawMovesTowards(d trap.Dice, cell, goal grid.Cell, count int) (moves []int) {
	for len(moves) < count {
		move := d.Between(0, 4)
		if next := cell.Plus(chargingSteps[move]); isOnChargingMap(next) && (next.Distance(goal) < cell.Distance(goal) || d.OneIn(4)) {
			cell, moves = next, append(moves, move)
		}
	}
	return moves
}
