package e2e

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

type sourceResult struct {
	result
	Source, Problem, Error string
	Unchanged              bool
	Votes                  []struct {
		Output  string
		Sources []string
	}
}

// checkSeveral runs a check of several sources in a folder, and returns the results by their sources.
func checkSeveral(t *testing.T, dir string, status int, args ...string) map[string]sourceResult {
	t.Helper()
	o := runIn(t, dir, slices.Concat([]string{"check", "--json", "--cases", "60", "--deadline", "1h"}, args)...)
	results := map[string]sourceResult{}
	for line := range strings.Lines(o.stdout) {
		var r sourceResult
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err, o)
		}
		results[filepath.ToSlash(r.Source)] = r
	}
	if o.status != status {
		t.Fatalf("status %d, want %d\n%s%s", o.status, status, o.stdout, o.stderr)
	}
	return results
}

func runIn(t *testing.T, dir string, args ...string) outcome {
	t.Helper()
	cmd := command(nil, args...)
	cmd.Dir = dir
	return finish(t, cmd)
}

const largestFormat = "def input(r):\n    n = r.int('N', 1, 50)\n    r.end_line()\n    r.ints('A', n, -9, 9)\n"

// largestOf is a program that prints an expression of its numbers, a.
func largestOf(expression string) string {
	return "input()\na = list(map(int, input().split()))\nprint(" + expression + ")\n"
}

func studyGroup(t *testing.T, more ...string) string {
	t.Helper()
	return testkit.Folder(t, append([]string{
		"p/problem.star", largestFormat, "p/sample.in", "3\n1 5 2\n", "p/sample.out", "5\n",
		"max.py", largestOf("max(a)"), "sorted.py", largestOf("sorted(a)[-1]"), "negated.py", largestOf("-min(-x for x in a)"),
		"zero.py", largestOf("max(a + [0])"),
	}, more...)...)
}

func TestOnlyTheFaultyOneOfFiveIsOutvoted(t *testing.T) {
	t.Parallel()
	dir := studyGroup(t, "loop.cpp", "#include <cstdio>\nint main() { int n, x, best = -9; scanf(\"%d\", &n); while (n--) { scanf(\"%d\", &x); if (x > best) best = x; } printf(\"%d\\n\", best); }\n")
	results := checkSeveral(t, dir, 3, "p", "zero.py", "max.py", "sorted.py", "negated.py", "loop.cpp")
	zero := results["zero.py"]
	zero.doubts(t, "outvoted", "wrong_answer").on(t, "1 / -1")
	if got := fmt.Sprint(zero.Votes); got != "[{-1\n [max.py sorted.py negated.py loop.cpp]} {0\n [zero.py]}]" {
		t.Error(got)
	}
	for _, right := range []string{"max.py", "sorted.py", "negated.py", "loop.cpp"} {
		results[right].is(t, "passed").warns(t, "voted")
	}
}

func TestATieIsUndecidedForBothAndShownOnce(t *testing.T) {
	t.Parallel()
	o := runIn(t, studyGroup(t, "copy.py", largestOf("max(a)")), "check", "p", "max.py", "zero.py", "copy.py", "--cases", "60", "--save", "saved")
	contains(t, o.stdout, "none has the most votes", "1 vote: zero.py\n    0\n1 vote: max.py\n    -1\nCopies, which have no vote: copy.py\n", "3 files: 3 undecided.")
	if o.status != 3 || strings.Count(o.stdout, "differ on this input") != 1 {
		t.Error(o)
	}
}

func TestCopiesAndThoseThatFailASampleDoNotVote(t *testing.T) {
	t.Parallel()
	dir := studyGroup(t, "copy.py", largestOf("max(a  +  [0])"), "first.py", largestOf("a[0]"), "broken.py", "def (\n")
	results := checkSeveral(t, dir, 1, "p", "zero.py", "copy.py", "first.py", "broken.py", "max.py", "sorted.py", "missing.py")
	results["max.py"].is(t, "passed")
	results["first.py"].is(t, "wrong_answer")
	results["broken.py"].is(t, "compile_error")
	results["copy.py"].doubts(t, "outvoted", "wrong_answer")
	contains(t, results["missing.py"].Error, "missing.py")

	checkSeveral(t, dir, 3, "p", "zero.py", "copy.py")["zero.py"].doubts(t, "no-reference", "passed")
}

func TestAVoteHidesNoCrashAndSilenceHasNone(t *testing.T) {
	t.Parallel()
	dir := studyGroup(t, "bare/problem.star", largestFormat, "long.py", largestOf("max(a + [0]) // (len(a) < 50)"), "x.py", "x = 1\n", "y.py", "y = 1\n")
	results := checkSeveral(t, dir, 1, "bare", "long.py", "max.py", "sorted.py", "x.py", "y.py", "--cases", "150")
	results["long.py"].is(t, "runtime_error")
	results["max.py"].is(t, "passed")
}

