package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

const (
	listFormat = "def input(r):\n    n = r.int('N', 1, 20)\n    r.end_line()\n    r.ints('A', n, 1, 99)\n"
	readList   = "input()\na = list(map(int, input().split()))\n"
)

// sums is a folder whose problem is to add up a list.
func sums(t *testing.T, more ...string) string {
	t.Helper()
	return testkit.Folder(t, append(e("problem.star", listFormat, "correct.py", readList+"print(sum(a))"), more...)...)
}

func TestAProgramInSeveralFilesPassesWithAWarning(t *testing.T) {
	for _, files := range [][]string{
		{"main.py", "import heapq, tools.adding\nprint(tools.adding.total() + len(heapq.nsmallest(0, [])))", "tools/__init__.py", "", "heapq.py", "exit(1)",
			"tools/adding.py", "from reading import a\ndef total(): return sum(a)", "reading.py", readList},
		{"main.js", "console.log(require('./lib/list').reduce((a, b) => a + b))", "lib/list.js", "module.exports = require('fs').readFileSync(0, 'utf8').trim().split('\\n')[1].split(' ').map(Number)"},
		{"Main.java", "class Main { public static void main(String[] a) { int t = 0; for (int n = In.next(); n > 0; n--) t += In.next(); System.out.println(t); } }",
			"In.java", "class In { static java.util.Scanner s = new java.util.Scanner(System.in); static int next() { return s.nextInt(); } }"},
		{"main.c", "#include \"in.h\"\n#ifdef LOCAL\n#include \"debug.h\"\n#endif\nint main() { int t = 0; for (int n = next(); n--;) t += next(); printf(\"%d\", t); }",
			"in.h", "#include <stdio.h>\nint next() { int a; scanf(\"%d\", &a); return a; }", "debug.h", ""},
	} {
		t.Run(files[0], func(t *testing.T) {
			t.Parallel()
			dir := testkit.Folder(t, files...)
			r := check(t, sums(t), filepath.Join(dir, files[0]), "--cases", "5").is(t, "passed").warns(t, "several-files")
			if strings.Contains(fmt.Sprint(r.Warnings), "debug.h") || strings.Contains(fmt.Sprint(r.Warnings), "heapq") {
				t.Error(r.Warnings)
			}
		})
	}
}

func TestANearMissIsNamedWithTheLineThatAllowsIt(t *testing.T) {
	testkit.Long(t)
	for _, c := range []struct{ hint, reference, program, setting, flag string }{
		{"letter-case", "print('ODD' if a[0] % 2 else 'EVEN')", "print('odd' if a[0] % 2 else 'even')", "ignore_case = True", "--ignore-case"},
		{"needs-tolerance", "print(sum(a) / 7)", "print('%.7f' % (sum(a) / 7))", "tolerance = 1e-6", "--tolerance=1e-6"},
		{"several-answers", "print(*(x + 1000 for x in sorted(a)))", "print(*(x + 1000 for x in a))", `compare = "any-order"`, "--compare=any-order"},
		{"layout", "print('%3d' % a[0])", "print(a[0])", `compare = "tokens"`, "--compare=tokens"},
	} {
		t.Run(c.hint, func(t *testing.T) {
			t.Parallel()
			dir, source := sums(t, "correct.py", readList+c.reference), file(t, "mine.py", readList+c.program)
			r := check(t, dir, source, withCause).warns(t, "")
			if c.hint == "needs-tolerance" || c.hint == "several-answers" {
				r.doubts(t, "several-answers", wrong)
			} else {
				r.is(t, wrong)
			}
			if r.Hints.ids() != c.hint || !strings.HasSuffix(r.Hints[0].Text, c.setting) {
				t.Fatalf("%v", r.Hints)
			}
			check(t, dir, source, c.flag).is(t, "passed")
			testkit.Write(t, filepath.Join(dir, "problem.star"), c.setting+"\n"+listFormat)
			check(t, dir, source).is(t, "passed")
		})
	}
}

func TestAPlainFaultIsNoNearMiss(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	for reference, program := range map[string]string{
		"print(sum(a) * 10**9)":               "print(sum(a) * 10**9 + 1)",
		"print('YES' if a[0] > 50 else 'NO')": "print('no')",
		"print(sum(a) / len(a))":              "print(sum(a) // len(a))",
	} {
		if r := check(t, sums(t, "correct.py", readList+reference), file(t, "mine.py", readList+program), withCause).is(t, wrong).warns(t, ""); len(r.Hints) > 0 {
			t.Errorf("%s: %v", program, r.Hints)
		}
	}
}

func TestASamplePastedWithAnIndentFailsNobody(t *testing.T) {
	t.Parallel()
	dir := sums(t, "sample.in", "1\n5\n", "sample.out", "    5\n")
	check(t, dir, filepath.Join(dir, "correct.py")).is(t, "passed")
	dir = sums(t, "correct.py", readList+"print(' ', sum(a))", "sample.in", "1\n5\n", "sample.out", "5\n")
	check(t, dir, filepath.Join(dir, "correct.py")).is(t, "passed")
	check(t, dir, file(t, "flush.py", readList+"print(sum(a))")).is(t, wrong)
}

