package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
)

// OfSaved is the text of a file that is in UTF-8, or else in CP949, which is Notepad's "ANSI" on Korean Windows.
// Each of its lines ends in LF.
func OfSaved(raw []byte) string {
	if !utf8.Valid(raw) {
		raw, _ = korean.EUCKR.NewDecoder().Bytes(raw) // it replaces what it cannot read
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(raw))
}
