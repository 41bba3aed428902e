package mutate

import (
	"fmt"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// swapStreamValues exchanges two values that a C++ stream reads one after the other.
func swapStreamValues(c *collector, site outline.Site) {
	ts := c.Tokens
	if site.Kind != outline.WholeStatement || !ts[site.From].Is("cin", "std::cin") {
		return
	}
	values := ts.Split(span(site.From, site.To-1), ">>")
	for i := 2; i < len(values); i++ {
		if a, b := values[i-1], values[i]; a.From < a.To && b.From < b.To {
			c.replace(Swap, span(a.From, b.To), c.Text(b)+" >> "+c.Text(a))
		}
	}
}

// swapReads exchanges the names of two variables that are read alike, one after the other.
func swapReads(c *collector) {
	ts := c.Tokens
	for _, block := range c.blocks {
		for i := 1; i < len(block.Units); i++ {
			first, second := block.Units[i-1][0], block.Units[i][0]
			a, b := targetOfRead(c, first), targetOfRead(c, second)
			if a.From == a.To || b.From == b.To || first.Kind != second.Kind || c.Text(a) == c.Text(b) {
				continue
			}
			change := Change{Kind: Swap, Edits: []source.Edit{c.Replace(a, c.Text(b)), c.Replace(b, c.Text(a))}, Line: c.Line(first.From)}
			if first.Kind == outline.Declaration {
				swap := fmt.Sprintf("{ %s banrye_read = %s; %[2]s = %s; %[3]s = banrye_read; }", ts[first.From].Text, c.Text(a), c.Text(b))
				edit, fits := insertion(c, gap{block, i + 1}, swap)
				if !fits || c.Text(span(a.To, first.To)) != c.Text(span(b.To, second.To)) {
					continue
				}
				change.Tried = []source.Edit{edit}
			}
			c.addChange(change)
		}
	}
}

// targetOfRead returns the one thing to which a statement gives a value from the input, or an empty span.
func targetOfRead(c *collector, s *outline.Statement) source.Span {
	equals := c.Tokens.Find(s.Span, "=")
	switch {
	case equals == s.To || !reads(c, s.Span) || c.Tokens.Find(s.Span, ",") < s.To || c.Tokens.Contains(s.Span, "new") || c.touchesFile(s.Span):
	case s.Kind == outline.Declaration && equals == s.From+2:
		return one(s.From + 1)
	case s.Kind == outline.Simple:
		return span(s.From, equals)
	}
	return source.Span{}
}

// reads reports whether some code may take something from the input.
func reads(c *collector, s source.Span) bool {
	return c.Tokens.Contains(s, "input", "readline", "readLine", "nextInt", "nextLong", "next", "nextToken", "cin", "scanf") || !c.Dynamic && c.Tokens.Contains(s, "in")
}
