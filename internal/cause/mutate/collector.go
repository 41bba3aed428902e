package mutate

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// collector gathers changes, each of them once.
type collector struct {
	*outline.Outline
	clues   Clues
	changes []Change
	seen    map[string]bool

	lineEnd string
	sites   []outline.Site // those that may be changed
	blocks  []*outline.Block
	tables  []outline.Table
	// unitOf has the gap before each statement's unit, and before the same for those that begin one.
	before, unitOf map[*outline.Statement]gap
	// variables has what each token names, or nil, and alike the names that could stand there.
	variables       []*outline.Variable
	alike           [][]string
	members, counts []string
	cells           []cell
	pairs           [][2]string
}

func newCollector(o *outline.Outline, clues Clues) *collector {
	c := &collector{
		Outline: o, clues: clues, seen: map[string]bool{}, lineEnd: "\n", tables: outline.Tables(o), members: membersOf(o.Tokens), counts: countsOf(o.Tokens),
		before: map[*outline.Statement]gap{}, unitOf: map[*outline.Statement]gap{},
		variables: make([]*outline.Variable, len(o.Tokens)), alike: make([][]string, len(o.Tokens)),
	}
	if strings.Contains(o.File.Text(), "\r\n") {
		c.lineEnd = "\r\n"
	}
	globals := slices.DeleteFunc(outline.FirstValues(o), func(site outline.Site) bool { return site.Type == "" })
	c.sites = slices.DeleteFunc(slices.Concat(o.Sites, globals), func(site outline.Site) bool { return site.To-site.From > mostTokens || opensAFile(o, site) })
	slices.SortStableFunc(c.sites, func(a, b outline.Site) int { return a.From - b.From })
	for _, block := range outline.Blocks(o) {
		c.blocks = append(c.blocks, &block)
		for index, unit := range block.Units {
			c.before[unit[0]] = gap{&block, index}
			for _, s := range unit {
				c.unitOf[s] = gap{&block, index}
			}
		}
	}
	for i, t := range o.Tokens {
		if t.Kind != source.Name {
			continue
		}
		if v, isVariable := o.VariableAt(i); isVariable {
			c.variables[i] = &v
		}
		c.alike[i] = namesAt(c, i)
	}
	c.cells = cellsOf(c)
	c.pairs = pairsOf(c)
	return c
}

// variableAt is the outline's VariableAt, looked up once.
func (c *collector) variableAt(token int) (v outline.Variable, found bool) {
	if token >= len(c.variables) || c.variables[token] == nil {
		return v, false
	}
	return *c.variables[token], true
}

func (c *collector) touchesFile(s source.Span) bool {
	return opensAFile(c.Outline, outline.Site{Span: s})
}

func (c *collector) addChange(change Change) {
	var key []byte
	for _, edit := range change.Edits {
		key = append(binary.AppendUvarint(binary.AppendUvarint(key, uint64(edit.Start)), uint64(edit.End)), edit.Text...)
	}
	if first := change.Edits[0]; !c.seen[string(key)] && c.File.Text()[first.Start:first.End] != first.Text && !source.Overlap(change.Edits) {
		c.seen[string(key)] = true
		c.changes = append(c.changes, change)
	}
}

// replace adds a change for each text that may stand in a span's place.
func (c *collector) replace(kind Kind, span source.Span, texts ...string) {
	c.replaceAs(Change{Kind: kind}, span, texts...)
}

// replaceAs is replace for changes of which more than the kind is given.
func (c *collector) replaceAs(change Change, span source.Span, texts ...string) {
	for _, text := range texts {
		change.Edits, change.Line = []source.Edit{c.Replace(span, text)}, c.Line(span.From)
		c.addChange(change)
	}
}

// mostEdits bounds the places that one change touches.
const mostEdits = 16

// addEdits adds a change of several edits, which is put down to the line of the first.
func (c *collector) addEdits(change Change, edits []source.Edit) {
	if len(edits) == 0 || len(edits) > mostEdits || source.Overlap(edits) {
		return
	}
	change.Edits = slices.SortedFunc(slices.Values(edits), func(a, b source.Edit) int { return a.Start - b.Start })
	change.Line = c.File.LineAt(change.Edits[0].Start)
	c.addChange(change)
}
