// Package clue reads what a source file says about its problem: in its name, its folders, its
// opening comments and the cph extension's file beside it. It knows no problem, and decides nothing.
package clue

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem/site"
)

// Place is where a clue was found.
type Place int

// The places.
const (
	FileName Place = iota
	ClassName
	Comment
	CPH
	FolderName
	PackageName
)

// Strength is how much a clue can be believed.
type Strength int

// The strengths.
const (
	// Weak is a number that may as well be a year or a date. It counts only beside its problem's title.
	Weak Strength = iota
	// Unsure is a number that may be something else, or another judge's. Running the program can tell.
	Unsure
	// Plain is a number where learners put a problem's number.
	Plain
	// Marked is a number with its judge's name beside it, or a link.
	Marked
)

// Clue is a number, a link or a title. Its Site is empty if nothing says which judge it is.
type Clue struct {
	site.Problem
	Link     string // of a judge that is not known, and then there is no number
	Title    string // the file's name, which may be one
	Place    Place
	Strength Strength
	// Around is the name or the line that has it, where a title may stand.
	Around string
}

// Of returns a file's clues. A folder's number is one only if the file's own name has none.
func Of(file *source.File) (clues []Clue) {
	path, _ := filepath.Abs(file.Path()) // without a working folder there are no folders to read
	stem := text.Normalised(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	folders := strings.Split(text.Normalised(filepath.ToSlash(filepath.Dir(path))), "/")
	folders = folders[max(0, len(folders)-depthBelowHome(path)):]
	packages := strings.Split(text.Normalised(file.Package().Text), ".")
	class := text.Normalised(text.FirstGroup(mainClass(), file.Code()))
	comments := openingComments(file)
	clues = slices.Concat(inComments(comments), inCPH(path))

	judge := cmp.Or(judgeOf(stem), judgeOf(class), judgeOfLinks(clues), judgeOfStyle(file), judgeOf(strings.Join(comments, " ")),
		nearestJudge(packages), nearestJudge(folders), judgeOfSolutionClass(stem, class))
	named := slices.Concat(inName(stem, FileName, judge), inName(class, ClassName, judge))
	if !slices.ContainsFunc(named, func(c Clue) bool { return c.Strength > Weak }) {
		named = slices.Concat(named, inFolders(folders, stem, FolderName, judge), inFolders(packages, stem, PackageName, judge))
	}
	for i, c := range clues {
		if c.Number != "" {
			clues[i].Site = cmp.Or(c.Site, judge)
		}
	}
	return slices.Concat(named, clues, []Clue{{Problem: site.Problem{Site: judge}, Title: withoutJudge(stem), Place: FileName}})
}

// depthBelowHome counts the folders that are the user's own choice, which their user name is not.
func depthBelowHome(path string) int {
	home, _ := os.UserHomeDir() // with none, every folder counts
	if below, err := filepath.Rel(home, path); err == nil && filepath.IsLocal(below) {
		path = below
	}
	return strings.Count(path, string(filepath.Separator))
}

var mainClass = text.Pattern(`(?m)^public\s+(?:final\s+)?class\s+([^\s{<]+)`)