func TestAResultIsOutdatedByAHeaderAboveItsSource(t *testing.T) {
	t.Parallel()
	dir := testkit.Folder(t, "p/problem.star", "def input(r):\n    r.int('N', 1, 9)\n", "p/correct.py", "print(input())\n", "lib/same.h", "#define SAME(n) n\n",
		"p/mine.c", "#include <stdio.h>\n#include \"../lib/same.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", SAME(n)); }\n")
	checkSeveral(t, dir, 0, ".")
	testkit.Write(t, filepath.Join(dir, "lib", "same.h"), "#define SAME(n) 0\n")
	checkSeveral(t, dir, 1, ".")["p/mine.c"].is(t, "wrong_answer")
}

func TestAReferenceOutranksAnyVote(t *testing.T) {
	t.Parallel()
	dir := studyGroup(t, "also_zero.py", largestOf("max(0, max(a))"))
	results := checkSeveral(t, dir, 1, "p", "zero.py", "also_zero.py", "max.py", "--reference", "sorted.py", "--no-spoilers")
	results["max.py"].is(t, "passed").warns(t, "")
	results["zero.py"].is(t, "wrong_answer")
}

func TestADirectoryIsCheckedAgainOnlyWhereItChanged(t *testing.T) {
	t.Parallel()
	wheel := edited(t, "wheel.py")
	dir := testkit.Folder(t,
		"kim/BOJ_2840.py", wheel, "lee/BOJ_2840.py", "print('!')\n", "park/BOJ_2840.py", "import turns\n", "park/turns.py", wheel,
		"notes/scratch.py", "print(1)\n", ".git/BOJ_2840.py", "", "node_modules/BOJ_2840.py", "",
		"own/problem.star", largestFormat, "own/correct.py", largestOf("max(a)"), "own/mine.py", largestOf("sorted(a)[-1]"))
	checkedAnew := func(status int, args ...string) string {
		t.Helper()
		var sources []string
		for source, r := range checkSeveral(t, dir, status, append(args, ".")...) {
			if !r.Unchanged && r.Error == "" {
				sources = append(sources, source)
			}
		}
		slices.Sort(sources)
		return strings.Join(sources, " ")
	}
	save := func(name, content string) { testkit.Write(t, filepath.Join(dir, name), content) }
	const all = "kim/BOJ_2840.py lee/BOJ_2840.py own/mine.py park/BOJ_2840.py"
	if got := checkedAnew(1, "--recheck"); got != all {
		t.Errorf("at first: %q", got)
	}
	o := runIn(t, dir, "check", ".", "--cases", "60", "--deadline", "1h")
	contains(t, o.stdout, "File ", "Wrong answer  2 1 / ", "6 files: 3 passed, 1 failed, 2 of no known problem.", "whose results stand: 4.")

	save("lee/BOJ_2840.py", wheel)
	save("park/turns.py", wheel+"# the module alone\n")
	save("own/correct.py", largestOf("max(a[::-1])"))
	if got := checkedAnew(0); got != "lee/BOJ_2840.py own/mine.py park/BOJ_2840.py" {
		t.Errorf("after three changes: %q", got)
	}
	if got := checkedAnew(0, "--seed", "2"); got != all {
		t.Errorf("with another seed: %q", got)
	}
}

func TestAVoteIsTakenAgainWhenAVoterChanges(t *testing.T) {
	t.Parallel()
	dir := testkit.Folder(t, "problem.star", largestFormat, "a.py", largestOf("max(a)"), "b.py", largestOf("max(a + [0])"))
	checkSeveral(t, dir, 3, ".")["a.py"].doubts(t, "outvoted", "wrong_answer")
	contains(t, runIn(t, dir, "check", ".", "--cases", "60", "--deadline", "1h").stdout, "For who answers what:\n  banrye check a.py b.py\n")
	testkit.Write(t, filepath.Join(dir, "b.py"), largestOf("sorted(a)[-1]"))
	checkSeveral(t, dir, 0, ".")["a.py"].is(t, "passed")
}

func TestSeveralSourcesOfWhichNoneCanBeChecked(t *testing.T) {
	t.Parallel()
	dir := testkit.Folder(t, "some/scratch.py", "print(1)\n", "empty/notes.txt", "")
	contains(t, checkSeveral(t, dir, 2, "some")["some/scratch.py"].Error, "which problem")
	runIn(t, dir, "check", "empty").refused(t, "no solution")
	runIn(t, dir, "check", "some", "--watch").refused(t, "--watch is for one source file")
	runIn(t, dir, "check", "some", "--reference", "some/scratch.py").refused(t, "--reference is for one problem")
}
