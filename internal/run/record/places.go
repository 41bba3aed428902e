package record

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/trace"
)

// place is where a step may begin.
type place struct {
	line     int
	function string
	loops    int
	// statement is nil at the start of a function.
	statement *outline.Statement
}

func (p place) isLoop() bool { return p.statement != nil && p.statement.Kind == outline.Loop }

// places are known by their first tokens, or in a dynamic dialect by their lines.
type places map[int]place

func placeAt(o *outline.Outline, token int, s *outline.Statement) place {
	p, f := place{line: o.Line(token), statement: s}, o.FunctionAt(token)
	if f.Has(token) {
		p.function = o.Tokens[f.Name].Text
	}
	for ; s != nil && s.From >= f.From; s = s.Parent {
		if s.Kind == outline.Loop {
			p.loops++
		}
	}
	return p
}

// placesByLine has the first statement of each line that runs any code.
func placesByLine(o *outline.Outline) places {
	all := places{}
	for _, s := range o.Statements {
		first := o.Tokens[s.From]
		hasNoCode := first.Is("else", "try", "finally", "global", "nonlocal", "@") || first.Kind == source.Literal && s.To == s.From+1
		if _, isTaken := all[first.Line]; !isTaken && !hasNoCode && !isInClassBody(o, s) {
			all[first.Line] = placeAt(o, s.From, s)
		}
	}
	for _, f := range o.Functions { // the sign tells a call's start from the def statement on that line
		all[-firstLineOf(o, f)] = placeAt(o, f.Name, nil)
	}
	return all
}

// firstLineOf is the line by which Python knows a function: that of its first decorator, or else of its def.
func firstLineOf(o *outline.Outline, f outline.Function) int {
	line := o.Line(f.Name)
	for _, s := range slices.Backward(o.Statements) {
		switch {
		case o.Line(s.From) >= line:
		case o.Tokens[s.From].Is("@"):
			line = o.Line(s.From)
		default:
			return line
		}
	}
	return line
}

func isInClassBody(o *outline.Outline, s *outline.Statement) bool {
	return s.Parent != nil && o.Tokens[s.Parent.From].Is("class")
}

// byLine is the table from which a dynamic dialect's tracer learns the statement of each line.
// Of two statements that share a line, the later one has it.
func (all places) byLine(o *outline.Outline) string {
	var table strings.Builder
	digit := map[bool]int{true: 1}
	for _, line := range slices.Sorted(maps.Keys(all)) {
		p := all[line]
		if p.statement == nil {
			continue
		}
		own := p.statement.Span
		if body := p.statement.Body; len(body) > 0 && !body[0].Alone {
			own.To = body[0].From
		}
		for each := line; each <= o.Line(own.To-1); each++ {
			fmt.Fprintln(&table, each, line, digit[mayChangeLists(o, own) || o.Tokens.At(own.To).Is(";")], digit[p.isLoop()])
		}
	}
	return table.String()
}

// coverage is that of a run which came so often to each place.
func (all places) coverage(counts map[int]int) trace.Coverage {
	c := trace.Coverage{Lines: map[int]int{}, Branches: map[int]trace.Branch{}}
	ofStatement := map[*outline.Statement]int{}
	for key, p := range all {
		c.Lines[p.line] = max(c.Lines[p.line], counts[key])
		if p.statement != nil {
			ofStatement[p.statement] = counts[key]
		}
	}
	for _, p := range all {
		s := p.statement
		if s == nil || s.Kind != outline.Branch || len(s.Body) == 0 || s.Body[0].Kind == outline.Loop { // a loop's count is that of its turns
			continue
		}
		if held, isCounted := ofStatement[s.Body[0]]; isCounted && !isShadowedOnItsLine(all, p) {
			c.Branches[p.line] = trace.Branch{Held: held, Failed: max(0, ofStatement[s]-held)}
		}
	}
	return c
}

// isShadowedOnItsLine reports whether an earlier if stands on the line of one.
func isShadowedOnItsLine(all places, p place) bool {
	for _, other := range all {
		if other.line == p.line && other.statement != nil && other.statement.Kind == outline.Branch && other.statement.From < p.statement.From {
			return true
		}
	}
	return false
}
