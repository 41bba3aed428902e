package function

import (
	"encoding/json"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// A linked list is written as a list of its values. A binary tree is written level by level, with null for
// each missing child of a node that is there, and with no null at its end.

// IsEndless reports whether a result has a linked list or a tree that its caller cut off, as it does one with a cycle.
func IsEndless(result []byte) bool { return endless().Match(result) }

var endless = text.Pattern(`(?:\d|null),"\.\.\."\]`)

// Node is a node of a binary tree. The root is its own parent.
type Node struct {
	Value         Value
	Depth, Parent int
}

// TreeOf returns a tree's nodes from left to right. ok is false if the value is no tree.
func TreeOf(v Value) (nodes []Node, ok bool) {
	items, isList := v.([]Value)
	items = withoutFinalNulls(items)
	// The children of the nth value that is not null are the nth pair after the root.
	firstChild, next := make([]int, len(items)), 1
	for at, item := range items {
		if _, isNested := item.([]Value); isNested || at >= next {
			return nil, false
		}
		if item != nil {
			firstChild[at], next = next, next+2
		}
	}
	var add func(at, depth int) (index int)
	add = func(at, depth int) int {
		if at >= len(items) || items[at] == nil {
			return input.NoNode
		}
		left := add(firstChild[at], depth+1)
		own := len(nodes)
		nodes = append(nodes, Node{items[at], depth, own})
		for _, child := range [...]int{left, add(firstChild[at]+1, depth+1)} {
			if child != input.NoNode {
				nodes[child].Parent = own
			}
		}
		return own
	}
	add(0, 0)
	return nodes, isList
}

func withoutFinalNulls(items []Value) []Value {
	for len(items) > 0 && items[len(items)-1] == nil {
		items = items[:len(items)-1]
	}
	return items
}

// Inside returns what lies so many lists deep in a value.
func Inside(v Value, depth int) []Value {
	return follow([]Value{v}, slices.Repeat([]step{everyItem}, depth+1))
}

// AsWritten returns a given argument as a program gets it. ok is false if it is not of its type.
func AsWritten(v Value, of problem.Nodes) (written Value, ok bool) {
	if of == "" {
		return v, !hasNull(v)
	}
	items, isList := v.([]Value)
	if of.Depth() > 0 {
		items = slices.Clone(items)
		for i, item := range items {
			items[i], ok = AsWritten(item, of.Kind().InLists(of.Depth()-1))
			if !ok {
				return nil, false
			}
		}
		return items, isList
	}
	isWrong := func(item Value) bool {
		number, _ := item.(json.Number)
		_, err := number.Int64()
		return err != nil && (item != nil || of == problem.ListNode)
	}
	if of == problem.TreeNode {
		_, isList = TreeOf(v)
		items = withoutFinalNulls(items)
	}
	return items, isList && !slices.ContainsFunc(items, isWrong)
}

func hasNull(v Value) bool {
	list, _ := v.([]Value)
	return v == nil || slices.ContainsFunc(list, hasNull)
}

func notOfItsType(number int, v Value, of problem.Nodes) error {
	wanted := map[problem.Nodes]text.Text{
		problem.ListNode: text.T("[1,2,3] 같은 연결 리스트", "a linked list such as [1,2,3]"),
		problem.TreeNode: text.T("[1,null,2] 같은 이진 트리", "a binary tree such as [1,null,2]"),
	}[of.Kind()]
	switch {
	case of == "":
		return &input.Error{Cause: text.T("%d번째 인자에 null이 있는데, null은 이진 트리에만 쓸 수 있습니다", "argument %d has a null, which only a binary tree may have", number)}
	case of.Depth() > 0:
		wanted = text.T("%s의 리스트", "a list, each of whose items is %s", wanted)
	}
	found := text.Excerpt(string(Append(nil, v)), 30)
	return &input.Error{Cause: text.T("%d번째 인자는 %s여야 합니다 (입력: %s)", "argument %d must be %s, found %s", number, wanted, found)}
}
