package semitone_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/semitone"
)

func ExampleSolve() {
	fmt.Println(semitone.Solve([]semitone.Move{2, 2, 1}))
	// Output: [C F G C]
}

func ExampleSteps() {
	for step := range semitone.Steps([]semitone.Move{1}) {
		if step.First <= semitone.C {
			fmt.Println(step.From, "to", step.To, step.Fits)
		}
	}
	// Output:
	// A to A# false
	// B to C true
	// C to C# false
}

func TestSolveAgreesWithTheSteps(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		move := rapid.OneOf(rapid.IntRange(-20, 20), rapid.SampledFrom([]int{0, 5, -5, 12, math.MinInt, math.MaxInt}))
		var moves []semitone.Move
		var player semitone.Player
		for _, m := range rapid.SliceOfN(move, 1, 8).Draw(t, "moves") {
			moves = append(moves, semitone.Move(m))
			player.Play(semitone.Move(m))
		}
		var want []semitone.Fit
		for step := range semitone.Steps(moves) {
			if step.Fits {
				want = append(want, semitone.Fit{First: step.First, Last: step.To})
			}
		}
		if got := semitone.Solve(moves); !slices.Equal(got, want) || !slices.Equal(player.Fits(), want) {
			t.Fatalf("Solve = %v, in pieces %v, steps %v", got, player.Fits(), want)
		}
	})
}

func TestEveryWhiteKeyFitsAnEmptyScore(t *testing.T) {
	if got := fmt.Sprint(semitone.Solve(nil)); got != "[A A B B C C D D E E F F G G]" {
		t.Error(got)
	}
}
