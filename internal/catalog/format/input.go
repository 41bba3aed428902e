// Package format is what a built-in problem reads its input with, and how its values are written.
//
// A problem's read function is an input.Format: it also draws inputs, and replays them for the shrinker. So it
// does nothing but read, and two things follow. An item of List, Records or Separated is read again if it
// breaks a promise while it is drawn, so it records nothing until its promises hold. And the shrinker reads on
// past a broken promise, so nothing after one may panic for that.
package format

import (
	"slices"
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/input"
)

// Input is a program's standard input, or a function's arguments in their order.
type Input struct {
	reader *input.Reader
	states *state.Log
}

// NewInput wraps a reader. states may be nil.
func NewInput(reader *input.Reader, states *state.Log) Input { return Input{reader, states} }

// States is where the solver of the test that is being read notes its states.
func (in Input) States() *state.Log { return in.states }

// WithStates returns the same input with another log.
func (in Input) WithStates(states *state.Log) Input { return Input{in.reader, states} }

func integer(name string, lo, hi int) *input.Field { return input.Int(name, int64(lo), int64(hi)) }

func (in Input) value(f *input.Field) int { return int(in.reader.Value(f)) }

// Int reads an integer.
func (in Input) Int(name string, lo, hi int) int { return in.value(integer(name, lo, hi)) }

// Size reads an integer that decides how much work there is, and yet counts nothing in the input. It is small in a small input.
func (in Input) Size(name string, lo, hi int) int {
	f := integer(name, lo, hi)
	f.IsSize = true
	return in.value(f)
}

// Padded reads an integer with zeros in front, such as the hour 05.
func (in Input) Padded(name string, lo, hi, digits int) int {
	f := integer(name, lo, hi)
	f.Width = digits
	return in.value(f)
}

// Bool reads true or false.
func (in Input) Bool(name string) bool {
	f := input.OneOf(name, []string{"false", "true"})
	f.IsBare = true
	return in.value(f) == 1
}

// Choice reads one of a few words. The first is the simplest.
func (in Input) Choice(name string, options ...string) string {
	return options[in.value(input.OneOf(name, options))]
}

// Among returns a function that reads one of many words, such as the names in an earlier list, and gives its index.
func (in Input) Among(name string, options []string) func() int {
	f := input.OneOf(name, options)
	return func() int { return in.value(f) }
}

var alphabets sync.Map

func characters(name, alphabet string) *input.Field {
	key := [2]string{name, alphabet}
	f, isKnown := alphabets.Load(key)
	if !isKnown {
		f, _ = alphabets.LoadOrStore(key, input.Chars(name, input.Alphabet(alphabet)))
	}
	return f.(*input.Field)
}

// Word reads lo to hi characters of an alphabet such as "a-z0-9". The first is the simplest. Only an argument may have spaces, or be empty.
func (in Input) Word(name, alphabet string, lo, hi int) string {
	return in.reader.Word(characters(name, alphabet), int64(lo), int64(hi))
}

// Words reads a list of words.
func (in Input) Words(name string, count int, alphabet string, lo, hi int) []string {
	chars := characters(name, alphabet)
	return List(in, count, func(int) string { return in.reader.Word(chars, int64(lo), int64(hi)) })
}

// DistinctWords reads a list of words that all differ.
func (in Input) DistinctWords(name string, count int, alphabet string, lo, hi int) []string {
	chars, isTaken := characters(name, alphabet), map[string]bool{}
	rule := allDiffer(name)
	return List(in, count, func(int) string {
		word := in.reader.Word(chars, int64(lo), int64(hi))
		in.reader.Require(!isTaken[word], rule.text())
		isTaken[word] = true
		return word
	})
}

// Unique returns a function that reads an integer, and never the same one twice.
func (in Input) Unique(name string, lo, hi int) func() int {
	in.mention(allDiffer(name))
	pool := input.NewPool([2]int64{int64(lo), int64(hi)})
	return func() int { return int(in.reader.Take(pool, []string{name})[0]) }
}

// EndLine ends a program's line. A list, a grid and an item of a list end theirs.
func (in Input) EndLine() { in.reader.EndLine() }

// Length is how many items the next argument has. It takes nothing from the input.
func (in Input) Length(name string, lo, hi int) int {
	return int(in.reader.Length(integer(input.LengthOf(name), lo, hi), 0))
}

// Width is how many items or characters the first item of the next argument has.
func (in Input) Width(name string, lo, hi int) int {
	return int(in.reader.Length(integer(input.LengthOf(name+"[0]"), lo, hi), 1))
}

// The orders that Ints can ask for.
var (
	Sorted   = input.Order{Sorted: true}
	Distinct = input.Order{Distinct: true}
)

// Ints reads count integers, which for a program end their line.
func (in Input) Ints(name string, count, lo, hi int, orders ...input.Order) []int {
	order := input.Order{Sorted: slices.Contains(orders, Sorted), Distinct: slices.Contains(orders, Distinct)}
	return converted[int](in.reader.Ints(integer(name, lo, hi), int64(count), order))
}

