package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

func changeStatements(c *collector, site outline.Site) {
	if site.Kind != outline.WholeStatement {
		return
	}
	s, first := site.Statement, c.Tokens[site.From]
	switch {
	case first.Is("break"):
		c.replace(Control, one(s.From), "continue")
	case first.Is("continue"):
		c.replace(Control, one(s.From), "break")
	}
	switch {
	case isPrint(c, site):
		c.replace(DropOutput, s.Span, nothingFor(c, s))
	case !first.Is("return", "throw"):
		c.replace(Statement, s.Span, nothingFor(c, s))
	}
	if jumps(c, s) {
		return
	}

	if endsBranch := s.Parent != nil && s.Parent.Kind == outline.Branch && s == s.Parent.Body[len(s.Parent.Body)-1]; endsBranch {
		if s.InnermostLoop() != nil {
			insertAfter(c, Control, s, "break")
			insertAfter(c, Control, s, "continue")
		}
		insertAfter(c, Control, s, returnFrom(c, s))
	}
	if target := c.Tokens.Find(site.Span, "+=", "*="); target < site.To {
		for _, modulus := range moduli(c) {
			insertAfter(c, Wrap, s, c.Text(span(site.From, target))+" %= "+modulus)
		}
	}
}

func jumps(c *collector, s *outline.Statement) bool {
	return c.Tokens[s.From].Is("break", "continue", "return", "throw")
}

// nothingFor is what is left of a statement that is dropped.
func nothingFor(c *collector, s *outline.Statement) string {
	sharesLine := c.Tokens.At(s.From-1).Is(";") || c.Tokens.At(s.To).Is(";")
	if s.Alone || c.Indented && (sharesLine || s.Parent != nil && len(s.Parent.Body) == 1) {
		return c.Nothing
	}
	return ""
}

// returnFrom ends the function that a statement is in, or else the program.
func returnFrom(c *collector, s *outline.Statement) string {
	for _, f := range slices.Backward(c.Functions) {
		if f.Has(s.From) && c.Tokens.Contains(f.Result, "int") && c.Tokens[f.Name].Is("main") {
			return "return 0"
		} else if f.Has(s.From) {
			return "return"
		}
	}
	return c.Exit
}

func insertAfter(c *collector, kind Kind, s *outline.Statement, added string) {
	c.replace(kind, s.Span, c.Joined(s, c.Text(s.Span), added+c.Terminator))
}

func insertBefore(c *collector, kind Kind, s *outline.Statement, added string) {
	c.replace(kind, s.Span, c.Joined(s, added+c.Terminator, c.Text(s.Span)))
}

// addResets sets a variable back at the start or the end of each round of a loop that changes
// it, and advances one that a while loop waits for.
func addResets(c *collector) {
	ts := c.Tokens
	for _, loop := range c.Statements {
		if loop.Kind != outline.Loop || len(loop.Body) == 0 {
			continue
		}
		// Beside a statement with a body, it takes a build of its own to add another.
		simple := slices.DeleteFunc(slices.Clone(loop.Body), func(s *outline.Statement) bool { return s.Kind != outline.Simple || jumps(c, s) })
		for _, v := range c.Visible(loop.From) {
			if reset := resetOf(c, v, loop); reset != "" && ts.Contains(loop.Span, v.Name) {
				insertBefore(c, Reset, append(simple, loop.Body[0])[0], reset)
				insertBefore(c, Reset, loop.Body[0], reset)
				if len(simple) > 0 {
					insertAfter(c, Reset, simple[len(simple)-1], reset)
				}
			}
			if ts[loop.From].Is("while") && v.IsNumber() && ts.Contains(loop.Header, v.Name) {
				addAdvances(c, loop, v.Name)
			}
		}
	}
}

