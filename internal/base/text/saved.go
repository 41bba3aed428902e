package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
)

// OfSaved is the text of a file as an editor saved it.
func OfSaved(raw []byte) string { return WithPlainLineEnds(AsUTF8(string(raw))) }

// AsUTF8 takes what is not UTF-8 for CP949, in which Korean Windows writes names and Notepad's "ANSI".
func AsUTF8(s string) string {
	if !utf8.ValidString(s) {
		s, _ = korean.EUCKR.NewDecoder().String(s) // it replaces what it cannot read
	}
	return s
}

// WithPlainLineEnds turns each CRLF, and each CR alone, into LF.
func WithPlainLineEnds(s string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(s)
}

// WithPlainSpaces undoes what a page and an editor do to spaces and line ends.
func WithPlainSpaces(s string) string {
	return strings.NewReplacer("\u00a0", " ", "\u200b", "", "\ufeff", "").Replace(WithPlainLineEnds(s))
}
