package function_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/problem/script"
)

func TestAResultIsComparedAsAValue(t *testing.T) {
	anyOrder := problem.Matching{Compare: problem.AnyOrder}
	for _, c := range []struct {
		output, answer string
		how            problem.Matching
		want           bool
	}{
		{"[1,2]", "[1, 2]\n", problem.Matching{}, true},
		{"3.0", "3", problem.Matching{}, true},
		{"1.0E7", "10000000.0", problem.Matching{}, true},
		{"[0.30000000000000004]", "[0.3]", problem.Matching{}, true},
		{"0.31", "0.3", problem.Matching{}, false},
		{"0.31", "0.3", problem.Matching{Tolerance: 0.1}, true},
		{"1000000000000000001", "1000000000000000000", problem.Matching{}, false},
		{"500000.5", "500000", problem.Matching{}, false},
		{"500001", "500000.0", problem.Matching{}, false},
		{`"3"`, "3", problem.Matching{}, false},
		{"1", "true", problem.Matching{}, false},
		{`"a  b"`, `"a b"`, problem.Matching{}, false},
		{`"\uac00"`, `"가"`, problem.Matching{}, true},
		{"[1]", "[1,2]", problem.Matching{}, false},
		{"[2,1]", "[1,2]", problem.Matching{}, false},
		{"NaN", "0", problem.Matching{}, false},
		{"[[3,2],[10,1]]", "[[1,10],[2,3]]", anyOrder, true},
		{"[[2,1],[1,2]]", "[[1,2],[2,1]]", anyOrder, true},
		{"[[2,1],[1,null,2]]", "[[1,null,2],[2,1]]", anyOrder, true},
		{"[[1,2],[1,null,2]]", "[[1,null,2],[2,1]]", anyOrder, false},
		{"[[1,2]]", "[[2,1]]", problem.Matching{Compare: problem.AnyOrder, OfTrees: true}, false},
		{"[1,2]", "[2,1]", problem.Matching{Compare: problem.AnyOrder, OfTrees: true}, false},
		{"[[1,2],[1,2]]", "[[1,2],[2,1]]", anyOrder, false},
	} {
		if function.Matches([]byte(c.output), []byte(c.answer), c.how) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func load(t *testing.T, body string) *script.Script {
	t.Helper()
	source := "def arguments(r):\n    " + strings.ReplaceAll(body, "\n", "\n    ")
	s, err := script.Load("problem.star", []byte(source), script.Supervisor{Ctx: context.Background(), Abandon: func(err error) { panic(err) }})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAGivenCaseIsHeldToTheScript(t *testing.T) {
	for body, cases := range map[string]map[string]string{
		`k = r.int("k", 1, 3)` + "\n" + `return [r.ints("a", r.int("n", 0, 3), -5, 5), k]`: {
			"\ufeff[ 1, -2 ]\r\n3": "[1,-2]\n3\n", "a = [], k = 1": "[]\n1\n", "[6]\n1": "from -5 to 5", "[1,1,1,1]\n1": "expected n", "[1]": "expected 2 arguments",
			"[1]\n'x'": "line 2: argument 2 must be a JSON value", `["1"]` + "\n1": "argument 1 is not one",
		},
		`n = r.int("n", 1, 9)` + "\n" + `return [n, [[u, v, w] for u, v, w in r.tree("e", n, each = lambda: r.real("w", 0, 1, 2))]]`: {
			"3 [[1,2,0.5],[3,2,1]]": "3\n[[1,2,0.5],[3,2,1.0]]\n", "3 [[1,2,0],[2,1,0]]": "e",
		},
		`return [[list(row.elems()) for row in r.char_grid("g", r.int("h", 1, 3), r.int("w", 1, 3), "ab")]]`: {
			`[["a","b"],["b","b"]]`: `[["a","b"],["b","b"]]` + "\n", `[["a","b"],["b"]]`: "2 characters",
		},
		`return [r.until_eof(0, 3, lambda: r.choice("b", [False, True])), r.line("s", 'a" ', 1, 5)]`: {
			`[true,false] "a \"a"`: "[true,false]\n" + `"a \"a"` + "\n", `[] "b"`: "characters from",
		},
	} {
		s := load(t, body)
		for given, want := range cases {
			got, err := s.Admit([]byte(given))
			if isValid := strings.HasSuffix(want, "\n"); isValid && string(got) != want || !isValid && (!problem.IsRefusal(err) || !strings.Contains(err.Error(), want)) {
				t.Errorf("%s: %q, %v", given, got, err)
			}
		}
	}
}

func TestWhatCannotBeReversedIsStillShrunkIfItWasDrawn(t *testing.T) {
	s := load(t, `return [[2 * x + 1 for x in r.ints("half", r.int("n", 1, 9), 0, 50)]]`)
	drawn, err := input.NewGenerator(s.Format).Draw(t.Context(), rand.New(rand.NewPCG(7, 7)), input.Design{Size: input.Max})
	if err != nil || s.Arguments.CanValidate() {
		t.Fatal(err)
	}
	structure, err := s.Arguments.Structure(drawn.Text)
	if err != nil {
		t.Fatal(err)
	}
	values := structure.Root.Values()
	if got := structure.Replay(structure.Root, input.Edit{Set: map[*input.Node]int64{values[0]: 1, values[1]: 3}}); string(got.Text) != "[7]\n" {
		t.Errorf("%q", got.Text)
	}
	if _, err := s.Arguments.Structure([]byte("[2]")); err == nil {
		t.Error("a case that was never drawn has a structure")
	}
}
