package input

import (
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// Figure is a part of an input that its format reads as a grid or as a graph, or a function's binary tree.
type Figure struct {
	Name string `json:"name"`
	// Rows are a grid's cells. A graph has none.
	Rows [][]string `json:"rows,omitempty"`

	Vertices    int64        `json:"vertices,omitempty"`
	FirstVertex int64        `json:"first_vertex,omitempty"`
	Edges       []FigureEdge `json:"edges,omitempty"`
	IsDirected  bool         `json:"is_directed,omitempty"`

	// Tree has a binary tree's nodes from left to right.
	Tree []FigureNode `json:"tree,omitempty"`
	// Caption, if there is one, is shown in place of the name.
	Caption text.Text `json:"caption,omitzero"`
}

// FigureNode is a node of a binary tree. The root is its own parent.
type FigureNode struct {
	Label  string `json:"label"`
	Depth  int    `json:"depth"`
	Parent int    `json:"parent"`
	// Mark is "right" or "wrong" if the tree that it is compared with has no such node in its place.
	Mark string `json:"mark,omitempty"`
}

// FigureEdge joins two vertices, counted from 0. Its label is the rest of its line.
type FigureEdge struct {
	From  int64  `json:"from"`
	To    int64  `json:"to"`
	Label string `json:"label,omitempty"`
}

// FiguresOf returns the grids and graphs under a node, in reading order.
func FiguresOf(n *Node) (figures []Figure) {
	switch {
	case n.Field.grid != nil:
		grid := Figure{Name: n.Field.Name}
		for i := range n.Items {
			grid.Rows = append(grid.Rows, tokensOf(n.Items[i].Values()))
		}
		return []Figure{grid}
	case n.Field.graph != nil:
		g := n.Field.graph
		graph := Figure{Name: g.Name, Vertices: g.Vertices, FirstVertex: g.Base, IsDirected: g.Directed}
		for i := range n.Items {
			values := n.Items[i].Values()
			graph.Edges = append(graph.Edges, FigureEdge{values[0].Value - g.Base, values[1].Value - g.Base, strings.Join(tokensOf(values[2:]), " ")})
		}
		return []Figure{graph}
	}
	for i := range n.Items {
		figures = append(figures, FiguresOf(&n.Items[i])...)
	}
	return figures
}

func tokensOf(values []*Node) (tokens []string) {
	for _, v := range values {
		tokens = append(tokens, string(v.Field.Append(nil, v.Value)))
	}
	return tokens
}
