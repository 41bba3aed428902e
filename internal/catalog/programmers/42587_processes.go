package programmers

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type processQueue struct {
	priorities []int
	location   int
	log        *state.Log
}

var (
	processPlaces     = state.Of("큐에 있는 프로세스의 처음 위치", "the first places of the processes in the queue")
	processPriorities = state.Of("큐에 있는 프로세스의 우선순위", "the priorities in the queue")
	processRun        = state.At("%d번째로 프로세스를 실행한 뒤", "after run number %d")
)

// turnOfWatched plays the queue. It holds the places at which the processes began, since priorities repeat. It costs O(n³) at worst.
func (p processQueue) turnOfWatched() (turn int) {
	waiting := lists.Range(0, len(p.priorities)-1)
	for slices.Contains(waiting, p.location) {
		first := waiting[0]
		waiting = waiting[1:]
		if slices.ContainsFunc(waiting, func(other int) bool { return p.priorities[other] > p.priorities[first] }) {
			waiting = append(waiting, first)
		} else {
			turn++
			state.List(p.log, processPlaces.In(processRun), waiting, turn)
			state.ListOf(p.log, processPriorities.In(processRun), waiting, func(place int) int { return p.priorities[place] }, turn)
		}
	}
	return turn
}

func readProcessQueue(in format.Input) processQueue {
	count := in.Length("priorities", 1, 100)
	return processQueue{in.Ints("priority", count, 1, 9), in.Int("location", 0, count-1), in.States()}
}

var _ = add(facts{Number: 42587, Title: "프로세스", Parameters: "priorities location"}, readProcessQueue, processQueue.turnOfWatched,
	trap.Built("우선순위가 같은 프로세스", "processes with equal priorities", buildEqualPriorities),
)

func buildEqualPriorities(d trap.Dice) []any {
	count, lowest := d.Size(3, 100), d.Between(1, 7)
	return []any{d.Ints(count, lowest, lowest+2), d.IntN(count)}
}
