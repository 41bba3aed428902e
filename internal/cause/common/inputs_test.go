package common

import (
	"context"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/testkit/fake"
	"github.com/banrye/banrye/internal/catalog/builtin"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
)

// walk is an input with each kind of value: sizes, a grid, records, a list and a word.
type walk struct {
	text                        []byte
	rows, cols                  int64
	cells                       [][]int64
	directions, lengths, prizes []int64
	name                        string
}

func (w *walk) read(r *input.Reader) {
	*w = walk{text: w.text, rows: r.Int("N", 1, 12), cols: r.Int("M", 1, 12)}
	r.Grid(input.Grid{Cell: input.Int("cell", 0, 2), Rows: w.rows, Cols: w.cols}, func(row []int64) { w.cells = append(w.cells, slices.Clone(row)) })
	r.Repeat(r.Int("K", 1, 30), func(int64) {
		w.directions, w.lengths = append(w.directions, r.Int("d", 1, 4)), append(w.lengths, r.Int("s", 0, 50))
	})
	count := r.Int("P", 1, 40)
	r.EndLine()
	w.prizes = r.Ints(input.Int("A", -99, 99), count, input.Order{})
	w.name = r.Word(input.Chars("name", input.Alphabet("a-z")), 1, 20)
}

func walkOf(in []byte) walk {
	w := walk{text: in}
	if err := input.ReadBytes(w.read, in); err != nil {
		panic(err)
	}
	return w
}

func (w *walk) isSymmetric() bool {
	for row, cells := range w.cells {
		for col, cell := range cells {
			if w.rows != w.cols || cell != w.cells[col][row] {
				return false
			}
		}
	}
	return true
}

// byChance is true of one input in so many, with no rule to it.
func (w *walk) byChance(oneIn uint32) bool { return crc32.ChecksumIEEE(w.text)%oneIn == 0 }

func walks() *problem.Problem { return problemOf(func(r *input.Reader) { new(walk).read(r) }) }

// problemOf is a problem whose answer is always "right".
func problemOf(format input.Format) *problem.Problem {
	generator := input.NewGenerator(format)
	draw := func(ctx context.Context, rng *rand.Rand, design input.Design) (problem.Case, error) {
		drawn, err := generator.Draw(ctx, rng, design)
		return problem.Case{Input: drawn.Text}, err
	}
	p := fake.Sum()
	p.Cases = builtin.Cases{Statement: format, Fair: format, Drawn: problem.DesignedFamilies(draw, problem.Described)}
	p.Answers = builtin.Solver(func(context.Context, io.Reader) ([]byte, error) { return []byte("right\n"), nil })
	return p
}

// failing returns a program's subject, with the first small case that it fails and the known cases.
func failing(t *testing.T, p *problem.Problem, seed uint64, program fake.Runner) (check.Subject, *check.Failure, *known.Cases) {
	t.Helper()
	s := check.NewSubject(p, check.Plan{Seed: seed, Jobs: 2}, judge.Judge{Runner: program, Limits: judge.LimitsFor(p.Limits, nil, judge.Overrides{})}, nil)
	for kase := range s.Samples(t.Context(), 500) {
		if trial, err := s.Judge.TryInFull(t.Context(), kase); err == nil && trial.Failed() {
			failure := &check.Failure{Trial: trial, Found: kase, ProbeLimit: time.Second}
			return s, failure, known.Gather(t.Context(), s, failure, false)
		}
	}
	t.Fatal("the program fails no case")
	return s, nil, nil
}

func walker(fails func(walk) bool) fake.Runner {
	return func(request runner.Request) runner.Outcome {
		if fails(walkOf(request.Input)) {
			return fake.Prints("wrong")
		}
		return fake.Prints("right")
	}
}

func sentenceFor(t *testing.T, seed uint64, fails func(walk) bool) string {
	t.Helper()
	s, failure, cases := failing(t, walks(), seed, walker(fails))
	return sentences(t, OfInputs(t.Context(), s, failure, cases))
}

func sentences(t *testing.T, patterns []Pattern) string {
	t.Helper()
	var all []string
	for _, p := range patterns {
		if strings.Contains(p.Text.KO+p.Text.EN, "%!") {
			t.Error(p.Text)
		}
		all = append(all, p.Text.EN)
	}
	return strings.Join(all, "\n")
}

