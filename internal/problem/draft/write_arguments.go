package draft

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input/layout"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/problem/statement"
)

// argumentsWriter writes def arguments(r) from a function's examples.
type argumentsWriter struct {
	*scriptText
	facts facts
	// known has, for each example, the integers that have been read.
	known []map[string]int64
	// lengths are the names of those that are a list's length.
	lengths []string
	// types are those of the parameters that are made of nodes, by name.
	types map[string]problem.Nodes
}

// part is a value in one of the examples.
type part struct {
	function.Value
	example int
}

func writeArguments(s *scriptText, st statement.Statement, f facts) {
	w := &argumentsWriter{scriptText: s, facts: f, types: map[string]problem.Nodes{}}
	for i, of := range nodesOf(st) {
		w.types[st.Parameters[i]] = of
	}
	columns := make([][]part, len(st.Parameters))
	for example, sample := range st.Samples {
		w.known = append(w.known, map[string]int64{})
		arguments, _ := function.Parse([]byte(sample.Input)) // the statement's reader wrote it
		for i, argument := range arguments {
			columns[i] = append(columns[i], part{argument, example})
		}
	}
	s.code("def arguments(r):")
	s.indented(func() {
		variables := make([]string, len(columns))
		if used, spare, found := spareRoomIn(columns); found {
			variables[used], variables[spare] = w.argument(st.Parameters[used], columns[used]), w.argument(st.Parameters[spare], columns[spare])
			variables[0] = w.listWithSpareRoom(st.Parameters[0], columns[0], st.Parameters[used], st.Parameters[spare])
		}
		for i, name := range st.Parameters {
			if variables[i] == "" {
				variables[i] = w.argument(name, columns[i])
			}
		}
		var comment text.Text
		if len(variables) > 1 { // a few tables have another order than the function
			comment = text.T("추측: 예제에 나온 순서", "guess: in the order of the examples")
		}
		w.add(comment, "return [%s]", strings.Join(variables, ", "))
	})
}

// argument writes the lines that read a whole argument, and returns its variable.
func (w *argumentsWriter) argument(name string, parts []part) string {
	call, comment := w.expression(name, parts, true)
	w.add(comment, "%s = %s", w.declare(name), call)
	w.remember(name, parts)
	return w.variables[name]
}

// listWithSpareRoom is argument for a list that spareRoomIn found. used and spare name its two lengths.
func (w *argumentsWriter) listWithSpareRoom(name string, lists []part, used, spare string) string {
	w.code(`r.require(%s + %s > 0, %s)`, w.variables[used], w.variables[spare], quoted(name+" is empty"))
	w.lengths = append(w.lengths, used, spare)
	var filled []part
	for _, list := range lists {
		items, _ := list.Value.([]function.Value)
		filled = append(filled, part{items[:w.known[list.example][used]], list.example})
	}
	variable := w.argument(name, filled)
	w.add(text.T("추측: 함수가 채울 자리", "guess: room for the function to fill"), "%s = %[1]s + [0] * %s", variable, w.variables[spare])
	return variable
}

// remember lets later bounds use an integer, or a string's length.
func (w *argumentsWriter) remember(name string, parts []part) {
	for _, p := range parts {
		switch value := p.Value.(type) {
		case json.Number:
			w.known[p.example][name], _ = layout.Integer(value.String())
		case string:
			w.known[p.example][lengthOf+name] = int64(len(value))
			w.variables[lengthOf+name] = "len(" + w.variables[name] + ")"
		}
	}
}

func (w *argumentsWriter) valueOf(name string, parts []part) value {
	v := value{name: name, limits: w.facts.limitsOf(name), length: w.facts.byName[keyOf(lengthOf+name)]}
	for _, p := range parts {
		written, isString := p.Value.(string)
		if !isString {
			written = string(function.Append(nil, p.Value))
		}
		v.seen = append(v.seen, sighting{written, w.known[p.example]})
	}
	return v
}

