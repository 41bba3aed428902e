package e2e

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

const (
	javaSum = `import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long sum = 0;
        for (int i = 0; i < n; i++) {
            sum += in.nextInt();
        }
        System.out.println(sum);
    }
}`
	cSum = `#include <stdio.h>
int a[3000];
int main() {
    int n;
    long long sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) sum += a[i];
    printf("%lld\n", sum);
    return 0;
}`
	pythonSum = `n = int(input())
a = list(map(int, input().split()))
total = 0
i = 0
while i < n:
    total += a[i]
    i += 1
print(total)
`
)

// longSums is the problem of adding up a list that is long enough for time and overflow to matter.
func longSums(t *testing.T, most int) string {
	t.Helper()
	format := fmt.Sprintf("def input(r):\n    n = r.int('N', 1, %d)\n    r.end_line()\n    r.ints('A', n, 0, 1000000000)\n", most)
	return sums(t, "problem.star", format)
}

func replaced(t *testing.T, source string, edits ...string) string {
	t.Helper()
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(source, edits[i]) {
			t.Fatalf("there is no %q", edits[i])
		}
		source = strings.Replace(source, edits[i], edits[i+1], 1)
	}
	return source
}

// applyFix edits a source as a script would.
func applyFix(t *testing.T, r result, source string) string {
	t.Helper()
	lines := strings.Split(source, "\n")
	for _, l := range r.Fix.Lines {
		if strings.TrimSuffix(lines[l.Line-1], "\r") != l.Before {
			t.Errorf("line %d is %q, and not %q", l.Line, lines[l.Line-1], l.Before)
		}
		lines[l.Line-1] = l.After
	}
	return strings.Join(lines, "\n")
}

func TestAFaultGetsItsLineAndAFixThatPasses(t *testing.T) {
	for i, c := range []struct {
		name, file, source string
		edits              []string
		hint               string
		line               int
		after              string
	}{
		{"a wrong first value", "a.py", pythonSum, e("total = 0", "total = 1"), "", 3, "total = 0"},
		{"an unset variable", "a.c", cSum, e("sum = 0", "sum"), "uninitialised", 5, "    long long sum = 0;"},
		{"an overflow", "Main.java", javaSum, e("long sum", "int sum"), "integer-overflow", 6, "        long sum = 0;"},
		{"an overflow", "a.c", cSum, e("long long sum", "int sum", "%lld", "%d"), "integer-overflow", 5, "    long long sum = 0;"},
		{"a short array", "a.cpp", cSum, e("3000", "2000"), "out-of-bounds", 2, "int a[20010];"},
		{"a wrong operator", "Main.java", javaSum, e("+=", "="), "", 8, "            sum += in.nextInt();"},
		{"a wrong bound", "a.cpp", cSum, e("i < n; i++) sum", "i < n - 1; i++) sum"), "", 8, ""},
		{"a loop that does not advance", "a.py", pythonSum, e("    total +=", "    if a[i] == 0:\n        continue\n    total +="), "endless-loop", 7, ""},
		{"two faults", "a.py", strings.Replace(pythonSum, "print(total)", "if n == 2:\n    total += 1\nif n == 3:\n    total *= 2\nprint(total)", 1), nil, "", 0, ""},
		{"prints that look like answers", "a.py", pythonSum, e("total = 0", "total = 0\nprint(n)", "    i += 1", "    i += 1\n    print(i)"), "debug-output", 4, ""},
		{"Windows line ends and a Korean comment", "a.py", "# \xc7\xd5\r\n" + strings.ReplaceAll(pythonSum, "\n", "\r\n"), e("i = 0", "i = 1"), "", 5, "i = 0"},
		{"recursion", "a.py", readList + "def f(i):\n    return a[i] + f(i + 1) if i < len(a) else 0\nprint(f(0))\n", nil, "stack-overflow", 0, "import sys; sys.setrecursionlimit(10**6)\ninput()"},
	} {
		t.Run(c.file+"/"+c.name, func(t *testing.T) {
			if i > 1 {
				testkit.Long(t)
			}
			t.Parallel()
			dir, faulty := longSums(t, 3000), replaced(t, c.source, c.edits...)
			source := file(t, c.file, faulty)
			r := check(t, dir, source, "--time-limit", "2s", withCause)
			if r.Hints.ids() != c.hint || len(r.Fix.Lines) == 0 || r.Fix.Cases < 100 || len(r.Suspects) > 3 {
				t.Fatalf("%+v", r)
			}
			if c.line > 0 && r.Suspects[0].Line != c.line || c.after != "" && r.Fix.Lines[0].After != c.after {
				t.Errorf("the suspects are %+v, and the fix is %+v", r.Suspects, r.Fix)
			}
			if read(t, source) != faulty {
				t.Error("the user's file was changed")
			}
			check(t, dir, file(t, c.file, applyFix(t, r, faulty)), "--seed", "77").is(t, "passed")
		})
	}
}

