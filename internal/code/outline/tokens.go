package outline

import "slices"

// TokenKind is what a token is.
type TokenKind int

// The kinds of token. The zero one stands for what is before the first and after the last.
const (
	Name    TokenKind = iota + 1 // with its namespace and its type arguments, as in std::vector<int>
	Keyword                      // of control, or an operator that is a word
	Number
	Literal // a string or a character, with its quotes
	Symbol  // an operator or a bracket
)

// Token is a piece of code, with its place in the file.
type Token struct {
	Kind       TokenKind
	Text       string
	Start, End int
	Line       int
	Partner    int // of a bracket: the other one
}

// Is reports whether the token is one of some texts.
func (t Token) Is(texts ...string) bool { return slices.Contains(texts, t.Text) }

// Opens reports whether the token is an opening bracket.
func (t Token) Opens() bool { return t.Is("(", "[", "{") }

// Closes reports whether the token is a closing bracket.
func (t Token) Closes() bool { return t.Is(")", "]", "}") }

// Tokens are those of a whole file, whose brackets pair up.
type Tokens []Token

// At is the zero token outside the file.
func (ts Tokens) At(i int) Token {
	if i < 0 || i >= len(ts) {
		return Token{}
	}
	return ts[i]
}

// After returns what follows a token, or the whole bracket that it opens.
func (ts Tokens) After(i int) int {
	if ts.At(i).Opens() {
		return ts[i].Partner + 1
	}
	return i + 1
}

// Inside is what a bracket holds.
func (ts Tokens) Inside(open int) Span { return Span{open + 1, ts[open].Partner} }

// Find returns the first of some texts that is in a span and outside its brackets, or else its end.
func (ts Tokens) Find(s Span, texts ...string) int {
	for i := s.From; i < s.To; i = ts.After(i) {
		if ts[i].Is(texts...) {
			return i
		}
	}
	return s.To
}

// Contains reports whether one of some texts is anywhere in a span.
func (ts Tokens) Contains(s Span, texts ...string) bool {
	return s.From < s.To && slices.ContainsFunc(ts[s.From:s.To], func(t Token) bool { return t.Is(texts...) })
}

// Split cuts a span at a separator that is outside its brackets.
func (ts Tokens) Split(s Span, separator string) (parts []Span) {
	for s.From <= s.To {
		end := ts.Find(s, separator)
		parts = append(parts, Span{s.From, end})
		s.From = end + 1
	}
	return parts
}

func pairBrackets(tokens Tokens) (paired bool) {
	var open []int
	for i, t := range tokens {
		switch {
		case t.Opens():
			open = append(open, i)
		case t.Closes() && len(open) == 0:
			return false
		case t.Closes():
			partner := open[len(open)-1]
			open = open[:len(open)-1]
			tokens[i].Partner, tokens[partner].Partner = partner, i
		}
	}
	return len(open) == 0
}
