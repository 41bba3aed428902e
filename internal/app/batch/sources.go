package batch

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

// Sources lists the files that some paths name, each once. A directory stands for the solutions below it.
func Sources(paths []string) (sources []string, _ error) {
	isListed := map[string]bool{}
	for _, path := range paths {
		found := []string{path}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			found, err = solutionsBelow(path)
			if err != nil {
				return nil, err
			}
		}
		for _, source := range found {
			if absolute, _ := filepath.Abs(source); !isListed[cmp.Or(absolute, source)] {
				isListed[cmp.Or(absolute, source)], sources = true, append(sources, source)
			}
		}
	}
	return sources, nil
}

// solutionsBelow leaves out a problem folder's own programs. It follows no link to a directory, so it cannot go in circles.
func solutionsBelow(dir string) (solutions []string, _ error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var problemsOwn []string
	if folder.IsProblemDir(dir) {
		problemsOwn = folder.Files(dir)
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir() && !hasInstalledPackages(path):
			below, err := solutionsBelow(path)
			if err != nil { // it is listed, so that its error is counted like any file's
				below = []string{path}
			}
			solutions = append(solutions, below...)
		case languages.IsSource(path) && program.IsRegularFile(path) && !slices.Contains(problemsOwn, path):
			solutions = append(solutions, path)
		}
	}
	return solutions, nil
}

// hasInstalledPackages is true of npm's folder, and of a virtual environment of Python's.
func hasInstalledPackages(dir string) bool {
	return filepath.Base(dir) == "node_modules" || program.IsRegularFile(filepath.Join(dir, "pyvenv.cfg"))
}
