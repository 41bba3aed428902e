package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/source"
)

// isTruth reports whether an expression is known to be true or false, so that it has no order and no sum.
func isTruth(c *collector, s source.Span) bool {
	ts := c.Tokens
	if s.From >= s.To {
		return false
	}
	isTest := ts[s.From].Is("!", "not") || ts.Find(s, "==", "!=", "<=", ">=", "&&", "||") < s.To && ts.Find(s, "?", "if") == s.To
	callsTest := ts[s.To-1].Is(")") && ts.At(ts[s.To-1].Partner-1).Is("isEmpty", "empty", "equals", "contains", "containsKey")
	return isTest || callsTest || holds(c, s, []string{"bool", "Boolean"}, func(t source.Token) bool { return t.Is("true", "false", "True", "False") })
}

// isText reports whether an expression is known to be a string or a character.
func isText(c *collector, s source.Span) bool {
	ts := c.Tokens
	if s.From >= s.To {
		return false
	}
	givesText := ts[s.To-1].Is(")") && ts.At(ts[s.To-1].Partner-1).Is("charAt", "substring", "substr", "str", "input", "strip", "rstrip", "join")
	return givesText || holds(c, s, []string{"char", "string", "String"}, func(t source.Token) bool { return t.Kind == source.Literal })
}

// holds reports whether an expression is a constant of some type, or a variable or an item that has it. Where
// types are not declared, it goes by the constants that the variable is given or compared with.
func holds(c *collector, s source.Span, types []string, isConstant func(source.Token) bool) bool {
	ts := c.Tokens
	v, isVariable := c.variableAt(s.From)
	if !isVariable || endOfPath(c, s.From) != s.To || ts.Find(s, ".") < s.To {
		return s.To == s.From+1 && isConstant(ts[s.From])
	}
	if !c.Dynamic {
		return slices.ContainsFunc(types, func(name string) bool { return strings.Contains(v.Type, name) && !strings.Contains(v.Type, ",") })
	}
	for i, t := range ts {
		if t.Text != v.Name {
			continue
		}
		end := endOfPath(c, i)
		value := end + 1
		for ts.At(value).Is("[") {
			value++
		}
		if ts.At(end).Is("=", "==", "!=") && isConstant(ts.At(value)) && !ts.At(i-1).Is(",") && !ts.At(value+1).Is(".") {
			return true
		}
	}
	isRead := ts.Contains(v.Value, "input", "readline") && !ts.Contains(v.Value, "int", "float", "len", "ord")
	areConstants := v.Value.From < v.Value.To && isConstant(ts[v.Value.From]) && isConstant(ts[v.Value.To-1])
	return areConstants || isRead && slices.Contains(types, "string")
}

// isQuantity is false of what is known to have no meaningful order.
func isQuantity(c *collector, s source.Span) bool {
	first := c.Tokens.At(s.From)
	isObject := first.Is("None", "null", "nullptr", "NULL", "new") || c.Dynamic && first.Is("[", "{")
	return !isTruth(c, s) && !isText(c, s) && !isObject
}
