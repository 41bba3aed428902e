package outline

import "github.com/banrye/banrye/internal/code/source"

// braceParser reads the statements that Java, C and C++ share.
type braceParser struct{ *Outline }

// members reads a file, or the body of a class.
func (p braceParser) members(scope source.Span) {
	ts := p.Tokens
	for from := scope.From; from < scope.To; {
		from = afterAnnotations(ts, from)
		if ts.At(from).Is("public", "private", "protected") && ts.At(from+1).Is(":") {
			from += 2
			continue
		}
		end := ts.Find(span(from, scope.To), ";", "{")
		head := span(from, end)
		parameters := ts.Find(head, "(")
		if ts.At(parameters - 1).Is("operator") { // the first pair of brackets is its name
			parameters = ts.Find(span(parameters+1, end), "(")
		}
		isAssigned := ts.Find(head, "=") < parameters && !ts.Contains(head, "operator")
		switch {
		case end == scope.To:
		case ts[end].Is(";") || isAssigned:
			end = ts.Find(span(end, scope.To), ";")
			p.declaration(span(from, end), nil, scope)
		case ts.Contains(span(from, parameters), "enum", "constexpr"):
		case ts.Contains(span(from, parameters), "class", "struct", "namespace", "interface", "record"):
			p.members(ts.Inside(end))
		case parameters < end:
			p.function(head, parameters, end)
		case head.To-head.From <= 1: // an initialiser block
			p.block(ts.Inside(end), nil)
		}
		from = ts.After(end)
	}
}

func (p braceParser) function(head source.Span, parameters, body int) {
	ts := p.Tokens
	whole := span(parameters-1, ts.After(body))
	p.Functions = append(p.Functions, Function{Name: parameters - 1, Result: span(head.From, parameters-1), Span: whole})
	p.parameters(parameters, whole)
	p.block(ts.Inside(body), nil)
}

func (p braceParser) parameters(open int, scope source.Span) {
	for _, parameter := range p.Tokens.Split(p.Tokens.Inside(open), ",") {
		for _, v := range declared(p.Outline, parameter) {
			v.Scope, v.IsParameter = scope, true
			p.Variables = append(p.Variables, v)
		}
	}
}

func (p braceParser) block(inside source.Span, parent *Statement) {
	for from := inside.From; from < inside.To; {
		from = p.statement(span(from, inside.To), parent)
	}
}

// statement reads the first statement of a span, and returns what follows it.
func (p braceParser) statement(rest source.Span, parent *Statement) (next int) {
	ts, from := p.Tokens, rest.From
	first, second := ts.At(from), ts.At(from+1)
	switch {
	case from >= rest.To || first.Is(";"):
		return min(from+1, rest.To)
	case first.Is("case", "default"), first.Kind == source.Name && second.Is(":"):
		return min(ts.Find(rest, ":", "->")+1, rest.To)
	case first.Is("{"):
		return p.compound(Other, rest, from, parent).To
	case first.Is("if") && second.Is("("):
		s := p.compound(Branch, rest, ts.After(from+1), parent)
		p.condition(s.Header, s)
		if s.To < rest.To && ts[s.To].Is("else") {
			return p.compound(Branch, span(s.To, rest.To), s.To+1, parent).To
		}
		return s.To
	case first.Is("while") && second.Is("("):
		s := p.compound(Loop, rest, ts.After(from+1), parent)
		p.condition(s.Header, s)
		return s.To
	case first.Is("do"):
		s := p.compound(Loop, rest, from+1, parent)
		if ts.At(s.To).Is("while") && ts.At(s.To+1).Is("(") {
			s.Header, s.To = ts.Inside(s.To+1), min(ts.After(s.To+1)+1, rest.To)
			p.condition(s.Header, s)
		}
		return s.To
	case first.Is("for") && second.Is("("):
		return p.forLoop(rest, parent)
	case first.Is("switch", "try", "catch", "finally", "synchronized") && second.Opens():
		return p.compound(Other, rest, ts.Find(rest, "{"), parent).To
	case p.beginsLoopMacro(from):
		s := p.compound(Loop, rest, ts.After(from+1), parent)
		arguments := ts.Split(s.Header, ",")
		p.Variables = append(p.Variables, Variable{Name: ts[s.Header.From].Text, At: s.Header.From, Type: "auto", Scope: s.Span})
		for _, argument := range arguments[1:] {
			p.addSite(Site{Span: argument, Kind: Value, Statement: s})
		}
		return s.To
	case first.Is("class", "struct", "enum") && ts.Find(rest, "{") < ts.Find(rest, ";", "="):
		return ts.After(ts.Find(rest, "{"))
	}
	return p.simple(rest, parent)
}

// beginsLoopMacro recognises rep(i, n), which is followed by a statement where a call is not.
func (p braceParser) beginsLoopMacro(from int) bool {
	ts := p.Tokens
	if !p.Native || ts[from].Kind != source.Name || !ts.At(from+1).Is("(") || !ts.At(from+3).Is(",") {
		return false
	}
	after := ts.At(ts.After(from + 1))
	return after.Is("{") || after.Kind == source.Name || after.Kind == source.Keyword
}

