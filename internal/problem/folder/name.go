package folder

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// FreeName makes a name for a new folder out of some words. It needs no quotes, and is none of those that are taken.
func FreeName(wanted, fallback string, taken []string) string {
	const maxCharacters = 40
	words := strings.FieldsFunc(wanted, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	characters := []rune(strings.Join(words, "-"))
	stem := string(characters[:min(len(characters), maxCharacters)])
	if !filepath.IsLocal(stem) { // empty, or a device's name on Windows
		stem = fallback
	}

	name := stem
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}
