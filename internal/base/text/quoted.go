package text

import (
	"runtime"
	"strings"
	"unicode"
)

// Quoted writes a path as one argument of a command that the user is to type.
func Quoted(path string) string { return quotedFor(runtime.GOOS, path) }

func quotedFor(system, path string) string {
	harmless := "_-./:+"
	if system == "windows" {
		harmless += `\`
	}
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(harmless, r)
	}
	switch {
	case !strings.ContainsFunc(path, isSpecial):
		return path
	case system != "windows":
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	case strings.ContainsAny(path, "$`"): // which PowerShell expands between double quotes
		return "'" + strings.ReplaceAll(path, "'", "''") + "'"
	}
	return `"` + strings.TrimRight(path, `\`) + `"` // a final backslash would escape the quote
}
