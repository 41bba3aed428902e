package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/testkit"
)

const positionStatement = `Where is the largest?
Time limit: 1 second
Print the position of a largest number.
Input
The first line has N (1 ≤ N ≤ 50). The next has N integers.
Output
Print the position, from 1.
Sample Input 1
3
1 5 2
Sample Output 1
2
`

const (
	positionSolution = "input()\na = list(map(int, input().split()))\nprint(a.index(max(a)) + 1)\n"
	positionChecker  = "import sys\na = list(map(int, open(sys.argv[1]).read().split()))[1:]\n" +
		"sys.exit(open(sys.argv[2]).read().strip() not in [str(i + 1) for i in range(len(a)) if a[i] == max(a)])\n"
)

// chatReply takes each file's name and then its code.
func chatReply(files ...string) string {
	reply := "Of course!\n"
	for i := 0; i < len(files); i += 2 {
		reply += "\n```python\n# file: " + files[i] + "\n" + files[i+1] + "```\nThat is " + files[i] + ".\n"
	}
	return reply
}

func prompted(t *testing.T, flags ...string) string {
	t.Helper()
	testkit.NeedFor(t, "correct.py")
	dir := filepath.Join(t.TempDir(), "p")
	if o := banrye(t, positionStatement, append([]string{"new", dir, "--from", "-", "--prompt"}, flags...)...); o.status != 0 {
		t.Fatal(o)
	}
	return dir
}

func TestAReplyIsTestedCorrectedAndStaysADraft(t *testing.T) {
	t.Parallel()
	dir := prompted(t)
	contains(t, read(t, filepath.Join(dir, "prompt.md")), positionStatement, "time_limit = 1\n", "def input(r)", "a brute force in Python")
	drafted := read(t, filepath.Join(dir, "problem.star"))

	first := chatReply("problem.star", "several_answers = True\n"+largestFormat, "correct.py", strings.Replace(positionSolution, " + 1", "", 1), "checker.py", positionChecker)
	o := banrye(t, first, "new", dir, "--reply", "-", "--yes")
	contains(t, o.stdout, "correct.py gives a wrong answer", "Input:\n3\n1 5 2\nExpected:\n2\nOutput:\n1\n")
	if o.status != 1 || read(t, filepath.Join(dir, "problem.star")) != drafted {
		t.Fatal(o)
	}

	o = banrye(t, "y\n", "new", dir, "--reply", file(t, "reply.md", chatReply("correct.py", positionSolution)))
	contains(t, o.stderr, "== checker.py", "a.index(max(a)) + 1", "Run it?")
	contains(t, o.stdout, "It answers 1 sample rightly, and runs on 100 drawn inputs.", "still a draft")
	if read(t, filepath.Join(dir, ".replaced", "1", "problem.star")) != drafted {
		t.Error("the draft was not kept")
	}
	contains(t, read(t, filepath.Join(dir, "problem.star")), "\ndraft = True\n", "\ntime_limit = 1\n")
	check(t, dir, file(t, "last.py", largestOf("len(a) - a[::-1].index(max(a))"))).is(t, "passed")
	check(t, dir, file(t, "zero.py", largestOf("(a + [0]).index(max(a + [0])) + 1"))).doubts(t, "guessed-format", "wrong_answer").on(t, "1 / -1")
}

