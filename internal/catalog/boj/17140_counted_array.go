package boj

import (
	"cmp"
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const countedArraySeconds, countedArraySide = 100, 100

type countedArray struct {
	values grid.Grid[int]
	goal   countedArrayEntry
	log    *state.Log
}

type countedArrayEntry struct {
	cell  grid.Cell
	value int
}

var (
	countedArrayValues = state.Of("배열", "the array")
	countedArrayRows   = state.Of("행의 개수", "the count of rows")
	countedArrayCols   = state.Of("열의 개수", "the count of columns")
	countedArraySorted = state.At("%d초, 연산을 한 뒤", "second %d, after the operation")
)

// secondsToGoal looks before the first operation and after each of 100. The cell may lie outside the array. It costs O(100·100²·log 100).
func (a *countedArray) secondsToGoal() int {
	state.Grid(a.log, countedArrayValues.AtStart(), a.values)
	for second := 0; second <= countedArraySeconds; second++ {
		if a.values.Has(a.goal.cell) && a.values.At(a.goal.cell) == a.goal.value {
			return second
		}
		a.operate()
		a.noteArray(second + 1)
	}
	return -1
}

func (a *countedArray) operate() {
	if rows, cols := a.values.Size(); rows >= cols {
		a.values = withCountedRows(a.values)
	} else {
		a.values = withCountedRows(a.values.Transposed()).Transposed()
	}
}

// noteArray leaves out the last operation, whose result nobody looks at.
func (a *countedArray) noteArray(second int) {
	if rows, cols := a.values.Size(); second <= countedArraySeconds {
		state.Grid(a.log, countedArrayValues.In(countedArraySorted), a.values, second)
		state.Number(a.log, countedArrayRows.In(countedArraySorted), rows, second)
		state.Number(a.log, countedArrayCols.In(countedArraySorted), cols, second)
	}
}

// withCountedRows is as wide as its longest new row, which may be less than before.
func withCountedRows(values grid.Grid[int]) grid.Grid[int] {
	rows, width := make([][]int, len(values)), 0
	for i, row := range values {
		rows[i] = valuesAndCounts(row)
		width = max(width, len(rows[i]))
	}
	counted := grid.New[int](len(rows), min(width, countedArraySide))
	for i, row := range rows {
		copy(counted[i], row)
	}
	return counted
}

func valuesAndCounts(row []int) (pairs []int) {
	counts := lists.Counts(row)
	delete(counts, 0)
	for _, value := range slices.SortedFunc(maps.Keys(counts), func(a, b int) int { return cmp.Or(counts[a]-counts[b], a-b) }) {
		pairs = append(pairs, value, counts[value])
	}
	return pairs
}

func readCountedArray(in format.Input) *countedArray {
	cell := grid.Cell{Row: in.Int("r", 1, countedArraySide) - 1, Col: in.Int("c", 1, countedArraySide) - 1}
	goal := countedArrayEntry{cell, in.Int("k", 1, 100)}
	return &countedArray{in.Grid("A", 3, 3, 1, 100), goal, in.States()}
}

var _ = add(facts{Number: 17140, Title: "이차원 배열과 연산", Seconds: 0.5, NoExtraTime: true, MB: 512}, readCountedArray, (*countedArray).secondsToGoal,
	trap.Ordinary("금방 나오거나 끝내 나오지 않는 값", "values that appear soon or never", buildEarlyCountedArray),
	trap.Built("늦게 처음 나오는 값", "values that first appear late", buildLateCountedArray),
)

// buildEarlyCountedArray seldom asks for just any value, since that hardly ever appears and so takes all 100 operations.
func buildEarlyCountedArray(d trap.Dice) []any {
	if d.OneIn(15) {
		return []any{[]int{d.Value(1, countedArraySide), d.Value(1, countedArraySide), d.Value(1, 100)}, d.Grid(3, 3, 1, 100)}
	}
	return countedArrayDueAt(d, d.Size(0, countedArraySeconds))
}

func buildLateCountedArray(d trap.Dice) []any {
	if d.OneIn(8) {
		return countedArrayDueAt(d, countedArraySeconds+d.IntN(2))
	}
	return countedArrayDueAt(d, d.SlowSize(8, 25, countedArraySeconds))
}

// countedArrayDueAt asks for a value that a cell first has at some second, or else as shortly before it as can be.
func countedArrayDueAt(d trap.Dice, seconds int) []any {
	start := d.Grid(3, 3, 1, trap.Pick(d, 2, 3, 9, 100, 100))
	array, isSeen := countedArray{values: start}, map[countedArrayEntry]bool{}
	for range seconds + 1 {
		var fresh []countedArrayEntry
		for cell, value := range array.values.All() {
			if entry := (countedArrayEntry{cell, value}); value != 0 && !isSeen[entry] {
				isSeen[entry] = true
				fresh = append(fresh, entry)
			}
		}
		if len(fresh) > 0 {
			array.goal = trap.Pick(d, fresh...)
		}
		array.operate()
	}
	return []any{[]int{array.goal.cell.Row + 1, array.goal.cell.Col + 1, array.goal.value}, start}
}
