package outline

import "github.com/banrye/banrye/internal/code/source"

var modifiers = []string{"static", "final", "const", "constexpr", "private", "public", "protected", "volatile", "register", "inline", "extern", "struct"}

// declared returns the variables of a declaration, with no scope yet.
func declared(o *Outline, part source.Span) (variables []Variable) {
	ts := o.Tokens
	for part.From = afterAnnotations(ts, part.From); part.From < part.To && ts[part.From].Is(modifiers...); {
		part.From++
	}
	typeSpan := span(part.From, part.From)
	if part.From >= part.To || ts[part.From].Kind != source.Name || ts[part.From].Is("delete", "assert", "yield", "typedef", "using", "import", "package") {
		return nil
	}
	if open := ts.Find(part, "["); ts[part.From].Is("auto") && open < part.To && (open == part.From+1 || open == part.From+2 && ts[open-1].Is("&", "&&")) {
		return boundNames(ts, open)
	}
	// A word belongs to the type if another follows, as in "unsigned long n" and "java.util.Scanner in".
	for typeSpan.To++; typeSpan.To+1 < part.To; typeSpan.To++ {
		t, next := ts[typeSpan.To], ts[typeSpan.To+1]
		isQualified := o.Managed && (t.Is(".") || ts[typeSpan.To-1].Is("."))
		if !isQualified && (t.Kind != source.Name || next.Kind != source.Name && !next.Is("*", "&")) {
			break
		}
	}
	at, dimensions := typeSpan.To, 0
	for ; ts.At(at).Is("[") && ts.At(at+1).Is("]"); at += 2 {
		dimensions++
	}
	for _, declarator := range ts.Split(span(at, part.To), ",") {
		v, ok := declaratorOf(ts, declarator)
		if !ok {
			return nil
		}
		v.Type, v.TypeSpan, v.Dimensions = o.Text(typeSpan), typeSpan, v.Dimensions+dimensions
		variables = append(variables, v)
	}
	return variables
}

// boundNames is for auto [x, y] = p. Their types are not known.
func boundNames(ts source.Tokens, open int) (variables []Variable) {
	for _, name := range ts.Split(ts.Inside(open), ",") {
		variables = append(variables, Variable{Name: ts[name.From].Text, At: name.From, Type: "auto", IsReference: true})
	}
	return variables
}

// afterAnnotations passes over such as @SuppressWarnings("resource").
func afterAnnotations(ts source.Tokens, from int) int {
	for ts.At(from).Is("@") && ts.At(from+1).Kind == source.Name {
		from += 2
		if ts.At(from).Is("(") {
			from = ts.After(from)
		}
	}
	return from
}

// declaratorOf reads a name, with what stands around it up to the next comma.
func declaratorOf(ts source.Tokens, part source.Span) (v Variable, ok bool) {
	for ; part.From < part.To && ts[part.From].Is("*", "&", "&&"); part.From++ {
		v.IsReference = true
		if ts[part.From].Is("*") {
			v.Dimensions++
		}
	}
	if part.From >= part.To || ts[part.From].Kind != source.Name {
		return v, false
	}
	v.Name, v.At = ts[part.From].Text, part.From
	rest := part.From + 1
	for ; rest < part.To && ts[rest].Is("["); rest = ts.After(rest) {
		v.Dimensions++
	}
	switch {
	case rest == part.To:
	case ts[rest].Is("=") && rest+1 < part.To:
		v.Value = span(rest+1, part.To)
	case ts[rest].Opens() && ts.After(rest) == part.To:
		v.Value = span(rest, part.To)
	default:
		return v, false
	}
	return v, true
}
