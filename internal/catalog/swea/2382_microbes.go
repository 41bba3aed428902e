package swea

import (
	"cmp"
	"slices"

	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

var microbeSteps = [5]grid.Cell{1: grid.Up, 2: grid.Down, 3: grid.Left, 4: grid.Right}

type microbeZone struct {
	size, hours int
	colonies    []microbeColony
	log         *state.Log
}

type microbeColony struct {
	cell, step grid.Cell
	microbes   int
	number     int // its place in the input
}

// microbesLeft plays each hour: the colonies move, those on the edge are halved, and those in one cell merge. It costs O(M·K log K).
func (z *microbeZone) microbesLeft() (left int) {
	noteMicrobeZone(z, state.Start)
	for hour := 1; hour <= z.hours; hour++ {
		z.move()
		z.halveOnEdge()
		noteColonies(z, microbesMoved, hour)
		z.merge()
		noteMicrobeZone(z, microbesMerged, hour)
	}
	for _, colony := range z.colonies {
		left += colony.microbes
	}
	return left
}

func (z *microbeZone) move() {
	for i, colony := range z.colonies {
		z.colonies[i].cell = colony.cell.Plus(colony.step)
	}
}

func (z *microbeZone) halveOnEdge() {
	for i, colony := range z.colonies {
		if colony.cell.IsOnEdge(z.size, z.size) {
			z.colonies[i] = microbeColony{colony.cell, colony.step.Reversed(), colony.microbes / 2, colony.number}
		}
	}
	z.colonies = slices.DeleteFunc(z.colonies, func(colony microbeColony) bool { return colony.microbes == 0 })
}

// merge puts the largest colony of each cell first, so that the others join it and it keeps its direction.
func (z *microbeZone) merge() {
	slices.SortFunc(z.colonies, func(a, b microbeColony) int {
		return cmp.Or(a.cell.Compare(b.cell), b.microbes-a.microbes)
	})
	var merged []microbeColony
	for i, colony := range z.colonies {
		if i == 0 || colony.cell != z.colonies[i-1].cell {
			merged = append(merged, colony)
			continue
		}
		meetingColoniesDiffer.Require(colony.microbes != z.colonies[i-1].microbes)
		merged[len(merged)-1].microbes += colony.microbes
	}
	z.colonies = merged
}

var meetingColoniesDiffer = format.Rule{KO: "한 칸에 모이는 군집은 미생물 수가 서로 달라야 합니다", EN: "colonies that meet must differ in size"}

func readMicrobeZone(in format.Input) *microbeZone {
	size, hours, count := in.Int("N", 5, 100), in.Size("M", 1, 1000), in.Int("K", 5, 1000)
	in.LeaveToSolver(meetingColoniesDiffer)
	isTaken := map[grid.Cell]bool{}
	return &microbeZone{size, hours, format.List(in, count, func(number int) microbeColony {
		cell := grid.Cell{Row: in.Int("row", 1, size-2), Col: in.Int("column", 1, size-2)}
		microbes, direction := in.Int("microbes", 1, 10_000), in.Int("direction", 1, 4)
		in.Promise(!isTaken[cell], "군집의 처음 위치는 모두 달라야 합니다", "the colonies must start in different cells")
		isTaken[cell] = true
		return microbeColony{cell, microbeSteps[direction], microbes, number}
	}), in.States()}
}

var _ = add(facts{
	Number: 2382, Title: "미생물 격리", ID: "AV597vbqAH0DFAVl",
	Seconds: limits{CPP: 5, Java: 5, Python: 25}, AreLimitsAssumed: true,
	Many: define.Tests{Count: 50},
}, readMicrobeZone, (*microbeZone).microbesLeft,
	trap.Ordinary("흩어져 있는 군집", "scattered colonies", buildScatteredColonies),
	trap.Built("셋 이상이 한 칸에 모이는 군집", "three or more colonies that meet", buildMeetingColonies),
)

func buildScatteredColonies(d trap.Dice) []any {
	size, most := d.SlowSize(5, 15, 100), trap.Pick(d, 20, 10_000, 10_000)
	inner := size - 2
	count := d.SlowSize(5, min(40, inner*inner), min(1000, inner*inner))
	most = min(10_000, max(most, 10*count))
	places := d.Cells(inner, inner, count)
	return []any{[]int{size, d.SlowSize(1, 30, 1000), count}, lists.Make(count, func(i int) []int {
		return []int{1 + places[i].Row, 1 + places[i].Col, d.Between(1, most), d.Between(1, 4)}
	})}
}

// buildMeetingColonies has sizes so alike that two together outweigh the largest. The fifth colony starts in the meeting cell.
func buildMeetingColonies(d trap.Dice) []any {
	size := d.SlowSize(5, 15, 100)
	meeting, least := grid.Cell{Row: d.Between(2, size-3), Col: d.Between(2, size-3)}, d.Value(1, 9990)
	colonies := [][]int{{meeting.Row, meeting.Col, d.Value(1, 10_000), d.Between(1, 4)}}
	for i, extra := range d.Perm(10)[:4] {
		start := meeting.Plus(microbeSteps[i+1].Reversed())
		colonies = append(colonies, []int{start.Row, start.Col, least + extra, trap.Pick(d, i+1, i+1, i+1, d.Between(1, 4))})
	}
	return []any{[]int{size, d.Between(2, 2*size), len(colonies)}, trap.Shuffled(d, colonies)}
}
