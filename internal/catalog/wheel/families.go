package wheel

import (
	"fmt"
	"math/rand/v2"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/builtin"
	"github.com/banrye/banrye/internal/catalog/chance"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/wheel"
)

// A recipe turns a real wheel, because nearly all random records answer "!".
type recipe struct {
	turn  func(rng *rand.Rand, size int) int
	spoil func(rng *rand.Rand, spins []wheel.Spin) // nil leaves the record consistent
}

func families() []problem.Family {
	consistent := text.T("모순 없는 바퀴", "consistent wheels")
	nearly := text.T("한 곳만 어긋난 바퀴", "wheels one change from consistent")
	extreme := text.T("경곗값 회전", "spins at their bounds")
	small, medium := [4]int{2, 5, 1, 5}, [4]int{2, maxCells, 1, maxSpins}
	largest := [4]int{maxCells, maxCells, maxSpins, maxSpins}
	return []problem.Family{
		family(consistent, input.Small, small, recipe{turn: lapsTurn}),
		family(nearly, input.Small, small, recipe{lapsTurn, changeOne}),
		family(consistent, input.Small, small, recipe{turn: shortTurn}),
		family(nearly, input.Small, [4]int{2, 5, 2, 4}, recipe{shortTurn, repeatLetter}),
		family(extreme, input.Small, small, recipe{turn: extremeTurn}),
		family(text.T("거의 돌지 않은 바퀴", "wheels that barely turn"), input.Small, [4]int{2, maxCells, 1, 2}, recipe{turn: tinyTurn}),
		family(consistent, input.Medium, medium, recipe{turn: anyTurn}),
		family(nearly, input.Medium, medium, recipe{anyTurn, changeOne}),
		family(text.T("거의 비어 있는 큰 바퀴", "large wheels that are nearly unknown"), input.Medium, [4]int{maxCells - 1, maxCells, 1, 4}, recipe{turn: extremeTurn}),
		family(text.T("오래 돌린 작은 바퀴", "small wheels spun many times"), input.Medium, [4]int{2, 4, maxSpins - 1, maxSpins}, recipe{turn: extremeTurn}),
		family(consistent, input.Max, largest, recipe{turn: anyTurn}),
		family(nearly, input.Max, largest, recipe{anyTurn, changeOne}),
	}
}

// family draws N and then K from the ranges in sizes.
func family(name text.Text, size input.Size, sizes [4]int, r recipe) problem.Family {
	return builtin.Family(name, size, func(rng *rand.Rand) []byte {
		letters := drawLetters(rng, chance.Between(rng, sizes[0], sizes[1]))
		n := len(letters)
		spins := make([]wheel.Spin, chance.Between(rng, sizes[2], sizes[3]))
		arrow := 0
		for i := range spins {
			cells := r.turn(rng, n)
			arrow = (arrow - cells%n + n) % n
			spins[i] = wheel.Spin{Cells: cells, Letter: letters[arrow]}
		}
		if r.spoil != nil {
			r.spoil(rng, spins)
		}
		out := fmt.Appendln(nil, n, len(spins))
		for _, spin := range spins {
			out = fmt.Appendf(out, "%d %c\n", spin.Cells, spin.Letter)
		}
		return out
	})
}

// drawLetters favours the two ends of the alphabet.
func drawLetters(rng *rand.Rand, n int) []wheel.Letter {
	span := chance.Pick(rng, n, 26)
	first := chance.Pick(rng, 0, 26-span)
	letters := make([]wheel.Letter, n)
	for i, offset := range rng.Perm(span)[:n] {
		letters[i] = 'A' + wheel.Letter(first+offset)
	}
	return letters
}

func tinyTurn(rng *rand.Rand, _ int) int     { return chance.Between(rng, 1, 2) }
func shortTurn(rng *rand.Rand, size int) int { return chance.Between(rng, 1, size) }
func lapsTurn(rng *rand.Rand, size int) int  { return chance.Between(rng, 1, 3*size) }
func anyTurn(rng *rand.Rand, _ int) int      { return chance.Between(rng, 1, maxTurn) }

func extremeTurn(rng *rand.Rand, size int) int {
	return chance.Pick(rng, 1, size-1, size, size+1, 2*size, 2*size+1, maxTurn/size*size, maxTurn-1, maxTurn, maxTurn)
}

func someSpin(rng *rand.Rand, spins []wheel.Spin) *wheel.Spin {
	return &spins[chance.Pick(rng, 0, len(spins)-1, rng.IntN(len(spins)))]
}

func repeatLetter(rng *rand.Rand, spins []wheel.Spin) {
	someSpin(rng, spins).Letter = spins[rng.IntN(len(spins))].Letter
}

func changeOne(rng *rand.Rand, spins []wheel.Spin) {
	switch spin := someSpin(rng, spins); rng.IntN(4) {
	case 0:
		repeatLetter(rng, spins)
	case 1:
		spin.Cells = spin.Cells%maxTurn + 1
	default:
		spin.Letter = 'A' + wheel.Letter(chance.Pick(rng, 0, 25, rng.IntN(26)))
	}
}
