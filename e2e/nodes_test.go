package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

func mirrorFolder(t *testing.T) string {
	t.Helper()
	return testkit.Folder(t, "problem.star", "function = 'mirror'\ndef arguments(r): return [r.binary_tree('root', r.int('n', 0, 100), -100, 100)]",
		"correct.py", "def mirror(root): return root and TreeNode(root.val, mirror(root.right), mirror(root.left))")
}

func TestAWronglyInvertedTreeIsShrunkAndDrawn(t *testing.T) {
	dir := mirrorFolder(t)
	// Each overwrites the left child before it has used it.
	eachLanguage(t, map[string]string{
		"a.py":   "def mirror(t):\n    if t:\n        t.left = mirror(t.right)\n        t.right = mirror(t.left)\n    return t",
		"a.java": "class Solution { TreeNode mirror(TreeNode t) { if (t != null) { t.left = mirror(t.right); t.right = mirror(t.left); } return t; } }",
		"a.cpp":  "TreeNode *mirror(struct TreeNode *t) { if (t) { t->left = mirror(t->right); t->right = mirror(t->left); } return t; }",
		"a.js":   "function mirror(t) { if (t) { t.left = mirror(t.right); t.right = mirror(t.left); } return t; }",
	}, func(t *testing.T, name, source string) {
		page := filepath.Join(t.TempDir(), "page.html")
		r := check(t, dir, file(t, name, source), "--html", page).is(t, wrong).on(t, "[0,null,0]")
		if r.Counterexample.Expected != "[0,0]\n" || r.Counterexample.Actual != "[0,0,0]\n" {
			t.Errorf("%+v", r.Counterexample)
		}
		shown := read(t, page)
		contains(t, shown, "root.right is 0, and should be null")
		if all, wrongOnes := strings.Count(shown, `<rect class="vertex`), strings.Count(shown, `class="vertex wrong"`); all != 2+2+3 || wrongOnes != 1 {
			t.Errorf("%d nodes are drawn, %d of them as wrong", all, wrongOnes)
		}
	})
}

func TestNoPatternSpeaksOfHowATreeIsKept(t *testing.T) {
	t.Parallel()
	source := "def mirror(t):\n    if t and t.left:\n        t.left, t.right = mirror(t.right), mirror(t.left)\n    return t"
	for _, pattern := range check(t, mirrorFolder(t), file(t, "a.py", source), withCause).is(t, wrong).Patterns {
		if strings.Contains(pattern.Text, "depth(") {
			t.Error(pattern.Text)
		}
	}
}

func TestNodesGoInAndComeBackWhoeverDefinesThem(t *testing.T) {
	// Each list becomes a chain of right children. An empty one is null, in the arguments and in the result.
	dir := testkit.Folder(t, "problem.star", `function = "hang"
def arguments(r): return [r.repeat(r.int("k", 0, 3), lambda: r.linked_list("list", r.int("n", 0, 3000), -9, 9))]`,
		"sample.in", "[[1,2],[]]", "sample.out", "[[1,null,2],[]]",
		"correct.py", "def one(a): return a and TreeNode(a.val, None, one(a.next))\ndef hang(lists): return [one(a) for a in lists]")
	const inJava = `TreeNode one(ListNode a) { if (a == null) return null; TreeNode t = new TreeNode(a.val); t.right = one(a.next); return t; }
List<TreeNode> hang(ListNode[] lists) { return Arrays.stream(lists).map(this::one).collect(Collectors.toList()); }`
	const inCPP = `class Solution { public:
TreeNode *one(ListNode *a) { if (!a) return nullptr; auto t = new TreeNode(a->val); t->right = one(a->next); delete a; return t; }
vector<TreeNode *> hang(vector<ListNode *> &lists) { vector<TreeNode *> all; for (auto a : lists) all.push_back(one(a)); return all; } };`
	eachLanguage(t, map[string]string{
		"own.py": `class ListNode:
    def __init__(self, x): self.val = x
    def hung(self): return TreeNode(self.val, right=self.next and self.next.hung())
class Solution:
    def hang(self, lists: List[Optional[ListNode]]) -> List[Optional[TreeNode]]: return [a and a.hung() for a in lists]`,
		"links.py": `class ListNode:
    def __init__(self, val, next): self.val, self.next = val, next
def one(a): return a and TreeNode(a.val, None, one(a.next))
def hang(lists): return [one(a) for a in lists]`,
		"a.java": "class Solution {" + inJava + "}",
		"own.java": "class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }\n" +
			"class Solution { class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } }" + inJava + "}",
		"a.cpp":     inCPP,
		"own.cpp":   "struct ListNode { int val; ListNode *next; };\n" + inCPP,
		"local.cpp": "#ifdef LOCAL\nstruct ListNode { int val; ListNode *next; };\n#endif\n" + inCPP,
		"own.js": `class ListNode { constructor(x) { this.val = x; } hung() { return new TreeNode(this.val, undefined, this.next?.hung()); } }
const hang = (lists) => lists.map((a) => a && a.hung());`,
		"a.kt": `class Solution { fun one(a: ListNode?): TreeNode? = a?.let { TreeNode(a.` + "`val`" + `).also { it.right = one(a.next) } }
fun hang(lists: Array<ListNode?>): List<TreeNode?> = lists.map { one(it) } }`,
	}, func(t *testing.T, name, source string) {
		check(t, dir, file(t, name, source), "--cases", "15").is(t, "passed")
	})
}

const oneList = "function = 'grow'\ndef arguments(r): return [r.linked_list('head', r.int('n', 1, 50), 0, 9)]"

func TestAListThatIsChangedInPlaceIsTheAnswerAndACycleIsWrong(t *testing.T) {
	dir := testkit.Folder(t, "problem.star", oneList, "correct.py", "def grow(head) -> None: head.next = ListNode(0, head.next)")
	eachLanguage(t, map[string]string{
		"a.py":   "def grow(head) -> None: head.next = ListNode(0, head)",
		"a.java": "class Solution { void grow(ListNode head) { head.next = new ListNode(0, head); } }",
		"a.cpp":  "void grow(ListNode *head) { head->next = new ListNode(0, head); }",
		"a.js":   "// @return {void}\nfunction grow(head) { head.next = new ListNode(0, head); }",
	}, func(t *testing.T, name, source string) {
		o := banrye(t, "", "check", dir, file(t, name, source), "--no-spoilers")
		contains(t, o.stdout, "Wrong answer on this input:\n    [0]\n", "Expected: [0,0]\n", `[0,0,0,0,"..."]`, "Look for a cycle")
	})
}

func TestACycleOfTheReferenceIsNoAnswer(t *testing.T) {
	t.Parallel()
	dir := testkit.Folder(t, "problem.star", oneList, "correct.py", "def grow(head) -> None: head.next = head")
	banrye(t, "", "check", dir, file(t, "a.py", "def grow(head): return head")).refused(t, "its result has a cycle")
}

func TestAReplayShowsWhatANodeLeadsTo(t *testing.T) {
	dir, in := mirrorFolder(t), file(t, "in", "[1,2]")
	eachLanguage(t, map[string]string{
		"a.py":  "def mirror(t):\n    t.left, t.right = t.right, t.left\n    return t",
		"a.cpp": "TreeNode *mirror(TreeNode *t) {\n TreeNode *gone = new TreeNode();\n delete gone;\n swap(t->left, t->right);\n return t;\n}",
	}, func(t *testing.T, name, source string) {
		contains(t, banrye(t, "", "trace", dir, file(t, name, source), "--input", in, "--json").stdout, `"[1,2]"`, `"[1,null,2]"`)
	})
}
