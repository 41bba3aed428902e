package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type switchRow struct {
	states   []int
	students []switchStudent
	log      *state.Log
}

type switchStudent struct {
	isBoy  bool
	number int
}

var (
	switchStates    = state.Of("스위치", "the switches")
	switchesFlipped = switchStates.At("%d번째 학생이 스위치를 바꾼 뒤", "after student %d has flipped switches")
)

// finalStates lets each student flip switches in turn. It costs O(switches·students).
func (r switchRow) finalStates() [][]int {
	const perLine = 20
	state.List(r.log, switchStates.AtStart(), r.states)
	for i, student := range r.students {
		if student.isBoy {
			r.flipMultiples(student.number)
		} else {
			r.flipSymmetricRange(student.number)
		}
		state.List(r.log, switchesFlipped, r.states, i+1)
	}
	return slices.Collect(slices.Chunk(r.states, perLine))
}

func (r switchRow) flipMultiples(number int) {
	for i := number - 1; i < len(r.states); i += number {
		r.states[i] = 1 - r.states[i]
	}
}

func (r switchRow) flipSymmetricRange(centre int) {
	left, right := centre-1, centre-1
	for left > 0 && right < len(r.states)-1 && r.states[left-1] == r.states[right+1] {
		left--
		right++
	}
	for i := left; i <= right; i++ {
		r.states[i] = 1 - r.states[i]
	}
}

func readSwitchRow(in format.Input) switchRow {
	count := in.Int("switches", 1, 100)
	in.EndLine()
	states := in.Ints("state", count, 0, 1)
	return switchRow{states, format.List(in, in.Int("students", 1, 100), func(int) switchStudent {
		return switchStudent{in.Int("sex", 1, 2) == 1, in.Int("number", 1, count)}
	}), in.States()}
}

var _ = add(facts{Number: 1244, Title: "스위치 켜고 끄기", Seconds: 2, MB: 128, IsByLines: true}, readSwitchRow, switchRow.finalStates,
	trap.Built("길게 대칭인 구간", "long symmetric ranges", buildSymmetricSwitches),
	trap.Narrowed("20개 안팎의 스위치", "switches that just fill a line of output, or pass it", trap.Within("switches", 19, 22)),
)

func buildSymmetricSwitches(d trap.Dice) []any {
	count := d.Size(3, 100)
	states, centre := d.Ints(count, 0, 1), d.Between(1, count-2)
	for distance := 1; distance <= min(centre, count-1-centre); distance++ {
		states[centre+distance] = states[centre-distance]
	}
	states[d.IntN(count)] = d.IntN(2)
	students := lists.Make(d.Size(1, 100), func(int) []int { return []int{d.Between(1, 2), d.Between(1, count)} })
	students[0] = []int{2, centre + 1}
	return []any{count, states, len(students), students}
}
