package mutate

import (
	"fmt"
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// steadyLoops is for a loop that goes through a collection while it takes items out of that, or adds some.
func steadyLoops(c *collector) {
	ts := c.Tokens
	for _, loop := range c.Statements {
		if !ts[loop.From].Is("for") || loop.Header.From >= loop.Header.To {
			continue
		}
		body := span(loop.Header.To, loop.To)
		changed := slices.Concat(namesChangedIn(c, body), namesChangedByCalls(c, body))
		if c.Dynamic {
			list := span(ts.Find(loop.Header, "in")+1, loop.Header.To)
			if list.From < list.To && endOfPath(c, list.From) == list.To && ts[list.From].Is(changed...) {
				c.replace(Store, list, "list("+c.Text(list)+")")
			}
			continue
		}
		parts := ts.Split(loop.Header, ";")
		if len(parts) != 3 || parts[0].To-parts[0].From != 4 || parts[1].To-parts[1].From < 3 || parts[2].From == parts[2].To || !ts[parts[1].From+1].Is("<") {
			continue
		}
		counter, bound := ts[parts[1].From].Text, span(parts[1].From+2, parts[1].To)
		if !ts.Contains(bound, changed...) {
			continue
		}
		countOnce(c, parts, counter, bound, ts.Contains(body, counter))
		for _, s := range c.Statements {
			if s.Kind == outline.Simple && body.Has(s.From) && ts.Contains(s.Span, "remove", "erase") && ts.Contains(s.Span, counter) {
				insert(c, Change{Kind: Reset}, c.before[s].next(), counter+c.Decrement)
			}
		}
	}
}

// countOnce makes for (int i = 0; i < bound; i++) compute its bound only before the first round.
func countOnce(c *collector, parts []source.Span, counter string, bound source.Span, usesCounter bool) {
	first := one(parts[0].To - 1)
	edits := []source.Edit{c.Replace(first, fmt.Sprintf("%s, rounds = %s", c.Text(first), c.Text(bound))), c.Replace(bound, "rounds")}
	if !usesCounter && c.Text(first) == "0" {
		edits = []source.Edit{c.Replace(first, c.Text(bound)), c.Replace(parts[1], counter+" > 0"), c.Replace(parts[2], counter+c.Decrement)}
	} else { // as one edit of the header, since no switch at its sites could declare a name
		edits = []source.Edit{c.Replace(span(first.From, bound.To), rewrite{span(first.From, bound.To), edits}.text(c))}
	}
	c.addEdits(Change{Kind: Store}, edits)
}

// reverseLoops runs a counting loop the other way.
func reverseLoops(c *collector) {
	ts := c.Tokens
	for _, loop := range c.Statements {
		if !ts[loop.From].Is("for") || loop.Header.From >= loop.Header.To || reads(c, loop.Span) {
			continue
		}
		if in := ts.Find(loop.Header, "in"); c.Dynamic && ts.At(in+1).Is("range") && in < loop.Header.To {
			c.replace(Move, span(in+1, loop.Header.To), "reversed("+c.Text(span(in+1, loop.Header.To))+")")
		}
		parts := ts.Split(loop.Header, ";")
		if len(parts) != 3 || parts[1].To-parts[1].From < 3 || !ts.Contains(parts[2], "++", "--") || ts.Find(parts[0], "=")+1 >= parts[0].To {
			continue
		}
		counter, first, last := ts[parts[1].From].Text, span(ts.Find(parts[0], "=")+1, parts[0].To), c.Text(span(parts[1].From+2, parts[1].To))
		offset, isComparison := map[string]string{"<": " - 1", "<=": "", ">": " + 1", ">=": ""}[ts[parts[1].From+1].Text]
		comparison, step := " >= ", c.Decrement
		if ts.Contains(parts[2], "--") {
			comparison, step = " <= ", c.Increment
		}
		if isComparison && ts.Find(parts[1], "&&", "||") == parts[1].To && ts.Find(parts[0], ",") == parts[0].To {
			c.addEdits(Change{Kind: Move}, []source.Edit{
				c.Replace(first, last+offset), c.Replace(parts[1], counter+comparison+c.Text(first)), c.Replace(parts[2], counter+step),
			})
		}
	}
}
