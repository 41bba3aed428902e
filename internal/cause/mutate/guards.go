package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// How many of the file's tests are tried in each place, and how many of those are likely.
const mostTests, likelyTests = 10, 4

// termsOf splits a condition at its own and and or.
func termsOf(c *collector, condition source.Span) (terms []source.Span) {
	for from := condition.From; from < condition.To; {
		term := span(from, c.Tokens.Find(span(from, condition.To), "or", "and", "||", "&&"))
		from = term.To + 1
		if term.From < term.To {
			terms = append(terms, term)
		}
	}
	return terms
}

// isTest reports whether a site is the condition of an if or a while.
func isTest(c *collector, site outline.Site) bool {
	return site.Kind == outline.Condition && !c.Tokens[site.Statement.From].Is("for")
}

// testsOf lists the conditions of a file, and their terms. The terms of a test of bounds mean little alone.
func testsOf(c *collector) (tests []source.Span) {
	for _, site := range c.sites {
		if !isTest(c, site) || c.Tokens.Contains(site.Span, "++", "--", "=", ":=", ">>", "poll", "pop", "popleft", "True") || reads(c, site.Span) {
			continue
		}
		terms := termsOf(c, site.Span)
		for from := 0; from < len(terms); {
			to := from + 1
			for to < len(terms) && isBound(c, terms[from]) && isBound(c, terms[to]) && c.Tokens[terms[to].From-1].Is(c.Tokens[terms[from].To].Text) {
				to++
			}
			tests, from = append(tests, span(terms[from].From, terms[to-1].To)), to
		}
	}
	return tests
}

func isBound(c *collector, term source.Span) bool {
	return c.Tokens.Find(term, "<", "<=", ">", ">=") < term.To && !c.Tokens.Contains(term, "[")
}

