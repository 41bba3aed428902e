package input

import (
	"math"
	"math/bits"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
)

// A binary tree is read as two lists: its nodes' depths from left to right, and then their values. Any
// depths stand for a tree, whose root is the first of the shallowest. So the shrinker can drop nodes and
// lower depths as it does in other lists, and a search tree is one whose values are sorted.

// TreeShape is what a statement promises of a binary tree. The values are those of a script.
type TreeShape string

// The shapes.
const (
	AnyTree      TreeShape = ""
	FullTree     TreeShape = "full"     // no node has just one child
	CompleteTree TreeShape = "complete" // only the last level has gaps, at its right
	PerfectTree  TreeShape = "perfect"  // no level has a gap
)

// BinaryTree describes a tree whose nodes have a value each.
type BinaryTree struct {
	Value *Field
	Nodes int64
	// Order holds of the values from left to right.
	Order Order
	Shape TreeShape
	// Levels is the most that it may have.
	Levels int64
}

// TreeNode is a node of a binary tree, with the indices of its children or NoNode.
type TreeNode struct {
	Value       int64
	Left, Right int
}

// NoNode is the index of a child that is missing, and of an empty tree's root.
const NoNode = -1

func (t BinaryTree) read(r *Reader) (nodes []TreeNode, root int) {
	if !t.isPossible() {
		reject(r.Line(), text.T("%s: 노드 %d개로는 이런 트리를 만들 수 없습니다", "%s: no such tree has %d nodes", t.Value.Name, t.Nodes))
	}
	r.out.expect(2 * t.Nodes)
	depth := Int("depth("+t.Value.Name+")", 0, maxDrawn)
	depth.IsUnwritten = true
	depthList := &Field{Name: depth.Name, Kind: List}
	valueList := &Field{Name: t.Value.Name, Kind: List, order: t.Order}

	var depths []int64
	d, isDrawn := r.from.(*drawing)
	switch {
	case t.hasOneShape():
		depths = t.depthsBy(completeSplit)
	case isDrawn:
		depths = t.depthsBy(treeSplit(d.choose, t.Value.Name))
	default:
		depths = r.from.ints(depthList, depth, t.Nodes, Order{})
	}
	values := r.from.ints(valueList, t.Value, t.Nodes, t.Order)
	if isDrawn && t.Nodes%2 == 1 && t.Shape == AnyTree && t.Order == (Order{}) {
		addMirror(d.choose, depths, values)
	}

	nodes, root = t.joined(depths, values)
	setDepths(depths, nodes, root, 0)
	if t.Nodes > 0 && slices.Max(depths) >= t.Levels {
		r.RefuseAt(r.Line(), text.T("%s: 트리의 층은 %d개 이하여야 합니다", "%s may have at most %d levels", t.Value.Name, t.Levels))
	}
	if !t.hasOneShape() {
		r.out.putLine(depthList, depth, depths)
	}
	r.out.putLine(valueList, t.Value, values)
	return nodes, root
}

func (t BinaryTree) hasOneShape() bool { return t.Shape == CompleteTree || t.Shape == PerfectTree }

func (t BinaryTree) isPossible() bool {
	switch {
	case t.Nodes > mostNodes(t.Levels):
		return false
	case t.Shape == FullTree:
		return t.Nodes == 0 || t.Nodes%2 == 1
	}
	return t.Shape != PerfectTree || t.Nodes&(t.Nodes+1) == 0
}

func mostNodes(levels int64) int64 { return 1<<min(levels, 62) - 1 }

