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
	tokens := file.Tokens()
	for i, token := range tokens {
		if token.Kind != source.String || token.Text == "" || strings.Contains(token.Text, `\`) || i < 2 || len(l.words) == most {
			continue
		}
		// After == or !=, after case, or in a list. A name or a message comes after a comma in a call.
		before, inList := tokens[i-1].Text, i+1 < len(tokens) && (tokens[i+1].Text == "}" || tokens[i-2].Kind == source.String && tokens[i+1].Text == ",")
		if before != "=" && before != "case" && before != "{" && !inList {
			continue
		}
		if len(token.Text) == 1 && !strings.Contains(l.chars, token.Text) {
			l.chars += token.Text
		}
		if file.Text()[token.Start-1] == '"' && !slices.Contains(l.words, token.Text) {
			l.words = append(l.words, token.Text)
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