func TestAChangeThatOnlySuitsSmallInputsIsNoFix(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	source := file(t, "a.py", readList+"total = 1\nfor x in a:\n    total += x\nif len(a) > 2500:\n    total = hash(tuple(a))\n    total = str(total)[::-1] + '!'\n    raise SystemExit(total)\nprint(total if len(a) < 2000 else a)\n")
	r := check(t, longSums(t, 3000), source, withCause).is(t, wrong)
	if len(r.Fix.Lines) > 0 || len(r.Suspects) == 0 || r.Suspects[0].Line != 3 {
		t.Errorf("the suspects are %+v, and the fix is %+v", r.Suspects, r.Fix)
	}
}

func TestWithNoEvidenceNoLineIsNamed(t *testing.T) {
	t.Parallel()
	r := check(t, sums(t, "sample.in", "1\n5\n", "sample.out", "5\n"), file(t, "a.py", "import math\nprint(math.pi)\n"), withCause).is(t, wrong)
	if len(r.Suspects)+len(r.Fix.Lines)+len(r.Hints) > 0 {
		t.Errorf("%+v", r)
	}
}

func TestReadingIsNotBlamedForWhatComesAfterIt(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	dir := testkit.Folder(t, "metadata.yaml", "title: Long", "sample.in", strings.Repeat("1", 1<<20)+"\n", "sample.out", "1\n")
	source := file(t, "a.py", "import time\nline = input(), time.sleep(2.6)\nfor i in range(10**12): pass\n")
	if r := check(t, dir, source, "--time-limit", "6s", withCause).is(t, timeout); r.Hints.ids() != "slow-line" || r.Hints[0].Line != 3 {
		t.Errorf("%+v", r.Hints)
	}
}

func TestALimitGetsItsLine(t *testing.T) {
	for _, c := range []struct {
		file, source, verdict, hint string
		first, last                 int
		advice                      string
	}{
		{"endless.c", replaced(t, cSum, "for (int i = 0; i < n; i++) sum += a[i];", "for (volatile int i = 0; i < n;) {\nif (!a[i]) continue;\nsum += a[i++];\n}"), timeout, "endless-loop", 8, 9, ""},
		{"search.py", readList + "total = 0\nfor x in a:\n    if -1 not in a:\n        total += x\nprint(total)\n", timeout, "slow-line", 5, 0, "set"},
		{"copy.cpp", "#include <cstdio>\n#include <vector>\nint at(std::vector<int> v, int i) { return v[i]; }\nint main() { int n; scanf(\"%d\", &n); std::vector<int> a(n); long long sum = 0;\nfor (int &x : a) scanf(\"%d\", &x);\nfor (int i = 0; i < n; i++)\nsum += at(a, i);\nprintf(\"%lld\\n\", sum); }", timeout, "slow-line", 7, 0, "parameter v"},
		{"Main.java", replaced(t, javaSum, "long sum = 0;", "long sum = 0; String seen = \"\";", "sum += in.nextInt();", "int x = in.nextInt(); sum += x;\nseen += x + \" was read from the input\";"), timeout, "slow-line", 9, 0, "StringBuilder"},
		{"Main.java", replaced(t, javaSum, "sum += in.nextInt();", "int x = in.nextInt(); sum += x;\nwhile (x != 1)\nx /= 2;"), timeout, "endless-loop", 9, 10, ""},
		{"table.py", readList + "n = len(a)\ntable = [[i] * n for i in range(n)]\nprint(sum(a))\n", "memory_limit", "large-allocation", 4, 0, ""},
	} {
		t.Run(c.file+"/"+c.hint, func(t *testing.T) {
			testkit.Long(t)
			t.Parallel()
			limit := map[string]string{timeout: "1500ms", "memory_limit": "60s"}[c.verdict]
			r := check(t, longSums(t, 400_000), file(t, c.file, c.source), "--time-limit", limit, "--cases", "30", withCause).is(t, c.verdict)
			if r.Hints.ids() != c.hint || r.Hints[0].Line != c.first || r.Hints[0].LastLine != c.last {
				t.Fatalf("%+v", r.Hints)
			}
			contains(t, r.Hints[0].Text, c.advice)
			if c.file == "search.py" && (r.Growth.Size != "N" || r.Growth.Exponent == 0) {
				t.Errorf("%+v", r.Growth)
			}
		})
	}
}

