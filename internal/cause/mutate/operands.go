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
	if holdsNoNumber(c, site) {
		return
	}
	for _, operand := range operandsOf(c, site) {
		if !mayBeNumber(c, operand) || isTruth(c, operand) || c.Dynamic && isText(c, operand) || reads(c, operand) { // the fault is then where the value is used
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

// holdsNoNumber reports whether a site is the first value of a variable of another type, and names just one thing.
func holdsNoNumber(c *collector, site outline.Site) bool {
	isOfOtherType := slices.ContainsFunc(c.Variables, func(v outline.Variable) bool { return v.Value == site.Span && !v.IsNumber() && v.Type != "char" })
	return !c.Dynamic && isOfOtherType && !c.Tokens.Contains(site.Span, "[", "new", ",")
}

// mostVariables bounds the others that are tried in one variable's place. Where there are only a few, each is likely.
const mostVariables, fewVariables = 12, 6

func replaceVariables(c *collector, site outline.Site) {
	ts := c.Tokens
	for i := site.From; i < site.To; i++ {
		v, isVariable := c.variableAt(i)
		isConstant := ts[i].Kind == source.Number
		if !isVariable && len(c.alike[i]) > 0 {
			replaceMember(c, i)
		}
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
		for j, other := range others {
			isPartner := mirrorOf(ts[i].Text, other.Name) != "" || slices.Contains(c.pairs, [2]string{min(v.Name, other.Name), max(v.Name, other.Name)})
			// A name is most often mistaken for a like one, such as x for y or for nx.
			isLikely := isPartner || len(others) <= fewVariables || isVariable && (looksLike(v.Name, other.Name) || ts.Contains(site.Span, other.Name))
			if isLikely || j >= len(others)-mostVariables {
				c.replaceAs(Change{Kind: kind, IsRare: !isLikely}, one(i), other.Name)
				replaceEveryOne(c, Change{Kind: kind, IsRare: !isLikely}, span(i, site.To), other.Name)
			}
		}
		if isVariable && v.IsNumber() && isQuantity(c, one(i)) && !isWrittenTo(c, site, one(i)) {
			c.replace(Substitute, one(i), "0", "1")
			if isCount := ts.At(i-2).Is("range") || ts.At(i-3).Is("new") || ts.At(i-1).Is("<", "*", "%"); isCount && !ts.At(i+1).Is("+", "-") {
				c.replace(Substitute, one(i), c.counts...)
			}
		}
	}
}

// countsOf lists the first few small numbers from 3 on that a file has, and the one after the largest.
func countsOf(ts source.Tokens) (counts []string) {
	largest := int64(0)
	for _, t := range ts {
		if t.Kind != source.Number {
			continue
		}
		if value, _ := valueOf(t); value >= 3 && value <= 10 && len(counts) < 3 && !slices.Contains(counts, t.Text) {
			counts, largest = append(counts, t.Text), max(largest, value)
		}
	}
	if largest == 0 {
		return nil
	}
	return append(counts, fmt.Sprint(largest+1))
}

// looksLike reports whether one name ends with the other, or they are short words that differ in one letter.
func looksLike(a, b string) bool {
	differences := 0
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			differences++
		}
	}
	return strings.HasSuffix(a, b) || strings.HasSuffix(b, a) || len(a) == len(b) && len(a) > 1 && differences == 1
}

// replaceMember tries the other members that are taken from the same variable, and one whose name goes with its own.
func replaceMember(c *collector, token int) {
	ts := c.Tokens
	for _, other := range c.members {
		isMirror := mirrorOf(ts[token].Text, other) != ""
		isOfSameVariable := slices.ContainsFunc(placesOf(c, span(token-2, token), ts.All()), func(place source.Span) bool { return ts.At(place.To).Is(other) })
		if isMirror || isOfSameVariable && ts[token-2].Kind == source.Name && !ts[token-2].Is("System", "sys", "Integer") {
			c.replaceAs(Change{Kind: Variable, IsRare: !isMirror}, one(token), other)
		}
	}
}

// replaceEveryOne changes a span's first token wherever it is in the span, since a slip is often copied.
func replaceEveryOne(c *collector, change Change, s source.Span, text string) {
	change.Line = c.Line(s.From)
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
	if value := assignedValue(c, site); value.From < value.To && !holdsNoNumber(c, site) {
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
	if isTruth(c, value) || !c.Dynamic && (!isQuantity(c, value) || !mayBeNumber(c, value)) || c.Tokens[value.From].Kind == source.Literal || value.To == value.From+1 && c.Tokens[value.From].Kind == source.Number {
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
