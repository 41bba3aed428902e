package outline

var modifiers = []string{"static", "final", "const", "constexpr", "private", "public", "protected", "volatile", "register", "inline", "extern", "struct"}

// declared returns the variables of a Java, C or C++ declaration, with no scope yet.
func declared(o *Outline, span Span) (variables []Variable) {
	ts := o.Tokens
	for span.From = afterAnnotations(ts, span.From); span.From < span.To && ts[span.From].Is(modifiers...); {
		span.From++
	}
	typeSpan := Span{span.From, span.From}
	if span.From >= span.To || ts[span.From].Kind != Name || ts[span.From].Is("delete", "assert", "yield", "typedef", "using", "import", "package") {
		return nil
	}
	if open := ts.Find(span, "["); ts[span.From].Is("auto") && open < span.To && (open == span.From+1 || open == span.From+2 && ts[open-1].Is("&", "&&")) {
		return boundNames(ts, open)
	}
	// A word belongs to the type if another follows, as in "unsigned long n" and "java.util.Scanner in".
	for typeSpan.To++; typeSpan.To+1 < span.To; typeSpan.To++ {
		t, next := ts[typeSpan.To], ts[typeSpan.To+1]
		isQualified := o.Dialect == Java && (t.Is(".") || ts[typeSpan.To-1].Is("."))
		if !isQualified && (t.Kind != Name || next.Kind != Name && !next.Is("*", "&")) {
			break
		}
	}
	at, dimensions := typeSpan.To, 0
	for ; ts.At(at).Is("[") && ts.At(at+1).Is("]"); at += 2 {
		dimensions++
	}
	for _, declarator := range ts.Split(Span{at, span.To}, ",") {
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
func boundNames(ts Tokens, open int) (variables []Variable) {
	for _, name := range ts.Split(ts.Inside(open), ",") {
		variables = append(variables, Variable{Name: ts[name.From].Text, At: name.From, Type: "auto", IsReference: true})
	}
	return variables
}

// afterAnnotations passes over such as @SuppressWarnings("resource").
func afterAnnotations(ts Tokens, from int) int {
	for ts.At(from).Is("@") && ts.At(from+1).Kind == Name {
		from += 2
		if ts.At(from).Is("(") {
			from = ts.After(from)
		}
	}
	return from
}

// declaratorOf reads a name, with what stands around it up to the next comma.
func declaratorOf(ts Tokens, span Span) (v Variable, ok bool) {
	for ; span.From < span.To && ts[span.From].Is("*", "&", "&&"); span.From++ {
		v.IsReference = true
		if ts[span.From].Is("*") {
			v.Dimensions++
		}
	}
	if span.From >= span.To || ts[span.From].Kind != Name {
		return v, false
	}
	v.Name, v.At = ts[span.From].Text, span.From
	rest := span.From + 1
	for ; rest < span.To && ts[rest].Is("["); rest = ts.After(rest) {
		v.Dimensions++
	}
	switch {
	case rest == span.To:
	case ts[rest].Is("=") && rest+1 < span.To:
		v.Value = Span{rest + 1, span.To}
	case ts[rest].Opens() && ts.After(rest) == span.To:
		v.Value = Span{rest, span.To}
	default:
		return v, false
	}
	return v, true
}
