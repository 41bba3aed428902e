package swea

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type boxWall struct {
	dumps   int
	heights []int
	log     *state.Log
}

var (
	boxHeights = state.Of("상자의 높이", "the heights of the piles")
	boxSorted  = state.Of("정렬한 상자의 높이", "the heights of the piles, sorted")
	boxDumped  = state.At("%d번째 덤프 뒤", "after dump %d")
)

// finalGap moves a box from the highest pile to the lowest in each round. It costs O(dumps·100).
func (w boxWall) finalGap() int {
	w.noteHeights(state.Start)
	for dump := 1; dump <= w.dumps; dump++ {
		noDumpIsLeftOver.Require(w.gap() > 1)
		w.dump()
		w.noteHeights(boxDumped, dump)
	}
	return w.gap()
}

func (w boxWall) gap() int { return slices.Max(w.heights) - slices.Min(w.heights) }

func (w boxWall) dump() {
	highest := slices.Index(w.heights, slices.Max(w.heights))
	lowest := slices.Index(w.heights, slices.Min(w.heights))
	w.heights[highest]--
	w.heights[lowest]++
}

func (w boxWall) noteHeights(now state.Moment, when ...int) {
	if w.log.IsOpen() {
		state.List(w.log, boxHeights.In(now), w.heights, when...)
		state.List(w.log, boxSorted.In(now), slices.Sorted(slices.Values(w.heights)), when...)
	}
}

// The judge's tests never leave a dump over, and half of the accepted solutions rely on that.
var noDumpIsLeftOver = format.Rule{
	KO:        "평탄화가 끝난 뒤에 남는 덤프 횟수가 없어야 합니다",
	EN:        "no dump may be left over once the wall is flat",
	IsAssumed: true,
}

func readBoxWall(in format.Input) boxWall {
	dumps := in.Size("dumps", 1, 1000)
	in.EndLine()
	in.LeaveToSolver(noDumpIsLeftOver)
	return boxWall{dumps, in.Ints("height", 100, 1, 100), in.States()}
}

var _ = add(facts{
	Number: 1208, Title: "Flatten", ID: "AV139KOaABgCFAYh",
	Seconds: limits{CPP: 10, Java: 20, Python: 30}, AreLimitsAssumed: true,
	Many: define.Tests{Count: 10, IsFixed: true},
}, readBoxWall, boxWall.finalGap,
	trap.Ordinary("높이가 제각각인 상자 더미", "piles of any height", buildUnevenWall),
	trap.Built("몇 곳만 높거나 낮은 벽", "walls with only a few high or low piles", buildNearlyFlatWall),
)

func buildUnevenWall(d trap.Dice) []any {
	return withDumpsToSpend(d, d.Ints(100, 1, trap.Pick(d, 100, d.Between(3, 100))))
}

func buildNearlyFlatWall(d trap.Dice) []any {
	heights := slices.Repeat([]int{d.Between(2, 99)}, 100)
	for range d.Between(2, 4) {
		heights[trap.Pick(d, 0, 99, d.IntN(100))] = trap.Pick(d, 1, 100, d.Between(1, 100))
	}
	return withDumpsToSpend(d, heights)
}

// withDumpsToSpend allows no dump after the wall is flat.
func withDumpsToSpend(d trap.Dice, heights []int) []any {
	wall, dumps := boxWall{dumps: d.Size(1, 1000), heights: slices.Clone(heights)}, 0
	for ; dumps < wall.dumps && wall.gap() > 1; dumps++ {
		wall.dump()
	}
	return []any{dumps, heights}
}
