package replay

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strconv"

	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/run/trace"
)

// A trace has no reads, so the used part of an array such as int[101][101] is told from its writes: a cell
// is unused if it has held the same values as the array's last cell. That also holds where a loop fills it all.

const (
	// A shorter side is shown whole.
	shortestCutSide = 8
	// An array whose last cell changes may be of the input's own size, unless it has a side as long as this.
	shortestFilledSide = 50
	// A number up to this may be the size of a counterexample's grid.
	largestSize = 16
)

// arrayID tells apart the arrays that one name stands for in several functions.
type arrayID struct {
	trace.Variable
	shape shape
}

// cellHistory has hashes of a cell's latest value, and of all its values in order.
type cellHistory struct {
	latest, all uint64
	changes     int
}

type array struct {
	shape     shape
	cells     []cellHistory
	isResized bool
}

var historySeed = maphash.MakeSeed()

// take records a cell or a row, and returns the offset after it.
func (a *array) take(offset int, v trace.Value, sides []int) int {
	if len(sides) == 0 {
		a.note(offset, v.String())
		return offset + 1
	}
	for _, item := range v.Items {
		offset = a.take(offset, item, sides[1:])
	}
	return offset
}

func (a *array) note(offset int, value string) {
	if cell, hash := &a.cells[offset], maphash.String(historySeed, value); cell.latest != hash {
		*cell = cellHistory{hash, 31*cell.all + hash, cell.changes + 1}
	}
}

func (a *array) isFixed() bool {
	isFilled := a.cells[len(a.cells)-1].changes > 1
	return !a.isResized && (!isFilled || slices.Max(a.shape.sides()) >= shortestFilledSide)
}

// widen makes a use cover the array's used cells.
func (a *array) widen(u use) use {
	last, sides := a.cells[len(a.cells)-1], a.shape.sides()
	for offset, cell := range a.cells {
		if cell == last {
			continue
		}
		for axis, side := range slices.Backward(sides) {
			index := offset % side
			u.reach[axis], u.hasIndexZero, offset = max(u.reach[axis], index+1), u.hasIndexZero || index == 0, offset/side
		}
	}
	return u
}

// use is how far the used cells reach in all arrays of one shape, since those are mostly indexed alike.
type use struct {
	reach        shape
	hasIndexZero bool
}

// usedParts has the arrays of which a part is enough.
func usedParts(t *trace.Trace, d *diverge.Divergence) map[arrayID]shape {
	sizes := sizesIn(t)
	arrays, uses := fixedArrays(t, sizes), map[shape]use{}
	for id, a := range arrays {
		u := a.widen(uses[id.shape])
		if d != nil && d.Variable == id.Variable {
			u.reach = covering(u.reach, d.Wrong)
		}
		uses[id.shape] = u
	}
	// A larger number may be the constant by which a fixed array is declared.
	sizes = slices.DeleteFunc(sizes, func(size int) bool { return size > largestSize })
	parts := map[arrayID]shape{}
	for id := range arrays {
		var part shape
		for axis, side := range id.shape.sides() {
			part[axis] = shownSide(side, uses[id.shape].reach[axis], uses[id.shape].hasIndexZero, sizes)
		}
		if part != id.shape {
			parts[id] = part
		}
	}
	return parts
}

func covering(reach shape, state diverge.Table) shape {
	for row, cells := range state.Rows {
		switch len(state.Origin) {
		case 1:
			reach[0] = max(reach[0], state.Origin[0]+len(cells))
		case 2:
			reach[0], reach[1] = max(reach[0], state.Origin[0]+row+1), max(reach[1], state.Origin[1]+len(cells))
		}
	}
	return reach
}

// shownSide goes on to the next of the program's sizes, because a small grid often ends in rows of zeros that nothing writes.
func shownSide(side, reach int, hasIndexZero bool, sizes []int) int {
	const fewestShown, fewestCut = 2, 4
	if side < shortestCutSide || isSized(side, sizes) {
		return side
	}
	firstIndex := 1
	if hasIndexZero {
		firstIndex = 0
	}
	shown := max(reach, fewestShown)
	if next := slices.IndexFunc(sizes, func(size int) bool { return firstIndex+size >= reach }); next >= 0 {
		shown = firstIndex + sizes[next]
	}
	if side-shown < fewestCut {
		return side
	}
	return shown
}

// isUninitialised tells what C leaves in a local array, which is zeros among pieces of addresses, from data.
func isUninitialised(v trace.Value, s shape, sizes []int) bool {
	const leastPieceOfAddress = 20_000
	isPiece := func(cell string) bool {
		number, _ := strconv.Atoi(cell)
		return max(number, -number) >= leastPieceOfAddress
	}
	return !isSized(s[0], sizes) && hasCell(v, isPiece) && hasCell(v, func(cell string) bool { return cell == "0" })
}

func hasCell(v trace.Value, isWanted func(string) bool) bool {
	if v.Kind == trace.Text {
		return isWanted(v.Text)
	}
	return slices.ContainsFunc(v.Items, func(item trace.Value) bool { return hasCell(item, isWanted) })
}

// isSized reports whether a side is one of the sizes, with or without padding.
func isSized(side int, sizes []int) bool {
	const mostPadding = 2
	return slices.ContainsFunc(sizes, func(size int) bool { return size <= side && side <= size+mostPadding })
}

func fixedArrays(t *trace.Trace, sizes []int) map[arrayID]*array {
	arrays, current := map[arrayID]*array{}, map[trace.Variable]*array{}
	for _, step := range t.Steps {
		for _, w := range step.Writes {
			if len(w.At) == 0 {
				id := arrayID{w.Variable, shapeOf(w.Value)}
				if arrays[id] == nil && slices.Max(id.shape[:]) >= shortestCutSide {
					arrays[id] = &array{shape: id.shape, cells: make([]cellHistory, id.shape.cells())}
				}
				current[w.Variable] = arrays[id]
			}
			switch a := current[w.Variable]; {
			case a == nil:
			case len(w.At) == 0 && isUninitialised(w.Value, a.shape, sizes):
			case len(w.At) > len(a.shape.sides()) && a.shape.has(w.At): // inside a cell that is a list
				a.note(a.shape.offset(w.At), fmt.Sprint(w))
			case w.Operation == trace.Set && a.shape.has(w.At) && hasSides(w.Value, a.shape.below(w.At)):
				a.take(a.shape.offset(w.At), w.Value, a.shape.below(w.At))
			default:
				a.isResized = true
			}
		}
	}
	for id, a := range arrays {
		if !a.isFixed() {
			delete(arrays, id)
		}
	}
	return arrays
}

// sizesIn returns, in order, the numbers that a global or a variable of main is given once and keeps.
func sizesIn(t *trace.Trace) (sizes []int) {
	const varies = -1
	held := map[trace.Variable]int{}
	for _, step := range t.Steps {
		for _, w := range step.Writes {
			if w.Depth > 1 || len(w.At) > 0 || w.Operation != trace.Set {
				continue
			}
			number, _ := strconv.Atoi(w.Value.Text) // anything else counts as no value yet
			if earlier := held[w.Variable]; earlier != 0 && earlier != number {
				number = varies
			}
			held[w.Variable] = number
		}
	}
	for _, number := range held {
		if number > 1 {
			sizes = append(sizes, number)
		}
	}
	slices.Sort(sizes)
	return sizes
}
