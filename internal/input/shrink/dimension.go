package shrink

import (
	"slices"

	"github.com/banrye/banrye/internal/input"
)

// dimension is one way in which an input can get shorter: a count, or a list
// without one, and whatever depends on it.
type dimension struct {
	count *input.Node // nil for an open list
	room  int         // how many items can go
	// axes are the lists that shorten, those of one kind together. A square grid
	// has two: its rows, and every row's cells.
	axes    [][]*input.Node
	indices []*input.Node // the values that it bounds
}

func (d dimension) length() (longest int) {
	for _, axis := range d.axes {
		longest = max(longest, len(axis[0].Items))
	}
	return longest
}

// cut is the edit that lowers the count by size and removes that many items from
// each axis: from row on in the first, and from col on in the others.
func (d dimension) cut(size, row, col int) input.Edit {
	edit := input.Edit{Set: map[*input.Node]int64{}, Drop: map[*input.Node]bool{}}
	if d.count != nil {
		edit.Set[d.count] = d.count.Value - int64(size)
	}
	start := row
	for _, axis := range d.axes {
		for _, list := range axis {
			first := max(0, min(start, len(list.Items)-size))
			for i := first; i < min(first+size, len(list.Items)); i++ {
				edit.Drop[&list.Items[i]] = true
			}
		}
		start = col
	}
	return edit
}

func (d dimension) cutAt(start, size int) input.Edit { return d.cut(size, start, start) }

// candidates returns the nodes that may be a dimension, in reading order. Removing
// what a node governs never changes its own position.
func candidates(n *input.Node, nodes []*input.Node) []*input.Node {
	if n.Field.Kind == input.Integer || n.Field.Kind == input.OpenList {
		nodes = append(nodes, n)
	}
	for i := range n.Items {
		nodes = candidates(&n.Items[i], nodes)
	}
	return nodes
}

// learn finds what a node governs by taking one off it and replaying. It cannot
// see a list that depends on the node only now and then, such as one of N/2 items.
func learn(r *run, n *input.Node) (d dimension) {
	probe := input.Edit{Probe: true}
	var lists []*input.Node
	if n.Field.Kind == input.OpenList {
		d.room = len(n.Items) - int(n.Field.Lo)
		if d.room <= 0 {
			return dimension{}
		}
		probe.Drop, lists = map[*input.Node]bool{&n.Items[len(n.Items)-1]: true}, []*input.Node{n}
	} else {
		if n.Value <= max(0, n.Field.Lo) {
			return dimension{}
		}
		d.count, d.room = n, int(min(n.Value-max(0, n.Field.Lo), 1<<30))
		probe.Set = map[*input.Node]int64{n: n.Value - 1}
	}
	effect := r.replay(probe)
	d.indices = effect.Narrowed

	var names []string
	for _, list := range append(lists, effect.Shortened...) {
		at := slices.Index(names, list.Field.Name)
		if at < 0 {
			at, names, d.axes = len(names), append(names, list.Field.Name), append(d.axes, nil)
		}
		d.axes[at] = append(d.axes[at], list)
	}
	return d
}

// manyNodes is the size from which only one value of each name is examined.
const manyNodes = 100

// eachDimension hands visit every dimension in turn, as a function that returns
// its present state.
func eachDimension(r *run, visit func(current func() dimension)) {
	governsNothing := map[string]bool{}
	nodes, seen := candidates(r.best.Root, nil), r.accepted
	for at := 0; at < len(nodes) && r.going(); at++ {
		name := nodes[at].Field.Name
		if governsNothing[name] {
			continue
		}
		d := learn(r, nodes[at])
		if len(d.axes)+len(d.indices) == 0 {
			governsNothing[name] = d.room > 0 && len(nodes) > manyNodes
			continue
		}
		current := func() dimension {
			if seen != r.accepted {
				nodes, seen, d = candidates(r.best.Root, nil), r.accepted, dimension{}
				if at < len(nodes) {
					d = learn(r, nodes[at])
				}
			}
			return d
		}
		visit(current)
		current()
	}
}
