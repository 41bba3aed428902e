// Package outline finds the statements, loops and variables of a file whose language has a dialect.
// It goes by tokens alone, so it needs no compiler, and it passes over what it does not
// understand. Whatever is built on it must be tried before it is believed.
package outline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

// StatementKind is what a statement does.
type StatementKind int

// The kinds of statement.
const (
	Simple StatementKind = iota
	Declaration
	Branch // an if, or its else
	Loop
	Other // such as a block, a try or a def
)

// Statement is one statement, with those inside it.
type Statement struct {
	source.Span
	Kind   StatementKind
	Header source.Span // between the keyword and the body
	Parent *Statement
	Body   []*Statement
	// Alone is true of a body that has no braces, or no line, of its own.
	Alone bool
}

// InnermostLoop returns the loop around a statement, or nil.
func (s *Statement) InnermostLoop() *Statement {
	loop := s.Parent
	for loop != nil && loop.Kind != Loop {
		loop = loop.Parent
	}
	return loop
}

// isTooDeep can hold in a file with few brackets, since a body needs none.
func (s *Statement) isTooDeep() bool {
	for range source.MaxNesting {
		s = s.Parent
		if s == nil {
			return false
		}
	}
	return true
}

// SiteKind is what a site's tokens are.
type SiteKind int

// The kinds of site.
const (
	WholeStatement SiteKind = iota // with its semicolon
	Condition
	Value // such as a variable's first one
	Step  // an expression in a for, whose value is not used
)

// Site is code that other code can take the place of while the program runs. No two overlap.
type Site struct {
	source.Span
	Kind      SiteKind
	Type      string     // of a Value that is a number
	Statement *Statement // nil for a field's value
}

// Variable is one declaration, or in a dynamic dialect the first assignment in a function.
type Variable struct {
	Name string
	At   int // its name's token
	// Type is as it is written. In a dynamic dialect it is guessed, and is "number" or "list".
	Type       string
	TypeSpan   source.Span
	Dimensions int
	Value      source.Span // empty if it is given none
	Scope      source.Span
	Statement  *Statement // nil for a global, a field or a parameter
	// IsReference is true of a C++ reference and of a pointer.
	IsReference, IsParameter bool
}

// IsNumber reports whether the variable holds one number.
func (v Variable) IsNumber() bool { return v.Dimensions == 0 && numberType().MatchString(v.Type) }

var numberType = text.Pattern(`\b(?:number|int|long|short|byte|double|float|unsigned|auto|var|u?ll|U?LL|l?lint|lli|ld|[iu](?:32|64)|u?int\d+_t|size_t)$`)

// IsAmong reports whether the variable is one of some.
func (v Variable) IsAmong(others []Variable) bool {
	return slices.ContainsFunc(others, func(other Variable) bool { return other.At == v.At })
}

// Function is a function or a method with a body.
type Function struct {
	Name        int // its token
	Result      source.Span
	source.Span // from its name to its end
}

// Outline is the structure of one file.
type Outline struct {
	File *source.File
	*Dialect
	Tokens     source.Tokens
	Statements []*Statement // in the order in which they begin
	Sites      []Site
	Variables  []Variable
	Functions  []Function
	// Defined are the numbers in #define lines, which are not among the tokens.
	Defined []source.Token
}

// MaxBytes is the size of the largest file that is outlined.
const MaxBytes = 64 << 10

// Of outlines a file. One with no dialect, one that is too large or too deep, and one whose brackets
// do not pair up have nothing in their outlines.
func Of(file *source.File, dialect *Dialect) *Outline {
	o := &Outline{File: file, Dialect: cmp.Or(dialect, &Dialect{})}
	if dialect == nil || len(file.Text()) > MaxBytes {
		return o
	}
	tokens, defined := codeOf(file, dialect)
	if !tokens.PairBrackets() {
		return o
	}
	o.Tokens, o.Defined = tokens, defined
	if dialect.Indented {
		outlineIndented(o)
	} else {
		braceParser{o}.members(tokens.All())
	}
	if slices.ContainsFunc(o.Statements, (*Statement).isTooDeep) {
		return &Outline{File: file, Dialect: dialect}
	}
	slices.SortStableFunc(o.Sites, func(a, b Site) int { return a.From - b.From })
	return o
}

