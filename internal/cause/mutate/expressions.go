package mutate

import (
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// How tightly an operator binds. The dialects agree on all that matters here.
const (
	notAnOperator = iota
	assigning
	either
	both
	comparing
	bitwise
	shifting
	adding
	multiplying
)

func precedenceOf(t source.Token) int {
	switch {
	case t.Is("||", "or"):
		return either
	case t.Is("&&", "and"):
		return both
	case t.Is("<", "<=", ">", ">=", "==", "!=", "in", "is"):
		return comparing
	case t.Is("&", "|", "^"):
		return bitwise
	case t.Is("<<", ">>", ">>>"):
		return shifting
	case t.Is("+", "-"):
		return adding
	case t.Is("*", "/", "//", "%", "**"):
		return multiplying
	case t.Kind == source.Symbol && strings.HasSuffix(t.Text, "="):
		return assigning
	}
	return notAnOperator
}

func endsOperand(t source.Token) bool {
	return t.Kind == source.Name || t.Kind == source.Number || t.Kind == source.Literal || t.Closes() || t.Is("++", "--")
}

// binaryAt returns the precedence of the operator at a token of a site, if it stands between
// two operands. The << and >> of a C++ stream only separate values.
func binaryAt(c *collector, site outline.Site, i int) int {
	ts := c.Tokens
	precedence := precedenceOf(ts.At(i))
	if i <= site.From || i >= site.To-1 || !endsOperand(ts[i-1]) || precedence == shifting && isStreamOperator(c, site, i) {
		return notAnOperator
	}
	return precedence
}

func isStreamOperator(c *collector, site outline.Site, i int) bool {
	ts := c.Tokens
	outer := ts.Find(span(site.From, i), "cin", "cout", "cerr", "std::cin", "std::cout", "std::cerr")
	if outer == i {
		return false
	}
	for outer < i {
		outer = ts.After(outer)
	}
	return outer == i
}

// separates reports whether a token is no part of an operand of an operator with a precedence.
func separates(c *collector, site outline.Site, i, precedence int) bool {
	t := c.Tokens[i]
	if t.Is("not", "!") || t.Is("in", "is") && precedence < comparing {
		return t.Is("not") && precedence >= comparing
	}
	if binary := binaryAt(c, site, i); binary != notAnOperator {
		return binary <= precedence
	}
	return t.Is(",", ";", "?", ":", "->", "<<", ">>") && (!t.Is("->") || c.Managed) || t.Kind == source.Keyword && !t.Is("new", "sizeof")
}

// rightOf returns the operand after the binary operator at a token.
func rightOf(c *collector, site outline.Site, i int) source.Span {
	end := i + 1
	for end < site.To && !c.Tokens[end].Closes() && !separates(c, site, end, precedenceOf(c.Tokens[i])) {
		end = c.Tokens.After(end)
	}
	return span(i+1, end)
}

// leftOf returns the nearest operand before the binary operator at a token.
func leftOf(c *collector, site outline.Site, i int) source.Span {
	return span(startOfOperand(c, site, i, precedenceOf(c.Tokens[i])), i)
}

// startOfOperand goes back from a token over all that binds more tightly than a precedence.
func startOfOperand(c *collector, site outline.Site, end, precedence int) int {
	ts, from := c.Tokens, end
	for from > site.From && !ts[from-1].Opens() && !separates(c, site, from-1, precedence) {
		from--
		if ts[from].Closes() {
			from = ts[from].Partner
		}
	}
	return from
}

// operandsOf lists each name, number and bracket of a site, with the indices, calls and
// members that follow it. Those that are written to are left out.
func operandsOf(c *collector, site outline.Site) (operands []source.Span) {
	ts := c.Tokens
	for i := site.From; i < site.To; i++ {
		begins := ts[i].Kind == source.Name || ts[i].Kind == source.Number || ts[i].Is("(")
		if !begins || i > site.From && (endsOperand(ts[i-1]) && ts[i].Is("(") || ts[i-1].Is(".", "new")) {
			continue
		}
		end := ts.After(i)
		for end < site.To && (ts[end].Is("(", "[") || ts[end].Is(".") && end+1 < site.To) {
			if ts[end].Is(".") {
				end++
			}
			end = ts.After(end)
		}
		if operand := span(i, end); !isWrittenTo(c, site, operand) && !isWholeStatement(c, site, operand) && !isCast(ts, operand) {
			operands = append(operands, operand)
		}
	}
	return operands
}

func isWrittenTo(c *collector, site outline.Site, operand source.Span) bool {
	ts := c.Tokens
	before, after := ts.At(operand.From-1), ts.At(operand.To)
	isAddress := before.Is("&") && binaryAt(c, site, operand.From-1) == notAnOperator
	isRead := before.Is(">>") && isStreamOperator(c, site, operand.From-1)
	isOneOfSeveral := c.Dynamic && after.Is(",") && ts.At(ts.Find(span(operand.To, site.To), "=", ")", "]")).Is("=")
	return precedenceOf(after) == assigning || after.Is("++", "--") || before.Is("++", "--", "for") || isAddress || isRead || isOneOfSeveral
}

func isWholeStatement(c *collector, site outline.Site, operand source.Span) bool {
	return site.Kind == outline.WholeStatement && operand.From == site.From && (operand.To == site.To || c.Tokens[operand.To].Is(";", "<<", ">>"))
}

func isCast(ts source.Tokens, operand source.Span) bool {
	isType := func(t source.Token) bool { return t.Is("int", "long", "double", "float", "char", "ll", "unsigned") }
	return ts[operand.From].Is("(") && isType(ts[operand.From+1]) && !ts[operand.From+2].Is("(") || isType(ts[operand.From]) && operand.To == operand.From+1
}

// mayBeNumber is false of what is known to be something else.
func mayBeNumber(c *collector, operand source.Span) bool {
	ts, first := c.Tokens, c.Tokens[operand.From]
	if operand.To > operand.From+1 {
		last := ts[operand.To-1]
		callsOther := last.Is(")") && ts.At(last.Partner-1).Is("input", "split", "map", "list", "range", "sorted", "set", "str", "readline", "readLine", "next", "begin", "end", "equals", "toString", "join", "zip", "enumerate")
		isTruth := first.Is("(") && ts.Find(ts.Inside(operand.From), "<", "<=", ">", ">=", "==", "!=", "&&", "||", "and", "or") < first.Partner
		return !callsOther && !isTruth && !ts[operand.To-1].Is("in", "out")
	}
	if v, isVariable := c.variableAt(operand.From); isVariable {
		return v.IsNumber()
	}
	return first.Kind == source.Number || first.Kind == source.Name && first.Text == strings.ToUpper(first.Text)
}

// assignedValue returns what a site assigns, returns or is, or an empty span.
func assignedValue(c *collector, site outline.Site) source.Span {
	ts, value := c.Tokens, site.Span
	if ts[value.To-1].Is(";") {
		value.To--
	}
	if site.Kind == outline.Value {
		return value
	}
	for i := value.From; i < value.To && site.Kind == outline.WholeStatement; i = ts.After(i) {
		if precedenceOf(ts[i]) == assigning || ts[i].Is("return") {
			return span(i+1, value.To)
		}
	}
	return source.Span{}
}

// grouped puts brackets around an expression that has an operator outside its own.
func grouped(c *collector, expression source.Span) string {
	for i := expression.From + 1; i < expression.To; i++ {
		if c.Tokens[i-1].Opens() {
			i = c.Tokens[i-1].Partner
		} else if precedenceOf(c.Tokens[i]) != notAnOperator || c.Tokens[i].Is("?", "if") {
			return "(" + c.Text(expression) + ")"
		}
	}
	return c.Text(expression)
}

// endOfPath passes over the indices and members that follow a name.
func endOfPath(c *collector, name int) int {
	ts, end := c.Tokens, name+1
	for ts.At(end).Is("[") || ts.At(end).Is(".", "->") && ts.At(end+1).Kind == source.Name {
		if !ts[end].Is("[") {
			end++
		}
		end = ts.After(end)
	}
	return end
}
