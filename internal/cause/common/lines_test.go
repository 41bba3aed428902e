package common

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/runner"
	"github.com/banrye/banrye/internal/run/trace"
)

const walkSource = `def turn():
    heading[0] += 1
for d in directions:
    if is_special(d):
        turn()
        steps += 1
    if is_impossible(d):
        LAST
print(steps)
def unused():
    steps = 0
`

// walkProgram stands for a run of walkSource.
type walkProgram struct {
	last             string // the statement on line 8, which never runs
	isSpecial, fails func(walk) bool
	crashes          bool
}

func (p walkProgram) cover(_ context.Context, kase known.Case) (trace.Coverage, bool) {
	w, special := walkOf(kase.Input), 0
	if p.isSpecial(w) {
		special = 1
	}
	turns := len(w.directions)
	return trace.Coverage{
		Lines:    map[int]int{1: 1, 2: special, 3: turns + 1, 4: turns, 5: special, 6: special, 7: turns, 8: 0, 9: 1, 10: 1, 11: 0},
		Branches: map[int]trace.Branch{4: {Held: special, Failed: turns - special}, 7: {Failed: turns}},
	}, true
}

func (p walkProgram) ofLines(t *testing.T, seed uint64) (said string, implicated []int) {
	t.Helper()
	s, _, cases := failing(t, walks(), seed, func(request runner.Request) runner.Outcome {
		outcome := walker(p.fails)(request)
		if p.crashes && p.fails(walkOf(request.Input)) {
			outcome.Exit = 1
		}
		return outcome
	})
	s.Recipe.Language, _ = languages.Of("walk.py", false)
	s.Recipe.Source = source.New("walk.py", strings.Replace(walkSource, "LAST", p.last, 1), s.Recipe.Language.Syntax)
	patterns, implicated := OfLines(t.Context(), s, cases, p.cover)
	return sentences(t, patterns), implicated
}

func goesLeft(w walk) bool { return w.directions[0] <= 2 }

func TestTheBlockThatOnlyFailingRunsEnterIsNamedByItsFirstLine(t *testing.T) {
	said, implicated := walkProgram{last: "break", isSpecial: goesLeft, fails: goesLeft}.ofLines(t, 1)
	if !strings.HasPrefix(said, "It fails only in runs that reach line 5:") || strings.Contains(said, "\n") || !slices.Equal(implicated, []int{2, 5, 6}) {
		t.Error(said, implicated)
	}
}

func TestABlockThatOnlyPassingRunsEnterIsNamedUnlessTheOthersCrash(t *testing.T) {
	p := walkProgram{last: "break", isSpecial: func(w walk) bool { return !goesLeft(w) }, fails: goesLeft}
	if said, _ := p.ofLines(t, 1); !strings.HasPrefix(said, "It fails only in runs that never reach line 5:") {
		t.Error(said)
	}
	p.crashes = true
	if said, _ := p.ofLines(t, 1); said != "" {
		t.Error(said)
	}
}

func TestABlockThatOnlyGoesWithChanceOrSizeIsNotNamed(t *testing.T) {
	for seed := range uint64(3) {
		random := walkProgram{last: "break", isSpecial: goesLeft, fails: func(w walk) bool { return w.byChance(2) }}
		if said, _ := random.ofLines(t, seed); said != "" {
			t.Error(said)
		}
		large := walkProgram{
			last:      "break",
			isSpecial: func(w walk) bool { return len(w.text) > 60 },
			fails:     func(w walk) bool { return len(w.text) > 60 && !w.byChance(10) },
		}
		if said, _ := large.ofLines(t, seed); said != "" {
			t.Error(said)
		}
	}
}

func TestOnlyAStoreThatNeverRunsIsNamed(t *testing.T) {
	for last, want := range map[string]string{"waiting.pop()": "Line 8 never runs", "steps = 0": "Line 8 never runs", "return -1": "", "print(d)": ""} {
		said, _ := walkProgram{last: last, isSpecial: goesLeft, fails: func(w walk) bool { return w.byChance(2) }}.ofLines(t, 1)
		if got, _, _ := strings.Cut(said, ","); got != want {
			t.Errorf("%s: %q", last, said)
		}
	}
}
