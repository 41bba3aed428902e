package validator

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/source"
)

// literals are the strings and characters that a validator compares its input with.
type literals struct {
	words []string
	chars string
}

func literalsOf(file *source.File) (l literals) {
	const most = 30
	ts := file.Tokens()
	for i, t := range ts {
		content, before, after := t.Content().Text, ts.At(i-1), ts.At(i+1)
		// A name or a message comes after a comma in a call.
		isCompared := before.Is("==", "!=", "<=", ">=", "=", "+=", "-=", "case")
		inList := before.Is("{") || after.Is("}") || ts.At(i-2).Kind == source.Literal && after.Is(",")
		if content == "" || strings.Contains(content, `\`) || len(l.words) == most || !isCompared && !inList {
			continue
		}
		if len(content) == 1 && !strings.Contains(l.chars, content) {
			l.chars += content
		}
		if strings.HasSuffix(t.Text, `"`) && !slices.Contains(l.words, content) {
			l.words = append(l.words, content)
		}
	}
	return l
}

// patterns are guesses at what a string must be, where its own pattern allows more.
func (l literals) patterns() []string {
	patterns := []string{"[a-z]+", "[A-Z]+", "[1-9][0-9]*", "[01]+"}
	if l.chars != "" {
		patterns = append(patterns, "["+escaped(l.chars)+"]+", "["+escaped(l.chars[:1])+"]+", "["+escaped(l.chars[len(l.chars)-1:])+"]+")
	}
	var words []string
	for _, word := range l.words {
		words = append(words, escaped(word))
	}
	if len(words) > 0 {
		all := strings.Join(words, "|")
		patterns = append(patterns, all, all, strings.Join(words[:min(2, len(words))], "|"), words[len(words)-1])
	}
	return patterns
}

func escaped(text string) (pattern string) {
	for _, c := range text {
		if strings.ContainsRune(" -^[](){}|?*+", c) {
			pattern += `\`
		}
		pattern += string(c)
	}
	return pattern
}
