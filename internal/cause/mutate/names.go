package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// mirroredLetters are what tells apart two names that go together, such as nx and ny.
var mirroredLetters = [][2]string{
	{"x", "y"}, {"r", "c"}, {"i", "j"}, {"n", "m"}, {"h", "w"}, {"r", "b"}, {"1", "2"},
	{"row", "col"}, {"first", "second"}, {"red", "blue"}, {"left", "right"}, {"height", "width"},
}

// differBy reports whether two names are the same but for some letters.
func differBy(a, b string, letters [2]string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	for at := range len(a) {
		for i, own := range letters {
			if strings.HasPrefix(a[at:], own) && a[:at]+letters[1-i]+a[at+len(own):] == b {
				return true
			}
		}
	}
	return false
}

// mirrorOf returns the first of some names that goes together with one, or "".
func mirrorOf(name string, others ...string) string {
	for _, other := range others {
		if slices.ContainsFunc(mirroredLetters, func(letters [2]string) bool { return differBy(name, other, letters) }) {
			return other
		}
	}
	return ""
}

// namesAt lists the names that could stand in a token's place: the file's members, or the visible variables of its shape.
func namesAt(c *collector, token int) (names []string) {
	if token > 1 && c.Tokens[token-1].Is(".") && !c.Tokens.At(token+1).Is("(") {
		return c.members
	}
	v, isVariable := c.variableAt(token)
	if !isVariable || v.At == token && !c.Dynamic {
		return nil
	}
	for _, other := range c.Visible(token) {
		if other.Dimensions == v.Dimensions && other.IsNumber() == v.IsNumber() {
			names = append(names, other.Name)
		}
	}
	return names
}

func membersOf(ts source.Tokens) (members []string) {
	for i, t := range ts {
		if t.Kind == source.Name && ts.At(i-1).Is(".") && !ts.At(i+1).Is("(") && !slices.Contains(members, t.Text) {
			members = append(members, t.Text)
		}
	}
	return members
}

// mirroredNames are the edits that turn each name of some code into the one that differs from it by some letters.
func mirroredNames(c *collector, code source.Span, letters [2]string) (edits []source.Edit) {
	for i := code.From; i < code.To; i++ {
		names := c.alike[i]
		if at := slices.IndexFunc(names, func(name string) bool { return differBy(c.Tokens[i].Text, name, letters) }); at >= 0 {
			edits = append(edits, c.Replace(one(i), names[at]))
		}
	}
	return edits
}

// pairsOf lists the names that go together: by their letters, as the indices of a grid, or as the sizes that are read first.
func pairsOf(c *collector) (pairs [][2]string) {
	add := func(a, b string) {
		if pair := [2]string{min(a, b), max(a, b)}; a != b && !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
	}
	for i, names := range c.alike {
		for _, name := range names {
			if mirrorOf(c.Tokens[i].Text, name) != "" {
				add(c.Tokens[i].Text, name)
			}
		}
	}
	for _, indices := range c.cells {
		if len(indices) == 2 && indices[0].To == indices[0].From+1 && indices[1].To == indices[1].From+1 {
			add(c.Text(indices[0]), c.Text(indices[1]))
		}
	}
	return pairs
}

// swapNames exchanges two names that go together throughout a statement, a block or a function, or puts one for the other.
func swapNames(c *collector) {
	var scopes []source.Span
	for _, site := range c.sites {
		scopes = append(scopes, site.Span)
	}
	sites := len(scopes)
	for _, block := range c.blocks {
		scopes = append(scopes, block.Span())
		for i, unit := range block.Units {
			if unit[0].Kind == outline.Loop || unit[0].Kind == outline.Branch {
				scopes = append(scopes, unit.Span())
			} else if i > 0 && len(block.Units[i-1][0].Body)+len(unit[0].Body) == 0 {
				scopes = append(scopes, span(block.Units[i-1][0].From, unit[0].To))
			}
		}
	}
	for i, scope := range scopes {
		if c.touchesFile(scope) {
			continue
		}
		for _, pair := range c.pairs {
			forth, back := renamed(c, scope, pair[0], pair[1]), renamed(c, scope, pair[1], pair[0])
			if len(forth) > 0 && len(back) > 0 {
				c.addEdits(Change{Kind: Rename}, slices.Concat(forth, back))
			}
			for _, edits := range [][]source.Edit{forth, back} {
				if len(edits) > 1 {
					c.addEdits(Change{Kind: Rename, IsRare: len(forth) > 0 && len(back) > 0}, edits)
				}
			}
		}
		for _, letters := range mirroredLetters {
			if i < sites {
				c.addEdits(Change{Kind: Rename}, mirroredNames(c, scope, letters))
			}
		}
		transposeGrids(c, scope)
	}
}

// renamed replaces every use of a name in a scope. It returns nothing if one cannot be, or if the scope counts with it.
func renamed(c *collector, scope source.Span, name, other string) (edits []source.Edit) {
	for i := scope.From; i < scope.To; i++ {
		if c.Tokens[i].Text != name {
			continue
		}
		if !slices.Contains(c.alike[i], other) || c.Tokens.At(i-1).Is("for") {
			return nil
		}
		edits = append(edits, c.Replace(one(i), other))
	}
	return edits
}

// transposeGrids swaps the two indices of one grid wherever a scope has it.
func transposeGrids(c *collector, scope source.Span) {
	ts, edits, grids := c.Tokens, map[string][]source.Edit{}, []string{}
	for i := scope.From; i < scope.To; i++ {
		v, isVariable := c.variableAt(i)
		if !isVariable || v.At == i || !ts.At(i+1).Is("[") || !ts.At(ts.After(i+1)).Is("[") {
			continue
		}
		if row, column := ts.Inside(i+1), ts.Inside(ts.After(i+1)); holdsVariable(c, row) && holdsVariable(c, column) {
			edits[v.Name] = append(edits[v.Name], c.Replace(row, c.Text(column)), c.Replace(column, c.Text(row)))
			grids = append(grids, v.Name)
		}
	}
	for _, grid := range grids {
		if len(edits[grid]) > 2 {
			c.addEdits(Change{Kind: Rename}, edits[grid])
		}
	}
}

// replaceCells puts another cell that is in use nearby for one, as where [x][y] is written for [nx][ny], or (0, 0) for (i, j).
func replaceCells(c *collector) {
	ts, cells := c.Tokens, slices.Clone(c.cells)
	for i, t := range ts {
		if t.Kind == source.Number && ts.At(i-1).Is("(") && ts.At(i+1).Is(",") && ts.At(i+2).Is(t.Text) && ts.At(i+3).Is(",", ")") {
			cells = append(cells, cell{one(i), one(i + 2)})
		}
	}
	for _, own := range cells {
		at := slices.IndexFunc(c.sites, func(site outline.Site) bool { return site.Has(own[0].From) })
		if len(own) != 2 || at < 0 || ts[own[1].To].Is("=") {
			continue
		}
		for _, other := range cellsNear(c, own[0].From, 2, c.Visible(own[0].From), 4) {
			if c.Text(own[0]) != c.Text(other[0]) && c.Text(own[1]) != c.Text(other[1]) {
				c.addEdits(Change{Kind: Rename}, overwrite(c, own, other))
			}
		}
	}
}
