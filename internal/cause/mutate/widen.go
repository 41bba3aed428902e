package mutate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

func wideType(c *collector) string {
	if c.Dialect == outline.Java {
		return "long"
	}
	return "long long"
}

func isNarrow(v outline.Variable) bool {
	return v.Type == "int" || strings.Contains(v.Type, "vector<int>")
}

// assignment is a value that is given to a variable, or to an item of it.
type assignment struct {
	target outline.Variable
	value  outline.Span
	grows  bool // it adds to what the variable held, or multiplies that
}

func assignmentsOf(c *collector) (all []assignment) {
	ts := c.Tokens
	for _, v := range c.Variables {
		if v.Value.From < v.Value.To {
			all = append(all, assignment{target: v, value: v.Value})
		}
	}
	for _, site := range c.Sites {
		for i := site.From; i < site.To; i++ {
			if binaryAt(c, site, i) != assigning {
				continue
			}
			if target, found := c.VariableAt(leftOf(c, site, i).From); found {
				value := rightOf(c, site, i)
				all = append(all, assignment{target, value, ts[i].Is("+=", "-=", "*=") || ts.Contains(value, target.Name)})
			}
		}
	}
	return all
}

// mostWidened bounds the variables that are looked at.
const mostWidened = 60

// widenVariables widens each variable that may grow large, with all that its value flows into.
func widenVariables(c *collector) {
	if c.Dialect == outline.Python {
		return
	}
	assignments := assignmentsOf(c)
	likelihood := func(v outline.Variable) (score int) {
		for _, a := range assignments {
			if a.target.At != v.At {
				continue
			}
			if a.grows {
				score = max(score, 2)
			} else if c.Tokens.Contains(a.value, "*", "+", "<<", "pow") && !c.Tokens.Contains(a.value, "new") {
				score = max(score, 1)
			}
			if c.Line(a.value.From) == c.clues.Line {
				return 3
			}
		}
		return score
	}
	narrow := slices.DeleteFunc(slices.Clone(c.Variables), func(v outline.Variable) bool {
		return !isNarrow(v) || v.IsParameter || v.Statement != nil && v.Statement.Kind == outline.Loop
	})
	// Of two that are as likely, the one that takes fewer others with it says more if it helps.
	reach := func(v outline.Variable) int { return len(reachedFrom(c, []outline.Variable{v}, assignments)) }
	narrow = narrow[:min(mostWidened, len(narrow))]
	slices.SortStableFunc(narrow, func(a, b outline.Variable) int { return cmp.Or(likelihood(b)-likelihood(a), reach(a)-reach(b)) })
	for i, v := range narrow {
		addWidening(c, reachedFrom(c, []outline.Variable{v}, assignments), assignments)
		if i == 1 { // several may overflow, and each try takes a build
			all := slices.DeleteFunc(slices.Clone(narrow), func(v outline.Variable) bool { return c.Dialect == outline.Java && likelihood(v) == 0 })
			addWidening(c, reachedFrom(c, all, assignments), assignments)
		}
	}
}

// reachedFrom adds the narrow variables to which the values of some others are given.
func reachedFrom(c *collector, wide []outline.Variable, assignments []assignment) []outline.Variable {
	for i := 0; i < len(wide); i++ {
		for _, a := range assignments {
			isNew := !slices.ContainsFunc(wide, func(v outline.Variable) bool { return v.At == a.target.At })
			if isNew && isNarrow(a.target) && !a.target.IsParameter && holdsValueOf(c, a.value, wide[i:i+1]) {
				wide = append(wide, a.target)
			}
		}
	}
	return wide
}

// holdsValueOf reports whether an expression names one of some variables, other than in an index.
func holdsValueOf(c *collector, expression outline.Span, variables []outline.Variable) bool {
	for i := expression.From; i < expression.To; i++ {
		if c.Tokens[i].Is("[") {
			i = c.Tokens[i].Partner
		} else if v, found := c.VariableAt(i); found && slices.ContainsFunc(variables, func(wide outline.Variable) bool { return wide.At == v.At }) {
			return true
		}
	}
	return false
}

