package pinball_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/catalog/rules/pinballrules"
	"github.com/banrye/banrye/pinball"
)

func ExampleSolve() {
	result, err := pinball.Solve(pinball.Board{
		{2, 0, 3},
		{0, 0, 0},
		{1, 0, 0},
	})
	fmt.Println(result.Score, err)
	// Output: 7 <nil>
}

func ExampleSteps() {
	board := pinball.Board{{0, 3}, {0, -1}}
	steps, _ := pinball.Steps(board, pinball.Ball{Row: 0, Col: 0, Direction: pinball.Right})
	for step := range steps {
		fmt.Println(step.Before, step.Score, step.Event == pinball.Swallowed)
	}
	// Output:
	// {0 1 right} 1 false
	// {1 1 down} 1 true
}

func drawBoard(t *rapid.T) pinball.Board {
	n := rapid.IntRange(1, 8).Draw(t, "N")
	palette := append(make([]pinball.Cell, rapid.IntRange(0, 8).Draw(t, "empties")), -1, 1, 1, 2, 2, 3, 3, 4, 4, 5)
	cells := rapid.SliceOfN(rapid.SampledFrom(palette), n*n, n*n).Draw(t, "cells")
	if n > 2 && rapid.Bool().Draw(t, "loop") {
		cells[0], cells[n-1], cells[n*n-n], cells[n*n-1] = 2, 3, 1, 4
		for i := 1; i < n-1; i++ {
			cells[i], cells[i*n], cells[i*n+n-1], cells[n*n-n+i] = 0, 0, 0, 0
		}
	}
	holes := rapid.SliceOfNDistinct(rapid.IntRange(0, n*n-1), 0, min(10, n*n), rapid.ID).Draw(t, "wormholes")
	for i := range len(holes) / 2 * 2 {
		cells[holes[i]] = pinball.FirstWormhole + pinball.Cell(i/2)
	}
	return slices.Collect(slices.Chunk(cells, n))
}

func TestSolveAgreesWithPlayingEveryStart(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		board := drawBoard(t)
		got, err := pinball.Solve(board)
		want, ended := pinballrules.NewTable(pinballrules.Rules{}, board).Best()
		if err != nil || !ended || got.Score != want {
			t.Fatalf("Solve = %v, %v; every start gives %d", got, err, want)
		}
		if got.HasStart != slices.Contains(slices.Concat(board...), pinball.Empty) {
			t.Fatalf("HasStart = %v", got.HasStart)
		}
		if !got.HasStart {
			return
		}
		steps, err := pinball.Steps(board, got.Start)
		if err != nil {
			t.Fatal(err)
		}
		if all := slices.Collect(steps); all[len(all)-1].Score != want {
			t.Fatalf("the best start %v plays %v, want %d", got.Start, all, want)
		}
	})
}

func TestALoopThroughItsOwnCrossingScoresEachSide(t *testing.T) {
	got, _ := pinball.Solve(pinball.Board{
		{2, 3, -1},
		{1, 0, 3},
		{-1, 1, 4},
	})
	if got.Score != 3 {
		t.Errorf("score %d, want 3", got.Score)
	}
}

func TestBadInputIsAnError(t *testing.T) {
	for _, board := range []pinball.Board{nil, {{0, 0}}, {{11}}, {{-2}}, {{6}}, {{6, 6}, {6, 0}}} {
		if _, err := pinball.Solve(board); !errors.Is(err, pinball.ErrInvalid) {
			t.Errorf("%v: %v", board, err)
		}
	}
	for _, start := range []pinball.Ball{{Row: -1}, {Col: 2}, {Col: 1}, {Direction: 4}} {
		if _, err := pinball.Steps(pinball.Board{{0, 1}, {0, 0}}, start); !errors.Is(err, pinball.ErrInvalid) {
			t.Errorf("%v: %v", start, err)
		}
	}
}
