package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type districtCity struct {
	people grid.Grid[int]
	log    *state.Log
}

// middleDistrict is a tilted rectangle. From its top corner, one side goes down to the left and one down to the right.
type middleDistrict struct {
	top         grid.Cell
	left, right int // the lengths of those sides
}

var (
	districtPeople  = state.Of("구역별 인구", "the people in each cell")
	districtNumbers = state.Of("구역이 속한 선거구", "the district of each cell")
	districtTotals  = state.Of("선거구별 인구", "the people in each district")
	districtsDrawn  = state.InBranch("x=%d, y=%d, d1=%d, d2=%d일 때", "with x=%d, y=%d, d1=%d and d2=%d")
)

// leastGap tries every middle district that fits into the city. It costs O(N⁶).
func (c districtCity) leastGap() int {
	state.Grid(c.log, districtPeople.AtStart(), c.people)
	size, least := len(c.people), grid.Sum(c.people)
	for top := range c.people.All() {
		for left := 1; left <= top.Col; left++ {
			for right := 1; top.Col+right < size && top.Row+left+right < size; right++ {
				middle := middleDistrict{top, left, right}
				totals := middle.totals(c.people)
				if gap := slices.Max(totals) - slices.Min(totals); gap < least {
					least = gap
					c.noteDistricts(middle, totals)
				}
			}
		}
	}
	return least
}

// noteDistricts is for each division that is better than all before it.
func (c districtCity) noteDistricts(m middleDistrict, totals []int) {
	if !c.log.IsOpen() {
		return
	}
	size, when := len(c.people), []int{m.top.Row + 1, m.top.Col + 1, m.left, m.right}
	numbers := grid.Make(size, size, func(cell grid.Cell) int { return m.districtAt(cell.Row-m.top.Row, cell.Col-m.top.Col) })
	state.Grid(c.log, districtNumbers.In(districtsDrawn), numbers, when...)
	state.List(c.log, districtTotals.In(districtsDrawn), totals, when...)
}

func (m middleDistrict) totals(people grid.Grid[int]) []int {
	totals := make([]int, 5)
	for cell, count := range people.All() {
		totals[m.districtAt(cell.Row-m.top.Row, cell.Col-m.top.Col)-1] += count
	}
	return totals
}

// districtAt takes a cell by how far it is below the top corner, and to the right of it.
// The sum of the two is the same all along one diagonal, and their difference along the other.
func (m middleDistrict) districtAt(down, across int) int {
	bottomAcross := m.right - m.left
	switch {
	case down+across < 0 && down < m.left && across <= 0:
		return 1
	case down-across < 0 && down <= m.right && across > 0:
		return 2
	case down-across > 2*m.left && down >= m.left && across < bottomAcross:
		return 3
	case down+across > 2*m.right && down > m.right && across >= bottomAcross:
		return 4
	}
	return 5
}

func readDistrictCity(in format.Input) districtCity {
	size := in.Int("N", 5, 20)
	return districtCity{in.Grid("A", size, size, 1, 100), in.States()}
}

var _ = add(facts{Number: 17779, Title: "게리맨더링 2", Seconds: 1, MB: 512}, readDistrictCity, districtCity.leastGap,
	trap.SlowBeyond(trap.Within("N", 5, 8)),
	trap.Built("인구가 한쪽에 몰린 도시", "cities whose people crowd into one part", buildLopsidedCity),
)

// buildLopsidedCity makes the best middle district a small or narrow one, often at an edge.
func buildLopsidedCity(d trap.Dice) []any {
	size := d.SlowSize(5, 8, 20)
	people := d.Grid(size, size, 1, 3)
	rows, cols := d.Between(3, size), d.Between(3, size)
	for row := range rows {
		copy(people[row], d.Ints(cols, 60, 100))
	}
	for range d.IntN(4) {
		people = people.Clockwise()
	}
	return []any{size, people}
}
