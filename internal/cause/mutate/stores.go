package mutate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// writeCopiesBack stores a local variable in the place that it was copied from, once it has changed.
func writeCopiesBack(c *collector) {
	for _, v := range c.Variables {
		if v.Statement == nil || v.Value.From == v.Value.To || v.IsReference {
			continue
		}
		changing := slices.DeleteFunc(slices.Clone(c.Statements), func(s *outline.Statement) bool {
			return s.Kind != outline.Simple || s.From <= v.At || !v.Scope.Has(s.From) || !slices.Contains(namesChangedIn(c, s.Span), v.Name)
		})
		stores := storesOf(c, v, len(changing) > 0)
		var gaps []gap
		for _, s := range changing {
			gaps = append(gaps, c.before[s].next())
			if around, isInside := gapAround(c, c.before[s]); isInside && around.token() > v.At {
				gaps = append(gaps, around.next())
			}
		}
		for _, block := range c.blocks {
			if whole := block.Span(); whole.Has(v.At) && block.Owner == v.Statement.Parent || whole.From > v.At && len(changing) == 0 && isBranchWith(c, block, v) {
				gaps = append(gaps, endOf(c, block))
			}
		}
		for _, g := range gaps {
			for _, store := range stores {
				insert(c, Change{Kind: Store}, g, store)
			}
		}
	}
}

// isBranchWith reports whether a block is a branch that has a variable, or whose condition has.
func isBranchWith(c *collector, block *outline.Block, v outline.Variable) bool {
	return block.Owner != nil && block.Owner.Kind == outline.Branch && v.Scope.Has(block.Owner.From) && c.Tokens.Contains(block.Owner.Span, v.Name)
}

// storesOf lists the statements that put a variable's value where its first one came from.
func storesOf(c *collector, v outline.Variable, isChanged bool) (stores []string) {
	ts, origin := c.Tokens, v.Value
	if c.Dynamic {
		targets, values := ts.Split(span(v.Statement.From, origin.From-1), ","), ts.Split(origin, ",")
		at := slices.IndexFunc(targets, func(target source.Span) bool { return target.Has(v.At) })
		switch isCell := endOfPath(c, origin.From) == origin.To; {
		case at >= 0 && len(values) == len(targets) && values[at].From < values[at].To:
			origin = values[at]
		case at >= 0 && isCell && isChanged:
			all := c.Text(span(v.Statement.From, origin.From-1))
			return []string{fmt.Sprintf("%s[%d] = %s", c.Text(origin), at, v.Name), c.Text(origin) + " = [" + all + "]"}
		default:
			return nil
		}
	}
	if ts[origin.From].Is("(") {
		origin.From++
	}
	place := span(origin.From, endOfPath(c, origin.From))
	if _, isVariable := c.variableAt(origin.From); !isVariable {
		return nil
	}
	if c.Managed && ts[place.To-1].Is("get") && ts.At(ts.After(place.To)).Is(".", "[") { // list.get(i).member
		place.To = endOfPath(c, ts.After(place.To)-1)
	}
	isNextValue := ts.At(place.To).Is("+", "-") && place.To < origin.To // as nx = x + dx[d] is
	if isNextValue || isChanged && place.To == origin.To {
		stores = append(stores, c.Text(place)+" = "+v.Name)
	}
	return stores
}

// repeatForSiblings does to a second variable what a statement does to the first: to a parallel array, or to y as to x.
func repeatForSiblings(c *collector) {
	for _, site := range c.sites {
		s := site.Statement
		if site.Kind != outline.WholeStatement || jumps(c, s) || reads(c, s.Span) || isPrint(c, site) {
			continue
		}
		code, after := bare(c, s), c.before[s].next()
		add := func(edits []source.Edit) {
			repeated := rewrite{code, edits}.text(c)
			if len(edits) > 0 && !strings.Contains(withoutSpaces(c.Text(after.Span())), withoutSpaces(repeated)) {
				insert(c, Change{Kind: Store}, after, repeated)
			}
		}
		for _, letters := range mirroredLetters {
			add(mirroredNames(c, code, letters))
		}
		for i := code.From; i < code.To; i++ {
			v, isVariable := c.variableAt(i)
			if !isVariable || v.IsNumber() {
				continue
			}
			for _, sibling := range siblingsOf(c, v, i) {
				var edits []source.Edit
				for _, place := range placesOf(c, one(i), code) {
					edits = append(edits, c.Replace(place, sibling.Name))
				}
				if len(edits) > 1 || !c.Tokens.Contains(code, "=") || isValue(c, assignedValue(c, site)) {
					add(edits)
				}
			}
			break
		}
	}
}

// siblingsOf returns the few visible arrays or collections of the same shape that are declared nearest to one.
func siblingsOf(c *collector, v outline.Variable, token int) []outline.Variable {
	siblings := slices.DeleteFunc(c.Visible(token), func(other outline.Variable) bool {
		return other.At == v.At || holdsTable(c, other) || other.IsNumber() || other.Dimensions != v.Dimensions || v.Dimensions == 0 && other.Type != v.Type
	})
	slices.SortStableFunc(siblings, func(a, b outline.Variable) int { return distance(a.At, v.At) - distance(b.At, v.At) })
	return siblings[:min(3, len(siblings))]
}

