package script

import (
	"bytes"
	"context"
	"hash/fnv"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/shrink"
)

var unsupervised = Supervisor{Ctx: context.Background(), Abandon: func(err error) { panic(err) }}

func load(t *testing.T, body string) input.Format {
	t.Helper()
	s, err := Load("problem.star", []byte("def input(r):\n    "+strings.ReplaceAll(body, "\n", "\n    ")), unsupervised)
	if err != nil {
		t.Fatal(err)
	}
	return s.Format
}

// A shape is a format, the start of its largest input, its smallest input, and
// inputs that break one rule each. A slash stands for a newline.
var shapes = map[string]struct {
	body, largest, smallest string
	invalid                 []string
}{
	"64 bits":       {`r.int("a", -(1 << 63), (1 << 63) - 1); r.int("b", 1, 1e18)`, "", "0 1", []string{"9223372036854775808 1", "0 0"}},
	"choice":        {`r.repeat(r.int("n", 1, 900), lambda: r.int("x", 1, 9) if r.choice("op", ["push", "pop", 7]) == "push" else None)`, "900/", "1/pop", []string{"1/peek", "1/pop 1"}},
	"real":          {`r.real("x", -1.5, 1000, 3)`, "", "0.000", []string{"0.0001", "-1.501", ".", "1e2", "1.-5"}},
	"word":          {`r.word("s", "a-c가", 2, 500)`, "", "aa", []string{"a", "ad"}},
	"line":          {`r.repeat(r.int("n", 1, 50), lambda: r.line("s", " a-z.", 1, 80))`, "50/", "1/a", []string{"1/a B"}},
	"two keys":      {"n = r.int('n', 1, 40)\nm = r.int('m', 1, n * n)\np = r.keys((1, n), (1, n))\nr.repeat(m, lambda: (r.take(p, 'x', 'y'), r.int('age', 1, 9)))", "40 1600/", "1 1/1 1 1", []string{"2 2/1 2 1/1 2 5"}},
	"redrawn keys":  {"p = r.keys(1, 40)\nr.repeat(r.int('n', 1, 20), lambda: r.require(r.take(p, 'k') % 2 == 1, 'odd'))", "20/", "1/1", []string{"1/2", "2/3/3"}},
	"require":       {"n = r.int('n', 1, 10)\nseen = {}\ndef tree():\n    c = (r.int('x', 1, n), r.int('y', 1, n))\n    r.require(c not in seen, 'shared')\n    seen[c] = 1\nr.repeat(r.int('m', 1, n * n), tree)", "10 100/", "1 1/1 1", []string{"2 2/1 1/1 1"}},
	"permutation":   {"n = r.int('n', 1, 20000)\nr.end_line()\nr.ints('p', n, 1, n, distinct = True)", "20000/", "1/1", []string{"2/1 1"}},
	"interleaved":   {"n = r.int('n', 1, 16)\np = r.keys(1, n)\nr.repeat(n, lambda: [r.take(p, 'fish'), r.int('d', 1, 8)])", "16/", "1/1 1", []string{"2/2 1/2 1"}},
	"sorted":        {"n = r.int('n', 0, 5000)\nr.end_line()\nr.ints('a', n, -9, 1e9, sorted = True, distinct = True)", "5000/", "0/", []string{"2/5 4", "2/4 4"}},
	"quotas":        {"n = r.int('n', 4, 50)\nr.grid('g', n, n, 0, 2, border = 1, counts = {2: (1, 10), 0: (3, None)})", "50/", "4/1 1 1 1/1 0 0 1/1 0 2 1/1 1 1 1", []string{"4/1 1 1 1/1 0 0 1/1 0 0 1/1 1 1 1", "4/1 1 1 1/1 0 0 0/1 0 2 1/1 1 1 1"}},
	"once each":     {"n = r.int('n', 2, 20)\nm = r.int('m', 1, n * n)\nr.grid('g', n, n, 0, m, counts = {i: 1 for i in range(1, m + 1)})", "20 400/", "2 1/0 0/0 1", []string{"2 2/1 1/0 2"}},
	"empty cells":   {"n = r.int('n', 1, 30)\nfree = r.cells(r.char_grid('g', n, n, '.#', counts = {'.': (1, None)}), '.', base = 0)\nr.repeat(r.int('k', 1, len(free)), lambda: r.take(free, 'r', 'c'))", "30/", "1/./1/0 0", []string{"2/.#/../1/0 1"}},
	"tree":          {`r.tree("e", r.int("n", 1, 20000), each = lambda u, v: r.int("w", 1, 5))`, "20000/", "1", []string{"4/1 2 1/2 3 1/3 1 1"}},
	"dense graph":   {"n = r.int('n', 2, 100)\nr.graph('e', n, r.int('m', n - 1, n * (n - 1) // 2), connected = True, ordered = True)", "100 4950/", "2 1/1 2", []string{"2 1/2 1", "3 2/1 2/1 2", "2 1/1 1"}},
	"dag":           {"n = r.int('n', 2, 1000)\nr.graph('e', n, r.int('m', 0, 9000), acyclic = True, base = 0)", "1000 9000/", "2 0", []string{"3 3/0 1/1 2/2 0"}},
	"multigraph":    {"n = r.int('n', 2, 500)\nr.graph('e', n, r.int('m', 1, 9000), directed = True, simple = False, loops = False)", "500 9000/", "2 1/1 2", []string{"2 1/1 1"}},
	"refused edges": {"n = r.int('n', 2, 500)\nr.graph('e', n, r.int('m', n - 1, min(900, n * (n - 1) // 2)), connected = True, each = lambda u, v: r.require(u > v, 'down'))", "500 900/", "2 1/2 1", []string{"2 1/1 2"}},
	"sum":           {"r.require(sum(r.ints('a', 2, 0, 9)) % 2 == 0, 'even')", "", "0 0", []string{"0 1"}},
	"until eof":     {`r.until_eof(1, 300, lambda: (r.int("a", 0, 9), r.int("b", 0, 9)))`, "", "0 0", []string{"", "1 2/3"}},
	"sentinel":      {`r.until("0 0", 1, 300, lambda: (r.int("a", 0, 9), r.int("b", 0, 9)))`, "", "0 1/0 0", []string{"1 2", "0 0", "1 2/0 0/1 2/0 0"}},
	"plain loop":    {"n = r.int('n', 1, 700)\nr.blank_line()\nfor i in range(n):\n    r.int('a', 1, 9)\nr.end_line()\nr.int('z', 5, 9)", "700/", "1//1/5", []string{"2/1/5"}},
	"fields":        {"def time():\n    r.int('h', 0, 23, width = 2)\n    r.literal(':')\n    r.int('m', 1, 59, width = 2)\nr.repeat(r.int('n', 1, 90), lambda: r.fields('time', time))", "90/", "1/00:01", []string{"1/0:01", "1/00-01", "1/00:011", "1/24:01", "1/00: 01"}},
	"separated":     {`r.fields("sum", lambda: r.separated("+", 2, 50, lambda: r.int("term", 0, 999)))`, "", "0+0", []string{"1", "1+", "1++2", "01+2"}},
	"product":       {"n, m = r.int('n', 1, 1e5), r.int('m', 1, 1e5)\nr.require(n * m <= 1e4, 'area')\nr.char_grid('g', n, m, '01')", "", "1 1/0", []string{"1 2/0"}},
}

