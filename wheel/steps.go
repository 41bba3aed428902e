package wheel

import (
	"iter"

	"github.com/banrye/banrye/internal/catalog/rules/wheelrules"
)

// Clash is the way in which a spin contradicts an earlier one.
type Clash int

// The clashes.
const (
	NoClash     Clash = iota
	CellTaken         // the arrow is on a cell that has another letter
	LetterTaken       // the letter is on another cell
)

// Step is the wheel after one spin.
type Step struct {
	Index   int // the spin's place in the list, from 0
	Spin    Spin
	Cells   []Letter // clockwise from the arrow; without this spin's letter if it clashes
	Clash   Clash
	Earlier int // on a clash, the index of the spin that is contradicted
}

// Steps yields the wheel after each spin, in O(N) time each. The first clash
// is the last step.
func Steps(size int, spins []Spin) (iter.Seq[Step], error) {
	if _, err := Solve(size, spins); err != nil {
		return nil, err
	}
	return func(yield func(Step) bool) {
		w := wheelrules.New(wheelrules.Rules{}, size)
		for i, spin := range spins {
			clash, earlier := w.Spin(spin.Cells, byte(spin.Letter))
			if !yield(Step{i, spin, []Letter(w.Read()), Clash(clash), earlier}) || clash != wheelrules.None {
				return
			}
		}
	}, nil
}
