package mutate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// repeatEverywhere joins the changes that make the same edit in like places, since a mistake is copied with its line.
func repeatEverywhere(c *collector) {
	type group struct {
		edits  []source.Edit
		isRare bool
	}
	type groupKey struct {
		way, scope int
		likeness   string
	}
	var groups []*group
	byKey := map[groupKey]*group{}
	for _, change := range c.changes {
		edit := change.Edits[0]
		old := c.File.Text()[edit.Start:edit.End]
		isRepeatable := change.Kind >= Boundary && change.Kind <= DropTerm || change.Kind == Variable && mirrorOf(old, edit.Text) != "" || change.Kind == Control
		at := slices.IndexFunc(c.sites, func(site outline.Site) bool { return c.Tokens[site.To-1].End >= edit.End })
		if !isRepeatable || len(change.Edits) > 1 || at < 0 || c.Tokens[c.sites[at].From].Start > edit.Start {
			continue
		}
		site := c.sites[at]
		scopes := slices.Compact([]int{0, c.FunctionAt(site.From).From, outermostAround(c, site)})
		for i, likeness := range likenessesOf(c, site, edit) {
			for _, scope := range scopes {
				key := groupKey{i, scope, likeness}
				if byKey[key] == nil {
					byKey[key] = &group{isRare: change.Kind != Boundary && change.Kind != DropTerm && (i > 1 || isFarOff(old, edit.Text))}
					groups = append(groups, byKey[key])
				}
				byKey[key].edits = append(byKey[key].edits, edit)
			}
		}
	}
	for _, g := range groups {
		if len(g.edits) > 1 {
			c.addEdits(Change{Kind: Everywhere, IsRare: g.isRare}, g.edits)
		}
	}
}

// outermostAround returns the first token of the outermost loop or branch around a site, within its function.
func outermostAround(c *collector, site outline.Site) (token int) {
	for s := site.Statement; s != nil && !c.Tokens[s.From].Is("def"); s = s.Parent {
		token = s.From
	}
	return token
}

// isFarOff reports whether an edit changes a number by more than 1, or an operator to a product.
func isFarOff(old, now string) bool {
	a, errOfOld := strconv.Atoi(old)
	b, errOfNew := strconv.Atoi(now)
	return errOfOld == nil && errOfNew == nil && (a-b > 1 || b-a > 1) || now == "*" || now == "*="
}

// likenessesOf describes an edit in several ways. Two edits that are the same in one of them are one mistake.
func likenessesOf(c *collector, site outline.Site, edit source.Edit) []string {
	ts, edited := c.Tokens, site.Span
	for edited.From < site.To-1 && ts[edited.From].End <= edit.Start {
		edited.From++
	}
	for edited.To > edited.From+1 && ts[edited.To-1].Start >= edit.End {
		edited.To--
	}
	old := c.Text(edited)
	exact, loose := withoutSpaces(old+"→"+edit.Text), shapeOf(c, edited)+"→"+edit.Text
	before, errOfOld := strconv.Atoi(old)
	after, errOfNew := strconv.Atoi(edit.Text)
	// What is added to an expression, or dropped from it, does not depend on its names and numbers.
	if errOfOld == nil && errOfNew == nil && !isFarOff(old, edit.Text) {
		loose = fmt.Sprint("by ", after-before)
	} else if added, isAdded := strings.CutPrefix(edit.Text, old); isAdded && ts[edited.From].Kind == source.Name {
		loose = "+" + added
	} else if dropped, isDropped := strings.CutPrefix(old, edit.Text); isDropped && edited.To > edited.From+1 {
		loose = "-" + withoutSpaces(dropped)
	}
	previous, next := ts.At(edited.From-1).Text, ts.At(edited.To).Text
	if edited.To == site.To {
		next = ""
	}
	return []string{
		withoutSpaces(c.Text(span(site.From, edited.From))) + "«" + exact + "»" + withoutSpaces(c.Text(span(edited.To, site.To))),
		shapeOf(c, span(site.From, edited.From)) + "«" + loose + "»" + shapeOf(c, span(edited.To, site.To)),
		previous + "«" + exact + "»" + next,
		"«" + exact + "»" + next,
		shapeOf(c, one(max(0, edited.From-1))) + "«" + loose + "»" + shapeOf(c, span(edited.To, min(edited.To+1, site.To))),
	}
}

// shapeOf is some code without its names and numbers.
func shapeOf(c *collector, code source.Span) string {
	var shape strings.Builder
	for _, t := range c.Tokens[code.From:code.To] {
		switch t.Kind {
		case source.Name:
			shape.WriteString("_")
		case source.Number:
			shape.WriteString("#")
		default:
			shape.WriteString(t.Text)
		}
	}
	return shape.String()
}
