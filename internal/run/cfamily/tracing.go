package cfamily

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

var tracing = &program.Tracing{At: "::banrye::at(%d, %t)", Watch: watch, SeesAssignments: true, Call: aroundCall, Further: showGlobalsAndFields}

func watch(o *outline.Outline, v outline.Variable, scope source.Span) string {
	if v.Statement == nil || v.IsReference || v.Dimensions == 0 || v.Dimensions > 2 || !hasNamedSize(o, v) {
		return fmt.Sprintf(`::banrye::watch("%s", %[1]s, %d, %d)`, v.Name, scope.From, scope.To)
	}
	block := `::banrye::watch_block("%[1]s", &%[1]s[0], sizeof %[1]s / sizeof %[1]s[0], 0, %d, %d)`
	if v.Dimensions == 2 {
		block = `::banrye::watch_block("%[1]s", &%[1]s[0][0], sizeof %[1]s[0] ? sizeof %[1]s / sizeof %[1]s[0] : 0, sizeof %[1]s[0] / sizeof %[1]s[0][0], %d, %d)`
	}
	return fmt.Sprintf(block, v.Name, scope.From, scope.To)
}

// hasNamedSize reports whether an array's size may be known only as the program runs.
func hasNamedSize(o *outline.Outline, v outline.Variable) bool {
	end := v.At + 1
	for o.Tokens[end].Is("[") {
		end = o.Tokens.After(end)
	}
	return slices.ContainsFunc(o.Tokens[v.At+1:end], func(t source.Token) bool { return t.Kind == source.Name })
}

func aroundCall(o *outline.Outline, f *outline.Function, body source.Span, place int) (start int, before, after string) {
	before = fmt.Sprintf(" ::banrye::Call banrye_call%d(%[1]d);", place)
	isMember := f != nil && !o.Tokens.Contains(f.Result, "static", "friend") && slices.ContainsFunc(structBodies(o.Tokens), func(s source.Span) bool { return s.Has(place) })
	if isMember {
		before += fmt.Sprintf(` ::banrye::watch("this", *this, %d, %d);`, f.From, f.To)
	}
	return body.From - 1, before, ""
}

// structBodies returns what is between the braces of each struct and class.
func structBodies(ts source.Tokens) (bodies []source.Span) {
	for i, t := range ts {
		if !t.Is("struct", "class") || ts.At(i-1).Is("enum", "<", ",") {
			continue
		}
		if open := ts.Find(source.Span{From: i, To: len(ts)}, "{", ";", "(", ")", "="); ts.At(open).Is("{") {
			bodies = append(bodies, ts.Inside(open))
		}
	}
	return bodies
}

// showGlobalsAndFields gives each struct a member that shows its fields, since C++ cannot list them. It
// watches each global, and at the end of the file it starts the tracer.
func showGlobalsAndFields(o *outline.Outline) (edits []source.Edit) {
	insert := func(offset int, code string) {
		edits = append(edits, source.Edit{Start: offset, End: offset, Text: code})
	}
	for _, body := range structBodies(o.Tokens) {
		var fields strings.Builder
		for _, name := range namesDeclaredIn(o, body) {
			fmt.Fprintf(&fields, `banrye_show("%s", %[1]s); `, o.Tokens[name].Text)
		}
		insert(o.Tokens[body.To].Start, "public: void banrye_fields(const ::banrye::Fields &banrye_show) const { "+fields.String()+"} ")
	}
	for _, name := range namesDeclaredIn(o, o.Tokens.All()) {
		end := o.Tokens.Find(source.Span{From: name, To: len(o.Tokens)}, ";")
		insert(o.Tokens[end].End, fmt.Sprintf(` static bool banrye_global%d = ::banrye::watch("%s", ::%[2]s, 0, %d);`, name, o.Tokens[name].Text, math.MaxInt32))
	}
	insert(len(o.File.Text()), "\n\nstatic bool banrye_started = ::banrye::start();\n")
	return edits
}

// namesDeclaredIn returns the tokens that name the variables of a file or of a struct, without those of anything inside it.
func namesDeclaredIn(o *outline.Outline, body source.Span) (names []int) {
	ts := o.Tokens
	isDeclared := map[int]bool{}
	for _, v := range o.Variables {
		isFunction := ts.At(v.At+1).Is("(") && (v.Type == "void" || slices.ContainsFunc(o.Functions, func(f outline.Function) bool { return ts[f.Name].Is(v.Name) }))
		modifiers := source.Span{From: max(0, v.TypeSpan.From-2), To: v.TypeSpan.From}
		mayLackDefinition := ts.Contains(modifiers, "extern") || body != ts.All() && ts.Contains(modifiers, "static")
		isDeclared[v.At] = v.Statement == nil && !v.IsParameter && !isFunction && !mayLackDefinition
	}
	for _, inner := range structBodies(ts) { // as in struct Fish { ... } fish[17], shark;
		after := source.Span{From: inner.To + 1, To: ts.Find(source.Span{From: inner.To + 1, To: len(ts)}, ";")}
		for _, declarator := range ts.Split(after, ",") {
			isDeclared[declarator.From] = ts.At(declarator.From).Kind == source.Name && !isTypedef(ts, inner)
		}
	}
	for i := body.From; i < body.To; i = ts.After(i) {
		if isDeclared[i] {
			names = append(names, i)
		}
	}
	return names
}

func isTypedef(ts source.Tokens, structBody source.Span) bool {
	return ts.At(structBody.From-3).Is("typedef") || ts.At(structBody.From-4).Is("typedef")
}
