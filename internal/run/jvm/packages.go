package jvm

import (
	"strings"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

// Qualified is the full name of a class in a file.
func Qualified(file *source.File, class string) string {
	return strings.TrimPrefix(file.Package().Text+"."+class, ".")
}

// ImpliesImports reports whether a source is a function for LeetCode, which imports the usual
// packages unasked. Programmers calls every function solution, and imports nothing.
func ImpliesImports(b *program.Builder) bool { return b.Function != "" && b.Function != "solution" }

// ImportsOf imports all of some packages on a file's first line, or on that of its own package, so that no line moves.
func ImportsOf(file *source.File, packages ...string) source.Edit {
	imports := "import " + strings.Join(packages, ".*; import ") + ".*"
	if own := file.Package(); own.Text != "" {
		return source.Edit{Start: own.End, End: own.End, Text: "; " + imports}
	}
	return source.Edit{Text: imports + "; "}
}
