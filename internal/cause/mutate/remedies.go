package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// initialiseVariables gives 0 to each local of C or C++ that may be read before it is set.
func initialiseVariables(c *collector) {
	ts := c.Tokens
	for _, v := range c.Variables {
		element := v
		element.Dimensions = 0
		isUnset := v.Statement != nil && v.Statement.Kind == outline.Declaration && v.Value.From == v.Value.To && !v.IsReference
		if c.Dialect == outline.Java || !isUnset || !element.IsNumber() && v.Type != "bool" && v.Type != "char" || isSetAtOnce(c, v) {
			continue
		}
		end, zero := v.At+1, " = 0"
		for ; ts[end].Is("["); end = ts.After(end) {
			zero = " = {0}"
		}
		edit := c.edit(span(v.At, end), c.Text(span(v.At, end))+zero)
		c.addChange(Change{Kind: Initialise, Edits: []source.Edit{edit}, Line: c.Line(v.At), Subjects: []string{v.Name}})
	}
}

// isSetAtOnce reports whether a variable is never used, or is first read from the input or
// assigned outside any branch.
func isSetAtOnce(c *collector, v outline.Variable) bool {
	ts := c.Tokens
	at := slices.IndexFunc(ts[v.Scope.From:v.Scope.To], func(t outline.Token) bool { return t.Is(v.Name) })
	if at < 0 {
		return true
	}
	use := v.Scope.From + at
	inBranch := slices.ContainsFunc(c.Statements, func(s *outline.Statement) bool {
		return s.Kind == outline.Branch && s.Has(use) && !s.Has(v.At)
	})
	isRead := ts[use-1].Is("&", ">>") || v.Dimensions > 0 && ts[use-1].Is(",") && !ts[use+1].Is("[")
	return isRead || ts[use+1].Is("=") && !inBranch
}

// addRemedies adds what every guide tells a beginner whose program is too slow or too deep.
func addRemedies(c *collector) {
	code := c.File.Code()
	switch {
	case c.Dialect == outline.Python && c.clues.TooDeep && !strings.Contains(code, "setrecursionlimit"):
		addAtStart(c, "import sys; sys.setrecursionlimit(10**6)")
	case c.Dialect == outline.Python && c.clues.SlowStreams && !strings.Contains(code, "stdin"):
		addAtStart(c, "import sys; input = lambda: sys.stdin.readline().rstrip()")
	case c.Dialect == outline.CPlusPlus && c.clues.SlowStreams:
		speedUpStreams(c)
	}
}

func addAtStart(c *collector, statement string) {
	at := slices.IndexFunc(c.Statements, func(s *outline.Statement) bool { return !c.Tokens[s.From].Is("from") })
	if at >= 0 {
		first := c.Statements[at]
		c.replace(Remedy, one(first.From), joined(c, first, statement, c.Tokens[first.From].Text))
	}
}

func speedUpStreams(c *collector) {
	ts := c.Tokens
	var edits []source.Edit
	for _, f := range c.Functions {
		body := ts.Find(f.Span, "{")
		if ts[f.Name].Is("main") && strings.Contains(c.File.Code(), "cin") && !strings.Contains(c.File.Code(), "sync_with_stdio") {
			edits = append(edits, c.edit(one(body), "{ std::ios::sync_with_stdio(false); std::cin.tie(nullptr);"))
		}
	}
	for i, t := range ts {
		if t.Is("endl", "std::endl") {
			edits = append(edits, c.edit(one(i), `'\n'`))
		}
	}
	if len(edits) > 0 {
		c.addChange(Change{Kind: Remedy, Edits: edits, Line: c.File.LineAt(edits[len(edits)-1].Start)})
	}
}
