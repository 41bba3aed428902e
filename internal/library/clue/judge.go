package clue

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem/site"
)

var (
	// A level such as D3 is one word, and any other number stands apart from its letters.
	word      = text.Pattern(`\b[Dd]\d\b|\p{Lu}+\p{Ll}*|\p{Ll}+|\p{Hangul}+|\d+`)
	printsTag = text.Pattern(`^#(?:["']\s*(?:\+|<<|\)\s*\.append|,\s*(?:t|tc|test\w*)\b)|%d|\{|\$)`)
	readsText = text.Pattern(`\b(?:main|input|stdin|open|readline|readLine|require)\b`)
	function  = text.Pattern(`\bsolution\s*\(`)
)

func wordsOf(name string) []string {
	words := word().FindAllString(strings.ReplaceAll(name, "_", " "), -1)
	for i, w := range words {
		words[i] = strings.ToLower(w)
	}
	return words
}

// judgeOf returns the judge that a name speaks of, unless that is none or several.
func judgeOf(name string) string {
	if sites := site.Named(wordsOf(name)); len(sites) == 1 {
		return sites[0]
	}
	return ""
}

// nearestJudge takes the innermost folder that names any, since a repository called
// "baekjoon" may well have a folder for SWEA.
func nearestJudge(folders []string) string {
	for _, name := range slices.Backward(folders) {
		// Two letters name a judge only beside a number. Alone they may be a day or someone's initials.
		words := slices.DeleteFunc(wordsOf(name), func(w string) bool { return len(w) <= 2 && w != "bj" && w != "sw" })
		if sites := site.Named(words); len(sites) == 1 {
			return sites[0]
		} else if len(sites) > 1 {
			return ""
		}
	}
	return ""
}

func judgeOfLinks(clues []Clue) string {
	for _, c := range clues {
		if c.Strength == Marked && c.Site != "" {
			return c.Site
		}
	}
	return ""
}

// judgeOfStyle knows SWEA by the "#1" before each answer, and Programmers by a function that reads nothing.
func judgeOfStyle(file *source.File) string {
	isTag := func(t source.Token) bool {
		return t.Kind == source.Literal && printsTag().MatchString(file.Text()[t.Content().Start:])
	}
	switch {
	case slices.ContainsFunc(file.Tokens(), isTag):
		return site.SWEA
	case function().MatchString(file.Code()) && !readsText().MatchString(file.Code()):
		return site.Programmers
	}
	return ""
}

// judgeOfSolutionClass goes by the name that SWEA demands of a class, as in Solution_1234.
func judgeOfSolutionClass(names ...string) string {
	if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, "Solution") }) {
		return site.SWEA
	}
	return ""
}
