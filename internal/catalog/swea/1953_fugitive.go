package swea

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const noTunnel, crossTunnel = 0, 1

// tunnelOpenings has the sides on which each kind of tunnel is open.
var tunnelOpenings = [8][]grid.Cell{
	1: {grid.Up, grid.Down, grid.Left, grid.Right},
	2: {grid.Up, grid.Down},
	3: {grid.Left, grid.Right},
	4: {grid.Up, grid.Right},
	5: {grid.Down, grid.Right},
	6: {grid.Down, grid.Left},
	7: {grid.Up, grid.Left},
}

type manhunt struct {
	tunnels   grid.Grid[int]
	hours     int
	reachedAt grid.Grid[int] // the hour, or 0
	newest    []grid.Cell    // reached in the last hour
	log       *state.Log
}

var (
	manhuntTunnels = state.Of("터널", "the tunnels")
	manhuntReached = state.Of("갈 수 있는 칸", "the cells that have been reached")
	manhuntHours   = state.Of("각 칸에 처음 닿는 시간", "the hour in which each cell is first reached")
	manhuntCount   = state.Of("갈 수 있는 칸의 수", "the count of cells reached")
	manhuntSpread  = state.At("%d시간이 지난 뒤", "after hour %d")
)

// hidingPlaces searches breadth first, one step in each hour. The first hour only leads to the manhole. It costs O(N·M).
func (m *manhunt) hidingPlaces() int {
	state.Grid(m.log, manhuntTunnels.AtStart(), m.tunnels)
	m.reachedAt.Set(m.newest[0], 1)
	places := 1
	m.noteHour(1, places)
	for hour := 2; hour <= m.hours; hour++ {
		m.spread(hour)
		places += len(m.newest)
		m.noteHour(hour, places)
	}
	return places
}

func (m *manhunt) spread(hour int) {
	var reached []grid.Cell
	for _, cell := range m.newest {
		for _, step := range tunnelOpenings[m.tunnels.At(cell)] {
			if next := cell.Plus(step); m.isOpen(next, step.Reversed()) && m.reachedAt.At(next) == 0 {
				m.reachedAt.Set(next, hour)
				reached = append(reached, next)
			}
		}
	}
	m.newest = reached
}

func (m *manhunt) isOpen(cell, side grid.Cell) bool {
	return m.tunnels.Has(cell) && slices.Contains(tunnelOpenings[m.tunnels.At(cell)], side)
}

func (m *manhunt) noteHour(hour, places int) {
	state.GridOf(m.log, manhuntReached.In(manhuntSpread), m.reachedAt, func(at int) bool { return at > 0 }, hour)
	state.Grid(m.log, manhuntHours.In(manhuntSpread), m.reachedAt, hour)
	state.Number(m.log, manhuntCount.In(manhuntSpread), places, hour)
}

func readManhunt(in format.Input) *manhunt {
	rows, cols := in.Int("N", 5, 50), in.Int("M", 5, 50)
	manhole := grid.Cell{Row: in.Int("R", 0, rows-1), Col: in.Int("C", 0, cols-1)}
	hours := in.Int("L", 1, 20)
	tunnels := in.Grid("tunnel", rows, cols, noTunnel, 7)
	in.Promise(tunnels.At(manhole) != noTunnel, "맨홀 자리에는 터널이 있어야 합니다", "the manhole must be on a tunnel")
	return &manhunt{tunnels, hours, grid.New[int](rows, cols), []grid.Cell{manhole}, in.States()}
}

var _ = add(facts{
	Number: 1953, Title: "탈주범 검거", ID: "AV5PpLlKAQ4DFAUq",
	Seconds: limits{CPP: 3, Java: 3, Python: 15},
	Many:    define.Tests{Count: 50},
}, readManhunt, (*manhunt).hidingPlaces,
	trap.Ordinary("온갖 모양의 터널", "tunnels of every kind", buildManhunt(3)),
	trap.Built("갈림길이 많은 터널", "tunnels with many crossings", buildManhunt(7)),
)

func buildManhunt(crossingsInTen int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols := d.Size(5, 50), d.Size(5, 50)
		tunnels := d.Grid(rows, cols, noTunnel, 7)
		for cell := range tunnels.All() {
			if d.IntN(10) < crossingsInTen {
				tunnels.Set(cell, crossTunnel)
			}
		}
		return []any{[]int{rows, cols, d.IntN(rows), d.IntN(cols), d.Between(1, 20)}, tunnels}
	}
}
