package script

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/text"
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

// cell is the value in a grid's field that a script's number or character stands for.
func (c call) cell(f *input.Field, value starlark.Value) (v int64) {
	if char, isString := starlark.AsString(value); f.Kind == input.Char {
		if !isString {
			char = value.String() // 1 for "1"
		}
		v = int64(slices.Index(f.Symbols, char))
	} else {
		v = c.whole(value)
	}
	if v != f.Clamp(v) {
		c.mistake(text.T("%s 값은 격자의 칸이 될 수 없습니다", "%s is not one of the grid's cells", value.String()))
	}
	return v
}
