package folder

import (
	"cmp"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// IsProblem tells from names alone whether a folder in a collection is a problem. One without
// a number needs more, since any project may have a generator.go or a metadata.yaml.
func IsProblem(name string, files []string) bool {
	c := contentsOf(name, files)
	if strings.ContainsAny(name, "0123456789") {
		return !c.isEmpty()
	}
	return c.describesAProblem()
}

// IsProblemDir reports whether a folder is surely a problem, whatever its name.
func IsProblemDir(dir string) bool {
	names, _ := fileNames(dir) // what cannot be read is no problem
	return contentsOf(dir, names).describesAProblem()
}

// IsEmpty reports whether a folder has no file that could be part of a problem.
func IsEmpty(dir string) bool {
	c, _ := listContents(dir) // what cannot be read has none
	return c.isEmpty()
}

// Summary is what a list shows of a problem.
type Summary struct {
	Title, Link  string
	HasReference bool
}

// Summarise runs nothing, not even a problem.star. What is wrong with a folder is for Open to say.
func Summarise(dir string) Summary {
	c, _ := listContents(dir)
	m := cmp.Or(c.metadata, &metadata{})
	return Summary{Title: cmp.Or(titleInScript(c.script), m.Title), Link: m.Link, HasReference: len(c.solutions) > 0}
}

var titleSetting = text.Pattern(`(?m)^title\s*=\s*(?:"([^"\\\n]*)"|'([^'\\\n]*)')`)

func titleInScript(path string) string {
	if path == "" {
		return ""
	}
	script, _ := problem.ReadFile(path)
	match := titleSetting().FindSubmatch(input.Decoded(script))
	if match == nil {
		return ""
	}
	return string(match[1]) + string(match[2])
}
