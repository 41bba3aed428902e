package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

// riggedLadder has a row for each height, and a column for each gap between two lines.
type riggedLadder struct {
	hasRung grid.Grid[bool]
	log     *state.Log
}

// fewestRungs tries every way to add no rung, then one, two and three. It costs O((N·H)⁴) at worst, and mostly far less.
func (l riggedLadder) fewestRungs() int {
	noteLadder(l)
	for count := range 4 {
		if l.canMend(count, 0) {
			return count
		}
	}
	return -1
}

// canMend adds rungs from a place on, counted row by row. A new rung swaps the ends of just two lines,
// so it gives up when too many are wrong.
func (l riggedLadder) canMend(rungsLeft, from int) bool {
	wrong := l.wrongLines()
	if wrong == 0 || wrong > 2*rungsLeft {
		return wrong == 0
	}
	rows, gaps := l.hasRung.Size()
	for place := from; place < rows*gaps; place++ {
		rung := grid.Cell{Row: place / gaps, Col: place % gaps}
		if !l.hasRoomFor(rung) {
			continue
		}
		l.hasRung.Set(rung, true)
		isMended := l.canMend(rungsLeft-1, place+1)
		l.hasRung.Set(rung, false)
		if isMended {
			return true
		}
	}
	return false
}

func (l riggedLadder) wrongLines() (wrong int) {
	// starts says where the player who is now on each line began. It has all ten lines that a ladder may have.
	// Those that this ladder lacks are never swapped, so they are never wrong.
	starts := [...]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	for _, row := range l.hasRung {
		for gap, hasRung := range row {
			if hasRung {
				starts[gap], starts[gap+1] = starts[gap+1], starts[gap]
			}
		}
	}
	for line, start := range starts {
		if start != line {
			wrong++
		}
	}
	return wrong
}

func (l riggedLadder) hasRoomFor(rung grid.Cell) bool {
	row := l.hasRung[rung.Row]
	return !slices.Contains(row[max(0, rung.Col-1):min(len(row), rung.Col+2)], true)
}

func readRiggedLadder(in format.Input) riggedLadder {
	lines := in.Int("N", 2, 10)
	count, height := in.Int("M", 0, (lines-1)*30), in.Int("H", 1, 30)
	ladder := riggedLadder{grid.New[bool](height, lines-1), in.States()}
	format.List(in, count, func(int) grid.Cell {
		rung := grid.Cell{Row: in.Int("a", 1, height) - 1, Col: in.Int("b", 1, lines-1) - 1}
		in.Promise(ladder.hasRoomFor(rung), "가로선은 서로 겹치거나 이어지면 안 됩니다", "no two rungs may be in one place, or touch")
		ladder.hasRung.Set(rung, true)
		return rung
	})
	return ladder
}

var _ = add(facts{Number: 15684, Title: "사다리 조작", Seconds: 2, MB: 512}, readRiggedLadder, riggedLadder.fewestRungs,
	trap.Ordinary("가로선 몇 개만 더하면 되는 사다리", "right ladders that have lost a few rungs", buildNearlyRightLadder),
	trap.Built("가로선을 아무 데나 놓은 사다리", "ladders with rungs anywhere", buildAnyLadder),
	trap.Built("가로선을 놓을 자리가 거의 없는 사다리", "ladders with hardly any room for a rung", buildCrowdedLadder),
)

func buildAnyLadder(d trap.Dice) []any {
	ladder := riggedLadder{hasRung: grid.New[bool](d.SlowSize(1, 6, 30), d.SlowSize(1, 4, 9))}
	ladder.scatterRungs(d, len(ladder.hasRung))
	return ladder.written(d, 0)
}

// buildCrowdedLadder has a rung in each row, so that most new ones would touch another.
func buildCrowdedLadder(d trap.Dice) []any {
	gaps := d.Between(2, 3)
	ladder := riggedLadder{hasRung: grid.New[bool](d.SlowSize(4, 10, 30), gaps)}
	for _, row := range ladder.hasRung {
		row[d.IntN(gaps)] = true
	}
	return ladder.written(d, d.IntN(3))
}

// buildNearlyRightLadder mirrors the upper rows, which undoes them. Between the halves it may put
// six rungs that undo each other although each of their two gaps has an odd number.
func buildNearlyRightLadder(d trap.Dice) []any {
	height, gaps := d.SlowSize(2, 6, 30), d.SlowSize(1, 4, 9)
	ladder, half := riggedLadder{hasRung: grid.New[bool](height, gaps)}, height/2
	if height >= 6 && gaps >= 2 && d.OneIn(2) {
		half -= 3
		gap := d.IntN(gaps - 1)
		for i := range 6 {
			ladder.hasRung[half+i][gap+i%2] = true
		}
	}
	ladder.scatterRungs(d, half)
	for row := range half {
		copy(ladder.hasRung[height-1-row], ladder.hasRung[row])
	}
	return ladder.written(d, d.Between(0, 4))
}

func (l riggedLadder) scatterRungs(d trap.Dice, rows int) {
	gaps := len(l.hasRung[0])
	for range trap.Pick(d, d.Between(rows, 2*rows*gaps), min(rows, d.Between(3, 8))) {
		if rung := (grid.Cell{Row: d.IntN(rows), Col: d.IntN(gaps)}); l.hasRoomFor(rung) {
			l.hasRung.Set(rung, true)
		}
	}
}

func (l riggedLadder) written(d trap.Dice, leftOut int) []any {
	height, gaps := l.hasRung.Size()
	rungs := trap.Shuffled(d, grid.Find(l.hasRung, true))
	rungs = rungs[min(leftOut, len(rungs)):]
	return []any{[]int{gaps + 1, len(rungs), height}, lists.Make(len(rungs), func(i int) []int { return []int{rungs[i].Row + 1, rungs[i].Col + 1} })}
}
