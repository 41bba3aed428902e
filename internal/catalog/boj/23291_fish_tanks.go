package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type fishTanks struct {
	piles      [][]int // the fish in each tank, from the left and from the floor up
	allowedGap int
	log        *state.Log
}

var (
	tankLine          = state.Of("일렬로 놓인 어항", "the tanks in a line")
	tankPiles         = state.Of("쌓인 어항", "the piled tanks")
	tanksAdded        = tankLine.At("%d번째 정리, 물고기를 넣은 뒤", "round %d, after the fish have been added")
	tanksRolled       = tankPiles.At("%d번째 정리, 어항을 말아 쌓은 뒤", "round %d, after the tanks have been rolled up")
	tanksShared       = tankPiles.At("%d번째 정리, 물고기 수를 처음 조절한 뒤", "round %d, after the first sharing of fish")
	tanksLinedUp      = tankLine.At("%d번째 정리, 어항을 처음 일렬로 놓은 뒤", "round %d, after the tanks have first been lined up")
	tanksFolded       = tankPiles.At("%d번째 정리, 어항을 두 번 접은 뒤", "round %d, after the tanks have been folded twice")
	tanksSharedAgain  = tankPiles.At("%d번째 정리, 물고기 수를 다시 조절한 뒤", "round %d, after the second sharing of fish")
	tanksLinedUpAgain = tankLine.At("%d번째 정리, 어항을 다시 일렬로 놓은 뒤", "round %d, after the tanks have been lined up again")
)

// rounds tidies the tanks until their fish are even enough. A round costs O(N).
func (t *fishTanks) rounds() (rounds int) {
	t.noteLine(tankLine.AtStart())
	for t.gap() > t.allowedGap {
		rounds++
		t.addFish()
		t.noteLine(tanksAdded, rounds)
		t.roll()
		t.notePiles(tanksRolled, rounds)
		t.share()
		t.notePiles(tanksShared, rounds)
		t.lineUp()
		t.noteLine(tanksLinedUp, rounds)
		t.fold()
		t.fold()
		t.notePiles(tanksFolded, rounds)
		t.share()
		t.notePiles(tanksSharedAgain, rounds)
		t.lineUp()
		t.noteLine(tanksLinedUpAgain, rounds)
	}
	return rounds
}

func (t *fishTanks) gap() int {
	fish := slices.Concat(t.piles...)
	return slices.Max(fish) - slices.Min(fish)
}

func (t *fishTanks) addFish() {
	fewest := slices.Min(slices.Concat(t.piles...))
	for _, pile := range t.piles {
		if pile[0] == fewest {
			pile[0]++
		}
	}
}

// roll tips the lifted piles to the right: the last of them lands first, and each lies down with its lowest tank on the left.
func (t *fishTanks) roll() {
	for width, height := 1, 1; width+height <= len(t.piles); width, height = height, width+1 {
		lifted, rest := t.piles[:width], t.piles[width:]
		for _, pile := range slices.Backward(lifted) {
			for level, fish := range pile {
				rest[level] = append(rest[level], fish)
			}
		}
		t.piles = rest
	}
}

// fold turns the left half upside down onto the right half.
func (t *fishTanks) fold() {
	lifted, rest := t.piles[:len(t.piles)/2], t.piles[len(t.piles)/2:]
	for i, pile := range lifted {
		slices.Reverse(pile)
		rest[len(rest)-1-i] = append(rest[len(rest)-1-i], pile...)
	}
	t.piles = rest
}

// share reads from a copy, because all fish move at once. Division rounds towards 0, so one tank loses what the other gains.
func (t *fishTanks) share() {
	before := lists.Make(len(t.piles), func(i int) []int { return slices.Clone(t.piles[i]) })
	for i, pile := range before {
		for level, fish := range pile {
			for _, step := range grid.Sides {
				other, otherLevel := i+step.Col, level+step.Row
				if 0 <= other && other < len(before) && 0 <= otherLevel && otherLevel < len(before[other]) {
					t.piles[i][level] += (before[other][otherLevel] - fish) / 5
				}
			}
		}
	}
}

func (t *fishTanks) lineUp() { t.piles = slices.Collect(slices.Chunk(slices.Concat(t.piles...), 1)) }

func (t *fishTanks) noteLine(phase state.Phase, when ...int) {
	state.ListOf(t.log, phase, t.piles, func(pile []int) int { return pile[0] }, when...)
}

// notePiles has the floor as the last row, and 0 where there is no tank.
func (t *fishTanks) notePiles(phase state.Phase, round int) {
	if !t.log.IsOpen() {
		return
	}
	tanks := grid.New[int](len(t.piles[0]), len(t.piles))
	for col, pile := range t.piles {
		for level, fish := range pile {
			tanks[len(tanks)-1-level][col] = fish
		}
	}
	state.Grid(t.log, phase, tanks, round)
}

func readFishTanks(in format.Input) *fishTanks {
	count, allowedGap := in.Int("N", 4, 100), in.Int("K", 0, 10)
	in.Promise(count%4 == 0, "N은 4의 배수여야 합니다", "N must be a multiple of 4")
	in.EndLine()
	return &fishTanks{slices.Collect(slices.Chunk(in.Ints("fish", count, 1, 10_000), 1)), allowedGap, in.States()}
}

var _ = add(facts{Number: 23291, Title: "어항 정리", Seconds: 2, MB: 1024}, readFishTanks, (*fishTanks).rounds,
	trap.Ordinary("물고기 수가 제각각인 어항", "tanks with any number of fish", buildFishTanks(10_000)),
	trap.Built("처음부터 거의 고른 어항", "tanks that are nearly even from the start", buildFishTanks(12)),
)

func buildFishTanks(widestGap int) trap.Builder {
	return func(d trap.Dice) []any {
		count, gap := 4*d.Size(1, 25), min(widestGap, trap.Pick(d, d.Between(0, 50), 500, 9999, 9999))
		fewest := d.Value(1, 10_000-gap)
		return []any{[]int{count, d.Between(0, 10)}, d.Ints(count, fewest, fewest+gap)}
	}
}
