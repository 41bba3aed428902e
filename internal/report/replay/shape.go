package replay

import "github.com/banrye/banrye/internal/run/trace"

// shape is the sides of an array, the outermost first, and then zeros.
type shape [4]int

// shapeOf has the axes along which an array's rows are all alike. Its cells may be lists of any length.
func shapeOf(v trace.Value) (s shape) {
	for axis, inner := 0, v; axis < len(s) && len(inner.Items) > 0; axis, inner = axis+1, inner.Items[0] {
		s[axis] = len(inner.Items)
		if !hasSides(v, s.sides()) {
			s[axis] = 0
			break
		}
	}
	return s
}

func hasSides(v trace.Value, sides []int) bool {
	if len(sides) == 0 {
		return true
	}
	if v.Kind != trace.Array || len(v.Items) != sides[0] {
		return false
	}
	for _, item := range v.Items {
		if !hasSides(item, sides[1:]) {
			return false
		}
	}
	return true
}

func (s shape) sides() []int {
	axes := 0
	for axes < len(s) && s[axes] > 0 {
		axes++
	}
	return s[:axes]
}

func (s shape) cells() int {
	product := 1
	for _, side := range s.sides() {
		product *= side
	}
	return product
}

// below is the sides of the row at some indices. A cell, and what is in it, has none.
func (s shape) below(at []int) []int { return s.sides()[min(len(at), len(s.sides())):] }

// has reports whether some indices lead to a row or a cell, or into a cell.
func (s shape) has(at []int) bool {
	for axis, side := range s.sides() {
		if axis < len(at) && at[axis] >= side {
			return false
		}
	}
	return true
}

// offset is the number of cells that come before a cell or a row.
func (s shape) offset(at []int) (offset int) {
	for axis, side := range s.sides() {
		offset *= side
		if axis < len(at) {
			offset += at[axis]
		}
	}
	return offset
}
