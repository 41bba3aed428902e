package outline

import (
	"slices"

	"github.com/banrye/banrye/internal/code/source"
)

// outlineIndented reads the statements of Python.
func outlineIndented(o *Outline) {
	var open []*Statement // the statements whose bodies may go on
	for _, line := range logicalLines(o.Tokens) {
		for len(open) > 0 && len(o.Indent(open[len(open)-1].From)) >= len(o.Indent(line.From)) {
			open = open[:len(open)-1]
		}
		var parent *Statement
		if len(open) > 0 {
			parent = open[len(open)-1]
		}
		if header := readLine(o, line, parent); header != nil {
			open = append(open, header)
		}
		for _, s := range open {
			s.To = line.To
		}
	}
	for _, s := range o.Statements {
		if o.Tokens[s.From].Is("def") {
			o.Functions = append(o.Functions, Function{Name: s.From + 1, Span: span(s.From+1, s.To)})
		}
	}
	for _, s := range o.Statements {
		noteAssigned(o, s)
	}
	widenGlobalScopes(o)
}

// logicalLines go on where a bracket is open.
func logicalLines(ts source.Tokens) (lines []source.Span) {
	for i := 0; i < len(ts); i = ts.After(i) {
		if i == 0 || ts[i].BeginsLine {
			lines = append(lines, source.Span{From: i})
		}
		lines[len(lines)-1].To = ts.After(i)
	}
	return lines
}

// readLine reads one logical line, and returns its statement if that has a body.
func readLine(o *Outline, line source.Span, parent *Statement) (header *Statement) {
	ts, first := o.Tokens, o.Tokens[line.From]
	colon := ts.Find(line, ":")
	hasBody := first.Is("if", "elif", "else", "while", "for", "def", "class", "try", "except", "finally", "with") || colon == line.To-1
	if hasBody && colon < line.To {
		header = o.addStatement(Other, line.From, parent)
		header.Header = span(line.From+1, colon)
		switch first.Text {
		case "if", "elif", "else":
			header.Kind = Branch
			o.addSite(Site{Span: header.Header, Kind: Condition, Statement: header})
		case "while":
			header.Kind = Loop
			o.addSite(Site{Span: header.Header, Kind: Condition, Statement: header})
		case "for":
			header.Kind = Loop
			o.addSite(Site{Span: span(ts.Find(header.Header, "in")+1, colon), Kind: Value, Statement: header})
		}
		parent, line.From = header, colon+1
	}
	for _, part := range ts.Split(line, ";") {
		if part.From == part.To {
			continue
		}
		s := o.addStatement(Simple, part.From, parent)
		s.To, s.Alone = part.To, header != nil
		if ts[part.From].Is("import", "from", "global", "nonlocal", "@") || ts[part.From].Kind == source.Literal && part.To == part.From+1 {
			s.Kind = Other
		} else {
			o.addSite(Site{Span: part, Statement: s})
		}
	}
	return header
}

// noteAssigned adds the names to which a statement gives their first values.
func noteAssigned(o *Outline, s *Statement) {
	ts := o.Tokens
	scope := span(s.From, len(ts))
	for _, f := range o.Functions {
		if f.Has(s.From + 1) {
			scope.To = f.To
		}
	}
	add := func(targets source.Span, v Variable) {
		for i := targets.From; i < targets.To; i++ {
			isKnown := slices.ContainsFunc(o.Variables, func(known Variable) bool { return known.Name == ts[i].Text && known.Scope.Has(i) })
			isMemberOrType := i > targets.From && ts[i-1].Is(".", ":")
			if ts[i].Kind == source.Name && !isKnown && ts[i].Text != "_" && !isMemberOrType && !ts.At(i+1).Is("[", ".") {
				v.Name, v.At, v.Type = ts[i].Text, i, guessedType(ts, ts[i].Text)
				o.Variables = append(o.Variables, v)
			}
		}
	}

	own := s.Span
	if s.Kind != Simple {
		own = span(s.From, s.Header.To)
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
		add(span(i+1, ts.Find(span(i, own.To), "in")), Variable{Scope: scope})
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
func guessedType(ts source.Tokens, name string) string {
	for i, t := range ts {
		isUsedAsList := ts.At(i+1).Is("[", ".") || ts.At(i-1).Is("in") || ts.At(i-2).Is("len", "sum", "sorted") && ts.At(i+1).Is(")")
		isMadeAList := ts.At(i+1).Is("=") && !ts.At(i-1).Is(",") && ts.At(i+2).Is("[", "{", "list", "set", "sorted")
		if t.Text == name && (isUsedAsList || isMadeAList) {
			return "list"
		}
	}
	return "number"
}
