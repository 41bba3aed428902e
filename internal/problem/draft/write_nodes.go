package draft

import (
	"encoding/json"
	"fmt"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
)

// nodesExpression is expression for a linked list, a tree, or a list of those.
func nodesExpression(w *argumentsWriter, name string, parts []part, of problem.Nodes, isOuter bool) (call string, comment text.Text) {
	lists, promises := parts, treePromises{}
	if of == problem.TreeNode {
		lists, promises = valuesOfTrees(parts), promisesOf(parts, w.facts.words+w.facts.story)
		key := keyOf(lengthOf + name)
		w.facts.byName[key] = promises.narrowed(w.facts.byName[key])
	}
	items, lengths := itemsOf(lists)
	count := w.count(name, lengths, isOuter)
	if of.Depth() > 0 {
		call, comment = nodesExpression(w, elementOf(name), items, of.Kind().InLists(of.Depth()-1), false)
		return fmt.Sprintf("r.repeat(%s, lambda: %s)", count, call), comment
	}

	if len(items) == 0 { // every example is empty
		items = []part{{Value: json.Number("0")}}
	}
	v := w.valueOf(elementOf(name), items)
	values := spanOf(v.limits, v.seen)
	if of == problem.ListNode {
		options, comment := orderOf(integersOf(lists), w.facts.words+w.facts.story, values.comment())
		return fmt.Sprintf("r.linked_list(%s, %s, %s%s)", quoted(name), count, w.span(values), options), comment
	}
	options, comment := promises.options(), values.comment()
	if options != "" {
		comment = text.T("%s; 트리의 조건은 추측", "%s; what kind of tree it is, is a guess", comment)
	}
	return fmt.Sprintf("r.binary_tree(%s, %s, %s%s)", quoted(name), count, w.span(values), options), comment
}

// valuesOfTrees makes each tree a list of its values from left to right.
func valuesOfTrees(trees []part) (lists []part) {
	for _, tree := range trees {
		nodes, _ := function.TreeOf(tree.Value)
		values := make([]function.Value, len(nodes))
		for i, n := range nodes {
			values[i] = n.Value
		}
		lists = append(lists, part{values, tree.example})
	}
	return lists
}
