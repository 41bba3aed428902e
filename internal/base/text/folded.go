package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Normalised composes Hangul, which macOS takes apart in file names, and turns full-width
// signs and unusual spaces into the plain ones.
func Normalised(s string) string { return norm.NFKC.String(s) }

// Folded is a title as it is compared: normalised, in lower case and without spaces or underscores.
func Folded(title string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' {
			return -1
		}
		return unicode.ToLower(r)
	}, Normalised(title))
}
