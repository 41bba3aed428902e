package draft

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
)

// treePromises are those that a statement's words suggest and its examples keep.
type treePromises struct {
	input.Order
	shape  input.TreeShape
	levels int // 0 for any number
}

var (
	speaksOfSearchTree    = text.Pattern(`(?i)binary search tree|\bBSTs?\b|이진 [탐검]색 트리`)
	speaksOfDuplicates    = text.Pattern(`(?i)with duplicates|may (?:contain|have) duplicate`)
	speaksOfPerfect       = text.Pattern(`(?i)perfect binary tree`)
	speaksOfComplete      = text.Pattern(`(?i)complete binary tree|to be complete`)
	speaksOfFull          = text.Pattern(`(?i)full binary tree|either 0 or 2 children|exactly two or zero`)
	speaksOfDistinctNodes = text.Pattern(`(?i)(?:values?|_i)\b[^.\n]*\b(?:is|are) (?:unique|distinct)|(?:unique|distinct) (?:node )?values?`)
	mostLevels            = text.Pattern(`depth of the tree [^.\n\[]*(?:not exceed |\[\d+, ?)(\d{1,2})\b`)
)

func promisesOf(trees []part, words string) (p treePromises) {
	all := func(holds func(tree []function.Value) bool) bool {
		return !slices.ContainsFunc(trees, func(tree part) bool {
			written, _ := function.AsWritten(tree.Value, problem.TreeNode)
			items, _ := written.([]function.Value)
			return !holds(items)
		})
	}
	switch {
	case speaksOfPerfect().MatchString(words) && all(isPerfect):
		p.shape = input.PerfectTree
	case speaksOfComplete().MatchString(words) && all(isComplete):
		p.shape = input.CompleteTree
	case speaksOfFull().MatchString(words) && all(isFull):
		p.shape = input.FullTree
	}
	values := integersOf(valuesOfTrees(trees))
	p.Sorted = speaksOfSearchTree().MatchString(words) && !slices.ContainsFunc(values, func(list []int64) bool { return !slices.IsSorted(list) })
	saysDistinct := speaksOfDistinctNodes().MatchString(words) || p.Sorted && !speaksOfDuplicates().MatchString(words)
	p.Distinct = saysDistinct && !slices.ContainsFunc(values, hasRepeats)
	p.levels, _ = strconv.Atoi(text.FirstGroup(mostLevels(), words))
	return p
}

// isComplete and the next two take a tree as it is written.
func isComplete(tree []function.Value) bool { return !slices.Contains(tree, nil) }

// isPerfect needs a size that is one less than a power of two.
func isPerfect(tree []function.Value) bool { return isComplete(tree) && len(tree)&(len(tree)+1) == 0 }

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
	if p.Distinct && !p.Sorted {
		options += ", distinct = True"
	}
	if p.Sorted && !p.Distinct { // search implies it
		options += ", distinct = False"
	}
	if p.shape != input.AnyTree {
		options += fmt.Sprintf(", shape = %q", p.shape)
	}
	if p.levels > 0 {
		options += fmt.Sprint(", levels = ", p.levels)
	}
	return options
}