func addWidening(c *collector, wide []outline.Variable, assignments []assignment) {
	if len(wide) == 0 {
		return
	}
	subject := wide[0]
	var edits []source.Edit
	if c.Dialect == outline.Java {
		edits = widenedJava(c, wide, assignments)
	} else {
		edits, wide = widenedDeclarations(c, wide)
		edits = append(edits, widenedFormats(c, wide)...)
	}
	for _, f := range c.Functions {
		returnsWide := slices.ContainsFunc(c.Statements, func(s *outline.Statement) bool {
			return f.Has(s.From) && c.Tokens[s.From].Is("return") && holdsValueOf(c, s.Span, wide)
		})
		if returnsWide && c.Tokens.At(f.Result.To-1).Is("int") && !c.Tokens[f.Name].Is("main") {
			edits = append(edits, c.edit(one(f.Result.To-1), wideType(c)))
		}
	}
	slices.SortFunc(edits, func(a, b source.Edit) int { return a.Start - b.Start })
	change := Change{Kind: Widen, Edits: slices.Compact(edits), Line: c.Line(subject.At)}
	for _, v := range wide {
		if !slices.Contains(change.Subjects, v.Name) {
			change.Subjects = append(change.Subjects, v.Name)
		}
	}
	c.addChange(change)
}

func declaredWith(c *collector, v outline.Variable) []outline.Variable {
	return slices.DeleteFunc(slices.Clone(c.Variables), func(other outline.Variable) bool { return other.TypeSpan != v.TypeSpan })
}

// widenedDeclarations is for C and C++, where the others of a declaration can be wide too.
func widenedDeclarations(c *collector, wide []outline.Variable) (edits []source.Edit, all []outline.Variable) {
	for _, v := range wide {
		edits, all = append(edits, c.edit(v.TypeSpan, strings.ReplaceAll(v.Type, "int", "long long"))), append(all, declaredWith(c, v)...)
		for i := v.Value.From; i < v.Value.To; i++ {
			if t := c.Tokens[i]; strings.Contains(t.Text, "<int>") {
				edits = append(edits, c.edit(one(i), strings.ReplaceAll(t.Text, "<int>", "<long long>")))
			}
		}
	}
	return edits, all
}

// widenedFormats changes the %d of each wide value that is read or printed.
func widenedFormats(c *collector, wide []outline.Variable) (edits []source.Edit) {
	ts, conversion := c.Tokens, regexp.MustCompile(`%[-+ #\d.]*[a-zA-Z\[]`)
	for i, t := range ts {
		if !t.Is("scanf", "printf") || !ts.At(i+1).Is("(") || ts.At(i+2).Kind != outline.Literal {
			continue
		}
		format, arguments := ts[i+2], ts.Split(ts.Inside(i+1), ",")[1:]
		for n, at := range conversion.FindAllStringIndex(format.Text, len(arguments)) {
			if letter := format.Start + at[1] - 1; format.Text[at[1]-1] == 'd' && holdsValueOf(c, arguments[n], wide) {
				edits = append(edits, source.Edit{Start: letter, End: letter + 1, Text: "lld"})
			}
		}
	}
	return edits
}

// widenedJava splits a declaration, since a long cannot be an index or an array's length.
func widenedJava(c *collector, wide []outline.Variable, assignments []assignment) (edits []source.Edit) {
	ts := c.Tokens
	typeOf := func(v outline.Variable) string {
		if slices.ContainsFunc(wide, func(w outline.Variable) bool { return w.At == v.At }) {
			return "long"
		}
		return "int"
	}
	for _, v := range wide {
		together := declaredWith(c, v)
		if typeOf(together[0]) == "long" {
			edits = append(edits, c.edit(v.TypeSpan, "long"))
		}
		modifiers := ""
		if ts.At(v.TypeSpan.From - 1).Is("static") {
			modifiers = "static "
		}
		for i := 1; i < len(together); i++ {
			if now := typeOf(together[i]); now != typeOf(together[i-1]) {
				edits = append(edits, c.edit(one(together[i].At-1), "; "+modifiers+now+c.Text(span(v.TypeSpan.To, together[0].At))))
			}
		}
	}
	for _, a := range assignments {
		for i := a.value.From; i < a.value.To && typeOf(a.target) == "long" && !a.grows; i++ {
			switch {
			case ts[i].Is("nextInt"):
				edits = append(edits, c.edit(one(i), "nextLong"))
			case ts[i].Is("parseInt") && ts[i-2].Is("Integer"):
				edits = append(edits, c.edit(span(i-2, i+1), "Long.parseLong"))
			case ts[i].Is("MAX_VALUE", "MIN_VALUE") && ts[i-2].Is("Integer"):
				edits = append(edits, c.edit(one(i-2), "Long"))
			case ts[i].Is("int") && ts[i-1].Is("new", "("):
				edits = append(edits, c.edit(one(i), "long"))
			}
		}
	}
	return edits
}
