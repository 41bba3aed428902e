package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// What a program lacks in one place, it mostly has in another. This file fits code to a new place.

// canUse reports whether all the variables of some code, but for those in some parts of it, are among the visible ones.
func canUse(c *collector, code source.Span, visible []outline.Variable, except ...source.Span) bool {
	for i := code.From; i < code.To; i++ {
		v, isVariable := c.variableAt(i)
		if !isVariable || code.Has(v.At) && c.Tokens.Contains(code, "=", "for", ";") || slices.ContainsFunc(except, func(s source.Span) bool { return s.Has(i) }) {
			continue
		}
		if !slices.ContainsFunc(visible, func(other outline.Variable) bool { return other.Name == v.Name && other.Dimensions == v.Dimensions }) {
			return false
		}
	}
	return true
}

// cell is the indices with which some code names a place in a grid or a list.
type cell []source.Span

// cellsOf lists the indices in a[i][j] and a[i], and pairs of arguments such as (x, y).
func cellsOf(c *collector) (cells []cell) {
	ts := c.Tokens
	for i := 1; i < len(ts); i++ {
		v, isVariable := c.variableAt(i)
		switch {
		case !isVariable:
		case v.IsNumber() && (v.At != i || c.Dynamic) && ts.At(i+1).Is(",") && ts.At(i+3).Is(",", ")", "]", "}", "=") && mirrorOf(v.Name, ts[i+2].Text) != "":
			cells = append(cells, cell{one(i), one(i + 2)})
		case v.At == i || !ts.At(i+1).Is("[") || !holdsVariable(c, ts.Inside(i+1)):
		case ts.At(ts.After(i+1)).Is("[") && holdsVariable(c, ts.Inside(ts.After(i+1))):
			cells = append(cells, cell{ts.Inside(i + 1), ts.Inside(ts.After(i + 1))})
		default:
			cells = append(cells, cell{ts.Inside(i + 1)})
		}
	}
	return cells
}

func holdsVariable(c *collector, s source.Span) bool {
	_, isVariable := c.variableAt(s.From)
	return s.From < s.To && isVariable && !c.Tokens.Contains(s, ":", "++", "--")
}

// cellsNear returns a few different cells with so many indices that can be named at a token, the nearest first.
func cellsNear(c *collector, token, indices int, visible []outline.Variable, most int) (near []cell) {
	const farthest = 250
	all := slices.DeleteFunc(slices.Clone(c.cells), func(other cell) bool {
		return len(other) != indices || distance(other[0].From, token) > farthest
	})
	slices.SortStableFunc(all, func(a, b cell) int { return distance(a[0].From, token) - distance(b[0].From, token) })
	for _, other := range all {
		isNew := !slices.ContainsFunc(near, func(known cell) bool { return slices.Equal(textsOf(c, known), textsOf(c, other)) })
		if len(near) < most && isNew && canUse(c, span(other[0].From, other[indices-1].To), visible) {
			near = append(near, other)
		}
	}
	return near
}

func distance(a, b int) int { return max(a-b, b-a) }

func textsOf(c *collector, spans []source.Span) (texts []string) {
	for _, s := range spans {
		texts = append(texts, c.Text(s))
	}
	return texts
}

// placesOf lists where some code has the same tokens as a part.
func placesOf(c *collector, part, code source.Span) (places []source.Span) {
	length := part.To - part.From
	for i := code.From; i+length <= code.To; i++ {
		isSame := slices.EqualFunc(c.Tokens[i:i+length], c.Tokens[part.From:part.To], func(a, b source.Token) bool { return a.Text == b.Text })
		if isSame && !c.Tokens.At(i-1).Is(".") {
			places, i = append(places, span(i, i+length)), i+length-1
		}
	}
	return places
}

// cellIn returns the cell that some code is about, or nil. A test of bounds has one too.
func cellIn(c *collector, code source.Span) cell {
	for _, found := range c.cells {
		if code.Has(found[0].From) {
			return found
		}
	}
	for _, found := range c.cells {
		if len(found) == 2 && len(placesOf(c, found[0], code)) > 0 && len(placesOf(c, found[1], code)) > 0 {
			return found
		}
	}
	return nil
}

// rewrite is a borrowed piece of code, with the edits that fit it to its new place.
type rewrite struct {
	source.Span
	edits []source.Edit
}

func (r rewrite) text(c *collector, more ...source.Edit) string {
	start, end := c.Offsets(r.Span)
	return c.File.EditedPart(start, end, slices.Concat(r.edits, more))
}

// fitted returns the forms in which some code can stand at a token: as it is, and about the cells in use there.
func fitted(c *collector, code source.Span, token int, visible []outline.Variable) (forms []rewrite) {
	if canUse(c, code, visible) {
		forms = append(forms, rewrite{Span: code})
	}
	own := cellIn(c, code)
	if own == nil {
		return forms
	}
	for _, other := range cellsNear(c, token, len(own), visible, 2) {
		form, replaced := rewrite{Span: code}, []source.Span{}
		for i, index := range own {
			for _, place := range placesOf(c, index, code) {
				replaced, form.edits = append(replaced, place), append(form.edits, c.Replace(place, c.Text(other[i])))
			}
		}
		if !slices.Equal(textsOf(c, own), textsOf(c, other)) && !source.Overlap(form.edits) && canUse(c, code, visible, replaced...) {
			forms = append(forms, form)
		}
	}
	return forms
}

// nearestFitted returns at most so many different pieces of code in forms that can stand at a token, the nearest first.
func nearestFitted(c *collector, pieces []source.Span, token int, visible []outline.Variable, most int) (forms []rewrite) {
	seen := map[string]bool{}
	nearestFirst := slices.SortedStableFunc(slices.Values(pieces), func(a, b source.Span) int { return distance(a.From, token) - distance(b.From, token) })
	for _, piece := range nearestFirst {
		for _, form := range fitted(c, piece, token, visible) {
			if text := withoutSpaces(form.text(c)); !seen[text] && !strings.Contains(form.text(c), "\n") {
				seen[text], forms = true, append(forms, form)
			}
		}
		if len(forms) >= most {
			return forms[:most]
		}
	}
	return forms
}
