package validator

import (
	"cmp"
	"math/rand/v2"

	"github.com/banrye/banrye/internal/input"
)

// habit is how one site's values are drawn throughout an input. banrye_habits.h defines
// each. The characters of a string follow the same habits, as indices into its alphabet.
type habit string

const (
	sized    habit = "sized" // a size, near its least; for a string, any characters
	uniform  habit = "uniform"
	highest  habit = "highest"
	distinct habit = "distinct"
)

func (h habit) orSized() habit { return cmp.Or(h, sized) }

var (
	// freeHabits are for a site that the validator lets take any value.
	freeHabits = []habit{uniform, uniform, uniform, uniform, "anyMagnitude", "atBounds", "atBounds", "fewValues", "fewValues", "simplest", highest, "sparse", "ascending", "descending"}
	// structuredHabits each meet some usual requirement, and still give varied inputs.
	structuredHabits = []habit{
		distinct, distinct, "randomTree", "randomTree", "pairUp", "pairUp", "pairDown", "cornersUp", "unlikePrevious", "distinctPair",
		"ascending", "descending", "upToIndex", "symmetric", "emptyDiagonal", "positive", "onceEach", "sparse", uniform,
	}
	// plainHabits meet many more, but their inputs are all alike.
	plainHabits = []habit{"lowest", "simplest", highest, "alternating", "atBounds", "oneNearEnd", "path"}
	treeHabits  = []habit{"randomTree", "path", "star", "caterpillar"}
)

// shapeHabits gives each worst case its habits.
var shapeHabits = map[input.Shape]struct{ values, edges habit }{
	input.Rising:    {"ascending", "path"},
	input.Falling:   {"descending", "star"},
	input.Flat:      {highest, "caterpillar"},
	input.Zigzag:    {"sawtooth", "path"},
	input.InPhases:  {uniform, "randomTree"},
	input.AlmostOne: {"oneNearEnd", "star"},
}

// habitFor gives a free site its habit under a shape.
func habitFor(s site, shape input.Shape, rng *rand.Rand) habit {
	isChoice := !s.inList && (s.isString && s.hi < 20 || !s.isString && s.span() < 10)
	switch {
	case shape == input.AnyShape:
		return pick(rng, freeHabits)
	case s.reads == 1 && !s.isString:
		return highest
	case shape == input.InPhases && isChoice:
		return "ascending"
	case shape == input.Zigzag && (s.isString || isChoice):
		return "alternating"
	case shape == input.Rising && s.isString && !isChoice: // an empty grid, where Flat is a full one
		return "lowest"
	}
	return shapeHabits[shape].values
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }
