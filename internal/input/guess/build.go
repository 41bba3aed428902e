package guess

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/input"
)

// builder turns lines into a structure's tree.
type builder struct {
	*structure
	alphabet []string
	tests    []*scope
}

// scope is what one test declares.
type scope struct {
	variables []variable
	words     []variable // a word alone on its line may bound later indices
	columns   []*column
}

type variable struct {
	field *input.Field
	value int64
	since int // how many columns came before it
}

// column is the integers at one place of a block's lines.
type column struct {
	field    *input.Field
	block    int
	min, max int64
}

func newBuilder(lines []line) *builder {
	seen := map[string]bool{"0": true, "A": true, "a": true}
	for _, l := range lines {
		for _, token := range l {
			for char := range strings.SplitSeq(token, "") {
				seen[char] = true
			}
		}
	}
	b := &builder{structure: &structure{rules: map[*input.Field]rule{}}}
	for char := range seen {
		b.alphabet = append(b.alphabet, char)
	}
	slices.Sort(b.alphabet)
	return b
}

func (b *builder) field(name string, kind input.Kind, r rule) *input.Field {
	f := &input.Field{Name: name, Kind: kind, Lo: math.MinInt64, Hi: math.MaxInt64}
	if !f.IsValue() {
		f.Lo = 0
	}
	if r != (rule{}) {
		b.rules[f] = r
	}
	return f
}

// counted is a list whose length is a variable, or an open one if there is no ref.
func (b *builder) counted(name string, length ref, s *scope, r rule) *input.Field {
	if !length.set() {
		return b.field(name, input.OpenList, r)
	}
	r.by, r.factor, r.offset = s.variables[length.variable].field, int64(length.factor), int64(length.offset)
	return b.field(name, input.List, r)
}

// word splits a token into characters. They may become any punctuation of the
// input, but digits or letters only of a class that the token has.
func (b *builder) word(list *input.Field, token string) input.Node {
	if list.Kind == input.OpenList {
		list.Lo = int64(min(1, len(token)))
	}
	classes := map[byte]bool{}
	for char := range strings.SplitSeq(token, "") {
		classes[input.ClassOf(char[0])] = true
	}
	alphabet := slices.DeleteFunc(slices.Clone(b.alphabet), func(char string) bool {
		class := input.ClassOf(char[0])
		return strings.IndexByte("0Aa", class) >= 0 && !classes[class]
	})
	chars := input.Chars(list.Name, alphabet)
	n := input.Node{Field: list}
	for char := range strings.SplitSeq(token, "") {
		at, _ := slices.BinarySearch(alphabet, char)
		n.Items = append(n.Items, input.Node{Field: chars, Value: int64(at)})
	}
	return n
}

// token makes a node of one token. whole is the field to use if it is an integer.
func (b *builder) token(name, token string, whole func(v int64) *input.Field) input.Node {
	if v, ok := integer(token); ok {
		return input.Node{Field: whole(v), Value: v}
	}
	if before, after, found := strings.Cut(token, "."); found && len(after) > 0 {
		f := b.field(name, input.Real, rule{})
		f.Digits = len(after)
		if v, err := strconv.ParseInt(before+after, 10, 64); err == nil && string(f.Append(nil, v)) == token {
			return input.Node{Field: f, Value: v}
		}
	}
	return b.word(b.field(name, input.OpenList, rule{isWord: true}), token)
}

// build applies a layout to the lines.
func build(l layout, lines []line) *builder {
	b := newBuilder(lines)
	b.root.Field = b.field("", input.Group, rule{})
	starts, end := l.testStarts(lines)
	tests := input.Node{Field: b.field("tests", input.Group, rule{})}
	switch l.tests {
	case countedTests:
		top := &scope{}
		b.root.Items = append(b.root.Items, b.block(-1, block{}, lines, top))
		tests.Field = b.counted("tests", ref{0, 1, 0}, top, rule{})
	case openTests:
		tests.Field.Kind = input.OpenList
	case oneTest:
	}
	for _, at := range starts {
		s, test := &scope{}, input.Node{Field: b.root.Field}
		var values []int64
		for index, blk := range l.blocks {
			var taken int
			taken, values = blk.fit(lines[at:], values)
			test.Items = append(test.Items, b.block(index, blk, lines[at:at+taken], s))
			at += taken
		}
		b.tests, tests.Items = append(b.tests, s), append(tests.Items, test)
	}
	rest := b.rows(len(l.blocks), block{}, lines[end:], b.tests[len(b.tests)-1])
	rest.Field = b.field("rest", input.OpenList, rule{})
	b.root.Items = append(b.root.Items, tests, rest)
	return b
}

