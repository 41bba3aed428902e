package catalogtest

import (
	"bytes"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/problem"
)

// notingModel answers as a problem does, but with an open log.
type notingModel struct{ define.Model }

func (m notingModel) Read(in format.Input) any { return m.Model.Read(in.WithStates(&state.Log{})) }

// checkStates holds the states of a few cases to their shapes, and finds a solver that noting them disturbs.
func checkStates(t *testing.T, d define.Definition, cases []problem.Case) {
	const checked = 4
	statesOf, ranks := d.Problem().Guide.States, map[*problem.Thing]int{}
	d.Model = notingModel{d.Model}
	noting := d.Problem().Answers
	for i := range checked {
		kase := cases[i*len(cases)/checked]
		if answer, _, err := noting.Answer(t.Context(), kase.Input); err != nil || !bytes.Equal(answer, kase.Answer) {
			t.Fatalf("%.300s\nhas the answer %.100q, and %.100q with its states noted: %v", kase.Input, kase.Answer, answer, err)
		}
		for _, s := range statesOf(kase.Input) {
			checkState(t, s)
			if rank, isSeen := ranks[s.Phase.Thing]; isSeen && rank != len(s.Shape) {
				t.Fatalf("%s has the ranks %d and %d", s.Phase.Thing.Name.EN, rank, len(s.Shape))
			}
			ranks[s.Phase.Thing] = len(s.Shape)
		}
	}
}

func checkState(t *testing.T, s problem.State) {
	for _, phrase := range []text.Text{s.When, s.Phase.Thing.Name} {
		if phrase.EN == "" || phrase.KO == phrase.EN || strings.Contains(phrase.KO+phrase.EN, "%") {
			t.Fatalf("%q and %q are not one phrase in two languages", phrase.KO, phrase.EN)
		}
	}
	size := 1
	for _, length := range s.Shape {
		size *= length
	}
	if size != len(s.Cells) {
		t.Fatalf("%s, %s: %d cells have the shape %v", s.Phase.Thing.Name.EN, s.When.EN, len(s.Cells), s.Shape)
	}
}
