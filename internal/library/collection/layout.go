package collection

import (
	"cmp"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/site"
)

// isUsablePath is false of what is hidden, and of what this system or an index cannot name.
func isUsablePath(name string) bool {
	if runtime.GOOS == "windows" && strings.ContainsAny(name, `?*"<>|`) {
		return false
	}
	return !strings.Contains("/"+name, "/.") && !strings.ContainsFunc(name, unicode.IsControl) && filepath.IsLocal(name)
}

func depth(name string) int { return strings.Count(name, "/") }

// problemsAmong finds the problem folders that some files are in, and gives each its label.
func problemsAmong(paths []string) (entries []Entry) {
	names := map[string][]string{}
	for _, file := range paths {
		dir := path.Dir(file)
		names[dir] = append(names[dir], path.Base(file))
	}
	byLabel := map[string][]string{}
	for dir, files := range names {
		if dir != "." && folder.IsProblem(path.Base(dir), files) {
			byLabel[lastParts(dir, 2)] = append(byLabel[lastParts(dir, 2)], dir)
		}
	}
	for label, dirs := range byLabel {
		if site.Named([]string{path.Dir(label)}) != nil { // a deeper folder of a judge's problem is a copy, as for a project's own tests
			least := depth(slices.MinFunc(dirs, func(a, b string) int { return depth(a) - depth(b) }))
			dirs = slices.DeleteFunc(dirs, func(dir string) bool { return depth(dir) > least })
		}
		for _, dir := range dirs {
			entries = append(entries, Entry{Path: dir, Label: labelAmong(dir, dirs)})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(strings.Compare(path.Dir(a.Label), path.Dir(b.Label)), len(a.Label)-len(b.Label), strings.Compare(a.Label, b.Label))
	})
	return entries
}

// labelAmong names one of the folders that end alike. Those such as koi/2024/mid/1 and
// koi/2025/mid/1 are named from the last part that they have in common.
func labelAmong(dir string, dirs []string) string {
	if len(dirs) == 1 {
		return lastParts(dir, 2)
	}
	first, last := strings.Split(slices.Min(dirs), "/"), strings.Split(slices.Max(dirs), "/")
	shared := 0
	for shared < min(len(first), len(last)) && first[shared] == last[shared] {
		shared++
	}
	return lastParts(dir, depth(dir)+2-shared)
}

func lastParts(name string, count int) string {
	parts := strings.Split(name, "/")
	return strings.Join(parts[max(0, len(parts)-count):], "/")
}
