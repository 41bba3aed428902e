package input

import (
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// Reader is what a format reads through. It takes values from its source, checks
// what the source does not, and writes them down in the statement's layout.
type Reader struct {
	from    source
	out     *recorder // nil when only reading
	lenient bool      // a failed Require does not stop the format
	failed  bool
	// These two may be nil.
	onValue   func(f *Field, v int64)
	onRequire func(cause text.Text)
}

func (r *Reader) run(format Format) error {
	return Catch(func() {
		format(r)
		r.EndLine()
		r.from.end()
	})
}

// Value reads one token.
func (r *Reader) Value(f *Field) int64 {
	v := r.from.value(f)
	r.tell(f, v)
	return r.out.put(f, v)
}

func (r *Reader) tell(f *Field, v int64) {
	if r.onValue != nil {
		r.onValue(f, v)
	}
}

// Int reads an integer from lo to hi.
func (r *Reader) Int(name string, lo, hi int64) int64 { return r.Value(Int(name, lo, hi)) }

// EndLine ends the line, if anything stands on it. Reading does not insist on it.
func (r *Reader) EndLine() { r.out.endLine() }

// BlankLine leaves an empty line. Reading does not insist on it.
func (r *Reader) BlankLine() {
	r.out.endLine()
	r.out.write("\n")
}

// Written is the text of what has been read so far. It is nil when only reading.
func (r *Reader) Written() []byte { return r.out.written() }

// Rewrite ends a format whose cases are another text than what it read.
func (r *Reader) Rewrite(text []byte) {
	if r.out != nil {
		r.out.text = text
	}
}

// Line is the line of the last token read, or 0 if no text is being read.
func (r *Reader) Line() int { return r.from.line() }

// Require refuses the input unless condition holds.
func (r *Reader) Require(condition bool, cause text.Text) {
	if r.onRequire != nil {
		r.onRequire(cause)
	}
	if !condition {
		r.RefuseAt(r.Line(), cause)
	}
}

// RefuseAt refuses the input for a cause that lies on an earlier line.
func (r *Reader) RefuseAt(line int, cause text.Text) {
	r.failed = true
	if !r.lenient {
		reject(line, cause)
	}
}

// Word reads a token of lo to hi characters. Only among arguments and fields may it be empty, or have spaces.
func (r *Reader) Word(chars *Field, lo, hi int64) string { return r.word(chars, lo, hi, false) }

// TextLine reads the rest of a line, lo to hi characters. It may hold spaces, but
// neither begins nor ends with one, because such spaces do not survive editors.
func (r *Reader) TextLine(chars *Field, lo, hi int64) string {
	line := r.word(chars, lo, hi, true)
	r.EndLine()
	return line
}

func (r *Reader) word(chars *Field, lo, hi int64, wholeLine bool) string {
	list := &Field{Name: chars.Name, Kind: OpenList, Lo: lo, Hi: hi}
	needRange(list, r.Line())
	values := r.from.word(list, chars, wholeLine)
	r.tell(list, int64(len(values)))
	r.out.putWord(list, chars, values)
	word := make([]byte, 0, len(values))
	for _, v := range values {
		word = chars.Append(word, v)
	}
	return string(word)
}

// Ints reads count values and ends the line.
func (r *Reader) Ints(f *Field, count int64, order Order) []int64 {
	list := &Field{Name: f.Name, Kind: List, order: order, count: &count}
	values := r.from.ints(list, f, count, order)
	r.out.putLine(list, f, values)
	return values
}

// Repeat reads count items, each of which ends its line. While drawing, an item
// that fails a Require is drawn again.
func (r *Reader) Repeat(count int64, item func(index int64)) {
	r.repeat(&Field{Kind: List}, count, item)
}

func (r *Reader) repeat(list *Field, count int64, item func(index int64)) {
	r.EndLine()
	r.out.beginList()
	r.out.open(list)
	r.from.repeat(list, count, r.recorded(item))
	r.out.close()
	r.out.endList()
}

// Until reads lo to hi items and then a line that is the sentinel, or the end of
// the input if the sentinel is empty.
func (r *Reader) Until(name, sentinel string, lo, hi int64, item func(index int64)) {
	r.EndLine()
	list := &Field{Name: name, Kind: OpenList, Lo: lo, Hi: hi}
	needRange(list, r.Line())
	tokens := strings.Fields(sentinel)
	r.out.open(list)
	count := r.from.until(list, tokens, r.recorded(func(i int64) {
		start := len(r.out.written())
		item(i)
		if clash := sentinelClash(name, r.out.written()[start:], tokens); !clash.IsZero() {
			r.RefuseAt(r.Line(), clash)
		}
	}))
	r.out.close()
	r.Require(count >= lo, text.T("%s: %d개 이상이어야 하는데 %d개입니다", "%s: expected at least %d items, found %d", name, lo, count))
	r.out.write(sentinel)
	r.EndLine()
}

// recorded makes an item one group of the recording, on lines of its own.
func (r *Reader) recorded(item func(int64)) func(int64) {
	return func(index int64) {
		r.out.open(group)
		item(index)
		r.EndLine()
		r.out.close()
	}
}

// Rows reads count lines with a value for each column, and hands them to sink
// a chunk at a time, row after row. It is Repeat at the speed of solve.
func (r *Reader) Rows(count int64, columns []*Field, sink func(values []int64)) {
	if from, isText := r.from.(reading); isText && r.out == nil {
		from.inBulk(count, columns, sink)
		return
	}
	row := make([]int64, len(columns))
	r.Repeat(count, func(int64) {
		for i, f := range columns {
			row[i] = r.Value(f)
		}
		sink(row)
	})
}

// Take reads a key that was not taken before, with a name for each of its parts.
func (r *Reader) Take(p *Pool, names []string) Key {
	fields := make([]*Field, len(names))
	for part, name := range names {
		fields[part] = Int(name, p.bounds[part][0], p.bounds[part][1])
	}
	key := r.from.key(p, fields)
	for part, f := range fields {
		r.out.put(f, key[part])
	}
	return key
}

// Pick reads any key of the pool, taken or not.
func (r *Reader) Pick(p *Pool, names []string) Key { return r.Take(p.unspent(), names) }

// Grid reads a grid and hands each row to sink, which must not keep the slice.
func (r *Reader) Grid(g Grid, sink func(row []int64)) {
	r.EndLine()
	needRange(g.Cell, r.Line())
	next := r.from.rows(g)
	rows, cells := g.lists()
	counts := g.counter()
	r.out.beginList()
	r.out.open(rows)
	for i := range g.Rows {
		row := next(i)
		if g.Border != nil || g.Quotas != nil {
			g.checkRow(i, row, counts, r.Line())
		}
		r.out.putLine(cells, g.Cell, row)
		sink(row)
	}
	r.out.close()
	r.out.endList()
	for _, q := range g.Quotas {
		if n := counts[q.Value]; n < q.Min || n > q.Max {
			r.RefuseAt(r.Line(), text.T("%s: 값이 %s인 칸은 %s여야 하는데 %d개입니다", "%s: the cells that hold %s must number %s, found %d",
				g.Cell.Name, g.Cell.show(q.Value), q.wanted(), n))
		}
	}
}

// Graph reads the edges. After each edge's two vertices, rest reads the rest of its line.
func (r *Reader) Graph(g Graph, rest func(u, v int64)) {
	next, valid := r.from.edges(g)
	vertex := g.vertex()
	var edges []edge
	seen := map[edge]bool{}
	readEdge := func(i int64) {
		e := next(i)
		if !valid {
			if fault := g.fault(e, seen); !fault.IsZero() {
				r.RefuseAt(r.Line(), fault)
			}
			seen[g.identity(e)], edges = true, append(edges, e)
		}
		rest(r.out.put(vertex, e[0]+g.Base), r.out.put(vertex, e[1]+g.Base))
	}
	r.repeat(&Field{Kind: List, graph: &g}, g.Edges, func(i int64) { r.Record(func() { readEdge(i) }) })
	if !valid && g.Connected {
		r.Require(connected(g.Vertices, edges), text.T("%s: 모든 정점이 연결되어 있어야 합니다", "%s must connect all vertices", g.Name))
	}
	if !valid && g.Acyclic {
		r.Require(acyclic(edges), text.T("%s: 사이클이 없어야 합니다", "%s must have no cycle", g.Name))
	}
}

// BinaryTree reads a tree, and returns its nodes from left to right.
func (r *Reader) BinaryTree(t BinaryTree) (nodes []TreeNode, root int) { return t.read(r) }

// Arguments makes the input a function's: one JSON value a line, with no spaces. A format calls it first.
// Each line of values, grid, graph and Repeat is then a list, and each word and choice a string.
func (r *Reader) Arguments() {
	if r.out != nil {
		r.out.isJSON = true
	}
	if from, isText := r.from.(reading); isText {
		r.from = &argumentReading{rest: from.scan.rest()}
	}
}

// Length is how many items the next list among some arguments has, or with a depth of 1 its first item.
// No text has it, but to the shrinker it is a count like any other.
func (r *Reader) Length(f *Field, depth int) (length int64) {
	if from, isText := r.from.(*argumentReading); isText {
		length = from.length(f, depth)
	} else {
		length = r.from.value(f)
	}
	r.tell(f, length)
	r.out.putUnwritten(f, length)
	return length
}

// Record reads values that belong together. Among arguments they are a list.
func (r *Reader) Record(read func()) {
	from, isText := r.from.(*argumentReading)
	if isText {
		from.enter("")
	}
	r.out.beginList()
	read()
	r.out.endList()
	if isText {
		from.leave()
	}
}

// Fields reads a string such as "05:34", which is a token or else the rest of a line, and returns it.
// read takes it apart into values and literals, with nothing between them.
func (r *Reader) Fields(name string, wholeLine bool, read func()) string {
	from, out := r.from, r.out
	defer func() { r.from, r.out = from, out }()
	if texts, isText := from.(textSource); isText {
		whole := texts.takeString(name, wholeLine)
		r.from = &fieldReading{name: name, whole: whole, rest: whole, onLine: from.line()}
	}
	if out == nil {
		r.out = &recorder{}
	}
	fields := &Field{Name: name, Kind: Group}
	r.out.beginString()
	r.out.open(fields)
	start := len(r.out.text)
	r.out.inFields = true
	switch inner := r.from.(type) {
	case *replaying:
		inner.within(fields, read)
	case *fieldReading:
		read()
		inner.end()
	default:
		read()
	}
	r.out.inFields = false
	fields.written = string(r.out.text[start:])
	r.out.close()
	r.out.quote()
	if wholeLine {
		r.EndLine()
	}
	return fields.written
}

// Literal reads punctuation between Fields.
func (r *Reader) Literal(s string) {
	if from, isText := r.from.(*fieldReading); isText {
		from.literal(s)
	}
	r.out.write(s)
}

// Separated reads lo to hi items among Fields, with a separator between them. With an empty one they go on to the string's end.
func (r *Reader) Separated(name, separator string, lo, hi int64, item func(index int64)) {
	list := &Field{Name: name, Kind: OpenList, Lo: lo, Hi: hi}
	needRange(list, r.Line())
	r.out.open(list)
	r.from.until(list, []string{separator}, r.recorded(func(i int64) {
		if i > 0 {
			r.Literal(separator)
		}
		item(i)
	}))
	r.out.close()
}