// compound reads a statement whose body begins at a token.
func (p braceParser) compound(kind StatementKind, rest source.Span, body int, parent *Statement) *Statement {
	ts := p.Tokens
	s := p.addStatement(kind, rest.From, parent)
	if body > rest.From+1 && ts[rest.From+1].Is("(") {
		s.Header = ts.Inside(rest.From + 1)
	}
	if body < rest.To && ts[body].Is("{") {
		p.block(ts.Inside(body), s)
		s.To = ts.After(body)
		return s
	}
	s.To = p.statement(span(body, rest.To), s)
	for _, inner := range s.Body {
		inner.Alone = true
	}
	return s
}

func (p braceParser) condition(part source.Span, s *Statement) {
	// Java's rules on what can be reached depend on a plain true.
	if p.Text(part) != "true" && !p.Tokens.Contains(part, ";", "instanceof") {
		p.addSite(Site{Span: part, Kind: Condition, Statement: s})
	}
}

func (p braceParser) forLoop(rest source.Span, parent *Statement) (next int) {
	ts := p.Tokens
	outer := len(p.Variables)
	s := p.compound(Loop, rest, ts.After(rest.From+1), parent)
	inner := append([]Variable(nil), p.Variables[outer:]...)
	p.Variables = p.Variables[:outer] // the header's come first, since the body's may hide them

	if parts := ts.Split(s.Header, ";"); len(parts) == 3 {
		steps := ts.Split(parts[2], ",")
		if !p.declaration(parts[0], s, s.Span) {
			steps = append(steps, ts.Split(parts[0], ",")...)
		}
		p.condition(parts[1], s)
		for _, step := range steps {
			p.addSite(Site{Span: step, Kind: Step, Statement: s})
		}
	} else {
		p.declaration(span(s.Header.From, ts.Find(s.Header, ":")), s, s.Span)
	}
	p.Variables = append(p.Variables, inner...)
	return s.To
}

func (p braceParser) simple(rest source.Span, parent *Statement) (next int) {
	ts := p.Tokens
	end := ts.Find(rest, ";")
	s := p.addStatement(Simple, rest.From, parent)
	s.To = min(end+1, rest.To)
	switch part := span(rest.From, end); {
	case end == rest.To, ts[rest.From].Is("using", "typedef", "goto"), ts[rest.From].Is("super", "this") && ts[rest.From+1].Is("("):
		s.Kind = Other
	case p.declaration(part, s, rest):
		s.Kind = Declaration
	case p.lambdas(part):
		s.Kind = Other
	default:
		p.addSite(Site{Span: s.Span, Statement: s})
	}
	return s.To
}

// declaration notes the variables that a span declares, and reports whether there are any.
// s is nil outside a function.
func (p braceParser) declaration(part source.Span, s *Statement, scope source.Span) bool {
	ts := p.Tokens
	variables := declared(p.Outline, part)
	// A value that the compiler must know cannot be chosen while the program runs.
	isFixed := p.Native && (s == nil || ts.Contains(part, "static", "constexpr", "const"))
	for _, v := range variables {
		v.Statement, v.Scope = s, span(max(v.At+1, v.Value.To), scope.To)
		if s == nil && p.Managed {
			v.Scope = scope
		}
		p.Variables = append(p.Variables, v)
		site := Site{Span: v.Value, Kind: Value, Statement: s}
		switch {
		case v.Value == source.Span{} || p.lambdas(v.Value) || isFixed || v.IsReference || ts[v.Value.From].Is("{"):
		case ts[v.Value.From].Is("(") && !ts[v.Value.From-1].Is("="): // a constructor's arguments
			for _, argument := range ts.Split(ts.Inside(v.Value.From), ",") {
				p.addSite(Site{Span: argument, Kind: Value, Statement: s})
			}
		case v.IsNumber() && !ts[v.TypeSpan.To-1].Is("auto", "var"):
			site.Type = v.Type
			p.addSite(site)
		case v.Dimensions == 0 || p.Managed:
			p.addSite(site)
		}
	}
	return len(variables) > 0
}

// lambdas reads the blocks of code inside an expression, and reports whether there are any.
func (p braceParser) lambdas(part source.Span) (found bool) {
	ts := p.Tokens
	for i := part.From; i < part.To; i++ {
		if !ts[i].Is("{") || !ts.Contains(ts.Inside(i), ";") {
			continue
		}
		found = true
		if p.Managed && ts[i-1].Is(")") { // a class with no name
			p.members(ts.Inside(i))
		} else {
			if end := max(part.From, i-3); ts[i-1].Is(")") {
				p.parameters(ts[i-1].Partner, ts.Inside(i))
			} else if ts[end].Is(")") && ts[end+1].Is("->") {
				p.parameters(ts[end].Partner, ts.Inside(i))
			}
			p.block(ts.Inside(i), nil)
		}
		i = ts[i].Partner
	}
	return found
}
