package outline

import (
	"slices"
	"strings"
)

func outlinePython(o *Outline) {
	var open []*Statement // the statements whose bodies may go on
	for _, line := range logicalLines(o) {
		for len(open) > 0 && len(Indent(o, open[len(open)-1].From)) >= len(Indent(o, line.From)) {
			open = open[:len(open)-1]
		}
		var parent *Statement
		if len(open) > 0 {
			parent = open[len(open)-1]
		}
		if header := pythonLine(o, line, parent); header != nil {
			open = append(open, header)
		}
		for _, s := range open {
			s.To = line.To
		}
	}
	for _, s := range o.Statements {
		if o.Tokens[s.From].Is("def") {
			o.Functions = append(o.Functions, Function{Name: s.From + 1, Span: Span{s.From + 1, s.To}})
		}
	}
	for _, s := range o.Statements {
		notePythonVariables(o, s)
	}
	widenGlobalScopes(o)
}

// Indent is the white space with which a token's line begins.
func Indent(o *Outline, token int) string {
	before := o.File.Text()[:o.Tokens[token].Start]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func logicalLines(o *Outline) (lines []Span) {
	ts, from := o.Tokens, 0
	for i := 0; i < len(ts); {
		i = ts.After(i)
		if i < len(ts) {
			gap := o.File.Code()[ts[i-1].End:ts[i].Start]
			if !strings.Contains(gap, "\n") || strings.Contains(gap, `\`) {
				continue
			}
		}
		lines, from = append(lines, Span{from, i}), i
	}
	return lines
}

// pythonLine reads one logical line, and returns its statement if that has a body.
func pythonLine(o *Outline, line Span, parent *Statement) (header *Statement) {
	ts, first := o.Tokens, o.Tokens[line.From]
	colon := ts.Find(line, ":")
	hasBody := first.Is("if", "elif", "else", "while", "for", "def", "class", "try", "except", "finally", "with") || colon == line.To-1
	if hasBody && colon < line.To {
		header = o.addStatement(Other, line.From, parent)
		header.Header = Span{line.From + 1, colon}
		switch first.Text {
		case "if", "elif", "else":
			header.Kind = Branch
			o.addSite(Site{Span: header.Header, Kind: Condition, Statement: header})
		case "while":
			header.Kind = Loop
			o.addSite(Site{Span: header.Header, Kind: Condition, Statement: header})
		case "for":
			header.Kind = Loop
			o.addSite(Site{Span: Span{ts.Find(header.Header, "in") + 1, colon}, Kind: Value, Statement: header})
		}
		parent, line.From = header, colon+1
	}
	for _, part := range ts.Split(line, ";") {
		if part.From == part.To {
			continue
		}
		s := o.addStatement(Simple, part.From, parent)
		s.To, s.Alone = part.To, header != nil
		if ts[part.From].Is("import", "from", "global", "nonlocal", "@") || ts[part.From].Kind == Literal && part.To == part.From+1 {
			s.Kind = Other
		} else {
			o.addSite(Site{Span: part, Statement: s})
		}
	}
	return header
}

// notePythonVariables adds the names to which a statement gives their first values.
func notePythonVariables(o *Outline, s *Statement) {
	ts := o.Tokens
	scope := Span{s.From, len(ts)}
	for _, f := range o.Functions {
		if f.Has(s.From + 1) {
			scope.To = f.To
		}
	}
	add := func(targets Span, v Variable) {
		for i := targets.From; i < targets.To; i++ {
			isKnown := slices.ContainsFunc(o.Variables, func(known Variable) bool { return known.Name == ts[i].Text && known.Scope.Has(i) })
			if ts[i].Kind == Name && !isKnown && ts[i].Text != "_" && !ts.At(i-1).Is(".", ":") && !ts.At(i+1).Is("[", ".") {
				v.Name, v.At, v.Type = ts[i].Text, i, guessedType(ts, ts[i].Text)
				o.Variables = append(o.Variables, v)
			}
		}
	}

	own := s.Span
	if s.Kind != Simple {
		own = Span{s.From, s.Header.To}
	}
	if parts := ts.Split(own, "="); s.Kind == Simple {
		for _, targets := range parts[:len(parts)-1] {
			add(targets, Variable{Scope: scope, Statement: s, Value: parts[len(parts)-1]})
		}
	} else if ts[s.From].Is("def") && ts.At(s.From+2).Is("(") {
		add(ts.Inside(s.From+2), Variable{Scope: scope, IsParameter: true})
	}
	for i := own.From; i < own.To; i++ {
		if !ts[i].Is("for") {
			continue
		}
		if i > s.From { // in a comprehension
			scope = own
		}
		add(Span{i + 1, ts.Find(Span{i, own.To}, "in")}, Variable{Scope: scope})
	}
}

// widenGlobalScopes lets the functions above a global name it too.
func widenGlobalScopes(o *Outline) {
	for i, v := range o.Variables {
		isGlobal := !slices.ContainsFunc(o.Functions, func(f Function) bool { return f.Has(v.At) })
		if v.Scope.To == len(o.Tokens) && isGlobal && v.Statement != nil && v.Statement.Parent == nil && len(o.Functions) > 0 {
			o.Variables[i].Scope.From = min(v.Scope.From, o.Functions[0].From)
		}
	}
}

// guessedType goes by how a name is used anywhere in the file.
func guessedType(ts Tokens, name string) string {
	for i, t := range ts {
		isUsedAsList := ts.At(i+1).Is("[", ".") || ts.At(i-1).Is("in") || ts.At(i-2).Is("len", "sum", "sorted") && ts.At(i+1).Is(")")
		isMadeAList := ts.At(i+1).Is("=") && !ts.At(i-1).Is(",") && ts.At(i+2).Is("[", "{", "list", "set", "sorted")
		if t.Text == name && (isUsedAsList || isMadeAList) {
			return "list"
		}
	}
	return "number"
}
