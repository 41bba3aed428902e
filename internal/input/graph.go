package input

import "github.com/banrye/banrye/internal/base/text"

// edge is two vertices, counted from 0.
type edge [2]int64

// Graph describes a list of edges, one a line.
type Graph struct {
	Name            string
	Vertices, Edges int64
	Base            int64 // the number of the first vertex
	Simple          bool  // no loops and no edge twice
	NoLoops         bool
	Connected       bool // when directions are ignored
	Directed        bool
	Acyclic         bool // directed, with no cycle
	Ordered         bool // the smaller vertex is written first
}

func (g Graph) allowsLoops() bool { return !g.Simple && !g.NoLoops && !g.Acyclic }

// identity is equal for edges that a simple graph may not both have.
func (g Graph) identity(e edge) edge {
	if !g.Directed && e[0] > e[1] {
		return edge{e[1], e[0]}
	}
	return e
}

// mostEdges is how many edges a simple graph of this kind can have.
func (g Graph) mostEdges() float64 {
	pairs := float64(g.Vertices) * float64(g.Vertices-1)
	if g.Directed && !g.Acyclic && !g.Ordered {
		return pairs
	}
	return pairs / 2
}

func (g Graph) possible() bool {
	switch {
	case g.Connected && g.Edges < g.Vertices-1, g.Simple && float64(g.Edges) > g.mostEdges():
		return false
	case !g.allowsLoops():
		return g.Edges == 0 || g.Vertices > 1
	}
	return g.Edges == 0 || g.Vertices > 0
}

func connected(vertices int64, edges []edge) bool {
	if int64(len(edges)) < vertices-1 {
		return false
	}
	leader := make([]int64, vertices)
	for v := range leader {
		leader[v] = int64(v)
	}
	find := func(v int64) int64 {
		for ; leader[v] != v; v = leader[v] {
			leader[v] = leader[leader[v]]
		}
		return v
	}
	for _, e := range edges {
		if u, v := find(e[0]), find(e[1]); u != v {
			leader[u] = v
			vertices--
		}
	}
	return vertices <= 1
}

// acyclic peels off vertices that nothing points to; only a cycle is left over.
func acyclic(edges []edge) bool {
	out, incoming := map[int64][]int64{}, map[int64]int{}
	for _, e := range edges {
		out[e[0]] = append(out[e[0]], e[1])
		incoming[e[1]]++
	}
	var free []int64
	for v := range out {
		if incoming[v] == 0 {
			free = append(free, v)
		}
	}
	peeled := 0
	for i := 0; i < len(free); i++ {
		for _, v := range out[free[i]] {
			peeled++
			incoming[v]--
			if incoming[v] == 0 {
				free = append(free, v)
			}
		}
	}
	return peeled == len(edges)
}

// fault says why the graph cannot have an edge after those in seen. It is zero if it can.
func (g Graph) fault(e edge, seen map[edge]bool) text.Text {
	var cause text.Text
	switch {
	case !g.allowsLoops() && e[0] == e[1]:
		cause = text.T("양 끝이 같습니다", "is a loop")
	case g.Simple && seen[g.identity(e)]:
		cause = text.T("두 번 나옵니다", "appears twice")
	case g.Ordered && e[0] > e[1]:
		cause = text.T("작은 정점이 먼저 와야 합니다", "must have its smaller vertex first")
	default:
		return text.Text{}
	}
	return text.T("%s: 간선 %d %d, %s", "%s: the edge %d %d %s", g.Name, e[0]+g.Base, e[1]+g.Base, cause)
}

func (g Graph) vertex() *Field { return Int(g.Name, g.Base, g.Base+g.Vertices-1) }

// edgeByValues takes an edge from a source as two plain values.
func edgeByValues(from source, g Graph) func(int64) edge {
	vertex := g.vertex()
	return func(int64) edge { return edge{from.value(vertex) - g.Base, from.value(vertex) - g.Base} }
}
