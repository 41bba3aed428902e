package draft

import "github.com/banrye/banrye/internal/input/layout"

// baseOfTrees reports whether each group of edges joins as many vertices as a slot says, with no cycle.
// base is the number of the first vertex.
func baseOfTrees(from, to []observation, vertices *layout.Slot) (base int64, areTrees bool) {
	type vertex struct {
		group  int
		number int64
	}
	parent := map[vertex]vertex{}
	root := func(v vertex) vertex {
		for above, has := parent[v]; has; above, has = parent[v] {
			v = above
		}
		return v
	}
	base = 1
	hasLast := false // a vertex with the number N
	for i, o := range from {
		u, isU := layout.Integer(o.token)
		v, isV := layout.Integer(to[i].token)
		a, b := root(vertex{o.group, u}), root(vertex{o.group, v})
		if !isU || !isV || a == b || min(u, v) < 0 || max(u, v) > o.known[vertices] {
			return 0, false
		}
		parent[a], base, hasLast = b, min(base, u, v), hasLast || max(u, v) == o.known[vertices]
	}
	return base, len(from) > 1 && (base == 1 || !hasLast)
}
