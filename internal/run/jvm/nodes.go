package jvm

import (
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/program"
)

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
