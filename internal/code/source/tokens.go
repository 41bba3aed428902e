package source

import (
	"strings"
	"unicode/utf8"
)

// Kind is what a token is.
type Kind uint8

// The kinds.
const (
	Word   Kind = iota // a name, a keyword or a run of digits
	String             // the inside of a string or a character, without its quotes
	Symbol             // any other single character
)

// Token is a piece of a file.
type Token struct {
	Kind  Kind
	Start int
	Text  string
}

// End is the offset after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// ReplacedBy is the edit that puts another text in the token's place.
func (t Token) ReplacedBy(text string) Edit { return Edit{t.Start, t.End(), text} }

// Syntax is as much of a language as it takes to tell code from comments and strings.
type Syntax struct {
	LineComment   string
	BlockComments bool
	Quotes        []string // longest first
}

// scan returns a text's tokens, and the text with comments and strings blanked.
func (s Syntax) scan(content string) (tokens []Token, code string) {
	blanked := []byte(content)
	blank := func(start, end int) {
		for i := start; i < end; i++ {
			if content[i] != '\n' {
				blanked[i] = ' '
			}
		}
	}
	for at := 0; at < len(content); {
		end := at + 1
		if length := s.commentLength(content[at:]); length > 0 {
			end = at + length
			blank(at, end)
		} else if inside, quote, found := s.stringAt(content, at); found {
			tokens, end = append(tokens, inside), inside.End()+len(quote)
			blank(inside.Start, inside.End())
		} else if inWord(content[at]) {
			for end < len(content) && inWord(content[end]) {
				end++
			}
			tokens = append(tokens, Token{Word, at, content[at:end]})
		} else if content[at] > ' ' {
			tokens = append(tokens, Token{Symbol, at, content[at:end]})
		}
		at = end
	}
	return tokens, string(blanked)
}

// commentLength is the length of the comment that rest begins with, or 0.
func (s Syntax) commentLength(rest string) int {
	opener, closer := s.LineComment, "\n"
	if s.BlockComments && strings.HasPrefix(rest, "/*") {
		opener, closer = "/*", "*/"
	}
	if !strings.HasPrefix(rest, opener) {
		return 0
	}
	_, after, _ := strings.Cut(rest[len(opener):], closer)
	return len(rest) - len(after)
}

// stringAt finds the string that opens at an offset. A lone quote, such as a Rust
// lifetime or a digit separator, opens none.
func (s Syntax) stringAt(content string, at int) (inside Token, quote string, found bool) {
	for _, quote := range s.Quotes {
		if !strings.HasPrefix(content[at:], quote) {
			continue
		}
		start, spansLines := at+len(quote), len(quote) > 1 || quote == "`"
		for i := start; i < len(content) && (spansLines || content[i] != '\n'); i++ {
			if content[i] == '\\' {
				i++
			} else if strings.HasPrefix(content[i:], quote) {
				return Token{String, start, content[start:i]}, quote, true
			}
		}
		break
	}
	return Token{}, "", false
}

func inWord(c byte) bool {
	return c >= utf8.RuneSelf || c == '_' || c == '$' || c >= '0' && c <= '9' || c >= 'A' && c <= 'Z' || c >= 'a' && c <= 'z'
}
