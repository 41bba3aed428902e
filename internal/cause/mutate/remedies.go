package mutate

import (
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// initialiseVariables gives 0 to each local that may be read before it is set.
func initialiseVariables(c *collector) {
	ts := c.Tokens
	for _, v := range c.Variables {
		element := v
		element.Dimensions = 0
		isUnset := v.Statement != nil && v.Statement.Kind == outline.Declaration && v.Value.From == v.Value.To && !v.IsReference
		if !c.Native || !isUnset || !element.IsNumber() && v.Type != "bool" && v.Type != "char" || isSetAtOnce(c, v) {
			continue
		}
		end, zero := v.At+1, " = 0"
		for ; ts[end].Is("["); end = ts.After(end) {
			zero = " = {0}"
		}
		edit := c.Replace(span(v.At, end), c.Text(span(v.At, end))+zero)
		c.addChange(Change{Kind: Initialise, Edits: []source.Edit{edit}, Line: c.Line(v.At), Subjects: []string{v.Name}})
	}
}

// isSetAtOnce reports whether a variable is never used, or is first read from the input or
// assigned outside any branch.
func isSetAtOnce(c *collector, v outline.Variable) bool {
	ts := c.Tokens
	at := slices.IndexFunc(ts[v.Scope.From:v.Scope.To], func(t source.Token) bool { return t.Is(v.Name) })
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

func addRemedies(c *collector) {
	if c.Remedy == nil {
		return
	}
	if edits := c.Remedy(c.Outline, c.clues.TooDeep, c.clues.SlowStreams); len(edits) > 0 {
		c.addChange(Change{Kind: Remedy, Edits: edits, Line: c.File.LineAt(edits[len(edits)-1].Start)})
	}
}
