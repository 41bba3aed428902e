package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// mostItems bounds the tables whose order is changed: eight directions, after one that is not used.
const mostItems = 9

// changeTables puts the items of each table into other orders, alone and together with a parallel table, and changes their signs.
func changeTables(c *collector) {
	for i, table := range c.tables {
		if c.touchesFile(table.Span) {
			continue
		}
		changeEntries(c, table)
		reorder(c, table)
		if i > 0 && table.From-c.tables[i-1].To < 16 && len(table.Items) == len(c.tables[i-1].Items) {
			reorder(c, c.tables[i-1], table)
			c.addEdits(Change{Kind: Table}, exchange(c, c.tables[i-1].Entries(), table.Entries()))
		}
		var columns [2][]source.Span
		for _, item := range table.Items {
			if len(item) == 2 {
				columns[0], columns[1] = append(columns[0], item[0]), append(columns[1], item[1])
			}
		}
		c.addEdits(Change{Kind: Table}, exchange(c, columns[0], columns[1]))
		for _, entries := range [][]source.Span{table.Entries(), columns[0], columns[1]} {
			negate(c, entries)
		}
		for open := table.From + 1; open < table.To; open++ {
			if !c.Tokens[open].Opens() {
				continue
			}
			if inner, isTable := outline.TableAt(c.Outline, open); isTable {
				reorder(c, inner)
			}
		}
	}
}

// holdsTable reports whether a variable's first value is a table of constants.
func holdsTable(c *collector, v outline.Variable) bool {
	return slices.ContainsFunc(c.tables, func(t outline.Table) bool { return v.Value.Has(t.From) && t.To == v.Value.To })
}

// changeEntries tries the table's other values, and the next numbers, in each place.
func changeEntries(c *collector, table outline.Table) {
	entries := table.Entries()
	values := slices.Compact(slices.Sorted(slices.Values(textsOf(c, entries))))
	for _, entry := range entries {
		if len(values) <= mostItems {
			c.replaceAs(Change{Kind: Table, IsRare: len(entries)*len(values) > 100}, entry, values...)
		}
		if value, isInteger := valueOf(source.Token{Text: withoutSpaces(c.Text(entry))}); isInteger && len(values) > 3 {
			c.replace(Constant, entry, written(c, value+1), written(c, value-1))
		}
	}
}

// reorder puts the items of some tables of one length into the same other orders.
func reorder(c *collector, tables ...outline.Table) {
	for _, order := range ordersOf(len(tables[0].Items)) {
		var edits []source.Edit
		moved := 0
		for _, table := range tables {
			for to, from := range order {
				if len(table.Items[to]) != len(table.Items[from]) {
					return
				}
				edits = append(edits, overwrite(c, table.Items[to], table.Items[from])...)
			}
		}
		for to, from := range order {
			moved += min(1, distance(to, from))
		}
		c.addEdits(Change{Kind: Table, IsRare: len(order) > 6 && moved == 2 && len(tables) == 1}, edits)
	}
}

// ordersOf lists the orders into which a list is put by mistake. Each says from where each place gets its item.
func ordersOf(length int) (orders [][]int) {
	if length > mostItems {
		return nil
	}
	add := func(from func(to int) int) {
		order := make([]int, length)
		for to := range order {
			order[to] = from(to)
		}
		orders = append(orders, order)
	}
	swapped := func(a, b, to int) int {
		if to == a || to == b {
			return a + b - to
		}
		return to
	}
	for a := range length {
		for b := range a {
			add(func(to int) int { return swapped(a, b, to) })
		}
	}
	// A list of directions may begin with an item that is not used.
	first, size := length%2, length-length%2
	for turn := range size {
		for _, way := range []int{1, size - 1} {
			add(func(to int) int {
				if to < first {
					return to
				}
				return first + (turn+way*(to-first))%size
			})
		}
	}
	if size == 4 { // the remaining orders are such a turn with one swap
		for _, turned := range slices.Clone(orders[len(orders)-8:]) {
			add(func(to int) int { return turned[swapped(first, first+1, to)] })
			add(func(to int) int { return turned[swapped(first+1, first+2, to)] })
		}
	}
	return orders
}

// overwrite gives some entries the values of others.
func overwrite(c *collector, entries, others []source.Span) (edits []source.Edit) {
	for i, entry := range entries {
		if other := c.Text(others[i]); other != c.Text(entry) {
			edits = append(edits, c.Replace(entry, other))
		}
	}
	return edits
}

func exchange(c *collector, a, b []source.Span) []source.Edit {
	if len(a) != len(b) {
		return nil
	}
	return slices.Concat(overwrite(c, a, b), overwrite(c, b, a))
}

// negate changes the sign of every entry, if some are negative.
func negate(c *collector, entries []source.Span) {
	var edits []source.Edit
	for _, entry := range entries {
		if magnitude, isNegative := strings.CutPrefix(c.Text(entry), "-"); isNegative {
			edits = append(edits, c.Replace(entry, magnitude))
		} else if magnitude != "0" {
			edits = append(edits, c.Replace(entry, "-"+strings.TrimPrefix(magnitude, "+")))
		}
	}
	if slices.ContainsFunc(entries, func(entry source.Span) bool { return c.Tokens[entry.From].Is("-") }) {
		c.addEdits(Change{Kind: Table}, edits)
	}
}
