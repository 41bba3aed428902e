package mutate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

func isNarrow(v outline.Variable) bool {
	return v.Type == "int" || strings.Contains(v.Type, "vector<int>")
}

// assignment is a value that is given to a variable, or to an item of it.
type assignment struct {
	target outline.Variable
	value  source.Span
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
			if target, found := c.variableAt(leftOf(c, site, i).From); found {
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
	if c.Widen == nil {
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
			all := slices.DeleteFunc(slices.Clone(narrow), func(v outline.Variable) bool { return c.Managed && likelihood(v) == 0 })
			addWidening(c, reachedFrom(c, all, assignments), assignments)
		}
	}
}

// reachedFrom adds the narrow variables to which the values of some others are given.
func reachedFrom(c *collector, wide []outline.Variable, assignments []assignment) []outline.Variable {
	for i := 0; i < len(wide); i++ {
		for _, a := range assignments {
			if !a.target.IsAmong(wide) && isNarrow(a.target) && !a.target.IsParameter && c.HoldsValueOf(a.value, wide[i:i+1]) {
				wide = append(wide, a.target)
			}
		}
	}
	return wide
}

func addWidening(c *collector, wide []outline.Variable, assignments []assignment) {
	if len(wide) == 0 {
		return
	}
	subject := wide[0]
	var values []source.Span
	for _, a := range assignments {
		if a.target.IsAmong(wide) && !a.grows {
			values = append(values, a.value)
		}
	}
	edits, wide := c.Widen(c.Outline, wide, values)
	for _, f := range c.Functions {
		returnsWide := slices.ContainsFunc(c.Statements, func(s *outline.Statement) bool {
			return f.Has(s.From) && c.Tokens[s.From].Is("return") && c.HoldsValueOf(s.Span, wide)
		})
		if returnsWide && c.Tokens.At(f.Result.To-1).Is("int") && !c.Tokens[f.Name].Is("main") {
			edits = append(edits, c.Replace(one(f.Result.To-1), c.WideType))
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