func TestAReplyMakesAConfirmedFolderADraftAgain(t *testing.T) {
	t.Parallel()
	dir := prompted(t)
	script := filepath.Join(dir, "problem.star")
	banrye(t, chatReply("problem.star", "def input(r:\n", "correct.py", "print(0)\n"), "new", dir, "--reply", "-", "--yes")
	testkit.Write(t, script, largestFormat)
	if err := os.Chtimes(script, time.Time{}, time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	o := banrye(t, chatReply("correct.py", positionSolution), "new", dir, "--reply", "-", "--yes")
	if o.status != 0 || read(t, script) != "draft = True\n"+largestFormat {
		t.Error(o, read(t, script))
	}
}

func TestAReplyRunsOnlyWithConsent(t *testing.T) {
	t.Parallel()
	dir := prompted(t)
	reply := file(t, "reply.md", chatReply("problem.star", largestFormat, "correct.py", positionSolution))
	for _, answer := range []string{"", "\n", "n\n"} {
		banrye(t, answer, "new", dir, "--reply", reply).refused(t, "print(a.index", "--yes")
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 4 {
		t.Errorf("the folder has %v", entries)
	}
}

func TestEachFaultOfAReplyIsSaid(t *testing.T) {
	t.Parallel()
	format := func(old, replacement string) string { return strings.Replace(largestFormat, old, replacement, 1) }
	for said, files := range map[string][]string{
		"problem.star refuses the sample sample1.in": {"problem.star", format("-9, 9", "-9, 4"), "correct.py", positionSolution},
		"r.int('N', 1, 2**5)":                        {"problem.star", format("50", "2**5"), "correct.py", positionSolution},
		"there is no brute force":                    {"problem.star", largestFormat},
		"IndexError":                                 {"problem.star", largestFormat, "correct.py", positionSolution + "a[1]\n"},
		"drawn inputs invalid":                       {"problem.star", largestFormat, "correct.py", positionSolution + "assert a == [1, 5, 2], 'invalid input'\n"},
		"calls this valid input invalid":             {"problem.star", largestFormat, "correct.py", "assert False, 'invalid input'\n"},
		"the checker accepts the wrong output":       {"problem.star", largestFormat, "correct.py", positionSolution, "checker.py", "print()\n"},
		"ValueError":                                 {"problem.star", largestFormat, "correct.py", positionSolution, "checker.py", "import sys\nint(open(sys.argv[2]).read())\n"},
	} {
		t.Run(said, func(t *testing.T) {
			t.Parallel()
			o := banrye(t, chatReply(files...), "new", prompted(t), "--reply", "-", "--yes")
			contains(t, o.stdout, said)
			if o.status != 1 || strings.Contains(o.stdout, os.TempDir()) {
				t.Error(o)
			}
		})
	}
}

func TestTheUsersOwnReferenceOutlivesAReply(t *testing.T) {
	t.Parallel()
	dir := prompted(t, "--reference", file(t, "accepted.py", positionSolution))
	luckyOnTheSample := chatReply("problem.star", largestFormat, "correct.py", largestOf("(len(a) + 1) // 2"))
	contains(t, banrye(t, luckyOnTheSample, "new", dir, "--reply", "-", "--yes").stdout, "correct_model.py gives a wrong answer")
	o := banrye(t, chatReply("correct.py", largestOf("1 + a.index(max(a))")), "new", dir, "--reply", "-", "--yes")
	if o.status != 0 || read(t, filepath.Join(dir, "correct.py")) != positionSolution {
		t.Fatal(o)
	}
	contains(t, read(t, filepath.Join(dir, "correct_model.py")), "A chat model wrote this file.")
}

func TestOnlyTheModelsScriptSaysThatItIsADraft(t *testing.T) {
	t.Parallel()
	dir := testkit.Folder(t, "metadata.yaml", "draft: true\ntimeLimitMs: 1000\n", "sample1.in", "2\n1 5\n", "sample1.out", "2\n")
	testkit.NeedFor(t, "correct.py")
	o := banrye(t, chatReply("problem.star", largestFormat, "correct.py", positionSolution), "new", dir, "--reply", "-", "--yes")
	if o.status != 0 || read(t, filepath.Join(dir, "metadata.yaml")) != "timeLimitMs: 1000\n" {
		t.Fatal(o)
	}
	contains(t, read(t, filepath.Join(dir, "problem.star")), "\ndraft = True\n")
}

func takesAModelsReply(t *testing.T, b *browser) {
	s := serve(t)
	p := openPage(t, b, s, desktopWidth)
	value := func(id string) string { return p.eval(`document.getElementById(%s).value`, id) }
	run := func(reply, shown string) {
		t.Helper()
		p.click("#reply")
		p.paste(reply)
		p.click("#read-reply")
		p.awaitShown("#reply-files", shown)
		p.doubleClick("#run-reply")
	}
	p.click("#to-own")
	p.tabTo("#statement")
	p.paste(positionStatement)
	p.press(keyControl + keyEnter)
	p.awaitShown("#preview", "Input 1")
	drafted := value("script")
	p.click("#chat summary")
	p.click("#copy-prompt")
	p.awaitShown("#chat-status", "Paste this prompt")
	contains(t, value("for-model"), "Print the position of a largest number.", "r.ints(name")

	run(chatReply("problem.star", largestFormat, "correct.py", "print('<b>')\n", "checker.py", positionChecker), "print('<b>')")
	p.awaitShown("#chat-status", "failed their test")
	contains(t, value("for-model"), "correct.py gives a wrong answer")
	p.awaitValue("#script", drafted)

	run(chatReply("correct.py", positionSolution), "a.index(max(a))")
	p.awaitShown("#chat-status", "It answers 1 sample rightly")
	contains(t, value("script")+value("reference")+value("checker"), largestFormat, positionSolution, positionChecker)
	p.awaitShown("#unconfirmed", "It matches the statement")
	p.click("#script")
	p.press(keyControl + "z")
	p.awaitValue("#script", drafted)
}
