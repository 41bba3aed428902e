package folder

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/languages"
)

const (
	// ScriptName is the file with the input's format.
	ScriptName = "problem.star"
	// MetadataName is the file with the title and the limits, in the layout of testcase.ac.
	MetadataName = "metadata.yaml"
	// TestsDir is the folder inside a problem's that may have more fixed inputs.
	TestsDir = "test"
)

// contents is a folder's files by their role, each list in order of name.
type contents struct {
	dir, script           string
	name                  string // what the user calls the problem
	metadataFile          string
	interactor            string
	placeholder           string // the example solution, if it is no longer trusted
	solutions             []string
	generators, singlegen []string
	validators, checkers  []string
	headers               []string
	fixed                 []string
	// foreign are solutions, checkers and validators in a language that cannot be run.
	foreign  []string
	metadata *metadata
}

func listContents(dir string) (contents, error) {
	names, err := fileNames(dir)
	c := contentsOf(dir, names)
	if err == nil && c.metadataFile != "" {
		c.metadata, err = readMetadata(c.metadataFile)
	}
	if info, _ := os.Stat(filepath.Join(dir, TestsDir)); err != nil || info == nil || !info.IsDir() {
		return c, err
	}
	tests, err := FixedInputs(filepath.Join(dir, TestsDir))
	c.fixed = append(c.fixed, tests...)
	return c, err
}

func fileNames(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// contentsOf gives files their roles by their names, and reads none.
func contentsOf(dir string, names []string) (c contents) {
	c.dir = dir
	for _, name := range names {
		path, stem := filepath.Join(dir, name), strings.TrimSuffix(name, filepath.Ext(name))
		switch {
		case name == ScriptName:
			c.script = path
		case name == MetadataName:
			c.metadataFile = path
		case !languages.IsSource(name):
			if IsHeader(name) {
				c.headers = append(c.headers, path)
			}
			if isFixedInput(name) {
				c.fixed = append(c.fixed, path)
			} else if strings.HasPrefix(name, "correct") || (stem == "checker" || stem == "validator") && looksLikeSource(name) {
				c.foreign = append(c.foreign, name)
			}
		case strings.HasPrefix(name, "correct"):
			c.solutions = append(c.solutions, path)
		case strings.HasPrefix(name, "generator"):
			c.generators = append(c.generators, path)
		case strings.HasPrefix(name, "singlegen"):
			c.singlegen = append(c.singlegen, path)
		case stem == "interactor":
			c.interactor = path
		case stem == "validator":
			c.validators = append(c.validators, path)
		case stem == "checker":
			c.checkers = append(c.checkers, path)
		}
	}
	// The first is shown as the example, which should be the statement's own.
	c.fixed = slices.Concat(
		slices.DeleteFunc(slices.Clone(c.fixed), func(path string) bool { return !isSample(path) }),
		slices.DeleteFunc(c.fixed, isSample))
	return c
}

func isSample(path string) bool { return strings.HasPrefix(filepath.Base(path), "sample") }

func (c contents) isEmpty() bool {
	return c.script == "" && c.metadataFile == "" && len(c.solutions)+len(c.generators)+len(c.singlegen)+len(c.validators)+len(c.fixed) == 0
}

// describesAProblem is true only of what hardly comes about by chance.
func (c contents) describesAProblem() bool {
	return c.script != "" || len(c.solutions) > 0 && (c.metadataFile != "" || len(c.generators)+len(c.singlegen)+len(c.validators)+len(c.fixed) > 0)
}

// IsHeader reports whether a file's name is that of a C or C++ header.
func IsHeader(name string) bool {
	return slices.Contains([]string{".h", ".hh", ".hpp", ".hxx"}, filepath.Ext(name))
}

// looksLikeSource tells checker.rb from what is left of building checker.cpp, and from notes.
func looksLikeSource(name string) bool {
	return !slices.Contains([]string{"", ".exe", ".o", ".out", ".class", ".h", ".md", ".txt", ".log"}, strings.ToLower(filepath.Ext(name)))
}

// foreignOne returns a program of a role that cannot be run, or "".
func (c contents) foreignOne(prefix string) string {
	for _, name := range c.foreign {
		if strings.HasPrefix(name, prefix) {
			return name
		}
	}
	return ""
}

func isFixedInput(name string) bool {
	isAnswer := strings.HasSuffix(name, ".out") || strings.Contains(name, ".out.")
	isEditors := strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~")
	return !isAnswer && !isEditors && (strings.HasPrefix(name, "testcase") || problem.AnswerPath(name) != "")
}

// FixedInputs returns the paths of a folder's test inputs.
func FixedInputs(dir string) (paths []string, err error) {
	names, err := fileNames(dir)
	for _, name := range names {
		if isFixedInput(name) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths, err
}

// requireRunnable refuses a folder whose only program of a role is in an unknown language.
func (c contents) requireRunnable(role string, runnable []string) error {
	if foreign := c.foreignOne(role); len(runnable) == 0 && foreign != "" {
		return text.Error("%s: 실행할 수 없는 언어입니다", "%s is in a language that cannot be run", filepath.Join(c.dir, foreign))
	}
	return nil
}
