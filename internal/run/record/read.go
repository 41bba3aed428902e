package record

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/run/trace"
)

// A tracer writes lines of fields with tabs between them. These are the first fields, and what follows each.
const (
	beginsStep  = "step"   // its number, its place and its depth
	resumesStep = "resume" // the same, after a call
	hasPrinted  = "print"  // how many bytes so far
	sets        = "set"    // a variable, indices and a value
	splices     = "splice" // a variable, indices, an index, how many items to remove there, and a list of those to insert
	drops       = "drop"   // a variable
	shares      = "share"  // a variable and its owner
	counts      = "count"  // a place, and how many steps began there
	ends        = "end"    // how many steps there were, and 1 if the tracer stopped the program
)

// A variable is two fields: its depth and its name. Indices are one, with a space before each. A text
// is one field that begins with "=". A list is a letter for its kind, its items, and "]".
var kinds = map[string]trace.Kind{"a": trace.Array, "q": trace.Queue, "s": trace.Stack, "h": trace.Heap, "g": trace.Group}

// reader makes a trace of what a tracer wrote. It passes over what makes no sense, since a crash may leave half a line.
type reader struct {
	trace.Trace
	places places
	counts map[int]int
	// output is all that was printed, and printed how much of that the steps have.
	output  []byte
	printed int
	// turns has for each depth the last step that began there, if that was a loop's header.
	turns map[int]turn
	// written are the variables that have had a value since the last gap.
	written    map[trace.Variable]bool
	isTooLarge map[trace.Variable]bool
}

type turn struct {
	step int
	loop place
}

// read takes a run's standard output, and what a function printed before it returned that.
func read(written []byte, all places, printed, stdout []byte) *trace.Trace {
	r := &reader{places: all, counts: map[int]int{}, output: slices.Concat(printed, stdout), turns: map[int]turn{}, written: map[trace.Variable]bool{}, isTooLarge: map[trace.Variable]bool{}}
	r.WasStopped = true // unless it comes to its end
	for line := range strings.Lines(strings.ToValidUTF8(string(written), "?")) {
		if line, isWhole := strings.CutSuffix(line, "\n"); isWhole {
			r.take(&fields{rest: line})
		}
	}
	r.print(len(r.output))
	r.Coverage = all.coverage(r.counts)
	return &r.Trace
}

func (r *reader) take(f *fields) {
	switch kind := f.next(); kind {
	case beginsStep, resumesStep:
		r.begin(f.number(), f.number(), f.number(), kind == resumesStep)
	case hasPrinted:
		r.print(f.number())
	case sets:
		r.set(f.variable(), f.indices(), f)
	case splices:
		r.splice(f.variable(), f.indices(), f.number(), f.number(), f.value(f.next()).Items)
	case drops:
		r.write(trace.Write{Variable: f.variable(), Operation: trace.Drop})
	case shares:
		r.write(trace.Write{Variable: f.variable(), Operation: trace.Share, Owner: f.variable()})
	case counts:
		place := f.number()
		r.counts[place] = f.number()
	case ends:
		r.end(f.number(), f.number() == 1)
	}
}

// mostCells is that of one variable. Arrays of four dimensions may have millions, within the tracers' limits for each.
const mostCells = 200_000

// set has a variable with too many cells stand as "...", until it gets another value.
func (r *reader) set(v trace.Variable, at []int, value *fields) {
	if len(at) == 0 {
		r.isTooLarge[v] = strings.Count(value.rest, "\t") > mostCells
	}
	switch {
	case !r.isTooLarge[v]:
		r.write(trace.Write{Variable: v, At: at, Value: value.value(value.next())})
	case len(at) == 0:
		r.write(trace.Write{Variable: v, Value: trace.Value{Text: "..."}})
	}
}

func (r *reader) end(steps int, wasStopped bool) {
	r.Skipped, r.WasStopped = max(0, steps-len(r.Steps)), wasStopped
	if r.Skipped > 0 && r.SkippedAt == 0 { // no step was kept after the gap
		r.SkippedAt = len(r.Steps)
	}
}

func (r *reader) begin(number, key, depth int, isResumed bool) {
	at, index := r.places[key], len(r.Steps)
	r.Steps = append(r.Steps, trace.Step{Line: at.line, Function: at.function, Depth: depth, Loops: at.loops})
	if number > index+r.Skipped {
		r.Skipped, r.SkippedAt = number-index, index
		r.forgetVariables()
	}
	if isResumed {
		return
	}
	r.counts[key]++ // for a run that is killed before its tracer writes the counts
	if header, follows := r.turns[depth]; follows && at.statement != nil && header.loop.statement.Has(at.statement.From) {
		r.Steps[header.step].IsTurn = true
	}
	delete(r.turns, depth)
	if at.isLoop() {
		r.turns[depth] = turn{index, at}
	}
}

// forgetVariables is for a gap, after which a tracer gives each variable's value anew.
func (r *reader) forgetVariables() {
	inOrder := func(a, b trace.Variable) int { return cmp.Or(a.Depth-b.Depth, strings.Compare(a.Name, b.Name)) }
	for _, v := range slices.SortedFunc(maps.Keys(r.written), inOrder) {
		r.write(trace.Write{Variable: v, Operation: trace.Drop})
	}
	clear(r.written)
	clear(r.turns)
}

func (r *reader) write(w trace.Write) {
	if last := len(r.Steps) - 1; last >= 0 {
		r.Steps[last].Writes, r.written[w.Variable] = append(r.Steps[last].Writes, w), true
	}
}

func (r *reader) splice(v trace.Variable, list []int, index, removed int, inserted []trace.Value) {
	if r.isTooLarge[v] {
		return
	}
	for range removed {
		r.write(trace.Write{Variable: v, Operation: trace.Remove, At: append(slices.Clip(list), index)})
	}
	for i, item := range inserted {
		r.write(trace.Write{Variable: v, Operation: trace.Insert, At: append(slices.Clip(list), index+i), Value: item})
	}
}

func (r *reader) print(soFar int) {
	soFar = min(soFar, len(r.output))
	if last := len(r.Steps) - 1; last >= 0 && soFar > r.printed {
		r.Steps[last].Printed += strings.ToValidUTF8(strings.ReplaceAll(string(r.output[r.printed:soFar]), "\r\n", "\n"), "?")
		r.printed = soFar
	}
}

// fields are those of one line that have not been read yet.
type fields struct{ rest string }

func (f *fields) next() (field string) {
	field, f.rest, _ = strings.Cut(f.rest, "\t")
	return field
}

func (f *fields) number() int {
	number, _ := strconv.Atoi(f.next()) // 0 if it is none
	return number
}

func (f *fields) variable() trace.Variable { return trace.Variable{Depth: f.number(), Name: f.next()} }

func (f *fields) indices() (indices []int) {
	for written := range strings.FieldsSeq(f.next()) {
		index, _ := strconv.Atoi(written)
		indices = append(indices, max(index, 0))
	}
	return indices
}

// value reads the rest of a value whose first field has been read.
func (f *fields) value(first string) trace.Value {
	kind, isList := kinds[first]
	if !isList {
		return trace.Value{Text: strings.TrimPrefix(first, "=")}
	}
	list := trace.Value{Kind: kind}
	for item := f.next(); item != "]" && item != ""; item = f.next() {
		list.Items = append(list.Items, f.value(item))
	}
	return list
}
