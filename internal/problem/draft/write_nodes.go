package draft

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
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

// treePromises are those that a statement's words suggest and its examples keep.
type treePromises struct {
	input.Order
	shape  input.TreeShape
	levels int // 0 for any number
}

var (
	speaksOfSearchTree = text.Pattern(`(?i)binary search tree|\bBSTs?\b|이진 [탐검]색 트리`)
	speaksOfDuplicates = text.Pattern(`(?i)with duplicates|may (?:contain|have) duplicate`)
	speaksOfPerfect    = text.Pattern(`(?i)perfect binary tree`)
	speaksOfComplete   = text.Pattern(`(?i)complete binary tree|to be complete`)
	speaksOfFull       = text.Pattern(`(?i)full binary tree|either 0 or 2 children|exactly two or zero`)
	mostLevels         = text.Pattern(`depth of the tree [^.\n\[]*(?:not exceed |\[\d+, ?)(\d{1,2})\b`)
)

func promisesOf(trees []part, words string) (p treePromises) {
	all := func(holds func(tree []function.Value) bool) bool {
		return !slices.ContainsFunc(trees, func(tree part) bool {
			written, _ := function.AsWritten(tree.Value, problem.TreeNode)
			items, _ := written.([]function.Value)
			return !holds(items)
		})
	}
	isComplete := func(tree []function.Value) bool { return !slices.Contains(tree, nil) }
	switch {
	case speaksOfPerfect().MatchString(words) && all(isComplete) && all(func(tree []function.Value) bool { return len(tree)&(len(tree)+1) == 0 }):
		p.shape = input.PerfectTree
	case speaksOfComplete().MatchString(words) && all(isComplete):
		p.shape = input.CompleteTree
	case speaksOfFull().MatchString(words) && all(isFull):
		p.shape = input.FullTree
	}
	values := integersOf(valuesOfTrees(trees))
	p.Sorted = speaksOfSearchTree().MatchString(words) && !slices.ContainsFunc(values, func(list []int64) bool { return !slices.IsSorted(list) })
	p.Distinct = (p.Sorted && !speaksOfDuplicates().MatchString(words) || speaksOfDistinctNodes().MatchString(words)) && !slices.ContainsFunc(values, hasRepeats)
	p.levels, _ = strconv.Atoi(text.FirstGroup(mostLevels(), words))
	return p
}

var speaksOfDistinctNodes = text.Pattern(`(?i)(?:values?|_i)\b[^.\n]*\b(?:is|are) (?:unique|distinct)|(?:unique|distinct) (?:node )?values?`)

// isFull looks at each pair of children.
func isFull(tree []function.Value) bool {
	for left := 1; left < len(tree); left += 2 {
		if left+1 == len(tree) || (tree[left] == nil) != (tree[left+1] == nil) {
			return false
		}
	}
	return true
}

// narrowed lowers the most nodes to a number that such a tree can have, so that the largest can be drawn.
func (p treePromises) narrowed(count limits) limits {
	count.most = slices.Clone(count.most)
	for i, b := range count.most {
		most, err := strconv.ParseUint(b.formula, 10, 62)
		if err != nil || most == 0 {
			continue
		}
		if p.levels > 0 && p.levels < bits.Len64(most) {
			most = 1<<p.levels - 1
		}
		switch p.shape {
		case input.PerfectTree:
			most = 1<<(bits.Len64(most+1)-1) - 1
		case input.FullTree:
			most = (most - 1) | 1
		default:
		}
		count.most[i].formula = fmt.Sprint(most)
	}
	return count
}

func (p treePromises) options() (options string) {
	if p.Sorted {
		options += ", search = True"
	}
	if p.Distinct != p.Sorted {
		options += map[bool]string{true: ", distinct = True", false: ", distinct = False"}[p.Distinct]
	}
	if p.shape != input.AnyTree {
		options += fmt.Sprintf(", shape = %q", p.shape)
	}
	if p.levels > 0 {
		options += fmt.Sprint(", levels = ", p.levels)
	}
	return options
}
