package record

import (
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

var assignments = []string{"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=", "//=", "**=", ":="}

// changesNothing are functions that are called in the innermost loops.
var changesNothing = []string{"range", "len", "abs", "min", "max", "size", "length", "empty", "isEmpty", "get", "charAt", "peek", "front", "top"}

// mayChangeLists reports whether some code may do more than set plain variables. Only after such code does a tracer
// go through the lists and ask what was printed, which is most of its work.
func mayChangeLists(o *outline.Outline, code source.Span) bool {
	ts := o.Tokens
	for i := code.From; i < code.To; i++ {
		switch t := ts[i]; {
		case t.Is("del"), o.Native && t.Is("<<", ">>"):
			return true
		case t.Kind == source.Name && ts.At(i+1).Is("(") && !t.Is(changesNothing...):
			return true
		case t.Is("++", "--") && isPlainTarget(o, i+1) && !ts.At(i+2).Is("[", ".", "->"):
		case t.Is("++", "--"), t.Is(assignments...):
			if !isPlainTarget(o, i-1) || o.Dynamic && (!t.Is("=") || ts.Contains(source.Span{From: code.From, To: i}, "[", ".")) {
				return true
			}
		}
	}
	return false
}

// isPlainTarget reports whether assigning to a token changes only the variable that it names.
func isPlainTarget(o *outline.Outline, token int) bool {
	v, isVariable := o.VariableAt(token)
	return isVariable && (!o.Native || v.IsNumber() && !v.IsReference && v.Type != "auto")
}

// setIn returns the locals and parameters to which some code gives values.
func setIn(o *outline.Outline, code source.Span, alsoByAssignment bool) (variables []outline.Variable) {
	ts := o.Tokens
	for i := code.From; i < code.To; i++ {
		if ts[i].Is("{") { // a lambda's variables are its own
			i = ts[i].Partner
		}
		v, isVariable := o.VariableAt(i)
		if !isVariable || v.Statement == nil && !v.IsParameter || v.IsAmong(variables) {
			continue
		}
		isDeclared := v.At == i && (!alsoByAssignment || v.Value != source.Span{} || ts.At(i+1).Is(":"))
		isAssigned := ts.At(i+1).Is(assignments...) || ts.At(i+1).Is("++", "--") || ts.At(i-1).Is("++", "--")
		if isDeclared && !v.IsParameter || alsoByAssignment && isAssigned {
			variables = append(variables, v)
		}
	}
	return variables
}

// parametersOf returns those of the function or the lambda that has a body.
func parametersOf(o *outline.Outline, body source.Span) []outline.Variable {
	return slices.DeleteFunc(slices.Clone(o.Variables), func(v outline.Variable) bool {
		isOfLambda, isOfFunction := v.Scope == body, v.Scope.To == body.To+1
		return !v.IsParameter || !isOfLambda && !isOfFunction
	})
}
