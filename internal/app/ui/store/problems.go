package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/folder"
)

// MostProblems bounds what Competitive Companion's port can be made to write.
const MostProblems = 1000

// namePrefix tells one of these problems from a collection's, as in my/stairs.
const namePrefix = "my/"

// Problems are plain problem folders, which the terminal can check too.
type Problems struct{ dir string }

// IsOwn reports whether a name has the form of these problems'.
func IsOwn(name string) bool { return strings.HasPrefix(name, namePrefix) }

// Names returns the name of each problem.
func (p Problems) Names() (names []string) {
	folders, _ := os.ReadDir(p.dir) // there is none before the first draft
	for _, f := range folders {
		if f.IsDir() {
			names = append(names, namePrefix+f.Name())
		}
	}
	return names
}

// Dir returns a problem's folder.
func (p Problems) Dir(name string) (string, error) {
	if !slices.Contains(p.Names(), name) {
		return "", text.Error("%q 문제는 없습니다", "there is no problem %q", name)
	}
	return p.Path(name), nil
}

// Path is Dir for a name that is known to exist.
func (p Problems) Path(name string) string {
	return filepath.Join(p.dir, strings.TrimPrefix(name, namePrefix))
}

// Create makes a new folder, whatever the title.
func (p Problems) Create(title string, files []folder.File) (name string, err error) {
	if err := os.MkdirAll(p.dir, 0o700); err != nil {
		return "", err
	}
	if len(p.Names()) >= MostProblems {
		return "", text.Error("내 문제는 %d개까지입니다. 몇 개를 지워 주세요", "there may be at most %d problems of your own. Delete some", MostProblems)
	}
	name = p.freeName(title, "")
	dir := p.Path(name)
	_, err = folder.CreateWith(dir, "", files)
	if err != nil {
		_ = os.Remove(dir) // only if it is empty
	}
	return name, err
}

// Delete removes a problem with all its files.
func (p Problems) Delete(name string) error {
	dir, err := p.Dir(name)
	if err != nil {
		return err
	}
	return os.RemoveAll(dir)
}

// Rename gives a problem's folder a name made of some words.
func (p Problems) Rename(name, wanted string) (renamed string, err error) {
	dir, err := p.Dir(name)
	if err != nil {
		return "", err
	}
	renamed = p.freeName(wanted, name)
	if renamed == name {
		return name, nil
	}
	return renamed, robustio.Rename(dir, p.Path(renamed))
}

// freeName may return a problem's own name, if it is given one.
func (p Problems) freeName(wanted, own string) string {
	var taken []string
	for _, name := range p.Names() {
		if name != own {
			taken = append(taken, strings.TrimPrefix(name, namePrefix))
		}
	}
	return namePrefix + folder.FreeName(wanted, "problem", taken)
}
