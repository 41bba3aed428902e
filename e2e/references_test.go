package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

const (
	digitsFormat = "time_limit = 0.2\ndef input(r):\n    n = r.int('N', 1, 50000)\n    r.end_line()\n    r.ints('A', n, 1, 9)\n"
	readsList    = "n = int(input())\na = list(map(int, input().split()))\n"
	// The number of subsets is 2 to the N.
	triesEverySubset = readsList + "print(max(sum(a[i] for i in range(n) if m >> i & 1) for m in range(1 << n)))"
)

func TestASlowReferenceIsComparedWithWhereItFinishes(t *testing.T) {
	dir := testkit.Folder(t, "problem.star", digitsFormat, "correct.py", triesEverySubset)
	for name, c := range map[string][2]string{
		"right":               {"print(sum(a))", "passed"},
		"wrong when small":    {"print(sum(a[:3]))", wrong},
		"crashing when large": {"print(sum(a) + [0][n > 40000])", crash},
	} {
		t.Run(name, func(t *testing.T) {
			if c[1] == crash {
				testkit.Long(t)
			}
			t.Parallel()
			r := check(t, dir, file(t, "a.py", readsList+c[0])).is(t, c[1])
			if isUnchecked := strings.Contains(r.Warnings.ids(), "answers-unchecked"); isUnchecked != (c[1] != wrong) {
				t.Errorf("%v", r.Warnings)
			} else if c[1] == "passed" {
				contains(t, r.Warnings[0].Text, "only up to N = ")
			}
		})
	}
}

func TestAReferenceThatCannotFinishTheSmallestInputIsAtFault(t *testing.T) {
	t.Parallel()
	dir := testkit.Folder(t, "problem.star", digitsFormat, "correct.py", "def f(): f()\nf()")
	banrye(t, "", "check", dir, file(t, "a.py", "print(1)")).refused(t, "correct.py is at fault", "RecursionError")
}

const testsFormat = `def input(r):
    def test():
        n = r.int("N", 1, 50)
        r.end_line()
        r.ints("A", n, 1, 9)
    r.repeat(r.int("T", 1, 10), test)
`

func TestWithNoReferenceAProgramIsHeldToItselfAndTheSamples(t *testing.T) {
	dir := testkit.Folder(t, "problem.star", testsFormat, "sample.in", "1\n2\n3 4\n", "sample.out", "#1 4\n")
	program := func(before, answer string) string {
		return "import os\nbest = 0\nfor t in range(int(input())):\n    input()\n    a = list(map(int, input().split()))\n    " + before + "\n    print(f'#{t + 1}', " + answer + ")"
	}
	for name, c := range map[string][4]string{
		"right":           {program("pass", "max(a)"), "passed"},
		"with separators": {program("print(*['---'][:t])", "max(a)"), "passed"},
		"not the sample":  {program("pass", "min(a)"), wrong, "1 / 2 / 3 4"},
		"crashing":        {program("pass", "max(a[1], *a)"), crash, "1 / 1 / 1"},
		"never resetting": {program("best = max(best, *a)", "best"), wrong, "2 / 1 / 2 / 1 / 1", "stale-state"},
		"varying":         {program("pass", "max(a) + (len(a) == 1) * int.from_bytes(os.urandom(7), 'big')"), wrong, "1 / 1 / 1"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			saved := t.TempDir()
			r := check(t, dir, file(t, "a.py", c[0]), withCause, "--save", saved)
			if c[1] == "passed" {
				r.doubts(t, "no-reference", "passed")
				return
			}
			r.is(t, c[1]).on(t, c[2])
			if !strings.HasPrefix(r.Warnings.ids(), "answers-unchecked") || r.Hints.ids() != c[3] || r.Fix.Lines != nil {
				t.Errorf("%+v", r)
			}
			if _, err := os.Stat(filepath.Join(saved, "hack-001.out")); (err == nil) != (name == "not the sample") {
				t.Errorf("an answer is saved only if it is known: %v", err)
			}
		})
	}
	if o := banrye(t, "", "check", dir, file(t, "a.py", program("pass", "max(a)")), "--cases", "5"); !strings.HasPrefix(o.stdout, "Undecided: Nothing failed") {
		t.Error(o.stdout)
	} else {
		contains(t, o.stdout, "--reference BRUTE_FORCE")
	}
}

func TestNothingIsPassedForAnswersThatNobodyGave(t *testing.T) {
	t.Parallel()
	banrye(t, "", "check", testkit.Folder(t, "problem.star", testsFormat), file(t, "a.py", "pass"), "--cases", "20").refused(t, "no answer to any input")
	silent := testkit.Folder(t, "problem.star", "def arguments(r): return [r.int('n', 1, 9)]", "correct.py", "def solution(n): print(n)")
	banrye(t, "", "check", silent, file(t, "a.py", "def solution(n): pass")).refused(t, "prints nothing on any input")
	failsOnTwo := testkit.Folder(t, "problem.star", digitsFormat, "correct.py", readsList+"def f(): f()\nprint(f() if n == 2 else 1)")
	banrye(t, "", "check", failsOnTwo, file(t, "a.py", "print(1)"), "--cases", "60").refused(t, "correct.py is at fault")
}

func TestItemsThatDependOnEachOtherAreNoTests(t *testing.T) {
	t.Parallel()
	dir := testkit.Folder(t, "problem.star", "def input(r):\n    r.repeat(r.int('N', 1, 9), lambda: r.int('A', 1, 9))")
	runningTotals := "total = 0\nfor _ in range(int(input())):\n    total += int(input())\n    print(total)"
	check(t, dir, file(t, "a.py", runningTotals)).doubts(t, "no-reference", "passed")
}

func TestUnderADraftOnlyASamplesFailureIsCertain(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new")
	pasted := "입력\n첫째 줄에 N (1 ≤ N ≤ 20)이 주어진다.\n출력\n두 배\n예제 입력 1\n3\n예제 출력 1\n6\n"
	contains(t, banrye(t, pasted, "new", dir, "--from", "-", "--reference", file(t, "a.py", doubles)).stdout, `r.int("N", 1, 20)`)
	check(t, dir, file(t, "a.py", failsOnSeven)).doubts(t, "guessed-format", wrong).on(t, "7").warns(t, "")
	check(t, dir, file(t, "a.py", "print(5)")).is(t, wrong).on(t, "3")
	check(t, dir, file(t, "a.py", doubles)).is(t, "passed").warns(t, "guessed-format")
	banrye(t, pasted, "new", dir, "--from", "-").refused(t, "exists already")
}

func TestSamplesOfNoShapeAreKeptAndCanBeChecked(t *testing.T) {
	t.Parallel()
	dir, ragged := filepath.Join(t.TempDir(), "new"), ""
	for width := range 24 {
		ragged += strings.Repeat("70 ", 1+width*7%11) + `\n`
	}
	sent := `{"name": "Ragged", "timeLimit": 1000, "memoryLimit": 64, "tests": [{"input": "` + ragged + `", "output": "1"}]}`
	contains(t, banrye(t, sent, "new", dir, "--from", "-").stdout, "No shape fits", "def input(r)")
	check(t, dir, file(t, "a.py", "print(1)")).doubts(t, "no-reference", "passed")
	check(t, dir, file(t, "a.py", "print(2)")).is(t, wrong)
}
