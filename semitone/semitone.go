// Package semitone solves Baekjoon 2034: from which white keys of an endless
// piano does a score, given as moves in semitones, land on white keys only?
//
// The keyboard repeats every twelve keys, and after any number of moves every
// start has travelled the same distance. So one number, the distance modulo
// twelve, places all seven starts at once. Each distance is white for a fixed
// set of starts, and the starts that fit the score are the intersection of
// those sets over the distances that it reaches.
//
// That is one pass, O(n) time and constant memory.
package semitone

import "github.com/banrye/banrye/internal/catalog/rules/semitonerules"

const octave = 12

// Note is a key of the octave, counted in semitones above A: 0 to 11.
type Note uint8

// The white keys.
const (
	A Note = 0
	B Note = 2
	C Note = 3
	D Note = 5
	E Note = 7
	F Note = 8
	G Note = 10
)

// White reports whether n is a white key.
func (n Note) White() bool { return semitonerules.White(int(n % octave)) }

// String returns the note's name, such as "C" or "F#".
func (n Note) String() string {
	return [octave]string{"A", "A#", "B", "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#"}[n%octave]
}

// Move is a distance in semitones. A positive move goes up, to the right.
type Move int

// Fit is a way to play a score on white keys only.
type Fit struct{ First, Last Note }

// String returns the fit as the judge wants it, such as "C G".
func (f Fit) String() string { return f.First.String() + " " + f.Last.String() }

// Solve returns the fits of a score, ordered by first note from A to G.
// Every score is valid, whatever its length and its moves.
func Solve(moves []Move) []Fit {
	var player Player
	player.Play(moves...)
	return player.Fits()
}

// Player solves a score that arrives in pieces. The zero value is ready to use.
type Player struct {
	distance uint   // semitones travelled, modulo an octave
	reached  uint16 // bit d is set once a move has ended at distance d
}

// Play adds moves to the score, in O(1) time each.
func (p *Player) Play(moves ...Move) {
	total, reached := p.distance, p.reached
	for _, move := range moves {
		total += uint(move%octave + octave) // going an octave up as well keeps it positive
		reached |= 1 << (total % octave)
	}
	p.distance, p.reached = total%octave, reached
}

// Fits returns the fits of the moves played so far, ordered as by [Solve].
func (p *Player) Fits() []Fit {
	var fits []Fit
	for _, first := range [...]Note{A, B, C, D, E, F, G} {
		if p.reached&blackDistances(first) == 0 {
			fits = append(fits, Fit{first, (first + Note(p.distance)) % octave})
		}
	}
	return fits
}

// blackDistances has bit d set when the key d semitones above first is black.
func blackDistances(first Note) (set uint16) {
	for distance := range Note(octave) {
		if !(first + distance).White() {
			set |= 1 << distance
		}
	}
	return set
}