func lines(s string) []byte { return []byte(strings.ReplaceAll(s, "/", "\n") + "\n") }

func TestDrawnInputsReadBackAndEveryShrinkCandidateIsValid(t *testing.T) {
	for name, shape := range shapes {
		t.Run(name, func(t *testing.T) {
			format := load(t, shape.body)
			generator, rng := input.NewGenerator(format), rand.New(rand.NewPCG(1, 2))
			valid := func(in []byte) input.Recording {
				recording, err := input.Record(format, in)
				if err != nil || !bytes.Equal(recording.Text, in) {
					t.Fatalf("%v:\n%.500s\nreads back as\n%.500s", err, in, recording.Text)
				}
				return recording
			}
			for i := range 40 {
				if !testkit.All() && (i == 0 || i > 10) { // the largest input takes seconds
					continue
				}
				size := map[int]input.Size{0: input.Max, 1: input.Medium, 2: input.Medium}[i]
				drawn, err := generator.Draw(t.Context(), rng, input.Design{Size: size})
				if err != nil || !drawn.TooSmallBecause.IsZero() {
					t.Fatal(err, drawn.TooSmallBecause)
				}
				recording := valid(drawn.Text)
				if size == input.Max && !strings.HasPrefix(string(drawn.Text), strings.ReplaceAll(shape.largest, "/", "\n")) {
					t.Errorf("the largest input begins %.20q", drawn.Text)
				}
				if size != input.Small {
					continue
				}
				// An arbitrary third of the candidates fail, which sends the passes everywhere.
				shrink.New(func(candidate []byte) bool {
					valid(candidate)
					hash := fnv.New32()
					hash.Write(candidate)
					return hash.Sum32()%3 == 0
				}).Shrink(context.Background(), recording, format.Replay)

				smallest := shrink.New(func([]byte) bool { return true }).Shrink(context.Background(), recording, format.Replay)
				if want := lines(shape.smallest); len(smallest) > len(want) && name != "choice" {
					t.Errorf("%q shrinks to %q, want %q", drawn.Text, smallest, want)
				}
			}
			valid(lines(shape.smallest))
			for _, in := range shape.invalid {
				if _, refused := input.ReadBytes(format, lines(in)).(*input.Error); !refused { //nolint:errorlint // never wrapped
					t.Errorf("%q is not refused", in)
				}
			}
		})
	}
}

