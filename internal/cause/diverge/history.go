package diverge

import (
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/banrye/banrye/internal/run/trace"
)

// history is what each place in a variable has held. Variables of one name are taken as one, and the last value of one outlives it.
type history struct {
	size
	rank   int
	places [][]change // row by row
	// changedAt has each step that changed any place, and levelAfter the lowest level from each of those to the next.
	changedAt, levelAfter []int
	// mostNumbers is that of any cell, and hasLists says whether any was a list.
	mostNumbers int
	hasLists    bool

	turns    int              // how many of its writes were by the header of a loop
	variable trace.Variable   // the one that was written last
	cells    map[string]*cell // by their texts
}

type change struct {
	step int
	cell *cell
}

// mostPadding is how many rows or columns a program may keep before the first.
const mostPadding = 4

// historiesOf follows every variable that has a rank: 0 for a number, 1 for a list and 2 for a grid. It keeps
// only as much of each as a state of some size may take.
func historiesOf(steps []trace.Step, levels []int, rank int, largest size) map[string]*history {
	side := max(largest.rows, largest.cols) + mostPadding
	kept := []size{{1, 1}, {1, side}, {side, side}}[rank]
	all := map[string]*history{}
	var memory trace.Memory
	for i, step := range steps {
		memory.Take(step)
		for _, w := range step.Writes {
			value, exists := memory.Value(w.Variable)
			if !exists || w.Operation == trace.Share || w.Operation == trace.Drop || all[w.Name] == nil && !hasRank(value, rank) {
				continue
			}
			if all[w.Name] == nil {
				all[w.Name] = &history{size: kept, rank: rank, places: make([][]change, kept.rows*kept.cols), cells: map[string]*cell{}}
			}
			all[w.Name].note(i, w, value)
			all[w.Name].turns += flag(step.IsTurn)
		}
	}
	// A loop's counter comes to any small number in the end.
	maps.DeleteFunc(all, func(_ string, h *history) bool {
		return len(h.changedAt) == 0 || rank == 0 && 2*h.turns > len(h.changedAt)
	})
	for _, h := range all {
		for i, end := range slices.Concat(h.changedAt[1:], []int{len(steps)}) {
			h.levelAfter = append(h.levelAfter, slices.Min(levels[h.changedAt[i]:end]))
		}
	}
	return all
}

func hasRank(value trace.Value, rank int) bool {
	switch {
	case rank == 0:
		return len(value.Items) <= mostParts
	case value.Kind == trace.Group || value.Kind == trace.Heap || len(value.Items) == 0:
		return false
	}
	return rank == 1 || slices.ContainsFunc(value.Items, func(row trace.Value) bool { return rowIn(row).Kind != trace.Text || isRowOfLetters(row.Text) })
}

// rowIn returns the first list of an object that stands for a row, such as a gear with its teeth. Any other value stays as it is.
func rowIn(value trace.Value) trace.Value {
	_, rest, hasList := strings.Cut(value.Text, "[")
	if !hasList || !strings.HasPrefix(value.Text, "(") {
		return value
	}
	list, _, _ := strings.Cut(rest, "]")
	row := trace.Value{Kind: trace.Array}
	for item := range strings.SplitSeq(list, ", ") {
		row.Items = append(row.Items, trace.Value{Text: item})
	}
	return row
}

func isRowOfLetters(text string) bool {
	return len(text) > 1 && text[0] != '(' && text[0] != '-' && !slices.Contains([]string{"true", "false", "True", "False", "null", "None"}, text)
}

// note takes the places that a write may have changed from the variable's new value.
func (h *history) note(step int, w trace.Write, value trace.Value) {
	from, to, at := size{}, h.size, w.At
	if w.Operation != trace.Set { // the items after it have moved
		at = at[:len(at)-1]
	}
	if w.Variable == h.variable && h.rank == 2 && len(at) > 0 {
		from.rows, to.rows, at = at[0], min(at[0]+1, h.rows), at[1:]
	}
	if w.Variable == h.variable && h.rank > 0 && len(at) > 0 {
		from.cols, to.cols = at[0], min(at[0]+1, h.cols)
	}
	h.variable = w.Variable
	for row := from.rows; row < to.rows; row++ {
		for col := from.cols; col < to.cols; col++ {
			h.set(step, row*h.cols+col, h.cellIn(value, []int{row, col}[2-h.rank:]))
		}
	}
}

func (h *history) cellIn(value trace.Value, at []int) *cell {
	for depth, index := range at {
		if depth == 1 {
			value = rowIn(value)
		}
		switch {
		case index < len(value.Items):
			value = value.Items[index]
		case depth == 1 && value.Kind == trace.Text && index < len(value.Text) && isRowOfLetters(value.Text):
			value.Text = value.Text[index : index+1]
		default:
			return noCell
		}
	}
	if h.rank == 0 && len(value.Items) > mostParts {
		return noCell
	}
	text := startOf(value)
	if h.cells[text] == nil {
		c := newCell(value, text)
		h.cells[text], h.mostNumbers, h.hasLists = c, max(h.mostNumbers, len(c.numbers)), h.hasLists || c.isList
	}
	return h.cells[text]
}

func (h *history) set(step, place int, c *cell) {
	if now, _ := h.at(place, step); now == c {
		return
	}
	h.places[place] = append(h.places[place], change{step, c})
	if len(h.changedAt) == 0 || h.changedAt[len(h.changedAt)-1] != step {
		h.changedAt = append(h.changedAt, step)
	}
}

// nowhere is a place outside what is kept.
const nowhere = -1

func (h *history) changesOf(place int) []change {
	if place == nowhere {
		return nil
	}
	return h.places[place]
}

// at returns what a place holds after a step, and how many changes it has had by then.
func (h *history) at(place, step int) (_ *cell, changes int) {
	all := h.changesOf(place)
	changes = sort.Search(len(all), func(i int) bool { return all[i].step > step })
	if changes == 0 {
		return noCell, 0
	}
	return all[changes-1].cell, changes
}

// changesAfter returns the steps after one that changed any place.
func (h *history) changesAfter(step int) []int {
	return h.changedAt[sort.SearchInts(h.changedAt, step+1):]
}

// pausesIn counts the changes between two steps after which the program comes down to a level, up to some number.
func (h *history) pausesIn(from, to, level, most int) (pauses int) {
	for i := sort.SearchInts(h.changedAt, from+1); i < len(h.changedAt) && h.changedAt[i] < to && pauses < most; i++ {
		pauses += flag(i > 0 && h.levelAfter[i] <= level)
	}
	return pauses
}

// onlyClears reports whether a step gave every place that it changed one value, as making a new array does.
func (h *history) onlyClears(step int) bool {
	values, changed := map[*cell]bool{}, 0
	for place := range h.places {
		if c, changes := h.at(place, step); changes > 0 && h.places[place][changes-1].step == step {
			values[c], changed = true, changed+1
		}
	}
	return len(values) == 1 && changed > 1
}
