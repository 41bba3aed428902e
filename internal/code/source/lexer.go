package source

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Syntax is as much of a language as it takes to cut its text into tokens.
type Syntax struct {
	LineComment   string
	BlockComments bool
	Quotes        []string // longest first
	Operators     []string // those that C and Java lack, longest first
	Keywords      []string // the words of control, and the operators that are words
}

var (
	sharedOperators = strings.Fields(">>>= >>> <<= >>= << >> ++ -- && || -> -= += *= /= %= &= |= ^= <= >= == !=")
	// stringPrefixes are those of Python, C, C++ and Rust, in lower case.
	stringPrefixes = strings.Fields("r b f u l rb br rf fr u8 ur lr u8r")
)

// lex returns a text's tokens, and the text with comments and the insides of strings blanked.
func (s Syntax) lex(content string) (tokens Tokens, code string) {
	blanked := []byte(content)
	blank := func(start, end int) {
		for i := start; i < end; i++ {
			if content[i] != '\n' {
				blanked[i] = ' '
			}
		}
	}
	line, beginsLine := 1, true
	for at := 0; at < len(content); {
		kind, length := s.next(content[at:])
		t := Token{Kind: kind, Text: content[at : at+length], Start: at, End: at + length, Line: line, BeginsLine: beginsLine}
		at, line = t.End, line+strings.Count(t.Text, "\n")
		switch kind {
		case comment:
			blank(t.Start, t.End)
			beginsLine = beginsLine || line > t.Line
		case space:
			beginsLine = beginsLine || t.Is("\n", "\r")
		case Literal:
			blank(t.Content().Start, t.Content().End)
			fallthrough
		default:
			tokens, beginsLine = append(tokens, t), false
		}
	}
	tokens.PairBrackets()
	return tokens, string(blanked)
}

// next returns the kind and the length of what a text begins with.
func (s Syntax) next(rest string) (Kind, int) {
	switch {
	case rest[0] <= ' ':
		return space, 1
	case s.LineComment != "" && strings.HasPrefix(rest, s.LineComment):
		return comment, lengthThrough(rest, s.LineComment, "\n")
	case s.BlockComments && strings.HasPrefix(rest, "/*"):
		return comment, lengthThrough(rest, "/*", "*/")
	case strings.HasPrefix(rest, "\\\n"), strings.HasPrefix(rest, "\\\r\n"): // the line goes on
		return space, lengthThrough(rest, `\`, "\n")
	case beginsWithDigit(strings.TrimPrefix(rest, ".")):
		return Number, numberLength(rest)
	case inWord(rest[0]):
		return s.word(rest)
	}
	if length := s.literalLength(rest); length > 0 {
		return Literal, length
	}
	return Symbol, max(1, len(firstPrefix(rest, s.Operators)), len(firstPrefix(rest, sharedOperators)))
}

func (s Syntax) word(rest string) (Kind, int) {
	end := 1
	for end < len(rest) && inWord(rest[end]) {
		end++
	}
	if length := s.literalLength(rest[end:]); length > 0 && slices.Contains(stringPrefixes, strings.ToLower(rest[:end])) {
		return Literal, end + length
	}
	if slices.Contains(s.Keywords, rest[:end]) {
		return Keyword, end
	}
	return Name, end
}

// literalLength is 0 unless a text begins with a string. A lone quote, such as a Rust lifetime, opens none.
func (s Syntax) literalLength(rest string) int {
	quote := firstPrefix(rest, s.Quotes)
	spansLines := len(quote) > 1 || quote == "`"
	for i := len(quote); quote != "" && i < len(rest) && (spansLines || rest[i] != '\n'); i++ {
		if rest[i] == '\\' {
			i++
		} else if strings.HasPrefix(rest[i:], quote) {
			return i + len(quote)
		}
	}
	return 0
}

// numberLength takes in a suffix, an exponent's sign and digit separators, but not the dots of a range.
func numberLength(rest string) int {
	for end := 1; end < len(rest); end++ {
		c := rest[end]
		isSign := (c == '+' || c == '-') && (rest[end-1] == 'e' || rest[end-1] == 'E')
		isSeparator := c == '\'' && beginsWithDigit(rest[end+1:])
		isPoint := c == '.' && !strings.HasPrefix(rest[end:], "..")
		if !inWord(c) && !isSign && !isSeparator && !isPoint {
			return end
		}
	}
	return len(rest)
}

// lengthThrough is the length up to the end of a closer, or of the whole text if there is none.
func lengthThrough(rest, opener, closer string) int {
	_, after, _ := strings.Cut(rest[len(opener):], closer)
	return len(rest) - len(after)
}

func firstPrefix(rest string, candidates []string) string {
	for _, candidate := range candidates {
		if rest != "" && rest[0] == candidate[0] && strings.HasPrefix(rest, candidate) {
			return candidate
		}
	}
	return ""
}

func beginsWithDigit(rest string) bool { return rest != "" && rest[0] >= '0' && rest[0] <= '9' }

func inWord(c byte) bool {
	return c >= utf8.RuneSelf || c == '_' || c == '$' || c >= '0' && c <= '9' || c >= 'A' && c <= 'Z' || c >= 'a' && c <= 'z'
}
