package draft

import (
	"errors"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/statement"
)

// fromText takes a pasted statement as far as it goes.
func fromText(t *testing.T, content string) (Draft, error) {
	t.Helper()
	s, err := statement.Read(strings.NewReader(content), "page")
	if err != nil {
		t.Fatal(err)
	}
	if err := Require(s); err != nil {
		return Draft{}, err
	}
	d := Of(s, text.English, supervisor)
	_, err = Files(s, d)
	return d, err
}

func withExample(story, in, out string) string {
	return story + "\nExample 1:\nInput: " + in + "\nOutput: " + out + "\n"
}

func TestWhatCannotBeDraftedIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct {
		content, cause string
		reason         Reason
	}{
		{"Keep a shelf.\nExample 1:\nInput\n[\"Shelf\",\"add\"]\n[[],[1]]\nOutput\n[null,null]\n", "design problem", CannotBeChecked},
		{withExample("Implement the Packer class:", `s = "a"`, `"a"`), "design problem", CannotBeChecked},
		{withExample("Find the cycle in a linked list.", "head = [1,2], pos = 0", "true"), "with a cycle", CannotBeChecked},
		{withExample("How far apart are two nodes of a binary tree?", "root = [1,null,2], p = 1, q = 2", "1"), "reference to a node", CannotBeChecked},
		{withExample("Copy it.\nclass Node {\n}", "adjList = [[2],[1]]", "[[2],[1]]"), "a graph's Node", CannotBeChecked},
		{withExample("Ask the API isOpen(door).", "n = 5, open = 2", "2"), "that the judge provides", CannotBeChecked},
		{withExample("Table: Pets\n| Column Name | Type |", "\nPets table:\n| id |", "\n| id |"), "SQL", CannotBeChecked},
		{withExample("Three different threads print.", "n = 1", `"abc"`), "threads", CannotBeChecked},
		{withExample("Call fn twice.", "fn = x => x", "1"), "JavaScript", CannotBeChecked},
		{"This is an interactive problem.", "interactive", CannotBeChecked},
		{withExample("Count the keys.", `table = {"a": 1}`, "1"), "must be JSON values", NoSamples},
		{"Add two numbers.", "no sample", NoSamples},
		{withExample("Fill the gaps.", "nums = [1,null,3]", "[1,2,3]"), "def arguments(r)", NoFormat},
	} {
		_, err := fromText(t, c.content)
		if refused, is := errors.AsType[*Refusal](err); !is || refused.Reason != c.reason || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s\ngot %v, want reason %d and %q", c.content, err, c.reason, c.cause)
		}
	}
}

func TestWhatOnlyResemblesARefusalIsDrafted(t *testing.T) {
	for content, want := range map[string]string{
		"An API has a limit.\nInput\nOne integer N.\nOutput\nThe limit.\nSample Input 1\n3\nSample Output 1\n4\n": "def input(r)",
		"API를 N번 부른다.\n예제 입력 1\n3\n예제 출력 1\n4\n":                                                                  "def input(r)",
		"Keep a doubly linked list.\nSample Input\n3\nSample Output\n4\n":                                         "def input(r)",
		"대입문을 계산한다.\n예제 입력 1\nab=3\n예제 출력 1\n3\n":                                                                 "def input(r)",
		"문제 설명\nAPI를 부른 횟수를 구하세요.\n입출력 예\nlogs\tresult\n[1,2]\t3\n":                                               "return [logs]",
		"문제 설명\n이진 트리를 배열로 적었습니다.\n입출력 예\ntree\tresult\n[1,2]\t3\n":                                               "tree = r.ints(",
		withExample("Sum them.", "\nnums = [1,2]\nk = 3", "\n[\n3\n]"):                                            "return [nums, k]",
		withExample("Join them.", "a = 1, b = 2", "3") + "Example 2:\nInput: a = 1\nOutput: 1\n":                  "return [a, b]",
	} {
		if d, err := fromText(t, content); err != nil || !strings.Contains(d.Script, want) {
			t.Errorf("%s\n%v\n%s", content, err, d.Script)
		}
	}
}