// resetOf is a statement that gives a variable the value that it had before a loop, or "".
func resetOf(c *collector, v outline.Variable, loop *outline.Statement) string {
	ts := c.Tokens
	for _, s := range slices.Backward(c.Statements) {
		assigns := s.Kind == outline.Simple && s.To <= loop.From && s.From >= v.At && ts[s.From].Is(v.Name) && ts.At(s.From+1).Is("=")
		if assigns && !reads(c, s.Span) {
			return strings.TrimSuffix(c.Text(s.Span), ";")
		}
	}
	hasValue := v.Value.From < v.Value.To && ts[v.Value.From-1].Is("=")
	switch {
	case c.Dynamic, v.IsParameter, reads(c, v.Value):
	case c.Native && v.Dimensions > 0:
		return "__builtin_memset(" + v.Name + ", 0, sizeof " + v.Name + ")"
	case hasValue:
		return v.Name + " = " + c.Text(v.Value)
	case v.IsNumber() && v.Statement == nil:
		return v.Name + " = 0"
	case strings.Contains(v.Type, "queue") || strings.Contains(v.Type, "stack"):
		return v.Name + " = {}"
	case strings.Contains(v.Type, "<") || strings.HasSuffix(v.Type, "string"):
		return v.Name + ".clear()"
	}
	return ""
}

func reads(c *collector, s source.Span) bool {
	return c.Tokens.Contains(s, "input", "readline", "readLine", "nextInt", "nextLong", "next", "nextToken", "in")
}

func addAdvances(c *collector, loop *outline.Statement, name string) {
	for _, s := range c.Statements {
		if s.Kind != outline.Simple || s.InnermostLoop() != loop {
			continue
		}
		for _, advance := range []string{name + c.Increment, name + c.Decrement} {
			if c.Tokens[s.From].Is("continue") {
				insertBefore(c, Reset, s, advance)
			} else if s == s.Parent.Body[len(s.Parent.Body)-1] && !jumps(c, s) {
				insertAfter(c, Reset, s, advance)
			}
		}
	}
}

// changeBlocks changes what a statement belongs to.
func changeBlocks(c *collector) {
	ts := c.Tokens
	for i, s := range c.Statements {
		followsIf := slices.ContainsFunc(c.Statements[:i], func(before *outline.Statement) bool {
			return before.To == s.From && before.Parent == s.Parent && ts[before.From].Is("if", "elif")
		})
		switch {
		case ts[s.From].Is("elif"):
			c.replace(Control, one(s.From), "if")
		case ts[s.From].Is("else") && ts.At(s.From+1).Is("if"):
			c.replace(Control, span(s.From, s.From+2), "if")
		case ts[s.From].Is("if") && followsIf:
			c.replace(Control, one(s.From), c.ElseIf)
		}
		if ts[s.From].Is("if") && !ts.At(s.To).Is("else", "elif") {
			c.replace(Statement, one(s.From), "while")
		}
		if c.Indented && !s.Alone {
			moveIndented(c, s, c.Statements[:i])
		}
	}
}

// moveIndented moves a statement out of its block or into the one above, and past its neighbour.
func moveIndented(c *collector, s *outline.Statement, earlier []*outline.Statement) {
	indent, start := c.Indent(s.From), c.Tokens[s.From].Start
	if s.From > 0 && c.Line(s.From-1) == c.Line(s.From) {
		return
	}
	indentTo := func(other string) {
		moved := other + strings.ReplaceAll(c.Text(s.Span), "\n"+indent, "\n"+other)
		edit := source.Edit{Start: start - len(indent), End: c.Tokens[s.To-1].End, Text: moved}
		c.addChange(Change{Kind: Control, Edits: []source.Edit{edit}, Line: c.Line(s.From)})
	}
	for outer := s.Parent; outer != nil && outer.To == s.To && len(s.Parent.Body) > 1; outer = outer.Parent {
		indentTo(c.Indent(outer.From))
	}
	for _, before := range earlier {
		switch {
		case before.To != s.From || before.Alone:
		case before.Parent != s.Parent:
			indentTo(c.Indent(before.From))
		case before.Kind == outline.Simple || s.Kind == outline.Simple:
			c.replace(Statement, span(before.From, s.To), c.Joined(s, c.Text(s.Span), c.Text(before.Span)))
		}
	}
}
