package swea

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const chipEmpty, chipCore, chipWire = 0, 1, 2

type processor struct {
	cells grid.Grid[int]
	best  coreWiring
	log   *state.Log
}

type coreWiring struct{ connected, length int }

var (
	chipCells = state.Of("프로세서(전선은 2)", "the processor, with 2 for a wire")
	chipTaken = state.Of("코어나 전선이 있는 칸", "the cells with a core or a wire")
	chipWired = state.InBranch("(%d, %d)의 코어만 %s으로 연결한 뒤", "with only the core at (%d, %d) wired, going %s")
)

// shortestWiring gives each inner core a wire in each free direction, or none. It gives up a wiring
// that can no longer connect as many cores as the best so far. It costs O(5^cores·N) at most.
func (p *processor) shortestWiring() int {
	inner := slices.DeleteFunc(grid.Find(p.cells, chipCore), func(core grid.Cell) bool {
		return core.IsOnEdge(p.cells.Size())
	})
	p.noteFirstWires(inner)
	p.connect(inner, coreWiring{})
	return p.best.length
}

func (p *processor) connect(cores []grid.Cell, soFar coreWiring) {
	if soFar.isBetterThan(p.best) {
		p.best = soFar
	}
	atBest := coreWiring{soFar.connected + len(cores), soFar.length}
	if !atBest.isBetterThan(p.best) {
		return
	}
	for _, step := range grid.Sides {
		if p.isFreeToEdge(cores[0], step) {
			length := p.fillToEdge(cores[0], step, chipWire)
			p.connect(cores[1:], coreWiring{soFar.connected + 1, soFar.length + length})
			p.fillToEdge(cores[0], step, chipEmpty)
		}
	}
	p.connect(cores[1:], soFar)
}

func (w coreWiring) isBetterThan(other coreWiring) bool {
	return w.connected > other.connected || w.connected == other.connected && w.length < other.length
}

func (p *processor) isFreeToEdge(core, step grid.Cell) bool {
	for cell := core.Plus(step); p.cells.Has(cell); cell = cell.Plus(step) {
		if p.cells.At(cell) != chipEmpty {
			return false
		}
	}
	return true
}

func (p *processor) fillToEdge(core, step grid.Cell, value int) (length int) {
	for cell := core.Plus(step); p.cells.Has(cell); cell = cell.Plus(step) {
		p.cells.Set(cell, value)
		length++
	}
	return length
}

// noteFirstWires has each wire of the first inner core, with which a search begins.
func (p *processor) noteFirstWires(inner []grid.Cell) {
	if !p.log.IsOpen() || len(inner) == 0 {
		return
	}
	p.noteCells(state.Start)
	for _, step := range grid.Sides {
		if core := inner[0]; p.isFreeToEdge(core, step) {
			p.fillToEdge(core, step, chipWire)
			p.noteCells(chipWired.With(state.SideNames(step)), core.Row+1, core.Col+1)
			p.fillToEdge(core, step, chipEmpty)
		}
	}
}

func (p *processor) noteCells(now state.Moment, when ...int) {
	state.Grid(p.log, chipCells.In(now), p.cells, when...)
	state.GridOf(p.log, chipTaken.In(now), p.cells, func(cell int) bool { return cell != chipEmpty }, when...)
}

func readProcessor(in format.Input) *processor {
	size := in.Int("N", 7, 12)
	return &processor{cells: in.Grid("cell", size, size, chipEmpty, chipCore, format.Cells(chipCore, 1, 12)), log: in.States()}
}

var _ = add(facts{
	Number: 1767, Title: "프로세서 연결하기", ID: "AV4suNtaXFEDFAUf",
	Seconds: limits{CPP: 2, Java: 4, Python: 8},
	Many:    define.Tests{Count: 60},
}, readProcessor, (*processor).shortestWiring,
	trap.Ordinary("흩어져 있는 코어", "scattered cores", buildScatteredCores),
	trap.Built("서로 길을 막는 코어", "cores in each other's way", buildCrowdedCores),
)

func buildScatteredCores(d trap.Dice) []any {
	size := d.Size(7, 12)
	cells := grid.New[int](size, size)
	for _, core := range d.Cells(size, size, d.SlowSize(1, 6, 12)) {
		cells.Set(core, chipCore)
	}
	return []any{size, cells}
}

// buildCrowdedCores puts a core in three or four directions from one, and a few more anywhere.
func buildCrowdedCores(d trap.Dice) []any {
	size := d.Size(7, 12)
	cells, middle := grid.New[int](size, size), grid.Cell{Row: d.Between(1, size-2), Col: d.Between(1, size-2)}
	cells.Set(middle, chipCore)
	for _, side := range d.Perm(4)[:d.Between(3, 4)] {
		blocker := middle.Plus(grid.Sides[side].Times(d.Between(1, size)))
		cells[min(max(0, blocker.Row), size-1)][min(max(0, blocker.Col), size-1)] = chipCore
	}
	for range d.SlowSize(1, 4, 7) {
		cells[d.IntN(size)][d.IntN(size)] = chipCore
	}
	return []any{size, cells}
}
