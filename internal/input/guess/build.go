package guess

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/layout"
)

// headerTokens is the longest line whose integers may be bounds.
const headerTokens = 6

// builder turns lines into a structure's tree.
type builder struct {
	*structure
	alphabet    []string
	group, line *input.Field
	columns     []*column // in reading order
	byPlace     map[columnKey]*column
	bySlot      map[*layout.Slot]*column
	lists       map[*layout.Item]*input.Field
}

// column is the tokens at one place of an item's lines.
type column struct {
	integer, word *input.Field
	item          *layout.Item
	inHeader      bool
}

type columnKey struct {
	item  *layout.Item
	place int // -1 for the values of its list
}

// newBuilder takes the characters that words may have.
func newBuilder(alphabet []string) *builder {
	b := &builder{
		structure: &structure{rules: map[*input.Field]rule{}},
		alphabet:  alphabet,
		byPlace:   map[columnKey]*column{},
		bySlot:    map[*layout.Slot]*column{},
		lists:     map[*layout.Item]*input.Field{},
	}
	b.group, b.line = b.field("", input.Group, rule{}), b.field("", input.Group, rule{endsLine: true})
	return b
}

// build applies a layout to a text.
func build(l layout.Layout, t splitText) *builder {
	b := newBuilder(t.alphabet)
	b.root = b.parts(layout.Parts(l.Items, t.lines), false)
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

func (b *builder) newColumn() *column {
	name := fmt.Sprint("column", len(b.columns))
	c := &column{integer: b.field(name, input.Integer, rule{}), word: b.field(name+" word", input.OpenList, rule{isWord: true})}
	c.word.Lo = 1
	b.columns = append(b.columns, c)
	return c
}

func (b *builder) column(it *layout.Item, place int, inHeader bool) *column {
	c := b.byPlace[columnKey{it, place}]
	if c == nil {
		c = b.newColumn()
		c.item, c.inHeader, b.byPlace[columnKey{it, place}] = it, inHeader, c
		if place >= 0 && place < len(it.Slots) {
			b.bySlot[it.Slots[place]] = c
		}
	}
	return c
}

// list is the field for an item's rounds, values or characters. It is open if no integer counts them.
func (b *builder) list(it *layout.Item) *input.Field {
	if b.lists[it] == nil {
		kind, r := input.OpenList, rule{isWord: it.Kind == layout.Word}
		if it.Count.Of != nil {
			kind, r.by, r.factor, r.offset = input.List, b.bySlot[it.Count.Of].integer, it.Count.Factor, it.Count.Offset
		}
		b.lists[it] = b.field(fmt.Sprint("list", len(b.lists)), kind, r)
	}
	return b.lists[it]
}

// word splits a token into characters. They may become any punctuation of the
// input, but digits or letters only of a class that the token has.
func (b *builder) word(list *input.Field, token string) input.Node {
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

// token makes an integer, a real or a word of one token.
func (b *builder) token(c *column, token string) input.Node {
	if v, ok := layout.Integer(token); ok {
		return input.Node{Field: c.integer, Value: v}
	}
	if before, after, found := strings.Cut(token, "."); found && len(after) > 0 {
		f := b.field(c.integer.Name, input.Real, rule{})
		f.Digits = len(after)
		if v, err := strconv.ParseInt(before+after, 10, 64); err == nil && string(f.Append(nil, v)) == token {
			return input.Node{Field: f, Value: v}
		}
	}
	return b.word(c.word, token)
}

// parts makes one node of some parts. isRow is true of a loop's only line.
func (b *builder) parts(parts []layout.Part, isRow bool) input.Node {
	var nodes []input.Node
	for _, part := range parts {
		if part.Body == nil {
			nodes = append(nodes, b.record(part, isRow))
			continue
		}
		loop := input.Node{Field: b.list(part.Item)}
		for _, round := range part.Rounds {
			loop.Items = append(loop.Items, b.parts(round, len(part.Body) == 1))
		}
		nodes = append(nodes, loop)
		if part.Sentinel != "" {
			nodes = append(nodes, b.record(layout.Part{Item: &layout.Item{}, Line: strings.Split(part.Sentinel, " ")}, true))
		}
	}
	if len(nodes) == 1 && isRow {
		return nodes[0]
	}
	return input.Node{Field: b.group, Items: nodes}
}

func (b *builder) record(part layout.Part, isRow bool) input.Node {
	if part.Kind == layout.Word {
		return input.Node{Field: b.line, Items: []input.Node{b.word(b.list(part.Item), part.Line[0])}}
	}
	row, single := input.Node{Field: b.line}, part.Line
	if part.List != nil {
		single = single[:len(part.Slots)]
	}
	inHeader := !isRow && part.List == nil && len(single) <= headerTokens
	for place, token := range single {
		row.Items = append(row.Items, b.token(b.column(part.Item, place, inHeader), token))
	}
	if part.List != nil {
		list, cells := input.Node{Field: b.list(part.Item)}, b.column(part.Item, -1, false)
		for _, token := range part.Line[len(single):] {
			list.Items = append(list.Items, b.token(cells, token))
		}
		row.Items = append(row.Items, list)
	}
	return row
}
