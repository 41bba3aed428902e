package mutate

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

func addOffsets(c *collector, site outline.Site) {
	for _, operand := range operandsOf(c, site) {
		if !mayBeNumber(c, operand) || reads(c, operand) { // the fault is then where the value is used
			continue
		}
		before, after := binaryAt(c, site, operand.From-1), binaryAt(c, site, operand.To)
		text, isNumber := c.Text(operand), c.Tokens[operand.From].Kind == source.Number
		if !isNumber && bytes.ContainsRune(c.clues.Input, '-') {
			c.replace(Wrap, operand, c.MathPrefix+"abs("+text+")")
		}
		if !isNumber && (before == multiplying || after == multiplying) {
			c.replace(Offset, operand, "("+text+" + 1)", "("+text+" - 1)")
		}
		// Once for each sum, at its end. A constant there is changed as a constant.
		if after < adding && (!isNumber || before == multiplying) {
			c.replace(Offset, operand, text+" + 1", text+" - 1")
		}
	}
}

// mostVariables bounds the others that are tried in one variable's place.
const mostVariables = 12

func replaceVariables(c *collector, site outline.Site) {
	ts := c.Tokens
	for i := site.From; i < site.To; i++ {
		v, isVariable := c.VariableAt(i)
		isConstant := ts[i].Kind == source.Number
		if isVariable && (v.At == i || ts.At(i-1).Is("for") || ts.At(i+1).Is("(")) || !isVariable && !isConstant {
			continue
		}
		others := slices.DeleteFunc(c.Visible(i), func(other outline.Variable) bool {
			if isConstant || v.IsNumber() {
				return !other.IsNumber()
			}
			return other.Type != v.Type || other.Dimensions != v.Dimensions
		})
		kind := Variable
		if isConstant {
			kind = Substitute
		}
		for _, other := range others[max(0, len(others)-mostVariables):] { // the latest to be declared
			c.replace(kind, one(i), other.Name)
			replaceEveryOne(c, kind, span(i, site.To), other.Name)
		}
		if isVariable && v.IsNumber() && !isWrittenTo(c, site, one(i)) {
			c.replace(Substitute, one(i), "0", "1")
		}
	}
}

// replaceEveryOne changes a span's first token wherever it is in the span, since a slip is often copied.
func replaceEveryOne(c *collector, kind Kind, s source.Span, text string) {
	change := Change{Kind: kind, Line: c.Line(s.From)}
	for i := s.From; i < s.To; i++ {
		if c.Tokens[i].Text == c.Tokens[s.From].Text {
			change.Edits = append(change.Edits, c.Replace(one(i), text))
		}
	}
	c.addChange(change)
}

func wrapOperands(c *collector, site outline.Site) {
	ts := c.Tokens
	for i := site.From; i < site.To; i++ {
		precedence := binaryAt(c, site, i)
		if precedence < shifting {
			continue
		}
		left, right := leftOf(c, site, i), rightOf(c, site, i)
		if left.From == left.To || right.From == right.To {
			continue
		}
		if whole := span(left.From, right.To); ts[i].Is("-") {
			c.replace(Wrap, whole, c.MathPrefix+"abs("+c.Text(whole)+")", c.MathPrefix+"max(0, "+c.Text(whole)+")")
		}
		if !c.Dynamic && binaryAt(c, site, left.From-1) != precedence {
			addCasts(c, i, left, right)
		}
	}

	values := printedValues(c, site)
	if value := assignedValue(c, site); value.From < value.To {
		values = append(values, value)
	}
	for _, value := range values {
		wrapValue(c, value)
	}
}

func addCasts(c *collector, operator int, left, right source.Span) {
	switch t := c.Tokens[operator]; {
	case t.Is("/"):
		c.replace(Wrap, left, "(double) "+c.Text(left))
	case t.Is("*", "<<", "+") && c.Tokens[left.From].Kind != source.Literal:
		edit := c.Replace(left, fmt.Sprintf("(%s) %s", c.WideType, grouped(c, left)))
		c.addChange(Change{Kind: Widen, Edits: []source.Edit{edit}, Line: c.Line(operator), Subjects: []string{c.Text(span(left.From, right.To))}})
	}
}

func wrapValue(c *collector, value source.Span) {
	text := c.Text(value)
	if before := c.Tokens.At(value.From - 1); before.End == c.Tokens[value.From].Start && before.Kind == source.Keyword { // return(x)
		return
	}
	if c.Tokens[value.From].Kind == source.Literal || value.To == value.From+1 && c.Tokens[value.From].Kind == source.Number {
		return
	}
	if c.Dynamic {
		c.replace(Wrap, value, "sorted("+text+")", "int("+text+")")
		if strings.Contains(text, "input") || strings.Contains(text, "readline") {
			c.replace(Wrap, value, text+".strip()")
		}
	}
	c.replace(Wrap, value, c.MathPrefix+"abs("+text+")", c.MathPrefix+"max(0, "+text+")")
	for _, modulus := range moduli(c) {
		c.replace(Wrap, value, grouped(c, value)+" % "+modulus)
	}
}

// moduli returns up to two things by which the file takes remainders, or which are named so.
func moduli(c *collector) (found []string) {
	for i, t := range c.Tokens {
		isLong := t.Kind == source.Number && len(t.Text) > 3 || t.Kind == source.Name && !c.Tokens.At(i+1).Is("(", "[", ".")
		if (isLong && c.Tokens.At(i-1).Is("%", "%=") || strings.EqualFold(t.Text, "mod")) && !slices.Contains(found, t.Text) {
			found = append(found, t.Text)
		}
	}
	return found[:min(2, len(found))]
}
