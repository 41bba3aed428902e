// Package wheel solves Baekjoon 2840: rebuild a lettered wheel from what a
// fixed arrow showed after each clockwise spin.
//
// Nothing needs to move. A wheel that turns S cells clockwise under a fixed
// arrow is a fixed wheel on which the arrow goes S cells the other way, so a
// spin is one subtraction modulo N. S may exceed N, and a remainder of a
// negative number is negative in Go, Java and C++, so S is reduced first.
//
// A spin is impossible in exactly two ways: its cell already has another
// letter, or its letter already has another cell. One table for each direction
// answers both in O(1), which makes O(N + K) time and O(N) memory in all.
package wheel

import (
	"errors"
	"fmt"
	"slices"
)

// MaxSize is the most cells that a wheel may have.
const MaxSize = 1 << 22

// ErrInvalid is wrapped by every error of this package.
var ErrInvalid = errors.New("wheel: invalid input")

// Letter is a capital letter, 'A' to 'Z', or [Unknown].
type Letter byte

// Unknown marks a cell that the arrow never showed.
const Unknown Letter = '?'

// Spin is one turn of the wheel and what the arrow showed after it.
type Spin struct {
	Cells  int // how far the wheel turned clockwise; not negative
	Letter Letter
}

func (s Spin) valid() bool { return s.Cells >= 0 && s.Letter >= 'A' && s.Letter <= 'Z' }

func invalidSpin(s Spin) error {
	return fmt.Errorf("%w: a spin of %d cells showing %q", ErrInvalid, s.Cells, rune(s.Letter))
}

func checkSize(size int) error {
	if size < 1 || size > MaxSize {
		return fmt.Errorf("%w: %d cells, want 1 to %d", ErrInvalid, size, MaxSize)
	}
	return nil
}

// Result is a wheel's cells, clockwise from the arrow. It is nil when no wheel
// fits the spins.
type Result []Letter

// String returns the result as the judge wants it: the letters, or "!".
func (r Result) String() string {
	if r == nil {
		return "!"
	}
	return string(r)
}

// Solve rebuilds a wheel of size cells. Spins that contradict each other are
// no error: they give a nil Result.
func Solve(size int, spins []Spin) (Result, error) {
	w, err := New(size)
	if err != nil {
		return nil, err
	}
	if err := w.Turn(spins...); err != nil {
		return nil, err
	}
	return w.Result(), nil
}

// Wheel solves spins that arrive in pieces. Make one with [New].
type Wheel struct {
	cells      []Letter
	placed     ['Z' + 1]bool
	arrow      int
	impossible bool
}

// New returns a wheel of 1 to [MaxSize] cells on which nothing is known.
func New(size int) (*Wheel, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	return &Wheel{cells: slices.Repeat([]Letter{Unknown}, size)}, nil
}

// Turn applies spins in O(1) time each. It stops at the first invalid one.
func (w *Wheel) Turn(spins ...Spin) error {
	size := len(w.cells)
	if err := checkSize(size); err != nil {
		return err
	}
	for _, spin := range spins {
		if !spin.valid() {
			return invalidSpin(spin)
		}
		arrow := w.arrow - spin.Cells%size
		if arrow < 0 {
			arrow += size
		}
		w.arrow = arrow

		switch shown := w.cells[arrow]; {
		case w.impossible || shown == spin.Letter: // nothing new to learn
		case shown != Unknown || w.placed[spin.Letter]:
			w.impossible = true
		default:
			w.cells[arrow], w.placed[spin.Letter] = spin.Letter, true
		}
	}
	return nil
}

// Result returns the wheel after the spins so far, in O(N) time.
func (w *Wheel) Result() Result {
	if w.impossible {
		return nil
	}
	return slices.Concat(w.cells[w.arrow:], w.cells[:w.arrow])
}
