package input

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/text"
)

// Word reads a token of lo to hi characters; lo is at least 1.
func (r *Reader) Word(chars *Field, lo, hi int64) string { return r.word(chars, lo, hi, false) }

// TextLine reads the rest of a line, lo to hi characters. It may hold spaces, but
// neither begins nor ends with one, because such spaces do not survive editors.
func (r *Reader) TextLine(chars *Field, lo, hi int64) string {
	line := r.word(chars, lo, hi, true)
	r.EndLine()
	return line
}

func (r *Reader) word(chars *Field, lo, hi int64, wholeLine bool) string {
	list := &Field{Name: chars.Name, Kind: OpenList, Lo: lo, Hi: hi}
	r.needRange(list)
	var values []int64
	if r.scan != nil {
		values = r.scanChars(chars, lo, hi, wholeLine)
	} else {
		values = r.planChars(list, chars)
	}
	r.out.startToken()
	r.out.open(list)
	var word []byte
	for _, v := range values {
		word = chars.Append(word, r.out.put(chars, v))
	}
	r.out.close()
	return string(word)
}

func (r *Reader) planChars(list, chars *Field) []int64 {
	length := r.openLength(list)
	r.out.expect(length)
	values := make([]int64, length)
	for i := range values {
		values[i] = r.propose(chars)
	}
	r.replay.leave()
	if r.draw != nil {
		r.draw.echo(values)
	}
	for _, end := range []*int64{&values[0], &values[length-1]} {
		if chars.Symbols[*end] == " " {
			*end = int64(slices.IndexFunc(chars.Symbols, func(s string) bool { return s != " " }))
		}
	}
	return values
}

func (r *Reader) scanChars(chars *Field, lo, hi int64, wholeLine bool) []int64 {
	read := r.scan.token
	if wholeLine {
		read = r.scan.restOfLine
	}
	word, found := read(int(min(hi, 1<<28))*utf8.UTFMax + bufferSize)
	if length := int64(utf8.RuneCountInString(word)); !found || length < lo || length > hi {
		wanted := text.T("%s(%d자 이상 %d자 이하)", "%s (%d to %d characters)", chars.Name, lo, hi)
		if lo == hi {
			wanted = text.T("%s(%d자)", "%s (%d characters)", chars.Name, lo)
		}
		r.scan.refuse(wanted, word, found)
	}
	values := make([]int64, 0, len(word))
	for char := range strings.SplitSeq(word, "") {
		at := slices.Index(chars.Symbols, char)
		if at < 0 {
			r.scan.refuse(chars.wanted(), char, true)
		}
		values = append(values, int64(at))
	}
	return values
}

// Alphabet expands a description such as "A-Z" or ".#" into its characters. A
// hyphen that does not stand between two ascending characters is itself.
func Alphabet(description string) []string {
	var alphabet []string
	seen := map[rune]bool{}
	chars := []rune(description)
	for i := 0; i < len(chars); i++ {
		first, last := chars[i], chars[i]
		if i+2 < len(chars) && chars[i+1] == '-' && isRange(first, chars[i+2]) {
			last, i = chars[i+2], i+2
		}
		for c := first; c <= last; c++ {
			if !seen[c] {
				seen[c], alphabet = true, append(alphabet, string(c))
			}
		}
	}
	return alphabet
}

// isRange keeps "+-*/" and ".-|" literal: only like characters span a range,
// and "!-~" or " -~" for all of printable ASCII.
func isRange(first, last rune) bool {
	alike := first >= utf8.RuneSelf || last < utf8.RuneSelf && ClassOf(byte(first)) == ClassOf(byte(last))
	return alike && first <= last || (first == ' ' || first == '!') && last == '~'
}

// ClassOf is '0' for a digit, 'A' or 'a' for a letter, and any other byte itself.
func ClassOf(c byte) byte {
	for _, span := range []string{"09", "AZ", "az"} {
		if c >= span[0] && c <= span[1] {
			return span[0]
		}
	}
	return c
}
