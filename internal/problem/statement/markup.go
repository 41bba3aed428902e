package statement

import (
	"html"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// A pattern finds the tags, because the HTML parser's tables would add 0.3 ms to every command's start.
var (
	anyTag     = text.Pattern(`<(/?)([A-Za-z][\w-]*)(?:\s[^<>]*|/)?>`)
	closingTag = text.Pattern(`</(?:p|li|pre|table|h\d|code|sup|div)>`)
	// MathJax has each formula three times, and the last is its TeX.
	hiddenTags       = []string{"mjx-math", "mjx-assistive-mml", "script", "style"}
	lineBreakingTags = []string{"p", "br", "li", "pre", "div", "h1", "h2", "h3", "h4", "h5", "h6"}
)

// splitAtPastedSamples sets apart samples that are plain text, since their tags may be their own.
// A README in HTML gets such samples pasted at its end.
func splitAtPastedSamples(content string) (marked, pasted string) {
	for _, part := range sectionsOf(content, "") {
		if part.role != sampleInput && part.role != bothSamples {
			continue
		}
		if rest := content[part.start:]; !strings.Contains(rest, "</pre>") || !closingTag().MatchString(content[:part.start]) {
			return content[:part.start], rest
		}
		break
	}
	return content, ""
}

// withoutMarkup gives HTML's text as a browser would copy it, except that exponents keep their ^.
// A table's row is a line, with tabs between its cells.
func withoutMarkup(content string) string {
	if !closingTag().MatchString(content) {
		return content
	}
	var plain strings.Builder
	hidden, inRow := 0, false
	for content != "" {
		at := append(anyTag().FindStringSubmatchIndex(content), len(content), len(content), 0, 0, 0, 0)
		words, opens, tag := html.UnescapeString(content[:at[0]]), at[2] == at[3], strings.ToLower(content[at[4]:at[5]])
		content = content[at[1]:]
		if inRow {
			words = strings.Trim(strings.ReplaceAll(words, "\n", " "), "\t")
		}
		if hidden == 0 {
			plain.WriteString(words)
		}
		switch {
		case slices.Contains(hiddenTags, tag) && opens:
			hidden++
		case slices.Contains(hiddenTags, tag):
			hidden = max(0, hidden-1)
		case tag == "sup" && opens:
			plain.WriteString("^{")
		case tag == "sup":
			plain.WriteString("}")
		case tag == "sub" && opens:
			plain.WriteString("_")
		case (tag == "td" || tag == "th") && !opens:
			plain.WriteString("\t")
		case tag == "tr":
			inRow = opens
			plain.WriteString("\n")
		case !inRow && slices.Contains(lineBreakingTags, tag):
			plain.WriteString("\n")
		}
	}
	return text.WithPlainSpaces(plain.String())
}
