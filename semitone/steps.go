package semitone

import (
	"iter"

	"github.com/banrye/banrye/internal/catalog/rules/semitonerules"
)

// Step is one move of the score, played from one start.
type Step struct {
	First    Note // the start being tried
	Index    int  // the move's place in the score, from 0
	From, To Note
	Fits     bool // this was the last move, and Fit{First, To} is an answer
}

// Steps plays the score from each white key in turn, A to G. A start's steps
// end with the score, or with the first move that lands on a black key.
func Steps(moves []Move) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for s := range semitonerules.Play(semitonerules.Rules{}, moves) {
			if !yield(Step{Note(s.First), s.Index, Note(s.From), Note(s.To), s.Fits}) {
				return
			}
		}
	}
}
