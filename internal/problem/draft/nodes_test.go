package draft

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/statement"
)

func TestListsAndTreesAreDraftedWithTheirPromises(t *testing.T) {
	const count, values = "The number of nodes is in the range [1, 100].\n", "0 <= Node.val <= 9\n"
	for _, c := range []struct{ story, in, limits, want string }{
		{"Turn a binary tree.", "root = [1,null,2]", count + values, "int(root length, 1, 100) binary_tree(root, len_root, 0, 9)"},
		{"Is it a binary search tree?", "root = [1,2]", count + values, "int(root length, 1, 100) binary_tree(root, len_root, 0, 9)"},
		{"Search a BST.", "root = [2,1], k = 1", "The number of nodes is n.\n1 <= k <= n <= 9\n" + values,
			"int(root length, 1, 9) binary_tree(root, len_root, 0, 9, search = True) int(k, 1, len_root)"},
		{"Count a perfect binary tree.", "root = [1,1,1]", count + "Node.val is 0 or 1.", "int(root length, 1, 63) binary_tree(root, len_root, 0, 1, shape = perfect)"},
		{"Sum a binary tree.", "root = [1]", count + values + "The depth of the tree will not exceed 3.", "int(root length, 1, 7) binary_tree(root, len_root, 0, 9, levels = 3)"},
		{"Join two sorted linked lists.", "l1 = [1], l2 = [2]", count + values,
			"int(l1 length, 1, 100) linked_list(l1, len_l1, 0, 9, sorted = True) int(l2 length, 1, 100) linked_list(l2, len_l2, 0, 9, sorted = True)"},
		{"Join linked lists.", "lists = [[1],[]]", "0 <= lists.length <= 5\n0 <= lists[i].length <= 7\n0 <= lists[i][j] <= 9",
			"int(lists length, 0, 5) repeat(len_lists, lambda: r.linked_list(lists_i, r.int(lists_i length, 0, 7), 0, 9))"},
		{"Build a binary tree.", "nums = [1]", "1 <= nums.length <= 5\n0 <= nums[i] <= 9", "int(nums length, 1, 5) ints(nums_i, len_nums, 0, 9)"},
	} {
		d, err := fromText(t, withExample(c.story, c.in, "1")+"\nConstraints:\n"+c.limits)
		if got := calls(d.Script); err != nil || got != c.want {
			t.Errorf("%s: %v\ngot  %s\nwant %s", c.story, err, got, c.want)
		}
	}
}

func TestAReferencesSignatureNamesTheFunctionAndItsNodes(t *testing.T) {
	for name, source := range map[string]string{
		"a.py":   "class Solution:\n    def walk(self, a, b): pass\n    def spread(self, a: List[Optional[ListNode]], b: Dict[int, int]) -> None: self.walk(a, b)",
		"old.py": "class Solution(object):\n    def spread(self, a, b):\n        '''\n        :type a: List[ListNode]\n        :type b: int\n        :rtype: None Do not return anything\n        '''",
		"a.java": "class Solution { void walk() {}\n public void spread(ListNode[] a, Map<Integer, Integer> b) { walk(); } }",
		"a.cpp":  "struct ListNode { ListNode(int) {} };\nclass Solution {\npublic:\n void spread(vector<ListNode*>& a, int b) {} };\nint main() {}",
		"a.js":   "/** @param {TreeNode} a */\nconst walk = (a) => a;\n/**\n * @param {ListNode[]} a\n * @param {number} b\n * @return {void}\n */\nvar spread = function(a, b) { walk(a); };",
	} {
		path := filepath.Join(testkit.Folder(t, name, source), name)
		s := WithReference(statement.Statement{Parameters: []string{"a", "b"}, Samples: []statement.Sample{{Input: "3 4"}}}, path)
		if s.Function != "spread" || s.InPlace != problem.InPlaceAll || !slices.Equal(s.Nodes, []problem.Nodes{"ListNode[]", ""}) {
			t.Errorf("%s: %q, %q, %q", name, s.Function, s.InPlace, s.Nodes)
		}
		if err := Require(s); err == nil || !strings.Contains(err.Error(), "reference to a node") {
			t.Errorf("%s: a number was taken for nodes: %v", name, err)
		}
	}
}

func TestAFunctionHasSeveralAnswersIfItsStatementInvitesAnother(t *testing.T) {
	for _, c := range []struct {
		story, explanation string
		want               bool
	}{
		{"Build a tree. If several fit, return any of them.", "", true},
		{"Build a tree.", "Explanation: [2,1] is also accepted.", true},
		{"Build a tree. If there are multiple answers, return the smallest.", "", false},
		{"Return the values in any order.", "Explanation: [2,1] is also accepted.", false},
	} {
		d, err := fromText(t, withExample(c.story, "nums = [1,2]", "[1,2]")+c.explanation)
		if err != nil || d.HasSeveralAnswers != c.want {
			t.Errorf("%s %s: %t, %v", c.story, c.explanation, d.HasSeveralAnswers, err)
		}
	}
}
