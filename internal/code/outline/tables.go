package outline

import (
	"slices"

	"github.com/banrye/banrye/internal/code/source"
)

// Table is a list of constants that is written out, such as the steps of four directions.
type Table struct {
	source.Span // with its brackets
	// Items has the constants of each item. One that is itself a list has several.
	Items [][]source.Span
}

// Entries returns all the table's constants, in order.
func (t Table) Entries() []source.Span { return slices.Concat(t.Items...) }

// mostEntries leaves out a table that is data.
const mostEntries = 80

// Tables lists the tables that are inside no other.
func Tables(o *Outline) (tables []Table) {
	for i := 0; i < len(o.Tokens); i++ {
		before := o.Tokens.At(i - 1)
		isIndexOrCall := (before.Kind == source.Name || before.Closes()) && !o.Tokens[i].Is("{")
		if !o.Tokens[i].Is("{") && !o.Dynamic || !o.Tokens[i].Opens() || isIndexOrCall {
			continue
		}
		table, isTable := TableAt(o, i)
		if !isTable {
			continue
		}
		if len(table.Items) > 1 && len(table.Entries()) <= mostEntries {
			tables = append(tables, table)
		}
		i = table.To - 1
	}
	return tables
}

// TableAt reads the table that a bracket opens. Of a dictionary it takes the values.
func TableAt(o *Outline, open int) (table Table, isTable bool) {
	ts := o.Tokens
	table.Span = span(open, ts.After(open))
	for _, item := range ts.Split(ts.Inside(open), ",") {
		if colon := ts.Find(item, ":"); colon < item.To {
			item.From = colon + 1
		}
		switch {
		case item.From == item.To: // after a last comma
		case isConstant(ts, item):
			table.Items = append(table.Items, []source.Span{item})
		case ts[item.From].Opens() && ts.After(item.From) == item.To:
			inner, isInner := TableAt(o, item.From)
			if !isInner {
				return table, false
			}
			table.Items = append(table.Items, inner.Entries())
		default:
			return table, false
		}
	}
	return table, true
}

func isConstant(ts source.Tokens, item source.Span) bool {
	if ts[item.From].Is("-", "+") {
		item.From++
	}
	last := ts[item.To-1]
	return item.To == item.From+1 && (last.Kind == source.Number || last.Kind == source.Literal || last.Is("true", "false", "True", "False"))
}

// FirstValues lists the values outside any site that can still be chosen while the program runs:
// the entries of tables, and the first values of global numbers.
func FirstValues(o *Outline) (values []Site) {
	isC := o.Native && o.MayBeGeneric == nil // which computes no global's value as it starts
	canBeChosen := func(s source.Span) bool {
		inSite := slices.ContainsFunc(o.Sites, func(site Site) bool { return site.Has(s.From) })
		isGlobal := o.FunctionAt(s.From) == Function{}
		isFixed := isDeclared(o, s.From, "constexpr", "enum") || isC && (isGlobal || isDeclared(o, s.From, "static"))
		return !inSite && !isFixed
	}
	for _, table := range Tables(o) {
		if !canBeChosen(table.Span) {
			continue
		}
		for _, entry := range table.Entries() {
			values = append(values, Site{Span: entry, Kind: Value})
		}
	}
	for _, v := range o.Variables {
		isAssigned := v.Value.From < v.Value.To && o.Tokens[v.Value.From-1].Is("=") && !o.Tokens[v.Value.From].Is("{")
		if o.Native && v.Statement == nil && !v.IsParameter && v.IsNumber() && isAssigned && canBeChosen(v.Value) && !isDeclared(o, v.At, "const") {
			values = append(values, Site{Span: v.Value, Kind: Value, Type: v.Type})
		}
	}
	return values
}

// isDeclared reports whether one of some words is in the declaration that has a token, before it.
func isDeclared(o *Outline, token int, words ...string) bool {
	for ; token >= 0 && !o.Tokens[token].Is(";"); token-- {
		if o.Tokens[token].Is(words...) {
			return true
		}
	}
	return false
}
