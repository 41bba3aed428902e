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
	after, leave := c.before[s].next(), returnFrom(c, s)
	switch {
	case first.Is("break"):
		c.replace(Control, one(s.From), "continue", leave)
	case first.Is("continue"):
		c.replace(Control, one(s.From), "break", leave)
	case first.Is("return") && s.InnermostLoop() != nil:
		c.replace(Control, bare(c, s), "continue", "break")
	}
	dropped := Change{Kind: Drop, Edits: []source.Edit{removal(c, outline.Unit{s})}, Line: c.Line(s.From)}
	if isPrint(c, site) {
		dropped.Kind = DropOutput
	}
	if !first.Is("return", "throw") || s.Parent != nil && (c.Dynamic || bare(c, s).To == s.From+1) {
		c.addChange(dropped)
	}
	if jumps(c, s) {
		return
	}
	if target := c.Tokens.Find(site.Span, "+=", "*="); target < site.To {
		for _, modulus := range moduli(c) {
			insert(c, Change{Kind: Wrap}, after, c.Text(span(site.From, target))+" %= "+modulus)
		}
	}
}

// addJumps leaves a loop, a function or a switch at the end of a branch or of a case.
func addJumps(c *collector) {
	for _, block := range c.blocks {
		end := gap{block, len(block.Units)}
		if c.Tokens.At(end.token()).Is("case", "default") {
			insert(c, Change{Kind: Control}, end, "break")
		}
		if block.Owner == nil || block.Owner.Kind != outline.Branch {
			continue
		}
		if end.loop() != nil {
			insert(c, Change{Kind: Control}, end, "break")
			insert(c, Change{Kind: Control}, end, "continue")
		}
		insert(c, Change{Kind: Control}, end, returnFrom(c, block.Owner))
	}
}

// changeElse ends a loop where a condition does not hold, and runs an else's body in either case.
func changeElse(c *collector) {
	for _, block := range c.blocks {
		for _, unit := range block.Units {
			first, last := unit[0], unit[len(unit)-1]
			newLine := c.lineEnd + c.Indent(first.From)
			switch {
			case first.Kind != outline.Branch || first.Alone:
			case len(unit) == 1 && first.InnermostLoop() != nil && c.Indented:
				c.replace(Statement, one(first.To-1), c.Tokens[first.To-1].Text+newLine+"else: break")
			case len(unit) == 1 && first.InnermostLoop() != nil && c.Tokens[first.To-1].Is("}"):
				c.replace(Statement, one(first.To-1), "} else break;")
			case c.Tokens[last.From].Is("else") && !c.Tokens.At(last.From+1).Is("if") && c.Tokens[last.From].BeginsLine:
				c.replace(Statement, last.Span, bodyOf(c, last, first))
			case c.Tokens[last.From].Is("else") && !c.Tokens.At(last.From+1).Is("if"):
				c.replace(Statement, last.Span, newLine+bodyOf(c, last, first))
			}
		}
	}
}

