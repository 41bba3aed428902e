package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// confusedNames are groups of names, one of which is often written for another.
var confusedNames = []string{
	"min max", "any all", "floor ceil round", "bisect_left bisect_right", "bisect bisect_left", "lower_bound upper_bound", "pop popleft",
	"append appendleft", "front back", "push_back push_front", "pop_back pop_front", "first second", "less greater", "lower upper",
	"tolower toupper", "indexOf lastIndexOf", "find rfind", "pollFirst pollLast", "peekFirst peekLast", "addFirst addLast", "peek poll",
	"peek pop", "higher ceiling", "lower floor", "MAX_VALUE MIN_VALUE", "INT_MAX INT_MIN", "keys values", "gcd lcm", "set list",
	"min_element max_element", "permutations combinations", "print println", "nextInt nextLong",
	"contains startsWith endsWith", "startswith endswith",
}

func changeCalls(c *collector, site outline.Site) {
	ts := c.Tokens
	for i := site.From; i < site.To; i++ {
		if c.Dynamic && ts[i].Is("in") && site.Kind == outline.Condition {
			changeSearchToPrefix(c, site.Span, i)
		}
		if _, isVariable := c.variableAt(i); isVariable || ts[i].Kind != source.Name {
			continue
		}
		name := strings.TrimPrefix(ts[i].Text, "std::")
		for _, group := range confusedNames {
			if !strings.Contains(group, name) || !slices.Contains(strings.Fields(group), name) || name == "print" && !c.Managed {
				continue
			}
			for other := range strings.FieldsSeq(group) {
				c.replace(Call, one(i), strings.TrimSuffix(ts[i].Text, name)+other)
			}
		}
		if ts.At(i+1).Is("(") && i+1 < site.To {
			changeArguments(c, i)
		}
	}
}

// changeSearchToPrefix is for a condition that is only "a in b", with its "in" at a token.
func changeSearchToPrefix(c *collector, condition source.Span, in int) {
	if in > condition.From && !c.Tokens.Contains(condition, "and", "or", "not", "for") {
		c.replace(Call, condition, grouped(c, span(in+1, condition.To))+".startswith("+c.Text(span(condition.From, in))+")")
	}
}

// changeArguments is for a call whose name is at a token.
func changeArguments(c *collector, name int) {
	ts := c.Tokens
	inside, brackets := ts.Inside(name+1), span(name+1, ts.After(name+1))
	arguments, text := ts.Split(inside, ","), c.Text(inside)
	switch {
	case ts[name].Is("abs", "sorted", "set", "reversed", "int", "round", "max", "min") && !ts.At(name-1).Is(".") && text != "":
		for _, argument := range arguments {
			c.replace(DropTerm, span(name, brackets.To), grouped(c, argument))
		}
	case c.Dynamic && ts[name].Is("range") && len(arguments) == 1:
		c.replace(Offset, brackets, "(1, "+text+")", "(1, "+text+" + 1)", "("+text+" - 1, -1, -1)")
	case c.Dynamic && ts[name].Is("pop") && text == "":
		c.replace(Call, brackets, "(0)")
	case c.Dynamic && ts[name].Is("print") && text != "":
		c.replace(Wrap, brackets, "(*"+text+")")
	case c.Dynamic && ts[name].Is("input") && text != "":
		c.replace(DropOutput, brackets, "()")
	}
	if c.Dynamic && ts[name].Is("sort", "sorted") {
		if option := ts.Find(inside, "key", "reverse"); option < inside.To {
			c.replace(Call, brackets, "("+c.Text(span(inside.From, option-1))+")")
		}
		c.replace(Call, brackets, "("+strings.TrimPrefix(text+", reverse=True)", ", "))
	}
}

// swapArguments also swaps the indices of a[i][j].
func swapArguments(c *collector, site outline.Site) {
	ts := c.Tokens
	swap := func(a, b source.Span) {
		if a.From < a.To && b.From < b.To {
			c.replace(Swap, span(a.From, b.To), c.Text(b)+c.File.Text()[ts[a.To-1].End:ts[b.From].Start]+c.Text(a))
		}
	}
	swapNeighbours := func(list source.Span) {
		parts := ts.Split(list, ",")
		for i := 1; i < len(parts) && len(parts) <= 6; i++ {
			swap(parts[i-1], parts[i])
		}
	}
	if c.Dynamic && site.Kind == outline.WholeStatement {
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
func printedValues(c *collector, site outline.Site) (values []source.Span) {
	ts := c.Tokens
	if !isPrint(c, site) {
		return nil
	}
	if open := ts.Find(site.Span, "(", "<<"); open < site.To && ts[open].Is("(") {
		values = ts.Split(ts.Inside(open), ",")
	} else if open < site.To {
		values = ts.Split(span(open+1, site.To-1), "<<")
	}
	return slices.DeleteFunc(values, func(value source.Span) bool {
		return value.From == value.To || ts.Contains(value, "endl", "std::endl", "=")
	})
}
