package mutate

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
)

// conditionsOf returns a site if it is a condition, and the conditions of the conditional expressions in it.
func conditionsOf(c *collector, site outline.Site) (conditions []source.Span) {
	ts := c.Tokens
	if site.Kind == outline.Condition {
		conditions = append(conditions, site.Span)
	}
	for i := site.From + 1; i < site.To; i++ {
		if ts[i].Is("if") {
			if end := ts.Find(span(i, site.To), "else", ")", "]"); end < site.To && ts[end].Is("else") {
				conditions = append(conditions, span(i+1, end))
			}
		} else if ts[i].Is("?") {
			conditions = append(conditions, span(startOfOperand(c, site, i, assigning), i))
		}
	}
	return slices.DeleteFunc(conditions, func(s source.Span) bool { return s.From >= s.To })
}

func changeConditions(c *collector, site outline.Site) {
	for _, condition := range conditionsOf(c, site) {
		c.replace(Wrap, condition, c.Not+grouped(c, condition))
		addClauses(c, Change{Kind: Clause, IsRare: site.Kind == outline.Condition && !isTest(c, site)}, condition)
		repeatLastComparison(c, site, condition)
		compareBareOperands(c, site, condition)
	}
}

// mostInClauses bounds the variables that an added clause is tried with.
const mostInClauses = 5

// addClauses adds a forgotten special case to a condition, or takes one out.
func addClauses(c *collector, change Change, condition source.Span) {
	names := numbersNear(c, condition)
	whole := c.Text(condition)
	orThis, andThis := whole+c.Or, whole+c.And
	if c.Tokens.Find(condition, "or", "||") < condition.To {
		andThis = "(" + whole + ")" + c.And
	}
	for i, name := range names {
		for _, value := range specialValues(c) {
			c.replaceAs(change, condition, orThis+name+" == "+value, andThis+name+" != "+value)
		}
		c.replaceAs(change, condition, andThis+name+" == 0", orThis+name+" < 0")
		for _, other := range names[:i] {
			c.replaceAs(change, condition, andThis+name+" < "+other, andThis+name+" > "+other, orThis+name+" == "+other)
		}
	}
}

// numbersNear names the numbers that are in a span, the first to be declared, which are as a rule
// the input's, and the latest.
func numbersNear(c *collector, s source.Span) (names []string) {
	visible := slices.DeleteFunc(c.Visible(s.From), func(v outline.Variable) bool { return !v.IsNumber() || c.Dynamic && !isQuantity(c, one(v.At)) })
	within := slices.DeleteFunc(slices.Clone(visible), func(v outline.Variable) bool { return !c.Tokens.Contains(s, v.Name) })
	latest := slices.Clone(visible)
	slices.Reverse(latest)
	for _, v := range slices.Concat(within[:min(2, len(within))], visible[:min(2, len(visible))], latest) {
		if len(names) < mostInClauses && !slices.Contains(names, v.Name) {
			names = append(names, v.Name)
		}
	}
	return names
}

// specialValues are 0, 1 and the counterexample's first other small number.
func specialValues(c *collector) []string {
	values := []string{"0", "1"}
	for token := range problem.Values(c.clues.Input[:min(len(c.clues.Input), 100)]) {
		if n, err := strconv.Atoi(string(token)); err == nil && n > 1 && n < largeConstant {
			return append(values, string(token))
		}
	}
	return values
}

// repeatLastComparison makes x == 'a' || x == 'e' go on with a value of the counterexample.
func repeatLastComparison(c *collector, site outline.Site, condition source.Span) {
	ts, operator := c.Tokens, condition.To-2
	if operator <= condition.From || !ts[operator].Is("==", "!=") {
		return
	}
	var values []string
	switch last := ts[operator+1]; {
	case last.Kind == source.Number:
		values = specialValues(c)
	case last.Kind == source.Literal && len(last.Text) == 3:
		for _, char := range c.clues.Input[:min(len(c.clues.Input), 20)] {
			if char > ' ' && char <= '~' && !bytes.ContainsRune([]byte(`"'\`), rune(char)) {
				values = append(values, fmt.Sprintf("%c%c%[1]c", last.Text[0], char), fmt.Sprintf("%c%c%[1]c", last.Text[0], bytes.ToLower([]byte{char})[0]))
			}
		}
	}
	joint := map[string]string{"==": c.Or, "!=": c.And}[ts[operator].Text]
	upToValue := c.File.Text()[ts[leftOf(c, site, operator).From].Start:ts[operator+1].Start]
	for _, value := range values {
		c.replace(Repeat, condition, c.Text(condition)+joint+upToValue+value)
	}
}

// compareBareOperands is for x == 1 or 2, and for a number that is taken as a truth.
func compareBareOperands(c *collector, site outline.Site, condition source.Span) {
	if c.Managed {
		return
	}
	ts, compared := c.Tokens, ""
	for _, part := range termsOf(c, condition) {
		switch operator := ts.Find(part, "==", "!=", "<", "<=", ">", ">=", "in", "is", "not", "!"); {
		case operator < part.To && operator > part.From:
			compared = c.Text(span(leftOf(c, site, operator).From, operator+1))
		case operator == part.To && ts[part.From].Kind != source.Name && compared != "":
			c.replace(Boundary, part, compared+" "+c.Text(part))
		case operator == part.To && isQuantity(c, part):
			c.replace(Wrap, part, c.Text(part)+" == 1", c.Text(part)+" > 0")
		}
	}
}

// addSpecialCases answers a smallest input directly, in a print's place.
func addSpecialCases(c *collector, site outline.Site) {
	answer := string(bytes.TrimSpace(c.clues.Expected))
	if !isPrint(c, site) || len(answer) > 12 || bytes.ContainsAny([]byte(answer), "\"'\\%\n") || c.Indented && site.Statement.Alone {
		return
	}
	form := c.SpecialCase
	if c.Tokens[site.From].Is("printf") {
		form = `if (%s == %s) puts("%s"); else %s`
	}
	if site.Statement.Alone && !c.Indented {
		form = "{ " + form + " }"
	}
	for _, name := range numbersNear(c, site.Span) {
		for _, value := range []string{"0", "1"} {
			c.replace(SpecialCase, site.Span, fmt.Sprintf(form, name, value, answer, c.Text(site.Span)))
		}
	}
}