// expression returns the code that reads some parts, and writes the lines that it needs first.
// isOuter is true of a whole argument.
func (w *argumentsWriter) expression(name string, parts []part, isOuter bool) (call string, comment text.Text) {
	if of := w.types[name]; isOuter && of != "" {
		return nodesExpression(w, name, parts, of, true)
	}
	if len(parts) == 0 { // every example's list is empty
		parts = []part{{Value: json.Number("0")}}
	}
	v := w.valueOf(name, parts)
	switch parts[0].Value.(type) {
	case []function.Value:
		return w.list(name, parts, isOuter)
	case bool:
		return fmt.Sprintf("r.choice(%s, [False, True])", quoted(name)), text.Text{}
	case json.Number:
		if call, comment, ok := v.numberCall(w.scriptText); ok {
			return call, comment
		}
	}
	if !v.all(func(word string) bool { return word != "" && word == strings.TrimSpace(word) }) {
		// A list of characters may be empty, and may have a space at its end.
		of := spanOf(v.length, v.lengths().seen)
		characters := quoted(strings.Join(slices.Compact(slices.Sorted(strings.SplitSeq(strings.Join(v.tokens(), "")+"a", ""))), ""))
		return fmt.Sprintf(`"".join(r.repeat(r.int(%s, %s), lambda: %s[r.int(%s, 0, len(%[3]s) - 1)]))`, quoted(name+" length"), w.span(of), characters, quoted(name)), of.comment()
	}
	return v.wordCall(w.scriptText, "", w.facts.words)
}

// itemsOf returns all the items of some lists, and the length of each list.
func itemsOf(lists []part) (items, lengths []part) {
	for _, list := range lists {
		inside, _ := list.Value.([]function.Value)
		lengths = append(lengths, part{json.Number(fmt.Sprint(len(inside))), list.example})
		for _, item := range inside {
			items = append(items, part{item, list.example})
		}
	}
	return items, lengths
}

func elementOf(name string) string {
	if strings.HasSuffix(name, "_i") {
		return name + "j"
	}
	return name + "_i"
}

func (w *argumentsWriter) list(name string, lists []part, isOuter bool) (call string, comment text.Text) {
	items, lengths := itemsOf(lists)
	count, element := w.count(name, lengths, isOuter), elementOf(name)
	if width := len(items) / len(lists); !isOuter && count == fmt.Sprint(width) && width <= 4 && width > 0 {
		return w.record(element, items, width)
	}
	call, comment = w.expression(element, items, false)
	if bounds, isInteger := strings.CutPrefix(call, "r.int("+quoted(element)+", "); isInteger {
		options, comment := orderOf(integersOf(lists), w.facts.words+w.facts.story, comment)
		return fmt.Sprintf("r.ints(%s, %s, %s%s)", quoted(element), count, strings.TrimSuffix(bounds, ")"), options), comment
	}
	return fmt.Sprintf("r.repeat(%s, lambda: %s)", count, call), comment
}

// integersOf takes lists that hold only integers.
func integersOf(lists []part) [][]int64 {
	integers := make([][]int64, len(lists))
	for i, list := range lists {
		items, _ := list.Value.([]function.Value)
		for _, item := range items {
			n, _ := layout.Integer(fmt.Sprint(item))
			integers[i] = append(integers[i], n)
		}
	}
	return integers
}

// record is for a short list whose places mean different things, as in [from, to, cost].
func (w *argumentsWriter) record(name string, items []part, width int) (call string, comment text.Text) {
	var calls []string
	for place := range width {
		var column []part
		for i := place; i < len(items); i += width {
			column = append(column, items[i])
		}
		own := fmt.Sprint(strings.TrimSuffix(name, "j"), place)
		w.facts.byName[keyOf(own)] = w.facts.byName[keyOf(own)].and(w.facts.limitsOf(name))
		call, _ := w.expression(own, column, false)
		calls = append(calls, call)
	}
	return "[" + strings.Join(calls, ", ") + "]", text.T("추측: 지문에 없는 범위는 예제에서", "guess: a range that the statement does not give is the samples'")
}

var speaksOfSquare = text.Pattern(`(?i)\bn ?[x×*] ?n\b|square (?:matrix|grid)`)

// count returns the code for a list's length: that of an earlier list, a number, or a new integer.
func (w *argumentsWriter) count(name string, lengths []part, isOuter bool) string {
	key := lengthOf + name
	v := w.valueOf(name+" length", lengths)
	v.limits = w.facts.byName[keyOf(key)]
	if same := v.equalVariable(w.lengths); same != "" && w.types[name] == "" && (isOuter || speaksOfSquare().MatchString(w.facts.story)) {
		return w.variables[same]
	}
	of := spanOf(v.limits, v.seen)
	if of.least.formula == of.most.formula && len(of.most.names()) == 0 && !isOuter {
		return of.most.formula
	}
	call := fmt.Sprintf("r.int(%s, %s)", quoted(v.name), w.span(of))
	varies := slices.ContainsFunc(lengths, func(a part) bool {
		return slices.ContainsFunc(lengths[:min(len(lengths), 200)], func(b part) bool { return a.example == b.example && a.Value != b.Value })
	})
	if varies { // from row to row
		return call
	}
	w.add(of.comment(), "%s = %s", w.declare(key), call)
	w.remember(key, lengths)
	w.lengths = append(w.lengths, key)
	return w.variables[key]
}
