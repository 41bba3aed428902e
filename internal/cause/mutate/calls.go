package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
)

// confusedNames are groups of names, one of which is often written for another.
func confusedNames() (groups [][]string) {
	for _, group := range []string{
		"min max", "any all", "floor ceil round", "bisect_left bisect_right", "bisect bisect_left", "lower_bound upper_bound", "pop popleft",
		"append appendleft", "front back", "push_back push_front", "pop_back pop_front", "first second", "less greater", "lower upper",
		"tolower toupper", "indexOf lastIndexOf", "find rfind", "pollFirst pollLast", "peekFirst peekLast", "addFirst addLast", "peek poll",
		"peek pop", "higher ceiling", "lower floor", "MAX_VALUE MIN_VALUE", "INT_MAX INT_MIN", "keys values", "gcd lcm", "set list",
		"min_element max_element", "permutations combinations", "print println", "nextInt nextLong",
	} {
		groups = append(groups, strings.Fields(group))
	}
	return groups
}

func changeCalls(c *collector, site outline.Site) {
	ts, groups := c.Tokens, confusedNames()
	for i := site.From; i < site.To; i++ {
		if _, isVariable := c.VariableAt(i); isVariable || ts[i].Kind != outline.Name {
			continue
		}
		name := strings.TrimPrefix(ts[i].Text, "std::")
		for _, group := range groups {
			for _, other := range group {
				if slices.Contains(group, name) && (name != "print" || c.Dialect == outline.Java) {
					c.replace(Call, one(i), strings.TrimSuffix(ts[i].Text, name)+other)
				}
			}
		}
		if ts.At(i+1).Is("(") && i+1 < site.To {
			changeArguments(c, i)
		}
	}
}

// changeArguments is for a call whose name is at a token.
func changeArguments(c *collector, name int) {
	ts := c.Tokens
	inside, brackets := ts.Inside(name+1), span(name+1, ts.After(name+1))
	arguments, text := ts.Split(inside, ","), c.Text(inside)
	switch isPython := c.Dialect == outline.Python; {
	case ts[name].Is("abs", "sorted", "set", "reversed", "int", "round", "max", "min") && !ts.At(name-1).Is(".") && text != "":
		for _, argument := range arguments {
			c.replace(DropTerm, span(name, brackets.To), grouped(c, argument))
		}
	case isPython && ts[name].Is("range") && len(arguments) == 1:
		c.replace(Offset, brackets, "(1, "+text+")", "(1, "+text+" + 1)", "("+text+" - 1, -1, -1)")
	case isPython && ts[name].Is("pop") && text == "":
		c.replace(Call, brackets, "(0)")
	case isPython && ts[name].Is("print") && text != "":
		c.replace(Wrap, brackets, "(*"+text+")")
	case isPython && ts[name].Is("input") && text != "":
		c.replace(DropOutput, brackets, "()")
	}
	if c.Dialect == outline.Python && ts[name].Is("sort", "sorted") {
		c.replace(Call, brackets, "("+strings.TrimPrefix(text+", reverse=True)", ", "))
	}
}

// swapArguments also swaps the indices of a[i][j].
func swapArguments(c *collector, site outline.Site) {
	ts := c.Tokens
	swap := func(a, b outline.Span) {
		if a.From < a.To && b.From < b.To {
			c.replace(Swap, span(a.From, b.To), c.Text(b)+c.File.Text()[ts[a.To-1].End:ts[b.From].Start]+c.Text(a))
		}
	}
	swapNeighbours := func(list outline.Span) {
		parts := ts.Split(list, ",")
		for i := 1; i < len(parts) && len(parts) <= 6; i++ {
			swap(parts[i-1], parts[i])
		}
	}
	if c.Dialect == outline.Python && site.Kind == outline.WholeStatement {
		swapNeighbours(span(site.From, ts.Find(site.Span, "=")))
	}
	for i := site.From; i < site.To; i++ {
		if ts[i].Is("[") && ts.At(ts.After(i)).Is("[") && ts.After(i) < site.To {
			swap(ts.Inside(i), ts.Inside(ts.After(i)))
		}
		if ts[i].Opens() && !ts.At(i-1).Is("min", "max") {
			swapNeighbours(ts.Inside(i))
		}
	}
}

// isPrint reports whether a site is a statement that prints to standard output.
func isPrint(c *collector, site outline.Site) bool {
	first := span(site.From, min(site.From+5, site.To))
	return site.Kind == outline.WholeStatement &&
		c.Tokens.Contains(first, "print", "println", "printf", "pprint", "puts", "putchar", "cout", "std::cout", "write") && !c.Tokens.Contains(first, "err", "stderr", "=")
}

// printedValues returns the values that a site prints.
func printedValues(c *collector, site outline.Site) (values []outline.Span) {
	ts := c.Tokens
	if !isPrint(c, site) {
		return nil
	}
	if open := ts.Find(site.Span, "(", "<<"); open < site.To && ts[open].Is("(") {
		values = ts.Split(ts.Inside(open), ",")
	} else if open < site.To {
		values = ts.Split(span(open+1, site.To-1), "<<")
	}
	return slices.DeleteFunc(values, func(value outline.Span) bool {
		return value.From == value.To || ts.Contains(value, "endl", "std::endl", "=")
	})
}