func converted[T int | byte](values []int64) []T {
	out := make([]T, len(values))
	for i, v := range values {
		out[i] = T(v)
	}
	return out
}

// Graph says which edges a graph may have. Edges sets its counts.
type Graph = input.Graph

// Edges reads a graph's edges, and gives visit the two ends as the input has them. visit reads the rest of an edge.
func (in Input) Edges(g Graph, vertices, edges int, visit func(from, to int)) {
	g.Vertices, g.Edges = int64(vertices), int64(edges)
	in.reader.Graph(g, func(from, to int64) { visit(int(from), int(to)) })
}

// Fields reads one string, such as "05:34 IN", as values with Literals between them. It returns the whole string.
func (in Input) Fields(name string, read func()) string { return in.reader.Fields(name, false, read) }

// Literal reads punctuation between Fields.
func (in Input) Literal(s string) { in.reader.Literal(s) }

// Time reads "05:34" among Fields, and returns the minutes since midnight.
func (in Input) Time() int {
	hour := in.Padded("hour", 0, 23, 2)
	in.Literal(":")
	return 60*hour + in.Padded("minute", 0, 59, 2)
}

// Grid reads rows of integers.
func (in Input) Grid(name string, rows, cols, lo, hi int, quotas ...Quota) (g grid.Grid[int]) {
	in.reader.Grid(gridOf(integer(name, lo, hi), rows, cols, quotas), func(row []int64) { g = append(g, converted[int](row)) })
	return g
}

// CharGrid reads rows of characters, each a word. The alphabet's first is the empty cell.
func (in Input) CharGrid(name string, rows, cols int, alphabet string, quotas ...Quota) (g grid.Grid[byte]) {
	f := characters(name, alphabet)
	symbols := strings.Join(f.Symbols, "")
	quotas = slices.Clone(quotas)
	for i, q := range quotas {
		quotas[i].Value = strings.IndexByte(symbols, byte(q.Value))
	}
	in.reader.Grid(gridOf(f, rows, cols, quotas), func(row []int64) {
		chars := converted[byte](row)
		for i, at := range chars {
			chars[i] = symbols[at]
		}
		g = append(g, chars)
	})
	return g
}

// Places returns a function that reads a row and a column, which are one of some cells and never the same one twice.
// The input counts from base, and the cells from 0.
func (in Input) Places(rowName, colName string, cells []grid.Cell, base int) func() grid.Cell {
	keys, last := make([]input.Key, len(cells)), grid.Cell{}
	for i, c := range cells {
		keys[i], last = input.Key{int64(base + c.Row), int64(base + c.Col)}, grid.Cell{Row: max(last.Row, c.Row), Col: max(last.Col, c.Col)}
	}
	in.mention(allDiffer("(" + rowName + ", " + colName + ")"))
	pool := input.NewPoolOf(keys, [2]int64{int64(base), int64(base + last.Row)}, [2]int64{int64(base), int64(base + last.Col)})
	return func() grid.Cell {
		key := in.reader.Take(pool, []string{rowName, colName})
		return grid.Cell{Row: int(key[0]) - base, Col: int(key[1]) - base}
	}
}

// Table reads a square table with a value for each pair of count things.
func (in Input) Table(name string, count int, pairs Pairs) grid.Grid[int] {
	var table grid.Grid[int]
	return Records(in, count, func(row int) []int {
		values := make([]int, count)
		for col := range values {
			lo, hi := pairs.Lo, pairs.Hi
			if col == row {
				lo, hi = pairs.Diagonal, pairs.Diagonal
			} else if col < row && pairs.IsSymmetric {
				lo, hi = table[col][row], table[col][row]
			}
			values[col] = in.Int(name, lo, hi)
		}
		table = append(table, values)
		return values
	})
}

// Promise refuses the input unless something holds that the statement promises.
func (in Input) Promise(holds bool, korean, english string) {
	in.reader.Require(holds, Rule{KO: korean, EN: english}.text())
}

// Assume refuses an input on which the statement is unclear, so that no program is accused on it.
func (in Input) Assume(holds bool, korean, english string) {
	in.reader.Require(holds, Rule{korean, english, true}.text())
}

// Assumed notes an assumption that the ranges and alphabets already keep to.
func (in Input) Assumed(korean, english string) { in.mention(Rule{korean, english, true}) }

// AssumedMost returns an upper bound where the statement gives none, and notes that it is our own.
func (in Input) AssumedMost(name string, most int) int {
	bound := text.T("%s: %d 이하", "%s: at most %d", name, most)
	in.Assumed(bound.KO, bound.EN)
	return most
}

// LeaveToSolver names a rule that is known only by solving, such as that there is a path.
func (in Input) LeaveToSolver(r Rule) { in.mention(r) }

// mention puts a rule into the outline that show prints.
func (in Input) mention(r Rule) { in.reader.Require(true, r.text()) }