func TestGrowthIsMeasuredOnAnInputThatNoDrawIsLike(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	const count, slowOnOneValue = 40_000, "123456789"
	in := fmt.Sprintln(count) + strings.Repeat(slowOnOneValue+" ", count-1) + slowOnOneValue + "\n"
	source := file(t, "a.py", readList+"for x in a:\n    if x == "+slowOnOneValue+":\n        -1 in a\nprint(sum(a))\n")
	files := e("metadata.yaml", "title: Sums", "correct.py", readList+"print(sum(a))\n", "long.in", in)
	format := fmt.Sprintf("def input(r):\n    n = r.int('N', 1, %d)\n    r.end_line()\n    r.ints('A', n, 0, 1000000000)\n", count)

	t.Run("with a format", func(t *testing.T) {
		t.Parallel()
		r := check(t, testkit.Folder(t, append(e("problem.star", format), files...)...), source, "--time-limit", "250ms", withCause).is(t, timeout)
		if r.Growth.Size != "n" || r.Growth.Exponent == 0 || strings.Contains(r.Warnings.ids(), "growth-unknown") {
			t.Errorf("%+v %+v", r.Growth, r.Warnings)
		}
	})
	t.Run("with none", func(t *testing.T) {
		t.Parallel()
		contains(t, check(t, testkit.Folder(t, files...), source, "--time-limit", "250ms", withCause).is(t, timeout).Warnings.ids(), "growth-unknown")
	})
}

func TestCodeThatNeverRunsIsNamed(t *testing.T) {
	const (
		body     = "():\n    input()\n    print(sum(map(int, input().split())))\n"
		nodeBody = "() {\n  console.log(require('fs').readFileSync(0, 'utf8').length);\n}\n"
	)
	for _, c := range []struct {
		name, file, source, hint string
		line                     int
		words                    string
	}{
		{"main", "a.py", "import sys\ndef main" + body, "not-called", 2, "main()"},
		{"another name", "a.py", "def solve" + body + "def unused():\n    pass\n", "not-called", 1, "solve()"},
		{"a misspelt guard", "a.py", "def main" + body + "if __name__ == 'main':\n    main()\n", "not-called", 4, `"__main__"`},
		{"in Node", "a.js", "function solution" + nodeBody, "not-called", 1, "solution()"},
		{"solution", "a.py", "def solution(a):\n    return sum(a)\n", "given-a-function", 1, "standard input"},
		{"a class", "a.py", "class Solution:\n    def total(self, a: List[int]) -> int:\n        return sum(a)\n", "given-a-function", 2, "Solution.total"},
		{"a function in Node", "a.js", "var total = function(a) {\n  return a.length;\n};\n", "given-a-function", 1, "total"},
		{"a forgotten print", "a.py", "def unused():\n    pass\n" + readList + "sum(a)\n", "", 0, ""},
		{"silent on some inputs", "a.py", "def main():\n    pass\n" + readList + "if len(a) > 1:\n    print(sum(a))\n", "", 0, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.name != "main" && c.name != "solution" {
				testkit.Long(t)
			}
			t.Parallel()
			r := check(t, longSums(t, 100), file(t, c.file, c.source), withCause)
			if r.Hints.ids() != c.hint || c.hint != "" && (r.Hints[0].Line != c.line || !strings.Contains(r.Hints[0].Text, c.words)) {
				t.Errorf("%s: %+v", r.Verdict, r.Hints)
			}
		})
	}
}

