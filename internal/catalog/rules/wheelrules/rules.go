// Package wheelrules turns a wheel one spin at a time, under the real rules or
// a misreading of them.
package wheelrules

// Rules lists departures from the statement. The zero value is the statement.
type Rules struct {
	Mirrored       bool // the wheel is turned, or read, the other way round
	RepeatsAllowed bool // a letter may stand in two cells
	Overwrites     bool // a new letter replaces the one in its cell
	RevisitIsClash bool // seeing a cell's own letter again is a contradiction
	ReadFromStart  bool // the answer begins where the arrow first stood
}

// Clash is the way in which a spin contradicts an earlier one.
type Clash int

// The clashes.
const (
	None Clash = iota
	CellTaken
	LetterTaken
)

// Wheel is the state between spins. Cells are numbered clockwise from the one
// that the arrow showed before the first spin.
type Wheel struct {
	rules    Rules
	letters  []byte
	firstBy  []int // the spin that first showed each cell
	arrow    int
	spinsRun int
}

// New returns a wheel on which nothing is known.
func New(rules Rules, size int) *Wheel {
	w := &Wheel{rules: rules, letters: make([]byte, size), firstBy: make([]int, size)}
	for i := range w.letters {
		w.letters[i] = '?'
	}
	return w
}

// Spin turns the wheel and notes the letter. On a clash it notes nothing, and
// earlier is the index of the spin that is contradicted.
func (w *Wheel) Spin(cells int, letter byte) (clash Clash, earlier int) {
	size := len(w.letters)
	if w.rules.Mirrored {
		w.arrow = (w.arrow + cells%size) % size
	} else {
		w.arrow = (w.arrow - cells%size + size) % size
	}
	w.spinsRun++

	shown := w.letters[w.arrow]
	if shown != '?' && shown != letter && !w.rules.Overwrites || shown == letter && w.rules.RevisitIsClash {
		return CellTaken, w.firstBy[w.arrow]
	}
	for cell, other := range w.letters {
		if other == letter && cell != w.arrow && !w.rules.RepeatsAllowed {
			return LetterTaken, w.firstBy[cell]
		}
	}
	if shown != letter {
		w.letters[w.arrow], w.firstBy[w.arrow] = letter, w.spinsRun-1
	}
	return None, 0
}

// Read returns the cells clockwise from the arrow.
func (w *Wheel) Read() string {
	if w.rules.ReadFromStart {
		return string(w.letters)
	}
	return string(w.letters[w.arrow:]) + string(w.letters[:w.arrow])
}
