package cause

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

type casesOfFormat struct {
	problem.Cases
	format input.Format
}

func (c casesOfFormat) Structure(_ context.Context, in []byte) (problem.Structure, error) {
	return problem.StructureOf(c.format, in)
}

func (casesOfFormat) Confirm(context.Context, []byte) error { return nil }

func TestAnInputIsCutToTheStartsOfItsLists(t *testing.T) {
	format := func(r *input.Reader) {
		r.Int("K", 1, 1000)
		n := r.Int("N", 1, 1000)
		r.Ints(input.Int("A", 0, 1000), n, input.Order{})
		r.Ints(input.Int("B", 0, 1000), n-1, input.Order{})
	}
	falling := func(count int) (values string) {
		for i := range count {
			values += fmt.Sprint(" ", 1000-i)
		}
		return values
	}
	inputs := cutInputs(t.Context(), casesOfFormat{format: format}, []byte("500 100"+falling(100)+falling(99)))
	for step, n := range []int{16, 32, 64, 100} {
		kase, ok := inputs.atStep(step)
		got := strings.Join(strings.Fields(string(kase.Input)), " ")
		if want := fmt.Sprint("500 ", n, falling(n), falling(n-1)); !ok || got != want || sizeOf(kase) != int64(2*n+1) {
			t.Fatalf("step %d has the size %d: %s", step, sizeOf(kase), got)
		}
	}
	if _, ok := inputs.atStep(4); ok {
		t.Error("it grows past the whole input")
	}
}