func TestACompileErrorSaysThatAFunctionIsNoProgram(t *testing.T) {
	for _, c := range []struct {
		file, source string
		isFunction   bool
	}{
		{"Solution.java", "class Solution { public int solution(int[] a) { return 0; } }", true},
		{"solution.cpp", "int solution(int a) { return a; }", true},
		{"imports.cpp", "class Solution { public: int total(vector<int>& a) { return 0; } };", true},
		{"Misspelt.java", "class Solution { public static void mian(String[] a) throws Exception { System.in.read(); } }", false},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			output := check(t, "wheel", file(t, c.file, c.source)).is(t, "compile_error").CompilerOutput
			if first, _, _ := strings.Cut(output, "\n"); strings.Contains(first, "not a function") != c.isFunction {
				t.Error(output)
			}
		})
	}
}

func TestNoSpoilersStopsAfterTheCounterexample(t *testing.T) {
	t.Parallel()
	source, html := file(t, "a.py", replaced(t, pythonSum, "i < n", "i <= n")), filepath.Join(t.TempDir(), "page.html")
	o := banrye(t, "", "check", sums(t), source, "--cases", "20", "--no-spoilers", "--html", html)
	contains(t, o.stdout, "Runtime error on this input", "IndexError")
	if strings.Contains(o.stdout+read(t, html), "total +=") || strings.Contains(o.stdout, "fix") {
		t.Error(o.stdout)
	}
}

// Every edited copy of this program waits for a file, which the test makes once it has read the counterexample.
func TestTheCounterexampleIsShownBeforeTheCauseIsKnown(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	seen := filepath.Join(t.TempDir(), "seen")
	waits := "import os, sys, time\nwhile 'edited' in sys._getframe().f_code.co_filename and not os.path.exists(os.environ['SEEN']): time.sleep(0.01)\n"
	cmd := command([]string{"SEEN=" + seen}, "check", sums(t), file(t, "a.py", waits+readList+"print(sum(a) + 1)\n"), "--cases", "20")
	stdout, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal(err)
	}
	var lines []string
	for scanner := bufio.NewScanner(stdout); scanner.Scan(); {
		lines = append(lines, scanner.Text())
		if scanner.Text() == "The output is too large by 1." && os.WriteFile(seen, nil, 0o600) != nil {
			t.Error("cannot write ", seen)
		}
	}
	_ = cmd.Wait() // the status of a wrong answer
	if !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, "With this fix") }) {
		t.Error(strings.Join(lines, "\n"))
	}
}

func TestAChangeThatPassesByReadingPastAnArrayIsNoFix(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	// The likeliest changes move the index, and then read what happens not to be 7.
	source := file(t, "a.c", replaced(t, cSum, "int a[3000];", "int a[3000], extra[] = {7};", `printf("%lld\n", sum);`, `volatile int at = 0; sum += extra[at] == 7;`+"\n"+`printf("%lld\n", sum);`))
	dir := longSums(t, 3000)
	r := check(t, dir, source, withCause).is(t, wrong)
	if mended := check(t, dir, file(t, "a.c", applyFix(t, r, read(t, source)))).is(t, "passed"); len(mended.Hints) > 0 {
		t.Errorf("the fix is %+v, and then %v", r.Fix, mended.Hints)
	}
}
