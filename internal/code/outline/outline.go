// Package outline finds the statements, loops and variables of a Python, Java, C or C++ file.
// It goes by tokens alone, so it needs no compiler, and it passes over what it does not
// understand. Whatever is built on it must be tried before it is believed.
package outline

import (
	"slices"

	"github.com/banrye/banrye/internal/code/source"
)

// Dialect is a language that can be outlined. The zero value is any other.
type Dialect int

// The dialects.
const (
	Python Dialect = iota + 1
	Java
	C
	CPlusPlus
)

// Span is the tokens from From up to To.
type Span struct{ From, To int }

// Has reports whether a token is in the span.
func (s Span) Has(token int) bool { return s.From <= token && token < s.To }

// StatementKind is what a statement does.
type StatementKind int

// The kinds of statement.
const (
	Simple StatementKind = iota
	Declaration
	Branch // an if, or its else
	Loop
	Other // such as a block, a try or a Python def
)

// Statement is one statement, with those inside it.
type Statement struct {
	Span
	Kind   StatementKind
	Header Span // between the keyword and the body
	Parent *Statement
	Body   []*Statement
	// Alone is true of a body that has no braces, or in Python no line, of its own.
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
	Span
	Kind      SiteKind
	Type      string     // of a Value that is a number
	Statement *Statement // nil for a field's value
}

// Variable is one declaration, or in Python the first assignment in a function.
type Variable struct {
	Name string
	At   int // its name's token
	// Type is as it is written. In Python it is guessed, and is "number" or "list".
	Type       string
	TypeSpan   Span
	Dimensions int
	Value      Span // empty if it is given none
	Scope      Span
	Statement  *Statement // nil for a global, a field or a parameter
	// IsReference is true of a C++ reference and of a pointer.
	IsReference, IsParameter bool
}

// IsNumber reports whether the variable holds one number.
func (v Variable) IsNumber() bool { return v.Dimensions == 0 && isNumberType(v.Type) }

// Function is a function or a method with a body.
type Function struct {
	Name   int // its token
	Result Span
	Span   // from its name to its end
}

// Outline is the structure of one file.
type Outline struct {
	File       *source.File
	Dialect    Dialect
	Tokens     Tokens
	Statements []*Statement // in the order in which they begin
	Sites      []Site
	Variables  []Variable
	Functions  []Function
	// Defined are the numbers in #define lines, which are not among the tokens.
	Defined []Token
}

// MaxBytes is the size of the largest file that is outlined.
const MaxBytes = 64 << 10

// Of outlines a file. One that is too large, or whose brackets do not pair up, has nothing in its outline.
func Of(file *source.File, dialect Dialect) *Outline {
	o := &Outline{File: file, Dialect: dialect}
	if dialect == 0 || len(file.Text()) > MaxBytes {
		return o
	}
	tokens, defined := lex(file, dialect)
	if !pairBrackets(tokens) {
		return o
	}
	o.Tokens, o.Defined = tokens, defined
	if dialect == Python {
		outlinePython(o)
	} else {
		braceParser{o}.members(Span{0, len(tokens)})
	}
	slices.SortStableFunc(o.Sites, func(a, b Site) int { return a.From - b.From })
	return o
}

// Text is a span as it stands in the file.
func (o *Outline) Text(s Span) string {
	if s.From >= s.To {
		return ""
	}
	start, end := o.Offsets(s)
	return o.File.Text()[start:end]
}

// Offsets are where a span that is not empty begins and ends in the file.
func (o *Outline) Offsets(s Span) (start, end int) {
	return o.Tokens[s.From].Start, o.Tokens[s.To-1].End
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
	if before := o.Tokens.At(token - 1); before.Is(".") || before.Is("->") && o.Dialect != Java {
		return v, false
	}
	for _, v := range slices.Backward(o.Variables) {
		if v.Name == o.Tokens.At(token).Text && (v.Scope.Has(token) || v.At == token) {
			return v, true
		}
	}
	return v, false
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
	s := &Statement{Kind: kind, Span: Span{from, from + 1}, Parent: parent}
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
