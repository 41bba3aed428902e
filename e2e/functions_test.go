package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

// Every kind of argument comes back in the result, which is a list of strings.
const (
	everyType = `def arguments(r):
    rows = r.repeat(r.int("n", 0, 3), lambda: r.ints("cell", r.int("width", 0, 2), -5e9, 5e9))
    return [rows, r.line("text", 'a"\\ 가', 1, 4), r.word("letter", "xy", 1, 1), r.real("real", -2, 2, 2), r.repeat(2, lambda: r.choice("truth", [False, True]))]`
	everyTypeInPython = `def solution(rows, text, letter, real, truths):
    print("debug")
    return [[text + letter], [str(sum(map(sum, rows))), str(len(rows)), "big" if real > 0.5 and truths[1] else "small"]]
if __name__ == "__main__":
    input(), input(), input(), input(), input(), input()`
)

func TestAFunctionIsCalledAsItsSiteCallsIt(t *testing.T) {
	dir := testkit.Folder(t, "problem.star", everyType, "correct.py", everyTypeInPython)
	for name, source := range map[string]string{
		"class.py": `class Solution:
    def solution(self, rows: List[List[int]], text, letter, real, truths) -> List[List[str]]:
        return deque([(text + letter,), [str(reduce(add, chain(*rows), 0)), str(len(rows)), "big" if real > 0.5 and truths[1] else "small"]])`,
		"풀이.java": `package 문제; import java.util.*;
class Solution {
    List<String[]> solution(List<long[]> rows, String text, char letter, double real, boolean[] truths) {
        System.out.print("debug");
        long sum = 0;
        for (long[] row : rows) for (long cell : row) sum += cell;
        return Arrays.asList(new String[] {text + letter}, new String[] {"" + sum, "" + rows.size(), real > 0.5 && truths[1] ? "big" : "small"});
    }
    int solution(int other) { return 0; }
}`,
		"free.cpp": `#include <iostream>
#include <string>
#include <vector>
using namespace std;
#define int long long
vector<vector<string>> solution(const vector<vector<int>> &rows, string text, char letter, double real, vector<bool> truths) {
    ios::sync_with_stdio(false);
    cout << "debug";
    int sum = 0;
    for (auto row : rows) for (int cell : row) sum += cell;
    return {{text + letter}, {to_string(sum), to_string(rows.size()), real > 0.5 && truths[1] ? "big" : "small"}};
}
signed main() { return 3; }`,
		"arrow.js": `const solution = (rows, text, letter, real, truths) => {
    console.log("debug");
    return [[text + letter], [String(rows.flat().reduce((a, b) => a + b, 0)), String(rows.length), real > 0.5 && truths[1] ? "big" : "small"]];
} // no newline`,
		"Solution.kt": `class Solution {
    fun solution(rows: List<List<Long>>, text: String, letter: Char, real: Double, truths: BooleanArray): Array<List<String>> =
        arrayOf(listOf(text + letter), listOf("${rows.flatten().sum()}", "${rows.size}", if (real > 0.5 && truths[1]) "big" else "small"))
}`,
	} {
		t.Run(name, func(t *testing.T) {
			if name == "free.cpp" {
				testkit.Long(t)
			}
			t.Parallel()
			check(t, dir, file(t, name, source), "--cases", "30").is(t, "passed").warns(t, "")
		})
	}
}

func TestLeetCodesImportsAreImpliedAndAVoidMethodAnswersInItsArgument(t *testing.T) {
	dir := testkit.Folder(t, "problem.star", "function = 'sortAll'\ndef arguments(r): return [r.ints('nums', r.int('n', 1, 9), 0, 9)]",
		"correct.py", "class Solution:\n    def sortAll(self, nums: List[int]) -> None:\n        nums.sort()", "sample.in", "nums = [2, 1]", "sample.out", "[1, 2]")
	for name, source := range map[string]string{
		"Solution.java": "class Solution { public void sortAll(int[] nums) { Arrays.sort(new Pair<>(nums, 0).getKey()); } }",
		"solution.cpp":  "class Solution { public: void sortAll(vector<int>& nums) { sort(nums.begin(), nums.end()); } };",
		"solution.js":   "/**\n * @return {void}\n */\nvar sortAll = function(nums) { nums.sort(); };",
	} {
		t.Run(name, func(t *testing.T) {
			if name == "solution.cpp" {
				testkit.Long(t)
			}
			t.Parallel()
			check(t, dir, file(t, name, source), "--cases", "15").is(t, "passed").warns(t, "")
		})
	}
}

func totalFolder(t *testing.T) string {
	t.Helper()
	return testkit.Folder(t, "problem.star", "def arguments(r): return [r.ints('a', r.int('n', 1, 50), 0, 1e9)]", "correct.py", "def solution(a): return sum(a)")
}

