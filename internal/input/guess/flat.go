package guess

import (
	"iter"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/layout"
)

type place struct{ line, token int }

// flatLimit is how many integers are each tried as a count.
const flatLimit = 24

// flatStructures are the last resort, for layouts too odd to be parsed: any line,
// token or character may go, alone or while one earlier integer goes down by one.
func flatStructures(t splitText) iter.Seq[*structure] {
	return func(yield func(*structure) bool) {
		if !yield(flatStructure(t, place{-1, -1}, -1)) {
			return
		}
		tried := 0
		for i, l := range t.lines {
			for j, token := range l {
				if v, ok := layout.Integer(token); !ok || v < 1 || len(l) > headerTokens && j > 0 {
					continue
				}
				tried++
				if tried > flatLimit {
					return
				}
				for _, governed := range []int{-1, i, i + 1} {
					if governed < len(t.lines) && !yield(flatStructure(t, place{i, j}, governed)) {
						return
					}
				}
			}
		}
	}
}

// flatStructure lets the integer at count govern the later tokens of one line, or
// all later lines if governed is -1. With no count, every list is open.
func flatStructure(t splitText, count place, governed int) *structure {
	b := newBuilder(t.alphabet)
	others, counter := b.newColumn(), b.newColumn()
	kind := input.OpenList
	var value int64
	if count.line >= 0 {
		kind = input.Group // the open lists have had their turn
		value, _ = layout.Integer(t.lines[count.line][count.token])
	}
	tail := func(items []input.Node, from int) []input.Node {
		list := b.field("governed", input.List, rule{by: counter.integer, factor: 1, offset: int64(len(items)-from) - value})
		return append(items[:from:from], input.Node{Field: list, Items: items[from:]})
	}

	lineField := b.field("line", kind, rule{endsLine: true})
	all := input.Node{Field: b.field("lines", kind, rule{})}
	for i, l := range t.lines {
		row := input.Node{Field: lineField}
		for j, token := range l {
			c := others
			if count == (place{i, j}) {
				c = counter
			}
			row.Items = append(row.Items, b.token(c, token))
		}
		if i == governed && governed == count.line {
			row.Items = tail(row.Items, count.token+1)
		} else if i == governed {
			row.Items = tail(row.Items, 0)
		}
		all.Items = append(all.Items, row)
	}
	if count.line >= 0 && governed < 0 {
		all.Items = tail(all.Items, count.line+1)
	}
	b.root = input.Node{Field: b.group, Items: []input.Node{all}}
	return b.structure
}
