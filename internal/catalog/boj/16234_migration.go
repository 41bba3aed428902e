package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/numbers"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type migration struct {
	people            grid.Grid[int]
	leastGap, mostGap int
	log               *state.Log
}

var (
	migrationPeople = state.Of("나라별 인구", "the people of each country")
	migrationShared = migrationPeople.At("%d일째, 인구가 이동한 뒤", "day %d, after the people have moved")
)

// days plays each day: open borders join countries into unions, and each union shares its people. A day costs O(N²).
func (m migration) days() (days int) {
	state.Grid(m.log, migrationPeople.AtStart(), m.people)
	for unions := m.unions(); len(unions) > 0; unions = m.unions() {
		m.share(unions)
		days++
		state.Grid(m.log, migrationShared, m.people, days)
		migrationEnds.Require(days <= 2000)
	}
	return days
}

func (m migration) unions() [][]grid.Cell {
	return slices.DeleteFunc(grid.Regions(m.people, m.isOpen), func(union []grid.Cell) bool { return len(union) == 1 })
}

func (m migration) isOpen(people, neighbours int) bool {
	gap := numbers.Abs(people - neighbours)
	return m.leastGap <= gap && gap <= m.mostGap
}

func (m migration) share(unions [][]grid.Cell) {
	for _, union := range unions {
		total := 0
		for _, country := range union {
			total += m.people.At(country)
		}
		for _, country := range union {
			m.people.Set(country, total/len(union))
		}
	}
}

var migrationEnds = format.Rule{KO: "인구 이동은 2,000일 안에 끝나야 합니다", EN: "people must move on at most 2,000 days"}

func readMigration(in format.Input) migration {
	size, leastGap := in.Int("N", 1, 50), in.Int("L", 1, 100)
	mostGap := in.Int("R", leastGap, 100)
	in.LeaveToSolver(migrationEnds)
	return migration{in.Grid("A", size, size, 0, 100), leastGap, mostGap, in.States()}
}

var _ = add(facts{Number: 16234, Title: "인구 이동", Seconds: 2, MB: 512}, readMigration, migration.days,
	trap.Ordinary("여러 날 이어지는 이동", "moves that go on for days", buildMigration),
	trap.Built("하루에 한 칸씩 번지는 이동", "moves that spread by one country a day", buildSlowMigration),
)

// buildMigration mostly opens some borders but not all, so that one day's moves open others.
func buildMigration(d trap.Dice) []any {
	size, most := min(50, d.SlowSize(1, 10, 50)+d.IntN(3)), trap.Pick(d, 5, 20, 100, 100)
	leastGap := d.Value(1, most/4)
	mostGap := leastGap + d.Between(most/10, most/2)
	if d.OneIn(6) {
		leastGap = d.Value(1, 100)
		mostGap = d.Value(leastGap, 100)
	}
	return []any{[]int{size, leastGap, mostGap}, d.Grid(size, size, 0, most)}
}

// buildSlowMigration gives most countries the same number of people, up to a third of them a random number, and one a person fewer.
// The average is rounded down, so that country's neighbours lose one too.
func buildSlowMigration(d trap.Dice) []any {
	size, usual := d.SlowSize(2, 10, 50), d.Value(1, 100)
	people := grid.Filled(size, size, usual)
	for range d.IntN(size * size / 3) {
		people[d.IntN(size)][d.IntN(size)] = d.Between(0, 100)
	}
	people[d.IntN(size)][d.IntN(size)] = usual - 1
	return []any{[]int{size, 1, d.Between(1, 5)}, people}
}
