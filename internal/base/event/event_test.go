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

func TestALogKeepsTheFirstWarningOfEachKind(t *testing.T) {
	log := NewLog(Discard{})
	for _, w := range []Warning{flaky(1), slow(2), flaky(3)} {
		log.Warn(w)
	}
	if want := []Warning{flaky(1), slow(2)}; !slices.Equal(log.Warnings(), want) {
		t.Error(log.Warnings())
	}
}
