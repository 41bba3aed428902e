package program

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/text"
)

const maxSourceBytes = 8 << 20

// syntax is as much of a language as it takes to tell code from comments and strings.
type syntax struct {
	lineComment   string
	blockComments bool
	quotes        []string // longest first
}

var cSyntax = syntax{"//", true, []string{`"`, `'`}}

// literal is a string in the source, without its quotes.
type literal struct{ start, end int }

// Source is a user's file. Its bytes are in whatever encoding it was saved in.
type Source struct {
	Name     string
	path     string
	text     []byte
	code     []byte // text, with comments and the insides of strings blanked
	literals []literal
}

func readSource(path string, s syntax) (*Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(input.Decode(file), maxSourceBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(content) > maxSourceBytes:
		return nil, text.Error("%s: 소스 파일이 %d MB보다 큽니다", "%s: a source file may have at most %d MB", path, maxSourceBytes>>20)
	case len(bytes.TrimSpace(content)) == 0:
		return nil, text.Error("%s: 파일이 비어 있습니다. 저장했는지 확인해 주세요", "%s is empty. Has it been saved?", path)
	}
	return newSource(path, content, s), nil
}

func newSource(path string, content []byte, s syntax) *Source {
	src := &Source{Name: filepath.Base(path), path: path, text: content, code: bytes.Clone(content)}
	blank := func(start, end int) {
		for i := start; i < end; i++ {
			if content[i] != '\n' {
				src.code[i] = ' '
			}
		}
	}
	until := func(from int, closer string) int {
		if at := bytes.Index(content[from:], []byte(closer)); at >= 0 {
			return from + at + len(closer)
		}
		return len(content)
	}
	for at := 0; at < len(content); {
		end := at + 1
		if bytes.HasPrefix(content[at:], []byte(s.lineComment)) {
			end = until(at, "\n")
			blank(at, end)
		} else if s.blockComments && bytes.HasPrefix(content[at:], []byte("/*")) {
			end = until(at+2, "*/")
			blank(at, end)
		} else if inside, quote, found := s.literalAt(content, at); found {
			src.literals, end = append(src.literals, inside), inside.end+len(quote)
			blank(inside.start, inside.end)
		}
		at = end
	}
	return src
}

// literalAt finds the string that opens at a place. A lone quote, such as a Rust
// lifetime or a digit separator, opens none.
func (s syntax) literalAt(content []byte, at int) (inside literal, quote string, found bool) {
	for _, quote := range s.quotes {
		if !bytes.HasPrefix(content[at:], []byte(quote)) {
			continue
		}
		spansLines := len(quote) > 1 || quote == "`"
		for i := at + len(quote); i < len(content) && (spansLines || content[i] != '\n'); i++ {
			if content[i] == '\\' {
				i++
			} else if bytes.HasPrefix(content[i:], []byte(quote)) {
				return literal{at + len(quote), i}, quote, true
			}
		}
		break
	}
	return literal{}, "", false
}

// utf8Text is the source for a compiler that insists on UTF-8. What it replaces
// is in practice a comment saved as CP949.
func (s *Source) utf8Text() []byte { return bytes.ToValidUTF8(s.text, []byte("?")) }

func (s *Source) lineAt(offset int) int { return 1 + bytes.Count(s.text[:offset], []byte("\n")) }

func nthLine(content []byte, number int) string {
	for line := range bytes.Lines(content) {
		if number--; number == 0 {
			return strings.ToValidUTF8(strings.TrimSpace(string(line)), "?")
		}
	}
	return ""
}

// Line returns a line of the file, counted from 1, or "" if there is none.
func (s *Source) Line(number int) string { return nthLine(s.text, number) }

// Code is Line without comments and strings.
func (s *Source) Code(number int) string { return nthLine(s.code, number) }

// ForeignString returns the line of the first string that is not UTF-8, or 0.
// Such a string cannot print what the problem expects.
func (s *Source) ForeignString() int {
	for _, l := range s.literals {
		if !utf8.Valid(s.text[l.start:l.end]) {
			return s.lineAt(l.start)
		}
	}
	return 0
}
