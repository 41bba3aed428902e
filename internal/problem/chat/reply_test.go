package chat

import (
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/statement"
)

const (
	script   = "def input(r):\n    r.int(\"N\", 1, 9)\n"
	solution = "n = int(input())\nif n:\n    print(n)\n"
)

func fenced(info, code string) string { return "```" + info + "\n" + code + "```\n" }

func withMargin(margin, lines string) string {
	return margin + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n"+margin) + "\n"
}

func TestAReplyIsReadAsPeoplePasteIt(t *testing.T) {
	namedScript, namedSolution := "# file: problem.star\n"+script+"# end of file\n", "# file: correct.py\n"+solution+"# end of file\n"
	asAsked := "Sure! Here they are.\n\n" + fenced("python", namedScript) + "\nAnd a brute force:\n\n" + fenced("python", namedSolution) + "\nNo checker.py is needed.\n"
	prompt, err := Prompt("a statement", statement.Statement{Input: "N"}, text.English)
	if err != nil {
		t.Fatal(err)
	}
	for name, pasted := range map[string]string{
		"as asked":                asAsked,
		"from Windows":            strings.ReplaceAll(asAsked, "\n", "\r\n"),
		"with fixed spaces":       strings.ReplaceAll(asAsked, " ", "\u00a0"),
		"in a list":               "1. The format\n" + withMargin("   ", fenced("python", namedScript)) + "2. The solution\n" + withMargin("   ", fenced("", namedSolution)),
		"in a quote":              withMargin("> ", asAsked),
		"under headings":          "### 1. `problem.star`\n" + fenced("starlark", script) + "**correct.py** (완전 탐색)\n" + fenced("py", solution),
		"under bare headings":     "# problem.star\n\n" + fenced("", script) + "# correct.py\n\n" + fenced("", solution),
		"with no name at all":     "The format:\n" + fenced("python", script) + "The brute force:\n" + fenced("python", solution),
		"named in the fence":      fenced("python title=\"problem.star\"", script) + fenced("python:correct.py", solution),
		"in one block":            fenced("", namedScript+"\n"+namedSolution),
		"inside a longer fence":   "````markdown\n" + asAsked + "````\n",
		"selected on the page":    "Here.\npython\nCopy code\n" + namedScript + "Next,\npython\nCopy code\n" + namedSolution + "Good luck (really)!\n",
		"the whole conversation":  prompt + asAsked,
		"with second thoughts":    fenced("python", "# file: correct.py\nprint(0)\n") + "Wait, that is wrong.\n" + asAsked,
		"with an excerpt after":   asAsked + "If N may be 0, change correct.py:\n" + fenced("python", "if n >= 0:\n    print(n)\n    print('and more')\n") + "Run correct.py:\n" + fenced("sh", "python3 correct.py <(echo 1)\n"),
		"with a faster one after": fenced("", script) + "### correct.py\n\n" + fenced("python", solution) + "To submit:\n" + fenced("python", "import sys\nprint(int(sys.stdin.readline()))\n"),
		"with a path for a name":  fenced("python", namedScript) + "Save as ../../brute.py\n" + fenced("python", solution),
	} {
		reply, err := ReadReply(pasted)
		if want := []folder.File{{Name: "problem.star", Content: script}, {Name: "correct.py", Content: solution}}; err != nil || !slices.Equal(reply.Files(), want) {
			t.Errorf("%s: %q, %v", name, reply.Files(), err)
		}
	}
	for _, pasted := range []string{prompt, "I cannot help with that.\n", fenced("text", "3\n1 2 3\n")} {
		if reply, err := ReadReply(pasted); err == nil {
			t.Errorf("found %q in %.40q", reply.Files(), pasted)
		}
	}
}

func TestAModelsScriptStaysADraftAndKeepsTheFacts(t *testing.T) {
	got := asDraft("draft = False\ntime_limit = 3\n"+script, "draft = True\ntitle = \"T\"\ntime_limit = 1\ntolerance = 1e-3\n"+script, text.English)
	if _, settings, _ := strings.Cut(got, "\n"); settings != "draft = True\ntitle = \"T\"\ntime_limit = 3\n"+script {
		t.Error(got)
	}
}
