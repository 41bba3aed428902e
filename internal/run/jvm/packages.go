package jvm

import (
	"strings"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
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

// WithNodeClasses ends a function's file with those of LeetCode's classes that it lacks.
func WithNodeClasses(b *program.Builder, file *source.File, classes map[problem.Nodes]string) *source.File {
	if b.Function == "" {
		return file
	}
	added, end := "", len(file.Text())
	_, missing := program.NodesIn(file)
	for _, kind := range missing {
		added += classes[kind]
	}
	return file.Edited(source.Edit{Start: end, End: end, Text: added})
}
