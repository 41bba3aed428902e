package state

import (
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
)

// Thing is something that most programs keep in one variable.
// Things, moments and phases are plain values, so that declaring them costs start-up next to nothing.
type Thing struct {
	ko, en     string
	areLetters bool
}

// Of names a thing whose cells are numbers.
func Of(ko, en string) Thing { return Thing{ko: ko, en: en} }

// OfLetters names a thing whose cells are characters.
func OfLetters(ko, en string) Thing { return Thing{ko: ko, en: en, areLetters: true} }

// Moment has the formats that say when a state is. Several things may be noted at one.
type Moment struct {
	ko, en              string
	isStart, inAnyOrder bool
	words               text.Text
}

// Start is the moment at which the input has been read.
var Start = Moment{ko: "입력을 읽은 뒤", en: "after the input has been read", isStart: true}

// At names a moment of each round.
func At(ko, en string) Moment { return Moment{ko: ko, en: en} }

// InBranch names a moment in a branch of a search, which a program may try at any time.
func InBranch(ko, en string) Moment { return Moment{ko: ko, en: en, inAnyOrder: true} }

// With gives the words for a %s in the formats. They say which branch is meant, and make no new phase.
func (m Moment) With(words text.Text) Moment {
	m.words = words
	return m
}

func (m Moment) said(when []int) text.Text {
	args := make([]any, len(when))
	for i, number := range when {
		args[i] = number
	}
	return text.T(strings.Replace(m.ko, "%s", m.words.KO, 1), strings.Replace(m.en, "%s", m.words.EN, 1), args...)
}

// Phase is a thing at a moment.
type Phase struct {
	thing  Thing
	moment Moment
}

// In is the thing at a moment that has a name of its own.
func (t Thing) In(m Moment) Phase { return Phase{t, m} }

// AtStart is the thing as it is once the input has been read.
func (t Thing) AtStart() Phase { return t.In(Start) }

// At is the thing at a moment of each round.
func (t Thing) At(ko, en string) Phase { return t.In(At(ko, en)) }

// InBranch is the thing in a branch of a search.
func (t Thing) InBranch(ko, en string) Phase { return t.In(InBranch(ko, en)) }

// part is one number of the thing, such as its row, at the same moment.
func (p Phase) part(koSuffix, enPrefix string) Phase {
	return Of(p.thing.ko+koSuffix, enPrefix+p.thing.en).In(p.moment)
}

// The states of different inputs are compared by their pointers, so each thing and each phase is made only once.
var sharedThings, sharedPhases sync.Map

func (p Phase) shared() *problem.Phase {
	p.moment.words = text.Text{}
	phase, isMade := sharedPhases.Load(p)
	if !isMade {
		thing, _ := sharedThings.LoadOrStore(p.thing, &problem.Thing{Name: text.T(p.thing.ko, p.thing.en), AreLetters: p.thing.areLetters})
		phase, _ = sharedPhases.LoadOrStore(p, &problem.Phase{Thing: thing.(*problem.Thing), IsStart: p.moment.isStart, InAnyOrder: p.moment.inAnyOrder})
	}
	return phase.(*problem.Phase)
}
