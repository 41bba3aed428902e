package boj

import (
	"math"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type calledNumbers struct {
	numbers []int
	log     *state.Log
}

var numberCalled = state.Of("적혀 있는 수", "the numbers that are written").At("%d번째 수를 부른 뒤", "after call %d")

// sumAfterErasures keeps the written numbers on a stack, since a 0 erases the latest. It costs O(K).
func (c calledNumbers) sumAfterErasures() int {
	var written []int
	for i, number := range c.numbers {
		if number == 0 {
			written = written[:len(written)-1]
		} else {
			written = append(written, number)
		}
		state.List(c.log, numberCalled, written, i+1)
	}
	sum := lists.Sum(written)
	sumAfterErasuresFits.Require(sum <= math.MaxInt32)
	return sum
}

var sumAfterErasuresFits = format.Rule{KO: "답은 2^31-1 이하여야 합니다", EN: "the answer must be at most 2^31-1"}

func readCalledNumbers(in format.Input) calledNumbers {
	in.LeaveToSolver(sumAfterErasuresFits)
	written := 0
	called := format.List(in, in.Int("K", 1, 100_000), func(int) int {
		number := in.Int("number", 0, 1_000_000)
		in.Promise(number != 0 || written > 0, "0이 나올 때는 지울 수가 있어야 합니다", "a 0 must have a number to erase")
		if number == 0 {
			written--
		} else {
			written++
		}
		return number
	})
	return calledNumbers{called, in.States()}
}

var _ = add(facts{Number: 10773, Title: "제로", Seconds: 1, MB: 256}, readCalledNumbers, calledNumbers.sumAfterErasures,
	trap.Ordinary("수 사이에 섞인 0", "zeros among the numbers", buildCalledNumbers),
	trap.Built("길게 이어지는 0", "long runs of zeros", buildRunOfErasures),
)

func buildCalledNumbers(d trap.Dice) []any {
	count := d.Size(1, 100_000)
	most, zeroOneIn := trap.Pick(d, 3, 100, 1_000_000), trap.Pick(d, 2, 3, count+1)
	var written []int
	sum := 0
	return []any{count, format.Column(lists.Make(count, func(int) int {
		number := d.Value(1, most)
		if len(written) > 0 && (d.OneIn(zeroOneIn) || sum+number > math.MaxInt32) {
			sum -= written[len(written)-1]
			written = written[:len(written)-1]
			return 0
		}
		sum += number
		written = append(written, number)
		return number
	}))}
}

func buildRunOfErasures(d trap.Dice) []any {
	count := d.Size(2, 50_000)
	zeros := count - d.Between(0, 2)
	return []any{count + zeros, format.Column(d.Ints(count, 1, 40_000)), make(format.Column, zeros)}
}
