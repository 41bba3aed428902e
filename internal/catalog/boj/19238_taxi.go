package boj

import (
	"cmp"
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const taxiRoad, taxiWall = 0, 1

type taxiDay struct {
	city    grid.Grid[int]
	taxi    grid.Cell
	fuel    int
	waiting []taxiRide
	log     *state.Log
}

type taxiRide struct{ from, to grid.Cell }

var (
	taxiItself    = state.Of("택시", "the taxi")
	taxiFuel      = state.Of("연료", "the fuel")
	taxiWaiting   = state.Of("남은 승객의 수", "the count of passengers left")
	taxiDistances = state.Of("택시에서 각 칸까지의 거리", "the distances from the taxi")
	taxiSearched  = taxiDistances.At("%d번째 운행, 태울 승객을 찾을 때", "ride %d, in the search for a passenger")
	taxiRouted    = taxiDistances.At("%d번째 운행, 목적지로 가는 길을 찾을 때", "ride %d, in the search for the goal")
	taxiFetched   = state.At("%d번째 운행, 승객을 태운 뒤", "ride %d, after the passenger has been fetched")
	taxiDelivered = state.At("%d번째 운행, 승객을 내려 주고 연료를 채운 뒤", "ride %d, after the passenger has arrived and the fuel has been added")
)

// fuelLeft plays each ride: the taxi fetches the nearest passenger, and takes them to their goal.
// Each of the two is a breadth-first search, so it costs O(M·N²).
func (t *taxiDay) fuelLeft() int {
	t.noteTaxi(state.Start)
	for number := 1; len(t.waiting) > 0; number++ {
		ride, isFetched := t.fetch(number)
		if !isFetched {
			return -1
		}
		t.noteTaxi(taxiFetched, number)
		if !t.deliver(ride, number) {
			return -1
		}
		t.noteTaxi(taxiDelivered, number)
	}
	return t.fuel
}

// fetch fails if anyone is out of reach, since then not all can be served. Such a passenger counts as the nearest.
func (t *taxiDay) fetch(number int) (ride taxiRide, isFetched bool) {
	distances := t.distances()
	state.Grid(t.log, taxiSearched, distances, number)
	ride = slices.MinFunc(t.waiting, func(a, b taxiRide) int {
		return cmp.Or(distances.At(a.from)-distances.At(b.from), a.from.Compare(b.from))
	})
	t.waiting = slices.DeleteFunc(t.waiting, func(other taxiRide) bool { return other == ride })
	return ride, t.drive(ride.from, distances.At(ride.from))
}

func (t *taxiDay) deliver(ride taxiRide, number int) bool {
	distances := t.distances()
	state.Grid(t.log, taxiRouted, distances, number)
	distance := distances.At(ride.to)
	if !t.drive(ride.to, distance) {
		return false
	}
	t.fuel += 2 * distance
	return true
}

// drive may use the very last of the fuel.
func (t *taxiDay) drive(to grid.Cell, distance int) bool {
	if distance == grid.Unreached || distance > t.fuel {
		return false
	}
	t.taxi, t.fuel = to, t.fuel-distance
	return true
}

func (t *taxiDay) distances() grid.Grid[int] {
	return grid.Distances(t.city, func(cell int) bool { return cell == taxiRoad }, t.taxi)
}

func (t *taxiDay) noteTaxi(now state.Moment, when ...int) {
	state.Position(t.log, taxiItself.In(now), t.taxi, when...)
	state.Number(t.log, taxiFuel.In(now), t.fuel, when...)
	state.Number(t.log, taxiWaiting.In(now), len(t.waiting), when...)
}

func readTaxiDay(in format.Input) *taxiDay {
	size := in.Int("N", 2, 20)
	count, fuel := in.Int("M", 1, size*size), in.Int("fuel", 1, 500_000)
	city := in.Grid("cell", size, size, taxiRoad, taxiWall)
	readRoad := func(rowName, colName string) grid.Cell {
		cell := grid.Cell{Row: in.Int(rowName, 1, size) - 1, Col: in.Int(colName, 1, size) - 1}
		in.Promise(city.At(cell) == taxiRoad, "택시와 출발지, 목적지는 빈칸에 있어야 합니다", "the taxi, the starts and the goals must be in empty cells")
		return cell
	}
	taxi, isStart := readRoad("taxi row", "taxi column"), grid.New[bool](size, size)
	return &taxiDay{city, taxi, fuel, format.List(in, count, func(int) taxiRide {
		ride := taxiRide{readRoad("start row", "start column"), readRoad("goal row", "goal column")}
		in.Promise(!isStart.At(ride.from), "출발지는 모두 달라야 합니다", "the starts must all differ")
		in.Promise(ride.from != ride.to, "한 승객의 출발지와 목적지는 달라야 합니다", "a passenger's start and goal must differ")
		isStart.Set(ride.from, true)
		return ride
	}), in.States()}
}

var _ = add(facts{Number: 19238, Title: "스타트 택시", Seconds: 1, MB: 512, NoExtraTime: true}, readTaxiDay, (*taxiDay).fuelLeft,
	trap.Ordinary("벽이 드문 도시", "cities with few walls", buildTaxiDay(12)),
	trap.Built("벽으로 막힌 곳이 있는 도시", "cities with parts that are walled off", buildTaxiDay(3)),
)

// buildTaxiDay often gives about as much fuel as the first ride needs, so that it just lasts or just runs out.
func buildTaxiDay(wallOneIn int) trap.Builder {
	return func(d trap.Dice) []any {
		size := d.SlowSize(2, 10, 20)
		city := grid.New[int](size, size)
		for _, cell := range d.Cells(size, size, d.IntN(size*size/wallOneIn+2)) {
			city.Set(cell, taxiWall)
		}
		roads := trap.Shuffled(d, grid.Find(city, taxiRoad))
		rides := lists.Make(d.SlowSize(1, 20, len(roads)), func(i int) []int {
			from, to := roads[i], roads[(i+d.Between(1, len(roads)-1))%len(roads)]
			return []int{from.Row + 1, from.Col + 1, to.Row + 1, to.Col + 1}
		})
		taxi, fuel := trap.Pick(d, roads...), trap.Pick(d, d.Between(size/2, 2*size), d.Value(2*size, 500_000))
		return []any{[]int{size, len(rides), fuel}, city, []int{taxi.Row + 1, taxi.Col + 1}, rides}
	}
}