// markCells gives a cell that a block works with one of the constants that its array holds, as in marking it visited or empty.
func markCells(c *collector) {
	var uses []source.Span
	for i := range c.Tokens {
		if v, isVariable := c.variableAt(i); isVariable && v.At != i && c.Tokens.At(i+1).Is("[") && isMarked(c, v, i) {
			uses = append(uses, span(i, endOfPath(c, i)))
		}
	}
	const mostCells, likelyCells = 5, 2
	for _, g := range gapsForStores(c) {
		for i, use := range nearestFitted(c, uses, g.neighbour(), visibleIn(c, g), mostCells) {
			for j, value := range marksOf(c, use.From) {
				insert(c, Change{Kind: Store, IsRare: i >= likelyCells || j >= 2}, g, use.text(c)+" = "+value)
			}
		}
	}
}

// isMarked reports whether the cell that is named at a token is given a constant there, or tested for one.
func isMarked(c *collector, v outline.Variable, token int) bool {
	ts, end := c.Tokens, endOfPath(c, token)
	isTestedAlone := ts.At(token-1).Is("!", "not", "if", "and", "or", "&&", "||") || ts.At(token-1).Is("(") && ts.At(token-2).Is("if")
	return !holdsTable(c, v) && !ts.At(end).Is("(") && (ts.At(end).Is("=", "==", "!=", ">") || isTestedAlone && precedenceOf(ts.At(end)) <= both)
}

func marksOf(c *collector, token int) []string {
	if isTruth(c, span(token, endOfPath(c, token))) {
		return []string{c.True, c.False}
	}
	values := valuesOf(c, c.Tokens[token].Text)
	if !isText(c, span(token, endOfPath(c, token))) {
		values = append(values, "0", "1")
	}
	var distinct []string
	for _, value := range values {
		if !slices.Contains(distinct, value) {
			distinct = append(distinct, value)
		}
	}
	return distinct[:min(4, len(distinct))]
}

// gapsForStores are where a statement is most often missing: at the ends of blocks that do something, and beside calls.
func gapsForStores(c *collector) (gaps []gap) {
	for _, block := range c.blocks {
		works := false
		for index, unit := range block.Units {
			s := unit[0]
			if s.Kind != outline.Simple || reads(c, s.Span) || jumps(c, s) && len(block.Units) > 1 {
				continue
			}
			works = true
			if callsOwnFunction(c, s.Span) {
				gaps = append(gaps, gap{block, index}, gap{block, index + 1})
			} else if c.Tokens.Contains(s.Span, adders...) {
				gaps = append(gaps, gap{block, index + 1})
			}
		}
		if works && !reads(c, block.Span()) && !slices.Contains(gaps, endOf(c, block)) {
			gaps = append(gaps, endOf(c, block))
		}
	}
	return gaps
}

var adders = []string{"add", "offer", "push", "push_back", "emplace", "emplace_back", "append", "addLast", "offerLast", "insert"}

// copyStatements repeats a statement from nearby in a place where one is often missing.
func copyStatements(c *collector) {
	var statements []source.Span
	for _, site := range c.sites {
		s := site.Statement
		if site.Kind == outline.WholeStatement && !jumps(c, s) && !reads(c, s.Span) && !isPrint(c, site) && !c.Tokens.Contains(s.Span, "StringTokenizer") {
			statements = append(statements, bare(c, s))
		}
	}
	const most, likely = 8, 3
	for _, g := range gapsForStores(c) {
		elsewhere := slices.DeleteFunc(slices.Clone(statements), func(s source.Span) bool {
			return slices.ContainsFunc(g.Units, func(u outline.Unit) bool { return u[0].From == s.From })
		})
		for i, statement := range nearestFitted(c, elsewhere, g.neighbour(), visibleIn(c, g), most) {
			insert(c, Change{Kind: Copy, IsRare: i >= likely}, g, statement.text(c))
		}
	}
}

// copyDeeply is for a grid that is shared, or copied without its rows, where a copy was meant.
func copyDeeply(c *collector, site outline.Site) {
	ts := c.Tokens
	for i := site.From; i < site.To && !c.Native; i++ {
		v, isVariable := c.variableAt(i)
		if !isVariable || v.IsNumber() || !ts.At(i-1).Is("=", "(", ",") || c.Managed && v.Dimensions == 0 || ts.At(i-2).Is("len", "range", "print", "max", "min", "sum") {
			continue
		}
		shallow := span(i, i+1)
		if ts.At(i+2).Is("copy", "clone") || ts.At(i+1).Is("[") && ts.At(i+2).Is(":") && ts.At(i+3).Is("]") {
			shallow.To = ts.After(i + 3)
		}
		if ts.At(shallow.To).Is("[", ".", "(") && !ts.At(shallow.To).BeginsLine || isChangedAt(c, i) && shallow.To == i+1 {
			continue
		}
		switch {
		case c.Dynamic:
			c.replace(Store, shallow, "[row[:] for row in "+v.Name+"]", v.Name+"[:]")
		case v.Dimensions == 1:
			c.replace(Store, shallow, v.Name+".clone()")
		case v.Dimensions == 2:
			c.replace(Store, shallow, fmt.Sprintf("java.util.Arrays.stream(%s).map(%s[]::clone).toArray(%[2]s[][]::new)", v.Name, v.Type))
		}
	}
	for i := site.From; i+1 < site.To && c.Dynamic; i++ { // [[0] * m] * n has one row, n times
		if !ts[i].Is("[") || !ts[i+1].Is("[") || !ts.At(ts.After(i)).Is("*") || ts.After(i) >= site.To {
			continue
		}
		if count := rightOf(c, site, ts.After(i)); count.From < count.To {
			c.replace(Store, span(i, count.To), "["+c.Text(ts.Inside(i))+" for _ in range("+c.Text(count)+")]")
		}
	}
}
