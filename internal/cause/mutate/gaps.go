package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// gap is a place for a statement: before a block's unit with an index, or at the block's end.
type gap struct {
	*outline.Block
	index int
}

func startOf(b *outline.Block) gap { return gap{b, 0} }

// endOf is the last gap of a block that a run comes to.
func endOf(c *collector, b *outline.Block) gap {
	if jumps(c, b.Units[len(b.Units)-1][0]) {
		return gap{b, len(b.Units) - 1}
	}
	return gap{b, len(b.Units)}
}

func (g gap) next() gap { return gap{g.Block, g.index + 1} }

// unit is the one after the gap.
func (g gap) unit() outline.Unit { return g.Units[g.index] }

// token is the one that follows the gap.
func (g gap) token() int {
	if g.index == 0 {
		return g.Units[0][0].From
	}
	return g.Units[g.index-1].Span().To
}

// neighbour is a token of the block beside the gap.
func (g gap) neighbour() int { return max(g.token()-1, g.Units[0][0].From) }

// line is that of a simple statement beside the gap, if there is one.
func (g gap) line(c *collector) int {
	if g.index > 0 && g.index < len(g.Units) && len(g.Units[g.index-1][0].Body) > 0 {
		return c.Line(g.unit()[0].From)
	}
	return c.Line(g.neighbour())
}

// loop is the innermost one around the gap, or nil.
func (g gap) loop() *outline.Statement { return g.Units[0][0].InnermostLoop() }

// visibleIn returns the variables that can be named in a gap.
func visibleIn(c *collector, g gap) []outline.Variable {
	if g.index == 0 {
		return slices.DeleteFunc(c.Visible(g.token()), func(v outline.Variable) bool { return g.unit().Span().Has(v.At) })
	}
	before := g.Units[g.index-1]
	return slices.DeleteFunc(c.Visible(g.neighbour()), func(v outline.Variable) bool {
		return !c.Dynamic && before[0].Kind != outline.Declaration && before.Span().Has(v.At)
	})
}

// insertion is the edit that puts a statement into a gap. Its further lines are indented as if it began in the first column.
func insertion(c *collector, g gap, code string) (edit source.Edit, fits bool) {
	beside := g.Units[max(0, g.index-1)]
	s, whole, isCompound := beside[0], beside.Span(), strings.Contains(code, "\n") || strings.HasPrefix(code, "if ")
	newLine := c.lineEnd + c.Indent(s.From)
	code = strings.ReplaceAll(code, "\n", newLine)
	start, end := c.Offsets(whole)
	rest, _, _ := strings.Cut(c.File.Text()[end:], "\n")
	endsLine := whole.To == len(c.Tokens) || c.Tokens[whole.To].Start > end+len(rest)
	switch {
	case g.index > 0 && jumps(c, s), s.Alone && (s.Kind != outline.Simple || c.Indented && isCompound):
		return edit, false
	case s.Alone && g.index == 0:
		return c.Replace(whole, c.Joined(s, code, c.Text(whole))), true
	case s.Alone:
		return c.Replace(whole, c.Joined(s, c.Text(whole), code)), true
	case g.index == 0 && c.Tokens[s.From].BeginsLine:
		return source.Edit{Start: start, End: start, Text: code + newLine}, true
	case g.index == 0:
		return source.Edit{Start: start, End: start, Text: code + " "}, true
	case !endsLine && c.Indented:
		return source.Edit{Start: end, End: end, Text: "; " + code}, !isCompound
	case !endsLine:
		return source.Edit{Start: end, End: end, Text: " " + code}, true
	case !strings.Contains(rest, "/*"): // a comment stays with its statement
		end += len(strings.TrimSuffix(rest, "\r"))
	}
	return source.Edit{Start: end, End: end, Text: newLine + code}, true
}

// insert adds a change that puts a simple statement into a gap, unless that stands beside it already.
func insert(c *collector, change Change, g gap, statement string) {
	statement += c.Terminator
	isThere := func(index int) bool {
		return index >= 0 && index < len(g.Units) && withoutSpaces(c.Text(g.Units[index].Span())) == withoutSpaces(statement)
	}
	if edit, fits := insertion(c, g, statement); fits && !isThere(g.index-1) && !isThere(g.index) {
		change.Edits, change.Line = []source.Edit{edit}, g.line(c)
		c.addChange(change)
	}
}

func withoutSpaces(code string) string { return strings.Join(strings.Fields(code), "") }

// unindented is some code as insertion takes it.
func unindented(c *collector, s source.Span) string {
	return strings.ReplaceAll(strings.ReplaceAll(c.Text(s), "\r\n", "\n"), "\n"+c.Indent(s.From), "\n")
}

// bare is a simple statement without its semicolon.
func bare(c *collector, s *outline.Statement) source.Span {
	if c.Tokens[s.To-1].Is(";") {
		return span(s.From, s.To-1)
	}
	return s.Span
}

// removal is the edit that takes a unit out.
func removal(c *collector, u outline.Unit) source.Edit {
	s := u[0]
	sharesLine := c.Tokens.At(s.From-1).Is(";") || c.Tokens.At(s.To).Is(";")
	if s.Alone || c.Indented && (sharesLine || s.Parent != nil && len(c.before[s].Units) == 1) {
		return c.Replace(u.Span(), c.Nothing)
	}
	return c.Replace(u.Span(), "")
}

// ifThen is a statement that runs another under a condition.
func ifThen(c *collector, condition, statement string) string {
	if c.Indented {
		return "if " + condition + ": " + statement
	}
	return "if (" + condition + ") " + statement
}

// isCode is false of Python's definitions, decorators and imports, and of its global and nonlocal.
func isCode(c *collector, u outline.Unit) bool {
	return !c.Tokens[u[0].From].Is("def", "class", "import", "from", "global", "nonlocal", "@")
}
