package script

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
)

// nodes is a linked list or a binary tree. To a script it is a sequence of its values that cannot be changed.
type nodes struct {
	starlark.Indexable
	kind    problem.Nodes
	written []function.Value
}

func (n *nodes) Type() string { return string(n.kind) }

func (n *nodes) Iterate() starlark.Iterator { return starlark.Iterate(n.Indexable) }

// newNodes takes the values as they are written, with nil for a missing child.
func newNodes(c call, kind problem.Nodes, items []*int64) *nodes {
	var values starlark.Tuple
	written := make([]function.Value, len(items))
	for i, item := range items {
		if item != nil {
			values, written[i] = append(values, starlark.MakeInt64(*item)), json.Number(strconv.FormatInt(*item, 10))
		}
	}
	c.values.Add(int64(len(values)))
	return &nodes{values, kind, written}
}

var mentionsNodes = text.Pattern(`\b(?:linked_list|binary_tree)\b`)

func requireArguments(c call) {
	if !c.isForArguments {
		c.mistake(text.T("함수의 인자를 읽는 arguments(r)에서만 쓸 수 있습니다", "it can be used only in arguments(r), for a function's argument"))
	}
}

func readLinkedList(c call) starlark.Value {
	requireArguments(c)
	var name string
	var count, lo, hi starlark.Value
	var order input.Order
	c.unpack("name", &name, "count", &count, "lo", &lo, "hi", &hi, "sorted?", &order.Sorted, "distinct?", &order.Distinct)
	values := c.reader.Ints(input.Int(name, c.whole(lo), c.whole(hi)), c.count(count), order)
	items := make([]*int64, len(values))
	for i := range values {
		items[i] = &values[i]
	}
	return newNodes(c, problem.ListNode, items)
}

func readBinaryTree(c call) starlark.Value {
	requireArguments(c)
	var name, shape string
	var count, lo, hi, distinct, levels starlark.Value
	var isSearchTree bool
	c.unpack("name", &name, "count", &count, "lo", &lo, "hi", &hi, "search?", &isSearchTree, "distinct??", &distinct, "shape??", &shape, "levels??", &levels)
	t := input.BinaryTree{
		Value: input.Int(name, c.whole(lo), c.whole(hi)), Nodes: c.count(count), Shape: input.TreeShape(shape), Levels: math.MaxInt64,
		Order: input.Order{Sorted: isSearchTree, Distinct: isSearchTree},
	}
	if distinct != nil {
		t.Order.Distinct = bool(distinct.Truth())
	}
	if levels != nil {
		t.Levels = c.count(levels)
	}
	if shapes := []input.TreeShape{input.FullTree, input.CompleteTree, input.PerfectTree}; shape != "" && !slices.Contains(shapes, t.Shape) {
		c.mistake(text.T("shape 값은 %q 중 하나여야 합니다", "shape must be one of %q", shapes))
	}
	return newNodes(c, problem.TreeNode, inLevelOrder(c.reader.BinaryTree(t)))
}

func inLevelOrder(tree []input.TreeNode, root int) (items []*int64) {
	queue := []int{root}
	for left := len(tree); left > 0; queue = queue[1:] {
		if queue[0] == input.NoNode {
			items = append(items, nil)
			continue
		}
		n := &tree[queue[0]]
		items, queue = append(items, &n.Value), append(queue, n.Left, n.Right)
		left--
	}
	return items
}

// nodesIn returns the type of an argument that argumentsOf has converted. ok is false if it has nodes beside anything else.
func nodesIn(v starlark.Value) (of problem.Nodes, ok bool) {
	if n, is := v.(*nodes); is {
		return n.kind, true
	}
	list, isList := v.(starlark.Indexable)
	if !isList || v.Type() == "string" {
		return "", true
	}
	hasPlainValue := false
	for i := range list.Len() {
		item, ok := nodesIn(list.Index(i))
		switch {
		case !ok, item != "" && of != "" && item.InLists(1) != of:
			return "", false
		case item != "":
			of = item.InLists(1)
		case starlark.Len(list.Index(i)) != 0:
			hasPlainValue = true
		}
	}
	return of, of == "" || !hasPlainValue
}
