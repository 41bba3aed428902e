package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	teenageNumbers    = state.Of("물고기의 번호", "the numbers of the fish")
	teenageSea        = state.Of("물고기의 번호(상어는 -1)", "the numbers of the fish, with -1 for the shark")
	teenageDirections = state.Of("칸마다 있는 물고기의 방향", "the direction of the fish in each cell")
	teenageByNumber   = state.Of("번호별 물고기의 방향", "the direction of each fish, by its number")
	teenageTotal      = state.Of("먹은 물고기 번호의 합", "the sum of the numbers eaten")
	teenageAte        = state.InBranch("상어가 물고기 %s번을 먹은 뒤", "after the shark has eaten fish %s")
	teenageMoved      = state.InBranch("상어가 물고기 %s번을 먹고, 물고기가 모두 이동한 뒤", "after the shark has eaten fish %s, and all fish have moved")
	teenageMovedOne   = state.At("첫 이동에서 %d번 물고기의 차례가 지난 뒤", "in the first round, after the turn of fish %d")
)

// teenageBranch is a shark on its way, with what programs keep about it.
type teenageBranch struct {
	shark      teenageShark
	eaten      []int
	directions [16]int // an eaten fish keeps its last one
	log        *state.Log
}

// noteTeenageShark has the first round fish by fish, and then the shallowest branches.
func noteTeenageShark(log *state.Log, start teenageShark) {
	if !log.IsOpen() {
		return
	}
	const mostBranches = 16
	branches := []teenageBranch{{shark: start, log: log}}
	branches[0].noteFish(state.Start)
	for i := 0; i < len(branches) && i < mostBranches; i++ {
		b := branches[i]
		b.playRound()
		for cell := b.shark.at.Plus(b.shark.facing); b.shark.sea.Has(cell); cell = cell.Plus(b.shark.facing) {
			if b.shark.sea.At(cell).number != 0 {
				next := b
				next.shark.at = cell
				branches = append(branches, next)
			}
		}
	}
}

func (b *teenageBranch) playRound() {
	b.shark.sea = b.shark.sea.Clone()
	b.eaten = append(slices.Clip(b.eaten), b.shark.eat())
	eaten := state.Numbers(b.eaten...)
	state.Number(b.log, teenageTotal.In(teenageAte.With(eaten)), lists.Sum(b.eaten))
	b.noteFish(teenageAte.With(eaten))
	for number := 1; number <= 16; number++ {
		b.shark.moveNumber(number)
		if len(b.eaten) == 1 {
			b.noteFish(teenageMovedOne, number)
		}
	}
	b.noteFish(teenageMoved.With(eaten))
}

func (b *teenageBranch) noteFish(now state.Moment, when ...int) {
	numbers := grid.New[int](4, 4)
	for cell, fish := range b.shark.sea.All() {
		numbers.Set(cell, fish.number)
		if fish.number != 0 {
			b.directions[fish.number-1] = fish.direction + 1
		}
	}
	state.Grid(b.log, teenageNumbers.In(now), numbers, when...)
	if len(b.eaten) > 0 {
		numbers.Set(b.shark.at, -1)
	}
	state.Grid(b.log, teenageSea.In(now), numbers, when...)
	state.GridOf(b.log, teenageDirections.In(now), b.shark.sea, func(fish numberedFish) int { return fish.direction + 1 }, when...)
	state.List(b.log, teenageByNumber.In(now), b.directions[:], when...)
}
