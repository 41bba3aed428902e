package cause

import (
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/languages"
)

func TestAnExponentLeavesOutTheProgramsStart(t *testing.T) {
	atStep := func(step int) (problem.Case, bool) {
		return problem.Case{Extents: []input.Extent{{Name: "N", Largest: 16 << step}}}, step < 14
	}
	for want, work := range map[float64]func(n int64) time.Duration{
		0: func(int64) time.Duration { return 0 },
		1: func(n int64) time.Duration { return time.Duration(n) * 300 },
		2: func(n int64) time.Duration { return time.Duration(n * n) },
	} {
		timeOf := func(kase problem.Case) (time.Duration, bool) { return 20*time.Millisecond + work(sizeOf(kase)), true }
		if got := measureCurve(t.Context(), budget.Counted(budget.Unbounded), forAFailure, atStep, timeOf).Exponent; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestSlowReadingDoesNotHideAQuadraticPart(t *testing.T) {
	atStep := func(step int) (problem.Case, bool) {
		return problem.Case{Extents: []input.Extent{{Name: "N", Largest: 16 << step}}}, true
	}
	timeOf := func(kase problem.Case) (time.Duration, bool) {
		n := time.Duration(sizeOf(kase))
		return 8000*n + n*n/3, true
	}
	if curve := measureCurve(t.Context(), budget.Counted(budget.Unbounded), forAFailure, atStep, timeOf); !curve.isSteep() {
		t.Errorf("%+v", curve)
	}
}

func TestReadingIsNotBlamedForATimeThatOutgrowsIt(t *testing.T) {
	language, _ := languages.Of("a.py", false)
	file := source.New("a.py", "a = [input() for _ in range(n)]\nslow(a)\n", language.Syntax)
	e := evidence{Result: &check.Result{Failure: &check.Failure{Trial: &judge.Trial{Case: problem.Case{Input: make([]byte, 1<<20)}}}}}
	e.Recipe.Language, e.profile = language, profile{outline.Of(file, language.Dialect), []int{1, 1, 1, 1, 1, 1, 2, 2, 2, 2}}
	for exponent, isReading := range map[float64]bool{1: true, 2: false} {
		e.timing = &timing{growth: &Growth{Program: Curve{Exponent: exponent}}}
		if found := findSlowInput(t.Context(), e); (found != nil) != isReading {
			t.Errorf("with the exponent %v: %+v", exponent, found)
		}
		if found := findSlowLine(t.Context(), e); !isReading && found.Line != 2 {
			t.Errorf("%+v", found)
		}
	}
}

func TestATrapIsNamedOnlyWhereTheTypeMakesItOne(t *testing.T) {
	for _, c := range []struct{ file, code, advice string }{
		{"a.py", "a = []\nif x in a:", "set"},
		{"a.py", "a = set()\nif x in a:", ""},
		{"a.py", "a = []\nb = [x for x in a]", ""},
		{"a.py", "a = []\na.pop(0)", "deque"},
		{"a.py", "a = []\ni = a.index(3)", "set"},
		{"a.py", "s = ''\ns += t", "join"},
		{"a.py", "s = 0\ns += t", ""},
		{"A.java", "class A { Queue<Long> q = new PriorityQueue<>();\nvoid f() { q.remove(x); } }", "TreeMap"},
		{"A.java", "class A { Queue<Long> q = new PriorityQueue<>();\nvoid f() { q.remove(); } }", ""},
		{"A.java", "class A { Set<Long> q = new HashSet<>();\nvoid f() { q.contains(x); } }", ""},
		{"A.java", "class A { int n; String s;\nvoid f() { s += n; } }", "StringBuilder"},
		{"A.java", "class A { String s; int n;\nvoid f() { n += 1; } }", ""},
		{"a.cpp", "void f(vector<int> v) {}\nvoid g() { f(a); }", "parameter v"},
		{"a.cpp", "void f(vector<int> &v) {}\nvoid g() { f(a); }", ""},
		{"a.cpp", "\nvoid g() { cout << 1 << endl; }", `'\n'`},
	} {
		language, _ := languages.Of(c.file, false)
		got := trapOn(outline.Of(source.New(c.file, c.code, language.Syntax), language.Dialect), language.Advice, 2).Advice.EN
		if !strings.Contains(got, c.advice) || c.advice == "" && got != "" {
			t.Errorf("%q: %q", c.code, got)
		}
	}
}

func TestOnlyAnAnswerCutTo32BitsIsCalledThat(t *testing.T) {
	for output, want := range map[string]string{"7 -1294967296": "3000000000", "7 -1294967295": "", "8 -1294967296": "", "7 7294967296": ""} {
		if got := wrappedAnswer([]byte(output), []byte("7 3000000000")); got != want {
			t.Errorf("%s: %q", output, got)
		}
	}
}
