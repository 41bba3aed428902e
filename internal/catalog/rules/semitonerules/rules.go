// Package semitonerules plays a score one move at a time, under the real rules
// or a misreading of them.
package semitonerules

import "iter"

// Rules lists departures from the statement. The zero value is the statement.
type Rules struct {
	BlackStarts   bool // black keys are tried as starts too
	LastNoteOnly  bool // a black key on the way does not end the attempt
	OrderFromC    bool // starts are tried from C to B
	MovesReversed bool // a positive move goes down
	SignIgnored   bool // every move goes up
}

// Step is one move from one start. Keys count semitones above A, 0 to 11.
type Step struct {
	First, Index, From, To int
	Fits                   bool // the score is over and this start is an answer
}

const (
	octave = 12
	keyC   = 3
)

// White reports whether a key is white.
func White(key int) bool { return "A.BC.D.EF.G."[key] != '.' }

// Play yields every start's moves, up to the one that rules the start out.
func Play[Move ~int](rules Rules, moves []Move) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for first := range octave {
			if rules.OrderFromC {
				first = (first + keyC) % octave
			}
			if !White(first) && !rules.BlackStarts {
				continue
			}
			key := first
			for i, move := range moves {
				if rules.MovesReversed || rules.SignIgnored && move < 0 {
					move = -move
				}
				to := (key + int(move)%octave + octave) % octave
				if !yield(Step{first, i, key, to, White(to) && i == len(moves)-1}) {
					return
				}
				key = to
				if !White(to) && !rules.LastNoteOnly {
					break
				}
			}
		}
	}
}
