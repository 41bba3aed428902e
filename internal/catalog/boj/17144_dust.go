package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const purifier = -1

type dustyRoom struct {
	dust    grid.Grid[int]
	seconds int
	upper   grid.Cell // the purifier's upper half
	log     *state.Log
}

var (
	roomDust    = state.Of("방의 먼지", "the dust in the room")
	dustAtStart = roomDust.AtStart()
	dustSpread  = roomDust.At("%d초, 먼지가 퍼진 뒤", "second %d, after the dust has spread")
	dustBlown   = roomDust.At("%d초, 공기청정기가 작동한 뒤", "second %d, after the purifier has run")
)

// dustLeft plays each second: the dust spreads, and then the purifier blows it along two loops. It costs O(T·R·C).
func (r dustyRoom) dustLeft() int {
	state.Grid(r.log, dustAtStart, r.dust)
	for second := 1; second <= r.seconds; second++ {
		r.spread()
		state.Grid(r.log, dustSpread, r.dust, second)
		r.purify()
		state.Grid(r.log, dustBlown, r.dust, second)
	}
	return grid.Sum(r.dust) - 2*purifier
}

// spread reads from a copy, because all cells spread at once.
func (r dustyRoom) spread() {
	for cell, amount := range r.dust.Clone().All() {
		for next := range r.dust.Neighbours(cell) {
			if amount > 0 && r.dust.At(next) != purifier {
				r.dust[next.Row][next.Col] += amount / 5
				r.dust[cell.Row][cell.Col] -= amount / 5
			}
		}
	}
}

func (r dustyRoom) purify() {
	r.blow(r.upper, grid.Up)
	r.blow(r.upper.Plus(grid.Down), grid.Down)
}

// blow follows the wind from one half of the purifier: to the right wall, outwards, to the left wall and back in.
func (r dustyRoom) blow(half, outwards grid.Cell) {
	cell, carried := half, 0
	for _, step := range []grid.Cell{grid.Right, outwards, grid.Left, outwards.Reversed()} {
		for next := cell.Plus(step); r.dust.Has(next) && next != half; next = cell.Plus(step) {
			cell = next
			r.dust[cell.Row][cell.Col], carried = carried, r.dust.At(cell)
		}
	}
}

func readDustyRoom(in format.Input) dustyRoom {
	rows, cols, seconds := in.Int("R", 6, 50), in.Int("C", 6, 50), in.Size("T", 1, 1000)
	dust := in.Grid("A", rows, cols, purifier, 1000, format.Cells(purifier, 2, 2))
	halves := grid.Find(dust, purifier)
	upper, lower := halves[0], halves[1]
	in.Promise(upper.Col == 0 && lower == upper.Plus(grid.Down) && upper.Row >= 2 && lower.Row < rows-2,
		"-1 두 칸은 첫 열에 위아래로 붙어 있고, 그 위와 아래에 두 행 이상씩 있어야 합니다",
		"the two -1 must be one above the other in the first column, with at least two rows above them and two below")
	return dustyRoom{dust, seconds, upper, in.States()}
}

var _ = add(facts{Number: 17144, Title: "미세먼지 안녕!", Seconds: 1, MB: 512}, readDustyRoom, dustyRoom.dustLeft,
	trap.Ordinary("먼지가 가득한 방", "rooms full of dust", buildDustyRoom(1)),
	trap.Built("먼지가 드문 방", "rooms with dust in few cells", buildDustyRoom(8)),
)

func buildDustyRoom(dustyOneIn int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols, most := d.SlowSize(6, 14, 50), d.SlowSize(6, 14, 50), trap.Pick(d, 9, 50, 1000)
		dust := grid.Make(rows, cols, func(grid.Cell) int {
			if d.OneIn(dustyOneIn) {
				return d.Between(0, most)
			}
			return 0
		})
		upper := d.Between(2, rows-4)
		dust[upper][0], dust[upper+1][0] = purifier, purifier
		return []any{[]int{rows, cols, d.Size(1, 1000)}, dust}
	}
}
