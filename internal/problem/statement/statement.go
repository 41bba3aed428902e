// Package statement reads a problem as a user has it: pasted text, a README in HTML or Markdown, or
// the JSON of cph or Competitive Companion. It finds the parts, and draws no conclusions.
package statement

import (
	"cmp"
	"io"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/site"
)

// MaxBytes is the size of the largest statement, samples included.
const MaxBytes = 1 << 20

// Statement is a problem's parts. Whatever the file does not have is zero.
type Statement struct {
	Title, Link string
	Judge       string // as package site names it
	Seconds     float64
	// OwnSeconds are the limits of the languages that have their own, by their names.
	OwnSeconds map[string]float64
	MemoryMB   int
	// MemoryDoubt says how MemoryMB came about, unless the file plainly states it.
	MemoryDoubt                text.Text
	NoExtraTime, NoExtraMemory bool
	// The sections, with formulas as plain text such as 1 ≤ N ≤ 10^5.
	Story, Input, Limits, Output string
	// Examples is the text from which a function's samples are read.
	Examples string
	Samples  []Sample
	// SampleTrouble says why a sample was left out, if one was.
	SampleTrouble error
	// Explanations have the first line of each text that followed an answer, and was taken to be no part of it.
	Explanations                  []string
	IsInteractive, IsSpecialJudge bool
	NamedFiles                    problem.NamedFiles

	// Parameters are there if the solution is a function. A sample then has a line for each.
	Parameters []string
	Function   string // its name, if the statement has its code
	InPlace    problem.InPlace
	// Nodes has a type for each parameter, if a solution's signature has shown that one is a linked list or a tree.
	Nodes []problem.Nodes
}

// MayBeLeetCodes reports whether it describes no input of a whole program, and has LeetCode's address or its kind of examples.
func (s Statement) MayBeLeetCodes() bool {
	if strings.TrimSpace(s.Input) != "" {
		return false
	}
	return s.Judge == site.LeetCode || s.Judge == "" && strings.Contains(s.Examples, "Input:")
}

// Sample is an input with its answer, which is empty if it is not known.
type Sample struct{ Input, Output string }

// listOfTests shows JSON that has something before it.
var listOfTests = text.Pattern(`"tests"\s*:\s*\[\s*\{\s*"(?:id|input)"`)

// Read reads a file, which name stands for in messages.
func Read(from io.Reader, name string) (Statement, error) {
	raw, err := input.ReadSaved(from, name, MaxBytes)
	if err := cmp.Or(err, input.RequireUTF8(raw, name)); err != nil {
		return Statement{}, err
	}
	content := text.WithPlainSpaces(string(raw))
	if strings.HasPrefix(strings.TrimSpace(content), "{") || listOfTests().MatchString(content) {
		return readJSON(content, name)
	}
	return readText(norm.NFC.String(content)), nil
}
