package report

import (
	"fmt"
	"math"
	"math/cmplx"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/input"
)

// A point of the picture is a complex number, which makes turning and scaling one operation.
type point = complex128

const vertexRadius, vertexGap, graphMargin = 15.0, 64.0, 56.0

// drawGraph puts a tree in levels under its first vertex, and any other graph on a circle.
func drawGraph(f input.Figure) (d drawing) {
	places, isTree := treePlaces(f)
	if !isTree {
		places = circlePlaces(int(f.Vertices))
	}
	for v := range places {
		places[v] += complex(graphMargin, graphMargin)
		d.Width, d.Height = max(d.Width, real(places[v])+graphMargin), max(d.Height, imag(places[v])+graphMargin)
	}
	earlier := map[[2]int64]int{}
	var labels []scene.Shape
	for _, e := range f.Edges {
		pair := [2]int64{min(e.From, e.To), max(e.From, e.To)}
		shapes, middle := drawEdge(places[e.From], places[e.To], bendOf(earlier[pair], e), f.IsDirected)
		earlier[pair]++
		d.add(shapes...)
		labels = append(labels, scene.Label("ink outlined", real(middle), imag(middle), 12, e.Label))
	}
	d.add(labels...)
	for v, at := range places {
		d.add(scene.New("circle", "vertex", "cx", real(at), "cy", imag(at), "r", vertexRadius), scene.Label("ink", real(at), imag(at), 14, fmt.Sprint(int64(v)+f.FirstVertex)))
	}
	return d
}

// bendOf keeps the edges between two vertices apart: each further one bends more, to the other side.
func bendOf(earlier int, e input.FigureEdge) float64 {
	bend := 28 * float64((earlier+1)/2)
	if (earlier%2 == 1) != (e.From > e.To) {
		return -bend
	}
	return bend
}

// drawEdge returns an edge's shapes, and the place for its label.
func drawEdge(from, to point, bend float64, isDirected bool) (shapes []scene.Shape, label point) {
	if from == to {
		centre := from - complex(bend/2, 1.5*vertexRadius)
		return []scene.Shape{scene.New("circle", "edge", "cx", real(centre), "cy", imag(centre), "r", 12)}, centre - 20i
	}
	towards := func(a, b point, length float64) point { return cmplx.Rect(length, cmplx.Phase(b-a)) }
	control := (from+to)/2 + towards(from, to, bend)*1i
	start, end := from+towards(from, control, vertexRadius), to+towards(to, control, vertexRadius)
	shapes = []scene.Shape{scene.New("path", "edge", "d", scene.Path("M", real(start), imag(start), "Q", real(control), imag(control), real(end), imag(end)))}
	if isDirected {
		back := towards(end, control, 10)
		left, right := end+back*(1+0.4i), end+back*(1-0.4i)
		shapes = append(shapes, scene.New("polygon", "arrow", "points", scene.Path(real(end), imag(end), real(left), imag(left), real(right), imag(right))))
	}
	const t = 0.45 // off the middle, where the diagonals of a circle cross
	return shapes, (1-t)*(1-t)*start + 2*t*(1-t)*control + t*t*end
}

func circlePlaces(vertices int) (places []point) {
	radius := max(1.2*vertexGap*float64(vertices)/(2*math.Pi), vertexGap) * float64(min(vertices-1, 1))
	for v := range vertices {
		places = append(places, complex(radius, radius)+cmplx.Rect(radius, 2*math.Pi*float64(v)/float64(vertices)-math.Pi/2))
	}
	return places
}

// treePlaces gives each leaf a column, and puts a parent above the middle of its children.
func treePlaces(f input.Figure) (places []point, isTree bool) {
	neighbours := make([][]int64, f.Vertices)
	for _, e := range f.Edges {
		neighbours[e.From], neighbours[e.To] = append(neighbours[e.From], e.To), append(neighbours[e.To], e.From)
	}
	places = make([]point, f.Vertices)
	seen, leaves := map[int64]bool{}, 0
	var place func(v int64, depth int)
	place = func(v int64, depth int) {
		seen[v] = true
		firstLeaf := leaves
		for _, child := range neighbours[v] {
			if !seen[child] {
				place(child, depth+1)
			}
		}
		leaves = max(leaves, firstLeaf+1)
		places[v] = complex(0.8*vertexGap*float64(firstLeaf+leaves-1)/2, vertexGap*float64(depth))
	}
	place(0, 0)
	return places, len(seen) == len(places) && len(f.Edges) == len(places)-1
}