// joined links the nodes. It keeps the path from the root to the latest one.
func (t BinaryTree) joined(depths, values []int64) (nodes []TreeNode, root int) {
	depthAt := func(at int) int64 {
		if t.Shape == FullTree && at%2 == 0 { // every other node is a leaf
			return math.MaxInt64
		}
		return depths[at]
	}
	nodes = make([]TreeNode, len(values))
	var path []int
	for at, value := range values {
		nodes[at] = TreeNode{value, NoNode, NoNode}
		for len(path) > 0 && depthAt(path[len(path)-1]) > depthAt(at) {
			nodes[at].Left, path = path[len(path)-1], path[:len(path)-1]
		}
		if len(path) > 0 {
			nodes[path[len(path)-1]].Right = at
		}
		path = append(path, at)
	}
	return nodes, append(path, NoNode)[0]
}

func setDepths(depths []int64, nodes []TreeNode, at int, depth int64) {
	if at != NoNode {
		depths[at] = depth
		setDepths(depths, nodes, nodes[at].Left, depth+1)
		setDepths(depths, nodes, nodes[at].Right, depth+1)
	}
}

// split says how many of a subtree's nodes lie to the left of its root. It has at least two.
type split func(nodes, depth int64) (left int64)

func completeSplit(nodes, _ int64) int64 {
	halfOfLastLevel := int64(1) << (bits.Len64(uint64(nodes)) - 2)
	return min(2*halfOfLastLevel-1, nodes-halfOfLastLevel)
}

// depthsBy follows a split as far as the tree's shape and levels allow.
func (t BinaryTree) depthsBy(leftOf split) []int64 {
	var fill func(part []int64, depth int64)
	fill = func(part []int64, depth int64) {
		nodes, left := int64(len(part)), int64(0)
		if nodes == 0 {
			return
		}
		if nodes > 1 {
			left = leftOf(nodes, depth)
		}
		if nodes > 1 && t.Shape == FullTree {
			left = min(left|1, nodes-2)
		}
		room := mostNodes(t.Levels - depth - 1)
		left = min(max(left, nodes-1-room), room)
		part[left] = depth
		fill(part[:left], depth+1)
		fill(part[left+1:], depth+1)
	}
	depths := make([]int64, t.Nodes)
	fill(depths, 0)
	return depths
}

// treeSplit picks one of the shapes that break programs: a chain, a zigzag, a winding path, a comb, a balanced tree or any.
func treeSplit(c *chooser, name string) split {
	rightChain := func(_, _ int64) int64 { return 0 }
	leftChain := func(nodes, _ int64) int64 { return nodes - 1 }
	zigzag := func(nodes, depth int64) int64 { return depth % 2 * (nodes - 1) }
	winding := func(nodes, _ int64) int64 { return c.rng.Int64N(2) * (nodes - 1) }
	comb := func(nodes, _ int64) int64 { return [...]int64{0, 1, nodes - 2, nodes - 1}[c.rng.IntN(4)] }
	balanced := func(nodes, _ int64) int64 { return (nodes - c.rng.Int64N(2)) / 2 }
	anyhow := func(nodes, _ int64) int64 { return c.rng.Int64N(nodes) }
	twoArms := func(nodes, depth int64) int64 {
		if depth == 0 {
			return anyhow(nodes, depth)
		}
		return winding(nodes, depth)
	}
	if worst, has := map[Shape]split{Rising: rightChain, Falling: leftChain, Zigzag: zigzag, Flat: completeSplit}[c.design.ShapeOf(name)]; has {
		return worst
	}
	splits := []split{rightChain, leftChain, zigzag, winding, comb, twoArms, completeSplit, balanced, balanced, anyhow, anyhow, anyhow, anyhow, anyhow}
	return splits[c.rng.IntN(len(splits))]
}

// addMirror sometimes makes a tree with an odd number of nodes its own mirror image, or one value short of that.
func addMirror(c *chooser, depths, values []int64) {
	if c.design.Size == Max || !c.oneIn(6) {
		return
	}
	middle, last := len(depths)/2, len(depths)-1
	other := c.rng.IntN(2 * len(depths))
	for at := range middle {
		depths[at]++
		depths[last-at] = depths[at]
		if at != other {
			values[last-at] = values[at]
		}
	}
	depths[middle] = 0
}
