package mutate

import (
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// namesChangedIn lists the variables that some code may change.
func namesChangedIn(c *collector, s source.Span) (names []string) {
	for i := s.From; i < s.To; i++ {
		if v, isVariable := c.variableAt(i); isVariable && (v.At == i || isChangedAt(c, i)) {
			names = append(names, v.Name)
		}
	}
	return names
}

// isChangedAt reports whether the variable at a token, or a part of it, may be changed there.
func isChangedAt(c *collector, token int) bool {
	ts, end := c.Tokens, endOfPath(c, token)
	after := ts.At(end)
	callsMethod := after.Is("(") && end > token+1 && !ts[end-1].Is("size", "length", "empty", "isEmpty", "get", "front", "back", "top", "peek")
	isOneOfSeveral := c.Dynamic && after.Is(",") && ts.At(ts.Find(span(end, len(ts)), "=", ")", "]", ":", "(")).Is("=")
	return precedenceOf(after) == assigning || after.Is("++", "--") || ts.At(token-1).Is("++", "--", ">>", "swap") || callsMethod || isOneOfSeveral
}

// namesChangedByCalls lists the variables that the functions which some code calls may change, and those that it hands them.
func namesChangedByCalls(c *collector, code source.Span) (names []string) {
	reached := []source.Span{code}
	for i := 0; i < len(reached); i++ {
		for _, f := range c.Functions {
			if c.Tokens.Contains(reached[i], c.Tokens[f.Name].Text) && !slices.Contains(reached, f.Span) && !f.Has(code.From) {
				reached, names = append(reached, f.Span), append(names, namesChangedIn(c, f.Span)...)
			}
		}
	}
	for i := code.From; i < code.To && len(reached) > 1; i++ {
		if v, isVariable := c.variableAt(i); isVariable && !v.IsNumber() && c.Tokens.At(i+1).Is(",", ")") {
			names = append(names, v.Name)
		}
	}
	return names
}

func callsOwnFunction(c *collector, s source.Span) bool {
	return slices.ContainsFunc(c.Functions, func(f outline.Function) bool {
		name := c.Tokens[f.Name].Text
		return slices.ContainsFunc(placesOf(c, one(f.Name), s), func(place source.Span) bool {
			return c.Tokens.At(place.To).Is("(") && !c.Tokens.At(place.From-1).Is("new", "def") && name != "main"
		})
	})
}