func TestTheConditionOfAFaultIsNamed(t *testing.T) {
	for want, fails := range map[string]func(w walk) bool{
		"only when some d is 1 or 3:": func(w walk) bool {
			return (slices.Contains(w.directions, 1) || slices.Contains(w.directions, 3)) && !w.byChance(3)
		},
		"exactly when M is different from N:": func(w walk) bool { return w.rows != w.cols },
		"exactly when M is greater than N:":   func(w walk) bool { return w.cols > w.rows },
		"exactly when K is at least 4:":       func(w walk) bool { return len(w.directions) >= 4 },
		"exactly when len(name) is even:":     func(w walk) bool { return len(w.name)%2 == 0 },
		"exactly when some A is negative:":    func(w walk) bool { return slices.Min(w.prizes) < 0 },
		"whenever P is 1:":                    func(w walk) bool { return len(w.prizes) == 1 || w.byChance(10) },
		"only when the values of A are not in rising order:": func(w walk) bool {
			return !slices.IsSorted(w.prizes) && !w.byChance(4)
		},
		"exactly when some A occurs twice:": func(w walk) bool {
			return len(slices.Compact(slices.Sorted(slices.Values(w.prizes)))) < len(w.prizes)
		},
		"exactly when some cell in the last row of the grid is 2:":       func(w walk) bool { return slices.Contains(w.cells[w.rows-1], 2) },
		"exactly when the grid is not symmetric about its main diagonal": func(w walk) bool { return !w.isSymmetric() },
		"exactly when N is odd and some d is 2:":                         func(w walk) bool { return w.rows%2 == 1 && slices.Contains(w.directions, 2) },
	} {
		if got := sentenceFor(t, 1, fails); !strings.HasPrefix(got, "It fails "+want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFailuresWithNoRuleGetNoPattern(t *testing.T) {
	for seed := range uint64(3) {
		for name, fails := range map[string]func(w walk) bool{
			"seldom":             func(w walk) bool { return w.byChance(20) },
			"half the time":      func(w walk) bool { return w.byChance(2) },
			"nearly always":      func(w walk) bool { return !w.byChance(20) },
			"more as sizes grow": func(w walk) bool { return int64(crc32.ChecksumIEEE(w.text)%20) < w.rows*w.cols-2 },
		} {
			if got := sentenceFor(t, seed, fails); got != "" {
				t.Errorf("%s, seed %d: %s", name, seed, got)
			}
		}
	}
}

func TestAConditionThatOnlyFitsTheKnownCasesIsNotSaid(t *testing.T) {
	isKnown := true
	s, failure, cases := failing(t, walks(), 1, walker(func(w walk) bool { return isKnown && w.rows != w.cols || !isKnown && w.byChance(2) }))
	isKnown = false
	if got := sentences(t, OfInputs(t.Context(), s, failure, cases)); got != "" {
		t.Error(got)
	}
}

func TestEachOfSeveralTestsIsLookedAtAlone(t *testing.T) {
	format := func(r *input.Reader) { r.Repeat(r.Int("T", 1, 4), func(int64) { new(walk).read(r) }) }
	p := problemOf(format)
	split := func(in []byte) (tests [][]byte) {
		_, _ = input.Tidy(func(r *input.Reader) {
			r.Repeat(r.Int("T", 1, 4), func(int64) {
				start := len(r.Written())
				new(walk).read(r)
				r.EndLine()
				tests = append(tests, slices.Concat([]byte("1\n"), r.Written()[start:]))
			})
		}, in)
		return tests
	}
	p.Guide.Split = split
	isOdd := func(test []byte) bool { return walkOf(test[len("1\n"):]).cols%2 == 1 }
	s, failure, cases := failing(t, p, 1, func(request runner.Request) runner.Outcome {
		return fake.Prints(map[bool]string{false: "right", true: "wrong"}[slices.ContainsFunc(split(request.Input), isOdd)])
	})
	tests := split(failure.Input)
	failure.Input = tests[slices.IndexFunc(tests, isOdd)] // as a shrink would leave it
	if got := sentences(t, OfInputs(t.Context(), s, failure, cases)); !strings.HasPrefix(got, "It fails exactly when M is odd:") {
		t.Error(got)
	}
}

func TestOneSeedGivesOneSentence(t *testing.T) {
	fails := func(w walk) bool { return slices.Contains(w.directions, 2) && w.byChance(2) }
	if first, second := sentenceFor(t, 5, fails), sentenceFor(t, 5, fails); first == "" || first != second {
		t.Errorf("%q, and then %q", first, second)
	}
}
