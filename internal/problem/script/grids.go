package script

import (
	"go.starlark.net/starlark"

	"github.com/banrye/banrye/internal/input"
)

func readGrid(c call) starlark.Value {
	var name, alphabet string
	var rows, cols, lo, hi, border starlark.Value
	counts := starlark.NewDict(0)
	var g input.Grid
	if c.name == "char_grid" {
		c.unpack("name", &name, "rows", &rows, "cols", &cols, "alphabet", &alphabet, "border??", &border, "counts??", &counts)
		g.Cell = c.chars(name, alphabet, false)
	} else {
		c.unpack("name", &name, "rows", &rows, "cols", &cols, "lo", &lo, "hi", &hi, "border??", &border, "counts??", &counts)
		g.Cell = input.Int(name, c.whole(lo), c.whole(hi))
	}
	g.Rows, g.Cols = c.count(rows), c.count(cols)
	if border != nil {
		g.Border = new(c.cell(g.Cell, border))
	}
	for cell, count := range counts.Entries() {
		if _, isRange := count.(starlark.Indexable); !isRange {
			count = starlark.Tuple{count, count}
		}
		bounds := c.pair(count)
		g.Quotas = append(g.Quotas, input.Quota{Value: c.cell(g.Cell, cell), Min: max(0, bounds[0]), Max: bounds[1]})
	}

	var all []starlark.Value
	c.reader.Grid(g, func(row []int64) {
		c.values.Add(int64(len(row)))
		if g.Cell.Kind != input.Char {
			all = append(all, integers(row))
			return
		}
		var word []byte
		for _, v := range row {
			word = g.Cell.Append(word, v)
		}
		all = append(all, starlark.String(word))
	})
	return starlark.NewList(all)
}
