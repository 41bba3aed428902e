package semitone

import (
	"fmt"
	"math/rand/v2"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/builtin"
	"github.com/banrye/banrye/internal/catalog/chance"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/semitone"
)

// A random score of any length fits no start, so most families walk on white keys.
func families() []problem.Family {
	white := text.T("흰 건반만 밟는 악보", "scores that stay on white keys")
	slip := text.T("한 번만 미끄러지는 악보", "scores that slip once")
	drift := text.T("한쪽으로만 멀리 가는 악보", "scores that run far one way")
	family := func(name text.Text, size input.Size, lo, hi int, score func(*rand.Rand, int) []int) problem.Family {
		return builtin.Family(name, size, func(rng *rand.Rand) []byte {
			moves := score(rng, chance.Between(rng, lo, hi))
			out := fmt.Appendln(nil, len(moves))
			for _, move := range moves {
				out = fmt.Appendln(out, move)
			}
			return out
		})
	}
	return []problem.Family{
		family(text.T("아주 짧은 악보", "very short scores"), input.Small, 1, 2, anyMoves),
		family(white, input.Small, 1, 6, whiteMoves),
		family(slip, input.Small, 2, 6, slippingMoves),
		family(text.T("경곗값 이동", "moves at their bounds"), input.Small, 1, 3, extremeMoves),
		family(drift, input.Small, 2, 8, driftingMoves),
		family(white, input.Medium, 10, 300, whiteMoves),
		family(slip, input.Medium, 10, 300, slippingMoves),
		family(drift, input.Medium, 10, 300, driftingMoves),
		family(white, input.Max, statementMoves, statementMoves, whiteMoves),
		family(slip, input.Max, statementMoves, statementMoves, slippingMoves),
		family(drift, input.Max, statementMoves, statementMoves, driftingMoves),
	}
}

func movesFrom(n int, next func() int) []int {
	moves := make([]int, n)
	for i := range moves {
		moves[i] = next()
	}
	return moves
}

func anyMoves(rng *rand.Rand, n int) []int {
	return movesFrom(n, func() int { return chance.Between(rng, -longestMove, longestMove) })
}

func extremeMoves(rng *rand.Rand, n int) []int {
	return movesFrom(n, func() int { return chance.Pick(rng, 0, 1, 11, 12, 13, 19, 20, 20) * chance.Pick(rng, 1, -1) })
}

// walk draws moves from lo to hi that keep up to three starts on white keys,
// except for the move at index slip, after which the walk carries on.
func walk(rng *rand.Rand, n, lo, hi, slip int) []int {
	keys := make([]int, chance.Pick(rng, 1, 1, 2, 3))
	for i := range keys {
		keys[i] = int(chance.Pick(rng, semitone.A, semitone.B, semitone.C, semitone.D, semitone.E, semitone.F, semitone.G))
	}
	allWhite := func(distance int) bool {
		for _, key := range keys {
			if !semitone.Note((key + distance%12 + 12) % 12).White() {
				return false
			}
		}
		return true
	}
	distance, index := 0, -1
	return movesFrom(n, func() int {
		index++
		for { // the range spans an octave, so it has moves of both kinds
			if move := chance.Between(rng, lo, hi); allWhite(distance+move) != (index == slip) {
				distance += move
				return move
			}
		}
	})
}

func whiteMoves(rng *rand.Rand, n int) []int {
	reach := chance.Pick(rng, 6, 12, longestMove, longestMove)
	return walk(rng, n, -reach, reach, -1)
}

func slippingMoves(rng *rand.Rand, n int) []int {
	return walk(rng, n, -longestMove, longestMove, chance.Pick(rng, 0, n-1, n-1, rng.IntN(n), rng.IntN(n)))
}

func driftingMoves(rng *rand.Rand, n int) []int {
	if chance.OneIn(rng, 2) {
		return walk(rng, n, longestMove-11, longestMove, -1)
	}
	return walk(rng, n, -longestMove, 11-longestMove, -1)
}
