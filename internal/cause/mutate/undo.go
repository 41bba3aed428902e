package mutate

import (
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// addUndos takes back what a statement did, after a later call or at the end of its block, as backtracking must.
func addUndos(c *collector) {
	for _, site := range c.sites {
		s := site.Statement
		if site.Kind != outline.WholeStatement {
			continue
		}
		var gaps []gap
		for g := c.before[s].next(); g.index < len(g.Units); g = g.next() {
			if isCode(c, g.unit()) && callsOwnFunction(c, g.unit().Span()) {
				gaps = append(gaps, g.next(), endOf(c, g.Block))
			}
		}
		for _, g := range gaps {
			for _, undo := range undosOf(c, site) {
				insert(c, Change{Kind: Store}, g, undo)
			}
		}
	}
}

func undosOf(c *collector, site outline.Site) (undos []string) {
	ts, code := c.Tokens, bare(c, site.Statement)
	opposites := map[string]string{"++": "--", "--": "++", "+=": "-=", "-=": "+=", "*=": c.Division + "=", "^=": "^="}
	with := func(token int, text string) string { return rewrite{Span: code}.text(c, c.Replace(one(token), text)) }
	operator, end := ts.Find(code, "=", "++", "--", "+=", "-=", "*=", "^="), endOfPath(c, code.From)
	switch {
	case operator < code.To && !ts[operator].Is("="):
		return []string{with(operator, opposites[ts[operator].Text])}
	case ts[code.From].Is("swap", "std::swap"), operator < code.To && ts.Find(span(code.From, operator), ",") < operator && ts[code.From+1].Is("["):
		return []string{c.Text(code)}
	case operator == end && end > code.From+1:
		for _, mark := range marksOf(c, code.From) {
			if mark != c.Text(span(operator+1, code.To)) {
				undos = append(undos, c.Text(span(code.From, operator))+" = "+mark)
			}
		}
		return undos
	case end > code.From+2 && ts.At(end).Is("("):
		return removalsOf(c, c.Text(span(code.From, end-2)), ts[end-1], ts.Inside(end))
	}
	return nil
}

// removalsOf lists the calls that may take out of a collection what a method has added.
func removalsOf(c *collector, collection string, method source.Token, arguments source.Span) (calls []string) {
	for _, form := range map[string][]string{
		"append": {"@.pop()"}, "push_back": {"@.pop_back()"}, "emplace_back": {"@.pop_back()"}, "push": {"@.pop()"}, "insert": {"@.erase(#)"},
		"add": {"@.remove(@.size() - 1)", "@.remove(#)"}, "addLast": {"@.removeLast()"}, "offerLast": {"@.pollLast()"},
	}[method.Text] {
		calls = append(calls, strings.NewReplacer("@", collection, "#", c.Text(arguments)).Replace(form))
	}
	return calls
}
