package clue

import (
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem/site"
)

var (
	// preamble is a line of code that may come before the opening comments end. Of a docstring only the quotes are code.
	preamble = text.Pattern(`^[\s"']*$|^\s*(?:#|package\b|import\b|from\b|using\b|typedef\b|(?:public\s+)?class\b|input\s*=|sys\.)`)
	link     = text.Pattern(`(?:https?://)?(?:[\w-]+\.)+[a-z]{2,}/[\w./?=&%+-]+`)
)

// openingComments returns the lines of comment before the program proper. One further down
// may speak of any problem.
func openingComments(file *source.File) (comments []string) {
	const maxLines, maxLength = 60, 500
	rest, lines := file.Text(), 0
	for code := range strings.Lines(strings.ReplaceAll(file.Code(), "\r", "\n")) {
		lines++
		if lines > maxLines || !preamble().MatchString(code) {
			break
		}
		comment := []byte(rest[:min(len(code), maxLength)])
		for i := range comment {
			if code[i] != ' ' {
				comment[i] = ' '
			}
		}
		comments, rest = append(comments, text.Normalised(string(comment))), rest[len(code):]
	}
	return comments
}

func inComments(comments []string) (clues []Clue) {
	for _, line := range comments {
		for _, address := range link().FindAllString(line, -1) {
			clues = append(clues, ofLink(address, Comment))
		}
		line = link().ReplaceAllString(line, " ")
		for _, c := range inName(line, Comment, "") {
			if c.Strength < Marked || year().MatchString(c.Number) && !strings.Contains(line, c.Number+"번") {
				c.Strength = Weak
			}
			clues = append(clues, c)
		}
	}
	return clues
}

func ofLink(address string, place Place) Clue {
	if p, known := site.OfLink(address); known {
		return Clue{Problem: p, Place: place, Strength: Marked}
	}
	return Clue{Link: address, Place: place, Strength: Marked}
}