func TestAReferenceMayUseFiles(t *testing.T) {
	t.Parallel()
	for _, opening := range []string{
		"sys.stdin = open('input.txt'); open('err.log', 'w')",
		"if os.path.exists('input.txt'): sys.stdin = open('input.txt'); sys.stdout = open('output.txt', 'w')",
	} {
		if o := banrye(t, "2 3 4", "solve", sums(t, "correct.py", "import os, sys\n"+opening+"\n"+readList+"print(sum(a))")); strings.TrimSpace(o.stdout) != "7" {
			t.Errorf("%s: %+v", opening, o)
		}
	}
}

func TestSilenceOnBothSidesIsNoPass(t *testing.T) {
	t.Parallel()
	silent := file(t, "silent.py", "def solution(a): return sum(a)")
	banrye(t, "", "check", sums(t, "correct.py", "pass"), silent, "--cases", "20").refused(t, "prints nothing on any input")
	check(t, sums(t, "correct.py", "pass", "a.in", "1 1", "a.out", ""), silent).is(t, "passed")
}

func TestAReportOpensWithWhatWasLeftOut(t *testing.T) {
	t.Parallel()
	dir := sums(t)
	source := filepath.Join(dir, "correct.py")
	for _, limit := range []string{"--cases=2", "--budget=1ns"} {
		if o := banrye(t, "", "check", dir, source, limit); o.status != 0 || !strings.HasPrefix(o.stdout, "Left out") || !strings.Contains(o.stdout, "the largest inputs") {
			t.Errorf("%s: %+v", limit, o)
		}
	}
	digits := testkit.Folder(t, "problem.star", "def input(r): r.int('N', 1, 3)", "correct.py", "print(input())")
	if o := banrye(t, "", "check", digits, filepath.Join(digits, "correct.py")); !strings.HasPrefix(o.stdout, "No counterexample found in 3 cases") || strings.Contains(o.stdout, "--budget") {
		t.Errorf("%+v", o)
	}
}

func TestABusyMachineIsNotHeldAgainstAProgram(t *testing.T) {
	testkit.Long(t)
	onlyOn(t, "linux", "darwin")
	for range 4 * runtime.NumCPU() {
		busy := exec.CommandContext(t.Context(), "sh", "-c", "while :; do :; done")
		if err := busy.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = busy.Wait() })
	}
	half := variant(t, "wheel.c", "#include <string.h>", "#include <string.h>\n#include <time.h>",
		"int n, k,", "while (clock() < CLOCKS_PER_SEC / 2) for (volatile int i = 0; i < 99999; i++);\nint n, k,")
	check(t, "wheel", half, "--cases", "2").is(t, "passed").warns(t, "")
}

const nestedLists = "def input(r):\n    x, y = [0], [0]\n    for _ in range(7):\n        x, y = [x] * 100, [y] * 100\n    "

func TestAScriptStuckInABuiltinIsEndedFromOutside(t *testing.T) {
	for _, operation := range []string{"str(x)", "x == y"} {
		t.Run(operation, func(t *testing.T) {
			testkit.Long(t)
			t.Parallel()
			dir := testkit.Folder(t, "problem.star", nestedLists+operation)
			banrye(t, "", "gen", dir).refused(t, "problem.star:5", "the script was stopped")
		})
	}
}

func TestTheNextRunClearsWhatAKilledOneLeft(t *testing.T) {
	t.Parallel()
	onlyOn(t, "linux")
	scratch, started := t.TempDir(), sharedPath(t)
	env := []string{"TMPDIR=" + scratch, "STARTED=" + started}
	killed := command(env, "check", "wheel", file(t, "sleep.py", "import os, time\nif os.fork() == 0:\n    os.setsid()\n    open(os.environ['STARTED'], 'w')\ntime.sleep(600)"), "--time-limit", "600s")
	if err := killed.Start(); err != nil {
		t.Fatal(err)
	}
	waitFor(t, "a run", func() bool { _, err := os.Stat(started); return err == nil })
	_ = killed.Process.Kill()
	_ = killed.Wait()
	if len(processesIn(scratch)) == 0 {
		t.Fatal("nothing was left, so the next run would prove nothing")
	}
	checkIn(t, env, "wheel", variant(t, "wheel.py"), "--cases", "1")
	waitFor(t, "the processes to end", func() bool { return len(processesIn(scratch)) == 0 })
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestATemporaryFolderThatIsMissingIsNamed(t *testing.T) {
	t.Parallel()
	absent := filepath.Join(t.TempDir(), "absent")
	finish(t, command(e("TMPDIR="+absent, "TMP="+absent), "check", "wheel", variant(t, "wheel.c"))).refused(t, "the temporary folder "+absent)
}

func TestTheCommandsThatNewSuggestsCanBePasted(t *testing.T) {
	t.Parallel()
	onlyOn(t, "linux", "darwin")
	dir := t.TempDir()
	suggested := regexp.MustCompile(`banrye gen .*`).FindString(shell(t, dir, `banrye new "it's \$mine (1)"`).stdout)
	if o := shell(t, dir, suggested); suggested == "" || o.status != 0 {
		t.Errorf("%s: %+v", suggested, o)
	}
}