func TestAScriptsMistakeHasItsLineAndCause(t *testing.T) {
	for body, want := range map[string]string{
		"x = = 1":                                                 "problem.star:2: ",
		"r.int('n', 1, 10**9)":                                    "Starlark has no ** operator",
		"pass\n    r.int('n', 1, m)":                              "problem.star:3: undefined: m",
		"r.integer('n', 1, 2)":                                    "problem.star:2: module has no .integer",
		"r.literal(':')":                                          "problem.star:2: r.literal: it can be used only inside r.fields",
		"r.fields('f', lambda: r.ints('a', 2, 0, 1))":             "problem.star:2: r.ints: it cannot be used inside r.fields",
		"r.fields('f', lambda: r.literal('a b'))":                 "only a string of arguments(r) may have a space",
		"r.int('n', 0, 100, width = 2)":                           "problem.star:2: r.int: a width may be up to 18",
		"r.int('n', 1)":                                           "problem.star:2: r.int: missing argument for hi",
		"r.int('n', 1, 1 << 70)":                                  "problem.star:2: r.int: expected a 64-bit integer",
		"r.repeat(2, lambda: 1 // 0)":                             "problem.star:2: floored division by zero",
		"r.ints('a', -1, 0, 1)":                                   "problem.star:2: r.ints: a count is negative",
		"while True: pass":                                        "the script was stopped",
		"r.ints('a', 1e12, 0, 1)":                                 "even the smallest input has more than",
		"r.grid('a', 1e10, 1e10, 0, 1)":                           "even the smallest input has more than",
		"x = [0] * 1000000000":                                    "problem.star:2: a value may have at most",
		"x = 'ab'\n    x *= 1 << 29":                              "problem.star:3: a value may have at most",
		"x = 1000000000 * (0,)":                                   "problem.star:2: a value may have at most",
		"x = list(range(1000000000))":                             "problem.star:2: a value may have at most",
		"x = 'ab'\n    for _ in range(40): x += x":                "problem.star:3: a value may have at most",
		"x = [0]\n    for _ in range(40): x.extend(x)":            "problem.star:3: a value may have at most",
		"x = 'a' * 1000000\n    x.replace('a', x)":                "problem.star:3: a value may have at most",
		"r.word('s', 'a', 1 << 62, 1 << 62)":                      "problem.star:2: even the smallest input has more than",
		"r.real('x', 0.11, 0.19, 1)":                              "no number from 0.11 to 0.19 has only 1 decimals (problem.star:2)",
		"pass\ntolerance = 1e9":                                   "problem.star:3: a tolerance of 1 or more accepts nearly any answer. Was a small number such as 1e-9 meant?",
		"pass\ncompare = 'line'":                                  "problem.star:3: compare must be one of",
		"pass\nignore_case = 'yes'":                               "problem.star:3: ignore_case must be True or False",
		"r.int('n', 5, 1)":                                        "n has the empty range 5 to 1 (problem.star:2)",
		"r.int('n', 1, 2*10^5)":                                   "problem.star:2: ^ is XOR",
		"r.int('n', 1, 100,000)":                                  "problem.star:2: a number has no commas",
		"r.ints('a', 2, -1,000, 5)":                               "problem.star:2: a number has no commas",
		"r.int('n', 1, 2,500)":                                    "A number has no commas",
		"r.int('n', 1, 1,024)":                                    "A number has no commas",
		"r.int('n', 1, 2×10)":                                     "Write *",
		"r.end_line":                                              "problem.star:2: end_line is not called",
		"pass\ntimeLimit = 1":                                     "problem.star:3: timeLimit has no effect",
		"r.word('s', '[a-z]', 1, 2)":                              "without the brackets",
		"r.repeat(2, r.int('n', 1, 2))":                           "put lambda: in front",
		"r.require(r.int('n', 1, 1e15) == 123456789012, 'lucky')": "hardly ever holds: lucky (problem.star:2)",
	} {
		s, err := Load("problem.star", []byte("def input(r):\n    "+body), unsupervised)
		if err == nil {
			_, err = input.NewGenerator(s.Format).Draw(t.Context(), rand.New(rand.NewPCG(1, 2)), input.Design{Size: input.Small})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}

func TestARequirementThatHoldsOnlyForSmallInputsIsNamed(t *testing.T) {
	format := load(t, "n = r.int('n', 1, 1000)\nr.end_line()\nr.require(len(set(r.ints('a', n, 1, n))) == n, 'all differ')")
	drawn, err := input.NewGenerator(format).Draw(t.Context(), rand.New(rand.NewPCG(1, 2)), input.Design{Size: input.Max})
	if err != nil || !strings.Contains(drawn.TooSmallBecause.EN, "all differ") {
		t.Errorf("%v, %v", drawn.TooSmallBecause, err)
	}
}

func TestBoundsAreExact(t *testing.T) {
	for body, want := range map[string]string{
		"r.int('n', 1e18 - 1, 1e18 - 1)":                     "999999999999999999",
		"r.int('n', 1e9 * 1e9 + 1, 1e9 * 1e9 + 1)":           "1000000000000000001",
		"r.int('n', 1e18 / 2 - 1, 500000000000000000.0 - 1)": "499999999999999999",
		"r.int('n', 2.5e3 / 2, 1250)":                        "1250",
		"r.real('x', 0.11, 0.29, 1)":                         "0.2",
		"r.real('x', 0.1 + 0.2, 0.3, 1)":                     "0.3",
		"r.choice('c', ['a-b'.replace('-', '+') + 'c'])":     "a+bc",
	} {
		drawn, err := input.NewGenerator(load(t, body)).Draw(t.Context(), rand.New(rand.NewPCG(1, 2)), input.Design{Size: input.Small})
		if err != nil || string(drawn.Text) != want+"\n" {
			t.Errorf("%s: %q, %v", body, drawn.Text, err)
		}
	}
}
