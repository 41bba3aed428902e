package report

import (
	"context"
	"fmt"
	"slices"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// What is larger than this is no clearer as a picture.
const (
	drawnBytes, drawnFigures  = 64 << 10, 4
	drawnSide                 = 40
	drawnVertices, drawnEdges = 30, 60
)

// figuresOf returns an input's first grids and graphs. A problem that can play the input has a better picture.
func figuresOf(ctx context.Context, p *problem.Problem, in []byte) []input.Figure {
	if p.Guide.Explain != nil || len(in) > drawnBytes {
		return nil
	}
	structure, err := p.Cases.Structure(ctx, in)
	if err != nil || !structure.IsExact { // a result can do without a picture
		return nil
	}
	figures := slices.DeleteFunc(input.FiguresOf(structure.Root), func(f input.Figure) bool {
		if len(f.Rows) > 0 {
			return len(f.Rows[0]) == 0 || max(len(f.Rows), len(f.Rows[0])) > drawnSide
		}
		return f.Vertices == 0 || f.Vertices > drawnVertices || len(f.Edges) > drawnEdges
	})
	return figures[:min(drawnFigures, len(figures))]
}

func drawFigure(f input.Figure) drawing {
	if len(f.Rows) > 0 {
		return drawGrid(f.Rows)
	}
	if len(f.Tree) > 0 {
		return drawTree(f.Tree)
	}
	return drawGraph(f)
}

// drawGrid writes each cell's value, and gives equal values one shade if there are only a few.
func drawGrid(rows [][]string) drawing {
	const height, shades = 28.0, 5
	values := slices.Compact(slices.Sorted(slices.Values(slices.Concat(rows...))))
	longest := slices.MaxFunc(values, func(a, b string) int { return len(a) - len(b) })
	width := max(height, 9*float64(len(longest))+10)
	d := drawing{Width: height + width*float64(len(rows[0])) + 2, Height: height*float64(len(rows)+1) + 2}
	for col := range rows[0] {
		d.add(scene.Label("faint", height+width*(float64(col)+0.5), height/2, 11, fmt.Sprint(col+1)))
	}
	for row, cells := range rows {
		y := height * float64(row+1)
		d.add(scene.Label("faint", height/2, y+height/2, 11, fmt.Sprint(row+1)))
		for col, value := range cells {
			x, class := height+width*float64(col), "cell"
			if len(values) <= shades {
				class = fmt.Sprint("cell shade", slices.Index(values, value))
			}
			d.add(scene.New("rect", class, "x", x, "y", y, "width", width, "height", height), scene.Label("ink", x+width/2, y+height/2, 14, value))
		}
	}
	return d
}
