// Package source is a program's file, which never changes: its lines, its tokens,
// and edits that give a new file.
package source

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// MaxBytes is the size of the largest source file.
const MaxBytes = 8 << 20

// MaxNesting is how many brackets may lie one inside another. The C++ standard asks a compiler to take as many.
const MaxNesting = 256

// File is a source file. Its text is in whatever encoding it was saved in, except
// that UTF-16 has become UTF-8 and a byte order mark is gone.
type File struct {
	path   string
	syntax Syntax
	text   string
	code   string
	tokens Tokens
	// whole is empty, unless a part of it is blank in text.
	whole string
}

// Read reads a file that is neither empty nor past a limit.
func Read(path string, syntax Syntax) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := input.ReadSaved(file, path, MaxBytes)
	if err != nil {
		return nil, err
	}
	f := New(path, string(content), syntax)
	if line := f.tokens.tooDeepAt(); line > 0 {
		return nil, text.Error("%s:%d: 괄호가 %d겹보다 깊게 중첩되어 있습니다", "%s:%d: brackets are nested more than %d deep", path, line, MaxNesting)
	}
	return f, nil
}

// New makes a file of a text. Nothing is read from or written to path.
func New(path, content string, syntax Syntax) *File {
	tokens, code := syntax.lex(content)
	return &File{path: path, syntax: syntax, text: content, code: code, tokens: tokens}
}

// Path is where the user has the file.
func (f *File) Path() string { return f.path }

// Name is the last part of the path.
func (f *File) Name() string { return filepath.Base(f.path) }

// Text is the content that is compiled.
func (f *File) Text() string { return f.text }

// WholeText is the content that the user has, with whatever Submitted left out.
func (f *File) WholeText() string { return cmp.Or(f.whole, f.text) }

// Submitted returns the file as LeetCode's editor plug-ins send it: only the lines between the first two
// marks, if it has both. The rest becomes spaces, so that no line and no offset moves.
func (f *File) Submitted() *File {
	startMark, endMark := strings.Index(f.text, "@lc code=start"), strings.Index(f.text, "@lc code=end")
	if startMark < 0 || endMark < startMark {
		return f
	}
	start := startMark + strings.IndexAny(f.text[startMark:endMark], "\r\n")
	end := strings.LastIndexAny(f.text[:endMark], "\r\n")
	if end < startMark { // both are on one line
		return f
	}
	content := []byte(f.text)
	for at, char := range content {
		if (at < start || at > end) && char != '\r' && char != '\n' {
			content[at] = ' '
		}
	}
	submitted := New(f.path, string(content), f.syntax)
	submitted.whole = f.text
	return submitted
}

// UTF8 is the text for a compiler that insists on UTF-8. What it replaces is in
// practice a comment saved as CP949.
func (f *File) UTF8() string { return strings.ToValidUTF8(f.text, "?") }

// Code is the text with spaces in place of comments and of the insides of strings.
func (f *File) Code() string { return f.code }

// Tokens returns the tokens in order, without comments. The caller must not change them.
func (f *File) Tokens() Tokens { return f.tokens }

// Package returns the name in a package statement as one token, or the zero one.
func (f *File) Package() (name Token) {
	ts := f.tokens
	start := ts.Find(ts.All(), "package") + 1
	if next := ts.At(start); next.Kind == Symbol && !next.Is("`") { // a variable in another language
		return name
	}
	for at := start; at < len(ts) && !ts[at].Is(";"); at++ {
		if name.Text != "" && ts[at].BeginsLine && !ts[at].Is(".") && !ts[at-1].Is(".") {
			break
		}
		name = Token{Kind: Name, Text: name.Text + ts[at].Text, Start: cmp.Or(name.Start, ts[at].Start), End: ts[at].End}
	}
	return name
}

// Indent is the white space with which a token's line begins.
func (f *File) Indent(t Token) string {
	line := f.text[strings.LastIndexAny(f.text[:t.Start], "\r\n")+1 : t.Start]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// LineAt returns the number of the line that holds an offset, counted from 1.
func (f *File) LineAt(offset int) int { return 1 + strings.Count(f.text[:offset], "\n") }

// Line returns a line without its outer spaces, or "" if there is none.
func (f *File) Line(number int) string { return nthLine(f.text, number) }

// CodeLine is Line without comments and strings.
func (f *File) CodeLine(number int) string { return nthLine(f.code, number) }

func nthLine(content string, number int) string {
	for line := range strings.Lines(content) {
		number--
		if number == 0 {
			return strings.ToValidUTF8(strings.TrimSpace(line), "?")
		}
	}
	return ""
}

// NonUTF8String returns the line of the first string that is not UTF-8, or 0.
func (f *File) NonUTF8String() int {
	for _, token := range f.tokens {
		if token.Kind == Literal && !utf8.ValidString(token.Text) {
			return token.Line
		}
	}
	return 0
}

// Edit replaces the text from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// Edited returns a new file with the edits applied. They must not overlap.
func (f *File) Edited(edits ...Edit) *File {
	if len(edits) == 0 {
		return f
	}
	edited := New(f.path, f.EditedPart(0, len(f.text), edits), f.syntax)
	if f.whole != "" {
		edited.whole = editedPart(f.whole, 0, len(f.whole), edits)
	}
	return edited
}

// EditedPart is the text from start up to end, with those of some edits that lie in it.
func (f *File) EditedPart(start, end int, edits []Edit) string {
	return editedPart(f.text, start, end, edits)
}

func editedPart(content string, start, end int, edits []Edit) string {
	var part strings.Builder
	copied := start
	for _, edit := range slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) }) {
		if start <= edit.Start && edit.End <= end {
			part.WriteString(content[copied:edit.Start])
			part.WriteString(edit.Text)
			copied = edit.End
		}
	}
	part.WriteString(content[copied:end])
	return part.String()
}

// Overlap reports whether two of some edits touch the same text.
func Overlap(edits []Edit) bool {
	for i, a := range edits {
		if slices.ContainsFunc(edits[:i], func(b Edit) bool { return a.Start < b.End && b.Start < a.End }) {
			return true
		}
	}
	return false
}
