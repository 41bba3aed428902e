package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type truckBridge struct {
	waiting  []int
	places   []int // the weight at each place, from the exit to the entrance, and 0 where there is no truck
	load     int
	mostLoad int
	log      *state.Log
}

var (
	bridgePlaces   = state.Of("다리의 각 자리", "the places on the bridge")
	bridgeTrucks   = state.Of("다리 위의 트럭", "the trucks on the bridge")
	bridgeLoad     = state.Of("다리 위 무게의 합", "the load on the bridge")
	bridgeWaiting  = state.Of("기다리는 트럭", "the trucks that wait")
	bridgeAdvanced = state.At("시간 %d, 트럭들이 나아간 뒤", "time %d, after the trucks have moved on")
	bridgeAdmitted = state.At("시간 %d, 다음 트럭이 오를 차례가 지난 뒤", "time %d, after the next truck's turn to enter")
)

// crossingTime plays each unit of time: all trucks move one place, and the next one enters if the bridge bears it. It costs O(n·w).
func (b *truckBridge) crossingTime() (time int) {
	state.List(b.log, bridgeWaiting.AtStart(), b.waiting)
	for len(b.waiting) > 0 || b.load > 0 {
		time++
		b.advance()
		state.Number(b.log, bridgeLoad.In(bridgeAdvanced), b.load, time)
		b.admit()
		b.noteBridge(time)
	}
	return time
}

func (b *truckBridge) advance() {
	b.load -= b.places[0]
	b.places = append(b.places[1:], 0)
}

func (b *truckBridge) admit() {
	if len(b.waiting) > 0 && b.load+b.waiting[0] <= b.mostLoad {
		b.places[len(b.places)-1] = b.waiting[0]
		b.load += b.waiting[0]
		b.waiting = b.waiting[1:]
	}
}

func (b *truckBridge) noteBridge(time int) {
	if !b.log.IsOpen() {
		return
	}
	trucks := slices.DeleteFunc(slices.Clone(b.places), func(weight int) bool { return weight == 0 })
	state.List(b.log, bridgePlaces.In(bridgeAdmitted), b.places, time)
	state.List(b.log, bridgeTrucks.In(bridgeAdmitted), trucks, time)
	state.Number(b.log, bridgeLoad.In(bridgeAdmitted), b.load, time)
	state.List(b.log, bridgeWaiting.In(bridgeAdmitted), b.waiting, time)
}

func readTruckBridge(in format.Input) *truckBridge {
	count, length, mostLoad := in.Int("n", 1, 1000), in.Size("w", 1, 100), in.Int("L", 10, 1000)
	in.EndLine()
	return &truckBridge{waiting: in.Ints("a", count, 1, 10), places: make([]int, length), mostLoad: mostLoad, log: in.States()}
}

var _ = add(facts{Number: 13335, Title: "트럭", Seconds: 1, MB: 512}, readTruckBridge, (*truckBridge).crossingTime,
	trap.Built("트럭 몇 대만 버티는 다리", "bridges that bear only a few trucks", buildWeakTruckBridge),
)

func buildWeakTruckBridge(d trap.Dice) []any {
	count := d.Size(3, 1000)
	return []any{[]int{count, d.Size(2, 100), d.Between(10, 20)}, d.Ints(count, 1, 10)}
}