// Text is a span as it stands in the file.
func (o *Outline) Text(s source.Span) string {
	if s.From >= s.To {
		return ""
	}
	start, end := o.Offsets(s)
	return o.File.Text()[start:end]
}

// Offsets are where a span that is not empty begins and ends in the file.
func (o *Outline) Offsets(s source.Span) (start, end int) {
	return o.Tokens[s.From].Start, o.Tokens[s.To-1].End
}

// Replace is the edit that puts another text in a span's place.
func (o *Outline) Replace(s source.Span, text string) source.Edit {
	start, end := o.Offsets(s)
	return source.Edit{Start: start, End: end, Text: text}
}

// Indent is the white space with which a token's line begins.
func (o *Outline) Indent(token int) string { return o.File.Indent(o.Tokens[token]) }

// Joined is two statements in the place of one, each on its own line if that one had a line.
func (o *Outline) Joined(s *Statement, first, second string) string {
	switch sharesLine := s.From > 0 && o.Line(s.From-1) == o.Line(s.From); {
	case s.Alone && !o.Indented:
		return "{ " + first + " " + second + " }"
	case sharesLine && o.Indented:
		return first + "; " + second
	case sharesLine:
		return first + " " + second
	case strings.Contains(o.File.Text(), "\r\n"):
		return first + "\r\n" + o.Indent(s.From) + second
	}
	return first + "\n" + o.Indent(s.From) + second
}

// FunctionAt returns the innermost function that holds a token, or else the zero one.
func (o *Outline) FunctionAt(token int) (innermost Function) {
	for _, f := range o.Functions {
		if f.Has(token) {
			innermost = f
		}
	}
	return innermost
}

// Line is the line on which a token begins.
func (o *Outline) Line(token int) int { return o.Tokens[token].Line }

// VariablesOn returns the names of those that a line's code has.
func (o *Outline) VariablesOn(line int) (names []string) {
	for i, t := range o.Tokens {
		if t.Line != line || slices.Contains(names, t.Text) {
			continue
		}
		if _, isVariable := o.VariableAt(i); isVariable {
			names = append(names, t.Text)
		}
	}
	return names
}

// Visible returns the variables that can be named at a token.
func (o *Outline) Visible(token int) (visible []Variable) {
	for _, v := range o.Variables {
		if v.Scope.Has(token) {
			visible = slices.DeleteFunc(visible, func(outer Variable) bool { return outer.Name == v.Name })
			visible = append(visible, v)
		}
	}
	return visible
}

// VariableAt returns the variable that a token names.
func (o *Outline) VariableAt(token int) (v Variable, found bool) {
	if before := o.Tokens.At(token - 1); before.Is(".") || before.Is("->") && !o.Managed {
		return v, false
	}
	for _, v := range slices.Backward(o.Variables) {
		if v.Name == o.Tokens.At(token).Text && (v.Scope.Has(token) || v.At == token) {
			return v, true
		}
	}
	return v, false
}

// HoldsValueOf reports whether an expression names one of some variables, other than in an index.
func (o *Outline) HoldsValueOf(expression source.Span, variables []Variable) bool {
	for i := expression.From; i < expression.To; i++ {
		if o.Tokens[i].Is("[") {
			i = o.Tokens[i].Partner
		} else if v, found := o.VariableAt(i); found && v.IsAmong(variables) {
			return true
		}
	}
	return false
}

// DeclaredWith returns all the variables of the declaration that has v.
func (o *Outline) DeclaredWith(v Variable) []Variable {
	return slices.DeleteFunc(slices.Clone(o.Variables), func(other Variable) bool { return other.TypeSpan != v.TypeSpan })
}

// StatementOn returns the innermost statement that begins on a line or runs through it, or nil.
func (o *Outline) StatementOn(line int) (innermost *Statement) {
	for _, s := range o.Statements {
		if o.Line(s.From) <= line && line <= o.Line(s.To-1) {
			innermost = s
		}
	}
	return innermost
}

func (o *Outline) addStatement(kind StatementKind, from int, parent *Statement) *Statement {
	s := &Statement{Kind: kind, Span: span(from, from+1), Parent: parent}
	o.Statements = append(o.Statements, s)
	if parent != nil {
		parent.Body = append(parent.Body, s)
	}
	return s
}

func (o *Outline) addSite(site Site) {
	if site.From < site.To {
		o.Sites = append(o.Sites, site)
	}
}

func span(from, to int) source.Span { return source.Span{From: from, To: to} }