// bothWays returns a test and its opposite.
func bothWays(c *collector, test rewrite) []string {
	ts, plain := c.Tokens, test.text(c)
	opposites := map[string]string{"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
	operators := []string{"==", "!=", "<", ">=", ">", "<="}
	at := ts.Find(test.Span, operators...)
	switch {
	case ts.Find(test.Span, "or", "||") < test.To:
		return []string{"(" + plain + ")", c.Not + "(" + plain + ")"}
	case len(termsOf(c, test.Span)) > 1, at < test.To && (ts.Find(span(at+1, test.To), operators...) < test.To || ts[test.From].Is("not")):
	case at < test.To:
		return []string{plain, test.text(c, c.Replace(one(at), opposites[ts[at].Text]))}
	case ts[test.From].Is("!", "not"):
		return []string{plain, strings.TrimSpace(plain[len(ts[test.From].Text):])}
	case grouped(c, test.Span) == c.Text(test.Span):
		return []string{plain, c.Not + plain}
	}
	return []string{plain, c.Not + "(" + plain + ")"}
}

// addGuards adds a test from elsewhere in the file: to a condition, at the start of a loop's round or of a call, or to one statement.
func addGuards(c *collector) {
	tests := testsOf(c)
	// What a condition around a place has tested is known there.
	testsFor := func(token int, visible []outline.Variable) []rewrite {
		return slices.DeleteFunc(nearestFitted(c, tests, token, visible, mostTests+2), func(test rewrite) bool {
			return len(test.edits) == 0 && slices.ContainsFunc(c.Statements, func(s *outline.Statement) bool { return s.Header.Has(test.From) && s.Has(token) })
		})
	}
	for _, site := range c.sites {
		s := site.Statement
		switch {
		case isTest(c, site):
			for i, test := range testsFor(site.From, c.Visible(site.From)) {
				addToCondition(c, Change{Kind: Guard, IsRare: i >= likelyTests}, site.Span, test)
			}
		case site.Kind == outline.WholeStatement && s.Parent != nil && !s.Alone && !jumps(c, s) && !reads(c, s.Span) && c.Tokens[s.From].BeginsLine:
			near := testsFor(site.From, visibleIn(c, c.before[s]))
			for _, test := range near[:min(likelyTests, len(near))] {
				for _, condition := range bothWays(c, test) {
					c.replaceAs(Change{Kind: Guard, IsRare: true}, s.Span, ifThen(c, condition, c.Text(s.Span)))
				}
			}
		}
	}
	for _, block := range c.blocks {
		leave := wayOutOf(c, block)
		if leave == "" {
			continue
		}
		for _, g := range gapsForGuards(c, block) {
			for i, test := range testsFor(g.neighbour(), visibleIn(c, g)) {
				for _, condition := range bothWays(c, test) {
					insert(c, Change{Kind: Guard, IsRare: i >= likelyTests}, g, ifThen(c, condition, leave))
				}
			}
		}
	}
}

func addToCondition(c *collector, change Change, condition source.Span, test rewrite) {
	whole := c.Text(condition)
	if slices.ContainsFunc(bothWays(c, test), func(added string) bool { return strings.Contains(withoutSpaces(whole), withoutSpaces(added)) }) {
		return
	}
	tight := whole
	if c.Tokens.Find(condition, "or", "||") < condition.To {
		tight = "(" + whole + ")"
	}
	for i, added := range bothWays(c, test) {
		and, or := tight+c.And+added, whole+c.Or+added
		if isBound(c, test.Span) { // which must be known before a cell is read
			and, or = added+c.And+tight, added+c.Or+whole
		}
		c.replaceAs(change, condition, and)
		c.replaceAs(Change{Kind: change.Kind, IsRare: change.IsRare || i > 0}, condition, or)
	}
}

// wayOutOf is the statement that ends a block early, if that is the body of a loop or of a function with no result.
func wayOutOf(c *collector, block *outline.Block) string {
	first := block.Units[0][0]
	function := c.FunctionAt(first.From)
	switch {
	case block.Owner != nil && block.Owner.Kind == outline.Loop && !reads(c, block.Span()):
		return "continue"
	case block.Owner != nil && c.Tokens[block.Owner.From].Is("def"):
		return "return"
	case block.Owner == nil && c.Tokens.Contains(function.Result, "void") && !c.Tokens[function.Name].Is("main"):
		return "return"
	}
	return ""
}

// gapsForGuards is the one after the assignments with which a block begins, and the one before them.
func gapsForGuards(c *collector, block *outline.Block) []gap {
	g := startOf(block)
	for ; g.index < len(block.Units); g = g.next() {
		s := g.unit()[0]
		assignsName := c.Dynamic && s.Kind == outline.Simple && c.Tokens.At(s.From+1).Is("=", ",")
		if s.Kind != outline.Declaration && !assignsName && isCode(c, g.unit()) {
			break
		}
	}
	if first := block.Units[0][0]; g.index == 0 && first.Kind == outline.Loop && len(block.Units) == 1 { // the inner loop has the indices
		return nil
	}
	return slices.DeleteFunc(slices.Compact([]gap{g, startOf(block)}), func(g gap) bool { return g.index == len(block.Units) })
}

// compareWithOtherValues is for a test of a cell against one of the values that such cells hold, where another is meant too.
func compareWithOtherValues(c *collector, site outline.Site) {
	ts := c.Tokens
	for i := site.From; i < site.To; i++ {
		if !ts[i].Is("==", "!=") || binaryAt(c, site, i) != comparing {
			continue
		}
		left, right := leftOf(c, site, i), rightOf(c, site, i)
		if left.From == left.To || !isValue(c, right) {
			continue
		}
		joint, opposite := c.Or, " != "
		if ts[i].Is("!=") {
			joint, opposite = c.And, " == "
		}
		whole := span(left.From, right.To)
		for _, other := range valuesOf(c, ts[left.From].Text) {
			if other == c.Text(right) {
				continue
			}
			both := c.Text(whole) + joint + c.Text(left) + " " + ts[i].Text + " " + other
			if ts[i].Is("==") && whole != site.Span {
				both = "(" + both + ")"
			}
			c.replace(Repeat, whole, both, c.Text(left)+opposite+other)
			c.replace(Constant, right, other)
		}
	}
}

// isValue reports whether an expression is a constant, or is named like one.
func isValue(c *collector, s source.Span) bool {
	if s.From < s.To && c.Tokens[s.From].Is("-") {
		s.From++
	}
	t := c.Tokens.At(s.From)
	isNamed := t.Kind == source.Name && len(t.Text) > 2 && t.Text == strings.ToUpper(t.Text)
	return s.To == s.From+1 && (t.Kind == source.Number || t.Kind == source.Literal || isNamed || t.Is("true", "false", "True", "False"))
}

// valuesOf lists a few constants that a variable, or an item of it, is given or compared with.
func valuesOf(c *collector, name string) (values []string) {
	const most = 5
	ts := c.Tokens
	for i, t := range ts {
		if t.Text != name {
			continue
		}
		operator := endOfPath(c, i)
		value := span(operator+1, operator+2)
		if ts.At(value.From).Is("-") {
			value.To++
		}
		isWhole := precedenceOf(ts.At(value.To)) <= both && !ts.At(value.To).Is("[", ".", "(")
		if ts.At(operator).Is("=", "==", "!=") && value.To <= len(ts) && isValue(c, value) && isWhole && !slices.Contains(values, c.Text(value)) {
			values = append(values, c.Text(value))
		}
	}
	return values[:min(most, len(values))]
}
