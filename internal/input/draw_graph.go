package input

// edges draws a graph that is possible.
func (d *drawer) edges(g Graph) []Edge {
	var edges []Edge
	seen := map[Edge]bool{}
	// Edges of an acyclic graph all ascend in one hidden order of the vertices.
	scramble := d.rng.Uint64() | 1
	add := func(e Edge) {
		switch {
		case g.Ordered:
			e = Edge{min(e[0], e[1]), max(e[0], e[1])}
		case g.Acyclic && uint64(e[0])*scramble > uint64(e[1])*scramble:
			e = Edge{e[1], e[0]}
		}
		if (g.Simple || g.Acyclic) && e[0] == e[1] || g.Simple && seen[g.identity(e)] || int64(len(edges)) == g.Edges {
			return
		}
		seen[g.identity(e)], edges = true, append(edges, e)
	}

	if g.Connected || g.Edges >= g.Vertices-1 && d.oneIn(3) {
		for _, e := range d.tree(g.Vertices) {
			add(e)
		}
	}
	if g.Simple && float64(g.Edges) > g.mostEdges()/2 {
		// Random tries would mostly miss in a dense graph.
		for _, pair := range d.rng.Perm(int(g.Vertices * g.Vertices)) {
			add(Edge{int64(pair) / g.Vertices, int64(pair) % g.Vertices})
		}
	}
	for int64(len(edges)) < g.Edges {
		add(Edge{d.rng.Int64N(g.Vertices), d.rng.Int64N(g.Vertices)})
	}
	if !d.oneIn(4) {
		shuffle(d.rng, edges)
	}
	return edges
}

// tree draws one of the shapes that break programs: a path, a star, a binary
// tree, a deep tree or a bushy one.
func (d *drawer) tree(vertices int64) []Edge {
	shape, relabel := d.rng.IntN(6), !d.oneIn(3)
	label := make([]int64, vertices)
	for v := range label {
		label[v] = int64(v)
	}
	if relabel {
		shuffle(d.rng, label)
	}
	var edges []Edge
	for v := int64(1); v < vertices; v++ {
		parent := [...]int64{v - 1, 0, (v - 1) / 2, max(0, v-1-d.rng.Int64N(3)), d.rng.Int64N(v), d.rng.Int64N(v)}[shape]
		e := Edge{label[parent], label[v]}
		if relabel && d.oneIn(2) {
			e = Edge{e[1], e[0]}
		}
		edges = append(edges, e)
	}
	return edges
}