func TestAFaultyFunctionIsShrunkAndMendedInTheUsersLines(t *testing.T) {
	for name, c := range map[string]struct {
		source, verdict, input, mended string
		line                           int
	}{
		"a.py": {"def solution(a):\n    total = 0\n    for i in range(1, len(a)):\n        total += a[i]\n    print('so far', total)\n    return total\n", wrong, "[1]", "range(", 3},
		"b.py": {"def solution(a):\n    total = 0\n    for i in range(len(a) + 1):\n        total += a[i]\n    return total\n", crash, "[0]", "range(len(a))", 3},
		"Solution.java": {"class Solution {\n  long solution(int[] a) {\n    long total = 0;\n    for (int i = 0; i <= a.length; i++)\n      total += a[i];\n    return total;\n  }\n}\n",
			crash, "[0]", "i < a.length", 4},
		"a.cpp": {"#include <vector>\nlong long solution(std::vector<int> a) {\n  long long total = 0;\n  for (int x : a) total -= x;\n  return total;\n}\n", wrong, "[1]", "total += x", 4},
	} {
		t.Run(name, func(t *testing.T) {
			if name != "b.py" {
				testkit.Long(t)
			}
			t.Parallel()
			r := check(t, totalFolder(t), file(t, name, c.source), withCause).is(t, c.verdict).on(t, c.input)
			if len(r.Fix.Lines) != 1 || r.Fix.Lines[0].Line != c.line || !strings.Contains(r.Fix.Lines[0].After, c.mended) {
				t.Errorf("%+v", r.Fix)
			}
			if c.verdict == crash && r.Counterexample.Line != c.line+1 || strings.Contains(strings.ToLower(r.Counterexample.Stderr), "banrye") {
				t.Errorf("%+v", r.Counterexample)
			}
		})
	}
}

func TestWhatAFunctionPrintsIsShownAndIsNotItsAnswer(t *testing.T) {
	t.Parallel()
	o := banrye(t, "", "check", totalFolder(t), file(t, "a.py", "def solution(a):\n    print(sum(a))"), "--no-spoilers")
	contains(t, o.stdout, "    [0]\n", "returned nothing", "not its answer:\n    0\n")
}

func TestAFunctionThatCannotBeCalledIsRefusedWithItsCause(t *testing.T) {
	testkit.Long(t)
	dir := totalFolder(t)
	for _, c := range [][3]string{
		{"two.py", "def solution(a, b): return 0", "two.py:1: the signature does not fit the problem: the problem passes 1 argument"},
		{"two.js", "function solution(a, b) { return 0 }", "passes 1 argument"},
		{"Text.java", "class Solution {\n long solution(String[] a) { return 0; } }", "Text.java:2: the signature does not fit the problem: argument 1 is ["},
		{"number.cpp", "long solution(int a) { return 0; }", "argument 1 is ["},
		{"pair.cpp", "struct P {};\nP solution(int a) { return {}; }", "pair.cpp:2: the signature does not fit"},
		{"other.py", "class Solution:\n    def total(self, a): return 0", `function = "total"`},
		{"graph.py", "# Definition for a Node.\nclass Solution:\n    def solution(self, node): return node", "such as a graph's Node"},
		{"lists.py", "def solution(lists: list[ListNode]): return 0", "argument 1 is ["},
		{"lists.js", "/** @param {ListNode[]} lists */\nfunction solution(lists) { return 0 }", "argument 1 is ["},
		{"Stack.java", "class MinStack { MinStack() {} void push(int x) {} void pop() {} int top() { return 0; } }", "design problem"},
		{"a.c", "long solution(int a[], int n) { return 0; }", "can be checked in Python, Java"},
	} {
		t.Run(c[0], func(t *testing.T) {
			t.Parallel()
			banrye(t, "", "check", dir, file(t, c[0], c[1])).refused(t, c[2])
		})
	}
}

func TestAFunctionsCaseIsSavedAndGivenLikeAnyOther(t *testing.T) {
	t.Parallel()
	dir, saved := totalFolder(t), t.TempDir()
	faulty := file(t, "a.py", "def solution(a): return sum(set(a))")
	check(t, dir, faulty, "--input", file(t, "in", "[5, 9, 7, 9]"), "--save", saved).is(t, wrong).on(t, "[1,1]")
	if in, out := read(t, filepath.Join(saved, "hack-001.in")), read(t, filepath.Join(saved, "hack-001.out")); in != "[1,1]\n" || out != "2\n" {
		t.Errorf("%q, %q", in, out)
	}
	contains(t, banrye(t, "[1, 2]", "solve", dir).stdout, "3\n")
	contains(t, banrye(t, "[-1]", "validate", dir).stdout, "from 0 to 1000000000")
}