func (b *builder) block(index int, blk block, lines []line, s *scope) input.Node {
	if blk.rows.set() || !blk.isHeader(lines[0]) {
		n := b.rows(index, blk, lines, s)
		n.Field = b.root.Field
		if blk.rows.set() {
			n.Field = b.counted(fmt.Sprint("rows", index), blk.rows, s, rule{})
		}
		return n
	}
	header := input.Node{Field: b.field("", input.Group, rule{endsLine: true})}
	for i, token := range lines[0] {
		name := fmt.Sprint("header", index, ".", i)
		n := b.token(name, token, func(int64) *input.Field { return b.field(name, input.Integer, rule{}) })
		switch n.Field.Kind {
		case input.Integer:
			s.columns = append(s.columns, &column{n.Field, -1, n.Value, n.Value})
			s.variables = append(s.variables, variable{n.Field, n.Value, len(s.columns)})
		case input.OpenList:
			s.words = append(s.words, variable{n.Field, int64(len(n.Items)), len(s.columns)})
		default:
		}
		header.Items = append(header.Items, n)
	}
	return header
}

// rows makes an item of each line. The caller gives the list its field.
func (b *builder) rows(index int, blk block, lines []line, s *scope) (list input.Node) {
	columns := map[int]*column{}
	cell := func(place int, token string) input.Node {
		name := fmt.Sprint("column", index, ".", place)
		return b.token(name, token, func(v int64) *input.Field {
			c := columns[place]
			if c == nil {
				c = &column{b.field(name, input.Integer, rule{}), index, v, v}
				columns[place], s.columns = c, append(s.columns, c)
			}
			c.min, c.max = min(c.min, v), max(c.max, v)
			return c.field
		})
	}
	plain, cellsName := b.field("", input.Group, rule{endsLine: true}), fmt.Sprint("cells", index)
	for _, l := range lines {
		row, fixed := input.Node{Field: plain}, len(l)
		if blk.width.set() || blk.countAt > 0 {
			fixed = max(0, blk.countAt-1)
		}
		for place, token := range l[:fixed] {
			row.Items = append(row.Items, cell(place, token))
		}
		var cells input.Node
		switch {
		case blk.chars:
			cells, l = b.word(b.counted(cellsName, blk.width, s, rule{isWord: true}), l[0]), nil
		case blk.width.set():
			cells.Field = b.counted(cellsName, blk.width, s, rule{})
		case blk.countAt > 0:
			count := input.Node{Field: b.field(cellsName, input.Integer, rule{}), Value: int64(len(l) - blk.countAt)}
			row.Items, l = append(row.Items, count), l[blk.countAt:]
			cells.Field = b.field(cellsName, input.List, rule{by: count.Field, factor: 1})
		}
		if cells.Field != nil {
			for _, token := range l {
				cells.Items = append(cells.Items, cell(-1, token))
			}
			row.Items = append(row.Items, cells)
		}
		list.Items = append(list.Items, row)
	}
	return list
}

// bind makes indices of the columns that fit under a bound, and describes what it did.
func (b *builder) bind(s *scope, bound variable, places []int, style indexStyle) (bindings string) {
	counts := map[any]bool{}
	for _, r := range b.rules {
		counts[r.by] = true
	}
	var chosen []*column
	fitting := map[int]int{}
	base, reachesBound := style.base, false
	for _, c := range s.columns[bound.since:] {
		if c.min < 0 || c.max > bound.value || counts[c.field] {
			continue
		}
		if c.block < 0 && style.inHeaders || c.block >= 0 && slices.Contains(places, fitting[c.block]) {
			chosen, base, reachesBound = append(chosen, c), min(base, c.min), reachesBound || c.max == bound.value
		}
		fitting[c.block]++
	}
	for _, c := range chosen {
		r := rule{by: bound.field, factor: 1}
		if base == 0 && !reachesBound {
			r.offset = -1
		}
		c.field.Lo, b.rules[c.field] = base, r
		bindings += fmt.Sprint(bound.field.Name, ">", c.field.Name, base, " ")
	}
	return bindings
}