func jumps(c *collector, s *outline.Statement) bool {
	return c.Tokens[s.From].Is("break", "continue", "return", "throw")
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

// removeBranches takes out a branch, or its condition. That is tried as a condition that never or always holds, which is cheaper.
func removeBranches(c *collector, site outline.Site) {
	s := site.Statement
	if site.Kind != outline.Condition || c.Tokens[s.From].Is("do") {
		return
	}
	add := func(condition string, edit source.Edit) {
		c.addChange(Change{Kind: Force, Edits: []source.Edit{edit}, Tried: []source.Edit{c.Replace(site.Span, condition)}, Line: c.Line(site.From)})
	}
	unit := c.unitOf[s].unit()
	rest := unit[slices.Index(unit, s):]
	if s.Kind == outline.Loop {
		add(c.False, removal(c, unit))
		return
	}
	isLater := s != unit[0] || s.Alone && c.Tokens.At(s.From-1).Is("else")
	switch {
	case len(rest) == 1 && s != unit[0]:
		add(c.False, c.Replace(s.Span, ""))
	case len(rest) == 1 && isLater:
		add(c.False, c.Replace(s.Parent.Span, ""))
	case len(rest) == 1:
		add(c.False, removal(c, unit))
	case s != unit[0]:
		add(c.False, c.Replace(span(s.From, rest[1].From+1), c.Tokens[rest[1].From].Text))
	case c.Tokens[rest[1].From].Is("elif"):
		add(c.False, c.Replace(span(s.From, rest[1].From+1), "if"))
	default:
		add(c.False, c.Replace(rest.Span(), bodyOf(c, rest[1], s)))
	}
	if s != unit[0] {
		add(c.True, c.Replace(rest.Span(), "else"+c.Text(span(s.Header.To, s.To))))
	} else {
		add(c.True, c.Replace(rest.Span(), bodyOf(c, s, s)))
	}
}

// bodyOf is a branch's body, written to stand in a statement's place.
func bodyOf(c *collector, branch, place *outline.Statement) string {
	if len(branch.Body) == 0 {
		return c.Nothing
	}
	body := span(branch.Body[0].From, branch.Body[len(branch.Body)-1].To)
	declares := slices.ContainsFunc(branch.Body, func(s *outline.Statement) bool { return s.Kind == outline.Declaration })
	if c.Tokens[body.From-1].Is("{") && (place.Alone || declares) {
		return c.Text(span(body.From-1, branch.To))
	}
	return strings.ReplaceAll(c.Text(body), "\n"+c.Indent(body.From), "\n"+c.Indent(place.From))
}

// changeBlocks changes what a statement belongs to.
func changeBlocks(c *collector) {
	ts := c.Tokens
	for i, s := range c.Statements {
		followsIf := slices.ContainsFunc(c.Statements[:i], func(before *outline.Statement) bool {
			return before.To == s.From && before.Parent == s.Parent && (ts[before.From].Is("if", "elif") || endsWithIf(c, before))
		})
		switch {
		case ts[s.From].Is("elif"):
			c.replace(Control, one(s.From), "if")
		case ts[s.From].Is("else") && ts.At(s.From+1).Is("if"):
			c.replace(Control, span(s.From, s.From+2), "if")
		case ts[s.From].Is("if") && followsIf:
			c.replace(Control, one(s.From), c.ElseIf)
		case ts[s.From].Is("while") && c.Text(s.Header) != c.True && !ts.Contains(s.Span, "break", "continue"):
			c.replace(Statement, one(s.From), "if")
		}
		if ts[s.From].Is("if") && !ts.At(s.To).Is("else", "elif") && waitsForItsBody(c, s) {
			c.replace(Statement, one(s.From), "while")
		}
		if c.Indented && !s.Alone {
			changeIndent(c, s, c.Statements[:i])
		}
	}
}

// endsWithIf reports whether a statement is an else if that no plain else follows.
func endsWithIf(c *collector, s *outline.Statement) bool {
	for c.Tokens[s.From].Is("else") && c.Tokens.At(s.From+1).Is("if") && len(s.Body) > 0 {
		s = s.Body[len(s.Body)-1]
	}
	return s.Alone && c.Tokens[s.From].Is("if")
}

// waitsForItsBody reports whether a branch's body may change its condition. If not, it would never end as a loop.
func waitsForItsBody(c *collector, s *outline.Statement) bool {
	body := span(s.Header.To, s.To)
	return c.Tokens.Contains(s.Header, namesChangedIn(c, body)...) || callsOwnFunction(c, s.Span)
}

// changeIndent moves a statement out of its block or into the one above.
func changeIndent(c *collector, s *outline.Statement, earlier []*outline.Statement) {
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
		if before.To == s.From && !before.Alone && before.Parent != s.Parent {
			indentTo(c.Indent(before.From))
		}
	}
}
