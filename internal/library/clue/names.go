package clue

import (
	"cmp"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/site"
)

var (
	digits = text.Pattern(`\d+`)
	// notANumber is a date, a time, a range of numbers or a count.
	notANumber = text.Pattern(`20\d\d[-_./ ]+[01]?\d[-_./ ]+[0-3]?\d\b|\d+00[01]?\s*[-~_]\s*\d+(?:00|99)|\d+\s*(?:년|차|주차|월|회|번대|ms|KB|kb|MB)`)
	year       = text.Pattern(`^20[0-3]\d$`)
	// A folder may be named after a year or a day, or gather the numbers from a round one on.
	otherUse     = text.Pattern(`^(?:20[0-3]\d|1[0-2][0-3]\d|\d+00)$`)
	numberOnly   = text.Pattern(`(?i)^(?:p|q|b|n|no|prob|problem|main|solution|문제)?[ _.-]*\d+번?(?:[ _-]+\(?\d\)?)?$`)
	numberInWord = text.Pattern(`[A-Za-z]\d{4}|\d{4}[A-Za-z]`)
	plainStem    = text.Pattern(`(?i)^(?:main|solution|sol|solve|source|code|answer|app|index|a|소스|풀이)[ _-]?\d?$`)
)

// numbersIn returns what may be the numbers of a judge's problems.
func numbersIn(name, judge string) (numbers []string) {
	for _, run := range digits().FindAllString(notANumber().ReplaceAllString(name, " "), -1) {
		// Zeros in front make a number sort well, and 0312 is a date.
		if number := strings.TrimLeft(run, "0"); number != "" && site.Fits(judge, number) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// markedNumber returns the first number after a judge's name, as in BOJ_G4_12100_2048, or
// else the only one.
func markedNumber(name string) (p site.Problem, found bool) {
	judge := judgeOf(name)
	numbers := numbersIn(name, judge)
	for _, number := range numbers {
		if before, _, _ := strings.Cut(name, number); judge != "" && (judgeOf(before) == judge || len(numbers) == 1) {
			return site.Problem{Site: judge, Number: number}, true
		}
	}
	return p, false
}

// inName reads the name of a file or a class. judge is that of the file as a whole.
func inName(name string, place Place, judge string) (clues []Clue) {
	if p, found := markedNumber(name); found {
		return []Clue{{Problem: p, Place: place, Strength: Marked, Around: name}}
	}
	for _, number := range numbersIn(name, judge) {
		c := Clue{Problem: site.Problem{Site: judge, Number: number}, Place: place, Strength: Plain, Around: name}
		isGlued := numberInWord().MatchString(name)
		switch {
		case judge != "":
		case year().MatchString(number):
			c.Strength = Weak
		case !numberOnly().MatchString(name) && (isGlued || otherUse().MatchString(number)):
			c.Strength = Unsure
		}
		clues = append(clues, c)
	}
	return clues
}

// inFolders reads the folder that a file is in, or the one above its src.
func inFolders(folders []string, stem string, place Place, judge string) []Clue {
	if len(folders) > 1 && folders[len(folders)-1] == "src" {
		folders = folders[:len(folders)-1]
	}
	if len(folders) == 0 {
		return nil
	}
	name := folders[len(folders)-1]
	clues := inName(name, place, cmp.Or(judgeOf(name), judge))
	for i, c := range clues {
		clues[i].Strength, clues[i].Around = folderStrength(c, name, plainStem().MatchString(stem)), name+" "+stem
	}
	return clues
}

// folderStrength doubts more than for a file, since folders are also named after days and people.
func folderStrength(c Clue, name string, hasPlainFile bool) Strength {
	hasOtherUse, hasJudge := otherUse().MatchString(c.Number), c.Site != ""
	switch {
	case c.Strength == Marked && (hasPlainFile || !hasOtherUse):
		return Marked
	case hasJudge && strings.HasPrefix(name, c.Number+". "): // as BaekjoonHub writes it
		return Marked
	case !numberOnly().MatchString(name) || year().MatchString(c.Number):
		return Weak
	case hasJudge && hasPlainFile, !hasOtherUse && (hasJudge || hasPlainFile):
		return Plain
	}
	return Weak
}

// withoutJudge drops a judge's name from the front of another, as in "[BOJ] 토마토".
func withoutJudge(name string) string {
	if end := strings.IndexAny(name, "]_ -"); end > 0 && judgeOf(name[:end]) != "" {
		return strings.TrimLeft(name[end:], "]_ -")
	}
	return name
}
