// Package catalogtest tests every defined problem alike, so that none needs a test of its own but its twin.
package catalogtest

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/shrink"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
)

// Run tests each problem in a subtest that is named by its number.
func Run(t *testing.T, definitions []define.Definition) {
	checkFiles(t, definitions)
	unclaimed := len(twins)
	for _, d := range definitions {
		p := d.Problem()
		twin, hasTwin := twins[p.Name]
		if hasTwin {
			unclaimed--
		}
		t.Run(p.Number, func(t *testing.T) {
			t.Parallel()
			small := checkedCases(t, p)
			checkRanges(t, d)
			checkBuilders(t, d)
			checkEdits(t, p, small)
			checkStates(t, d, small)
			if hasTwin {
				d.Model = twinModel{d.Model, twin}
				checkTwin(t, d.Problem(), small)
			}
		})
	}
	if unclaimed != 0 {
		t.Errorf("%d twins name no problem", unclaimed)
	}
}

// checkedCases holds the small and medium cases to the format, and returns them. TimeLargest draws the large ones.
func checkedCases(t *testing.T, p *problem.Problem) (small []problem.Case) {
	const smallCases = 80
	counts := map[input.Size]int{input.Small: 1 + smallCases/len(problem.FamiliesOf(p.Cases, input.Small)), input.Medium: 1}
	answers := map[string]bool{}
	for i, family := range slices.Concat(problem.FamiliesOf(p.Cases, input.Small), problem.FamiliesOf(p.Cases, input.Medium)) {
		for index := range counts[family.Size] {
			kase, err := family.Generate(t.Context(), uint64(i), index)
			if err != nil {
				t.Fatalf("%s: %v", family.Name.EN, err)
			}
			if index == 0 && family.Size == input.Small {
				checkRepeatable(t, family, uint64(i), kase)
			}
			answers[string(kase.Answer)] = true
			checkCase(t, p, kase)
			small = append(small, kase)
			if len(kase.Input) > slowInput && family.Size == input.Small && len(small) > 8 {
				break
			}
		}
	}
	if len(answers) < 2 {
		t.Error("every answer is the same")
	}
	return small
}

// slowInput is the size in bytes from which a few small inputs of a family are enough.
const slowInput = 2000

func checkRepeatable(t *testing.T, family problem.Family, seed uint64, first problem.Case) {
	if again, _ := family.Generate(t.Context(), seed, 0); !bytes.Equal(again.Input, first.Input) || !bytes.Equal(again.Answer, first.Answer) {
		t.Fatalf("%s: one seed gives two cases", family.Name.EN)
	}
}

func checkCase(t *testing.T, p *problem.Problem, kase problem.Case) {
	if kase.Answer == nil {
		t.Fatalf("%.300s\nhas a nil answer, which stands for an unknown one", kase.Input)
	}
	saved := strings.ReplaceAll(string(kase.Input), "\n", " \r\n")
	if tidy, err := p.Cases.Admit(t.Context(), []byte(saved)); err != nil || !bytes.Equal(tidy, kase.Input) {
		t.Fatalf("%s: %v\n%.300s\nis laid out as\n%.300s", kase.Source.EN, err, kase.Input, tidy)
	}
	if answer, _, err := p.Answers.Answer(t.Context(), kase.Input); err != nil || !bytes.Equal(answer, kase.Answer) {
		t.Fatalf("%.300s\nhas the answers %.100q and %.100q: %v", kase.Input, kase.Answer, answer, err)
	}
	if arguments, _ := function.Parse(kase.Input); p.Function != "" && len(arguments) != len(p.Parameters) {
		t.Fatalf("%.300s\nare not the arguments %v", kase.Input, p.Parameters)
	}
}

// checkEdits does to inputs what the shrinker and the search do. Whatever the format takes must be valid when it is read.
func checkEdits(t *testing.T, p *problem.Problem, small []problem.Case) {
	const shrunk, triesOfEach, edits = 3, 40, 20
	rng := rand.New(rand.NewPCG(1, 1))
	for range shrunk {
		kase := small[rng.IntN(len(small))]
		structure, err := p.Cases.Structure(t.Context(), kase.Input)
		if err != nil || !bytes.Equal(structure.Replay(structure.Root, input.Edit{}).Text, kase.Input) {
			t.Fatalf("%.300s\nchanges when it is replayed: %v", kase.Input, err)
		}
		isAnswered := func(in []byte) bool {
			if again, err := p.Cases.Structure(t.Context(), in); err != nil || !bytes.Equal(again.Replay(again.Root, input.Edit{}).Text, in) {
				t.Fatalf("an edit gave\n%.300s\nwhich does not read the same: %v", in, err)
			}
			_, _, err := p.Answers.Answer(t.Context(), in)
			return err == nil
		}
		ctx, stop := context.WithCancel(t.Context())
		tries := 0
		shrink.New(func(in []byte) bool {
			tries += 1 + len(in)/slowInput
			if tries >= triesOfEach {
				stop()
			}
			return isAnswered(in) && rng.IntN(2) == 0
		}).Shrink(ctx, structure.Recording, structure.Replay)
		stop()
		values := structure.Root.Values()
		for range edits / (1 + len(kase.Input)/slowInput) {
			n := values[rng.IntN(len(values))]
			edit := input.Edit{Set: map[*input.Node]int64{n: n.Value + 1 - 2*rng.Int64N(2)}, Probe: true}
			if edited := structure.Replay(structure.Root, edit); edited.Valid {
				isAnswered(edited.Text)
			}
		}
	}
}
