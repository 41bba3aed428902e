package problem

import "strings"

// InPlace says which part of a function's first argument is its answer. The values are those of the setting.
type InPlace string

// The parts.
const (
	// NotInPlace leaves it to the signature: the answer is the result, or else all of the first argument.
	NotInPlace InPlace = ""
	InPlaceAll InPlace = "all"
	// InPlaceFirstK is as many of its first items as the function returns.
	InPlaceFirstK InPlace = "first-k"
)

// SharesProcess reports whether the judge calls a function of this name for all its tests in one process, as
// LeetCode does. Programmers calls every function solution, and starts a process for each test.
func SharesProcess(function string) bool { return function != "" && function != "solution" }

// Nodes is the type of an argument or a result that is made of LeetCode's nodes, and empty for any other.
// It is ListNode or TreeNode, followed by [] for each list around those.
type Nodes string

// The nodes.
const (
	ListNode Nodes = "ListNode"
	TreeNode Nodes = "TreeNode"
)

// InLists is the type that has so many more lists around it.
func (n Nodes) InLists(depth int) Nodes { return n + Nodes(strings.Repeat("[]", depth)) }

// Depth is how many lists lie around the nodes.
func (n Nodes) Depth() int { return strings.Count(string(n), "[]") }

// Kind is the type without its lists.
func (n Nodes) Kind() Nodes { return Nodes(strings.TrimRight(string(n), "[]")) }
