package mutate

import (
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

func otherOperators(operator, division string) []string {
	others := map[string]string{
		"<": "> >= != ==", "<=": ">= > ==", ">": "< <= != ==", ">=": "<= < ==", "==": "!= <= >= < >", "!=": "== < >",
		"+": "- *", "-": "+", "*": "+ " + division, "/": division + " % *", "//": "/ % *", "%": division, "**": "*",
		"+=": "-= = *=", "-=": "+= =", "*=": "+= =", "/=": division + "= %=", "//=": "%= /=", "%=": division + "=", "=": "+= -=",
		"&&": "||", "||": "&&", "and": "or", "or": "and", "&": "| ^", "|": "& ^", "^": "| &", "<<": ">>", ">>": "<<", "|=": "&= ^= =", "&=": "|= =",
		"is": "==", "in": "not_in",
	}[operator]
	return strings.Fields(others)
}

func changeOperators(c *collector, site outline.Site) {
	ts := c.Tokens
	for i := site.From; i < site.To; i++ {
		t := ts[i]
		switch precedence := binaryAt(c, site, i); {
		case t.Is("++"):
			c.replace(Operator, one(i), "--")
		case t.Is("--"):
			c.replace(Operator, one(i), "++")
		case t.Is("!", "not", "-") && precedence == notAnOperator && i+1 < site.To:
			c.replace(Operator, span(i, i+2), ts[i+1].Text)
		case precedence == notAnOperator, t.Is("in") && ts.Contains(site.Span, "for"):
		case t.Is("=") && site.Kind == outline.Condition:
			c.replace(Boundary, one(i), "==")
		case t.Is("==") && site.Kind == outline.WholeStatement && !c.Managed && assignedValue(c, site) == source.Span{}:
			c.replace(Boundary, one(i), "=")
		default:
			changeBinary(c, site, i)
		}
	}
}

func changeBinary(c *collector, site outline.Site, i int) {
	t := c.Tokens[i]
	if t.Is("<", ">") {
		c.replace(Boundary, one(i), t.Text+"=")
	} else if t.Is("<=", ">=") {
		c.replace(Boundary, one(i), t.Text[:1])
	}
	left, right := leftOf(c, site, i), rightOf(c, site, i)
	areQuantities := isQuantity(c, left) && isQuantity(c, right)
	for _, other := range otherOperators(t.Text, c.Division) {
		if !areQuantities && !suitsOtherTypes(c, t, other, left, right) {
			continue
		}
		// Times 1 is a term that is dropped, which is a change of its own and reads better.
		if isTimesOne := c.Tokens.At(i+1).Is("1") && strings.Trim(other, "*/") == ""; !isTimesOne {
			c.replace(Operator, one(i), strings.ReplaceAll(other, "_", " "))
		}
	}
	if left.From == left.To || right.From == right.To {
		return
	}
	whole, a, b := span(left.From, right.To), c.Text(left), c.Text(right)
	switch {
	case t.Is("==") && c.Managed && !isPlainNumber(c, left) && !isPlainNumber(c, right):
		c.replace(Call, whole, fmt.Sprintf("%s.equals(%s)", a, b))
	case t.Is("!=") && c.Managed && !isPlainNumber(c, left) && !isPlainNumber(c, right):
		c.replace(Call, whole, fmt.Sprintf("!%s.equals(%s)", a, b))
	case t.Is("/", "//"):
		c.replace(Wrap, whole, fmt.Sprintf("(%s + %s - 1) %s %[2]s", a, b, t.Text))
	case t.Is("%") && !c.Dynamic:
		c.replace(Constant, modulusWithDividend(c, site, i), fmt.Sprintf("(%s + %s) %% %[2]s", c.Text(modulusWithDividend(c, site, i)), b))
	case t.Is("=") && mayBeNumber(c, left) && areQuantities && site.Kind == outline.WholeStatement:
		for _, name := range []string{"max", "min"} {
			c.replace(Wrap, right, fmt.Sprintf("%s(%s, %s)", c.MathPrefix+name, a, b))
		}
	}
}

// suitsOtherTypes reports whether one operator may stand for another between what is not both numbers.
func suitsOtherTypes(c *collector, operator source.Token, other string, left, right source.Span) bool {
	isCharacter := func(s source.Span) bool { return !c.Dynamic && strings.HasPrefix(c.Text(s), "'") }
	switch precedenceOf(operator) {
	case comparing:
		return !operator.Is("==", "!=") || other == "==" || other == "!="
	case assigning:
		return (other == "=" || other == "+=") && !isTruth(c, left) && !isTruth(c, right) && !isCharacter(right) && !c.Tokens.At(right.From).Is("new") || operator.Is("|=", "&=")
	case adding, multiplying:
		return isCharacter(left) || isCharacter(right) || isTruth(c, left) || isTruth(c, right)
	}
	return true
}

// modulusWithDividend is all of a * b % m, where leftOf gives only b.
func modulusWithDividend(c *collector, site outline.Site, i int) source.Span {
	from := leftOf(c, site, i).From
	for binaryAt(c, site, from-1) == multiplying {
		from = leftOf(c, site, from-1).From
	}
	return span(from, rightOf(c, site, i).To)
}

// isPlainNumber reports whether an expression is surely no object.
func isPlainNumber(c *collector, expression source.Span) bool {
	first := c.Tokens[expression.From]
	v, isVariable := c.variableAt(expression.From)
	v.Dimensions = 0
	return first.Kind == source.Number || first.Text[0] == '\'' || isVariable && (v.IsNumber() || v.Type == "char" || v.Type == "boolean")
}

func dropAndSwapTerms(c *collector, site outline.Site) {
	ts := c.Tokens
	for i := site.From; i < site.To; i++ {
		precedence := binaryAt(c, site, i)
		if precedence <= assigning {
			continue
		}
		left, right := leftOf(c, site, i), rightOf(c, site, i)
		if left.From == left.To || right.From == right.To || precedence == comparing {
			continue
		}
		whole, between := span(left.From, right.To), c.File.Text()[ts[i-1].End:ts[i+1].Start]
		c.replace(DropTerm, whole, c.Text(left), c.Text(right))
		if ts[i].Is("-", "/", "//", "%", "**", "<<", "&&", "and", "||", "or") {
			c.replace(Swap, whole, c.Text(right)+between+c.Text(left))
		}
		// Brackets that were forgotten, as in a + b / 2.
		if binaryAt(c, site, left.From-1) == precedence-1 && precedence != adding {
			if before := leftOf(c, site, left.From-1); before.From < before.To {
				c.replace(Wrap, span(before.From, left.To), "("+c.Text(span(before.From, left.To))+")")
			}
		}
		if binaryAt(c, site, right.To) == precedence-1 && precedence != adding || ts[i].Is("-") && binaryAt(c, site, right.To) == adding {
			if after := rightOf(c, site, right.To); after.From < after.To {
				c.replace(Wrap, span(right.From, after.To), "("+c.Text(span(right.From, after.To))+")")
			}
		}
	}
}
