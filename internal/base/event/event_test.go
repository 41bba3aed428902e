package event

import (
	"slices"
	"testing"

	"github.com/banrye/banrye/internal/base/text"
)

type (
	slow  int
	flaky int
)

func (slow) Note() text.Note  { return text.Note{ID: "slow"} }
func (flaky) Note() text.Note { return text.Note{ID: "flaky"} }

func TestALogKeepsAndPassesOnTheFirstWarningOfEachKind(t *testing.T) {
	front := NewLog(Discard{})
	log := NewLog(front)
	for _, w := range []Warning{flaky(1), slow(2), flaky(3)} {
		log.Warn(w)
	}
	if want := []Warning{flaky(1), slow(2)}; !slices.Equal(log.Warnings(), want) || !slices.Equal(front.Warnings(), want) {
		t.Errorf("%v and %v", log.Warnings(), front.Warnings())
	}
}
