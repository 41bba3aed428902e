package wheel_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/wheel"
)

func ExampleSolve() {
	result, err := wheel.Solve(4, []wheel.Spin{{Cells: 1, Letter: 'O'}, {Cells: 5, Letter: 'G'}})
	fmt.Println(result, err)
	// Output: GO?? <nil>
}

func ExampleSteps() {
	steps, _ := wheel.Steps(3, []wheel.Spin{{Cells: 1, Letter: 'A'}, {Cells: 3, Letter: 'B'}})
	for step := range steps {
		fmt.Println(string(step.Cells), step.Clash == wheel.CellTaken)
	}
	// Output:
	// A?? false
	// A?? true
}

// turnByHand really moves the cells, one notch at a time.
func turnByHand(size int, spins []wheel.Spin) string {
	cells := slices.Repeat([]wheel.Letter{'?'}, size)
	for _, spin := range spins {
		for range spin.Cells {
			cells = append([]wheel.Letter{cells[size-1]}, cells[:size-1]...)
		}
		if cells[0] != '?' && cells[0] != spin.Letter || slices.Contains(cells[1:], spin.Letter) {
			return "!"
		}
		cells[0] = spin.Letter
	}
	return string(cells)
}

func TestSolveAgreesWithTheStepsAndWithTurningByHand(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 9).Draw(t, "size")
		spins := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) wheel.Spin {
			return wheel.Spin{Cells: rapid.IntRange(0, 100).Draw(t, "S"), Letter: wheel.Letter(rapid.ByteRange('A', 'Z').Draw(t, "letter"))}
		}), 1, 6).Draw(t, "spins")

		got, err := wheel.Solve(size, spins)
		if err != nil {
			t.Fatal(err)
		}
		steps, _ := wheel.Steps(size, spins)
		all := slices.Collect(steps)
		stepped := string(all[len(all)-1].Cells)
		if all[len(all)-1].Clash != wheel.NoClash {
			stepped = "!"
		}
		if want := turnByHand(size, spins); got.String() != want || stepped != want {
			t.Fatalf("Solve = %v, steps %v, by hand %v", got, stepped, want)
		}
	})
}

func TestBadInputIsAnError(t *testing.T) {
	for _, c := range []struct {
		size int
		spin wheel.Spin
	}{
		{0, wheel.Spin{Cells: 1, Letter: 'A'}},
		{wheel.MaxSize + 1, wheel.Spin{Cells: 1, Letter: 'A'}},
		{2, wheel.Spin{Cells: -1, Letter: 'A'}},
		{2, wheel.Spin{Cells: 1, Letter: 'a'}},
	} {
		if _, err := wheel.Solve(c.size, []wheel.Spin{c.spin}); !errors.Is(err, wheel.ErrInvalid) {
			t.Errorf("%v: %v", c, err)
		}
	}
	if err := new(wheel.Wheel).Turn(wheel.Spin{Cells: 1, Letter: 'A'}); !errors.Is(err, wheel.ErrInvalid) {
		t.Errorf("zero Wheel: %v", err)
	}
}
