package function_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/shrink"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/problem/script"
)

func treeWith(options string) string {
	return fmt.Sprintf(`return [r.binary_tree("root", r.int("n", 0, 127), -200, 200%s)]`, options)
}

func TestAGivenListOrTreeIsHeldToTheScript(t *testing.T) {
	for body, cases := range map[string]map[string]string{
		treeWith(""): {
			"root = [1, null, 2, 3, null, null, null]": "[1,null,2,3]\n", "[]": "[]\n", "[null]": "[]\n", "[201]": "from -200 to 200",
			"[1,null,null,2]": "must be a binary tree", "[null,1]": "must be a binary tree", "[[1]]": "must be a binary tree", "3": "must be a binary tree",
		},
		treeWith(", search = True"):                   {"[2,1,3]": "[2,1,3]\n", "[2,1,4,null,3]": "must be sorted", "[1,1]": "appears twice"},
		treeWith(", search = True, distinct = False"): {"[1,1,1]": "[1,1,1]\n"},
		treeWith(`, shape = "full"`):                  {"[1,2,3,null,null,4,5]": "[1,2,3,null,null,4,5]\n", "[1,2]": "no such tree", "[1,2,null,3]": "is not one"},
		treeWith(`, shape = "complete"`):              {"[1,2,3,4]": "[1,2,3,4]\n", "[1,null,2]": "is not one"},
		treeWith(`, shape = "perfect"`):               {"[1,2,3]": "[1,2,3]\n", "[1,2,3,4]": "no such tree"},
		treeWith(", levels = 2"):                      {"[1,2,3]": "[1,2,3]\n", "[1,2,null,3]": "at most 2 levels"},
		`root = r.binary_tree("root", r.int("n", 1, 9), 1, 9, distinct = True)` + "\n" + `return [root, r.choice("start", list(root))]`: {
			"[4,null,7] 7": "[4,null,7]\n7\n", "[4,null,7] 5": "start",
		},
		`return [r.repeat(r.int("k", 0, 3), lambda: r.linked_list("list", r.int("n", 0, 3), 0, 9, sorted = True)), r.ints("a", 1, 0, 9)]`: {
			"[[1,2],[]] [0]": "[[1,2],[]]\n[0]\n", "[[2,1]] [0]": "must be sorted", "[[1,null]] [0]": "linked list", "[] [null]": "only a binary tree",
		},
	} {
		s := load(t, body)
		for given, want := range cases {
			got, err := s.Admit([]byte(given))
			if isValid := strings.HasSuffix(want, "\n"); isValid && string(got) != want || !isValid && (!problem.IsRefusal(err) || !strings.Contains(err.Error(), want)) {
				t.Errorf("%s\n%s: %q, %v", body, given, got, err)
			}
		}
	}
}

func drawTrees(t *testing.T, s *script.Script, size input.Size, count int) (cases []string) {
	t.Helper()
	generator, rng := input.NewGenerator(s.Format), rand.New(rand.NewPCG(1, 1))
	for range count {
		drawn, err := generator.Draw(t.Context(), rng, input.Design{Size: size})
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, string(drawn.Text))
	}
	return cases
}

func nodesOf(in string) []function.Node {
	tree, _ := function.ParseResult([]byte(in))
	nodes, _ := function.TreeOf(tree)
	return nodes
}

func levelsOf(in string) (levels int) {
	for _, n := range nodesOf(in) {
		levels = max(levels, n.Depth+1)
	}
	return levels
}

func TestEveryDrawnTreeIsAdmitted(t *testing.T) {
	for _, options := range []string{"", ", search = True", `, shape = "full", levels = 7`, `, shape = "complete"`, `, shape = "perfect"`, ", levels = 7"} {
		s := load(t, treeWith(options))
		if !s.Arguments.CanValidate() || !slices.Equal(s.Nodes, []problem.Nodes{problem.TreeNode}) {
			t.Errorf("%s: it cannot be reversed, or its type is %v", options, s.Nodes)
		}
		for _, in := range slices.Concat(drawTrees(t, s, input.Small, 40), drawTrees(t, s, input.Max, 10)) {
			if admitted, err := s.Admit([]byte(in)); string(admitted) != in {
				t.Errorf("%s: %s became %s, %v", options, in, admitted, err)
			}
		}
	}
}

func TestTreesAreDrawnInEveryShape(t *testing.T) {
	shapes := slices.Compact(slices.Sorted(slices.Values(drawTrees(t, load(t, `return [r.binary_tree("root", 4, 0, 0)]`), input.Small, 300))))
	if len(shapes) != 14 {
		t.Errorf("four nodes have 14 shapes, and got %q", shapes)
	}
	var levels []int
	for _, in := range drawTrees(t, load(t, treeWith("")), input.Max, 30) {
		levels = append(levels, levelsOf(in))
	}
	if slices.Min(levels) != 7 || slices.Max(levels) != 127 {
		t.Errorf("127 nodes have from 7 to 127 levels, and got %v", levels)
	}
}

func TestATreeShrinksToTheFewestNodes(t *testing.T) {
	hasTwoChildren := func(in string) bool {
		children := map[int]int{}
		for at, n := range nodesOf(in) {
			if at != n.Parent {
				children[n.Parent]++
			}
		}
		return len(children) < len(nodesOf(in))-1
	}
	for _, c := range []struct {
		options string
		nodes   int
		fails   func(in string) bool
	}{
		{"", 3, hasTwoChildren},
		{", search = True", 3, hasTwoChildren},
		{"", 4, func(in string) bool { return levelsOf(in) >= 4 }},
		{`, shape = "full"`, 5, func(in string) bool { return levelsOf(in) >= 3 }},
		{`, shape = "perfect"`, 3, func(in string) bool { return levelsOf(in) >= 2 }},
		{"", 1, func(in string) bool { return strings.Contains(in, "-") }},
	} {
		s := load(t, treeWith(c.options))
		for _, in := range slices.DeleteFunc(drawTrees(t, s, input.Max, 8), func(in string) bool { return !c.fails(in) }) {
			structure, err := s.Arguments.Structure([]byte(in))
			if err != nil {
				t.Fatal(err)
			}
			smallest := shrink.New(func(candidate []byte) bool { return c.fails(string(candidate)) }).Shrink(t.Context(), structure.Recording, structure.Replay)
			if len(nodesOf(string(smallest))) != c.nodes {
				t.Errorf("%s: got %s, want %d nodes", c.options, smallest, c.nodes)
			}
		}
	}
}

func TestAMisusedListOrTreeIsTheScriptsMistake(t *testing.T) {
	for source, want := range map[string]string{
		`def input(r): r.linked_list("a", 1, 0, 9)`:                           "only in arguments(r)",
		`def arguments(r): return [[r.linked_list("a", 1, 0, 9), 3]]`:         "beside a value of another kind",
		`def arguments(r): return [r.binary_tree("a", 1, 0, 9, shape = "x")]`: "shape must be one of",
	} {
		s, err := script.Load("problem.star", []byte(source), script.Supervisor{Ctx: context.Background(), Abandon: func(err error) { panic(err) }})
		if err == nil {
			_, err = s.Admit([]byte("[1]"))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", source, err)
		}
	}
}
