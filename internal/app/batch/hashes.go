package batch

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/cache"
	"github.com/banrye/banrye/internal/run/program"
)

// hashOf stands for some files' paths and contents. It goes by no time, since a fresh checkout changes those.
func hashOf(paths ...string) string {
	var parts []string
	for _, path := range paths {
		parts = append(parts, path, contentHash(path))
	}
	return cache.Key(parts)
}

// contentHash is empty for a file that cannot be read.
func contentHash(path string) string {
	if !program.IsRegularFile(path) {
		return ""
	}
	hash, _, _ := program.HashFile(path)
	return hash
}

// hashBelow is hashOf for all the files below some directories.
func hashBelow(dirs []string) string {
	var paths []string
	for _, dir := range dirs {
		_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { // what cannot be read is not included either
			paths = append(paths, path)
			return nil
		})
	}
	return hashOf(paths...)
}

func wasSavedSince(then time.Time, paths []string) bool {
	return slices.ContainsFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || info.ModTime().After(then)
	})
}
