package program

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/base/text"
)

const (
	// DependencyRule is where a compiler is asked to list the files that it read, as a
	// rule for make. One that reads only what it was given writes none.
	DependencyRule = "dependencies.d"
	// dependencyHashes is stored with a build, and maps each of those files to its hash.
	dependencyHashes = "dependencies.json"
)

// recordDependencies notes what a build that began at a time read from outside its
// folder. After an error the build must not be kept.
func recordDependencies(dir string, began time.Time) error {
	rule, err := os.ReadFile(filepath.Join(dir, DependencyRule))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	hashes := map[string]string{}
	for _, path := range prerequisites(string(rule)) {
		if filepath.IsLocal(path) {
			continue
		}
		hash, modified, err := HashFile(path)
		if err != nil {
			return err
		}
		if modified.After(began) && modified.Before(time.Now()) {
			return fmt.Errorf("%s was saved during the build", path)
		}
		hashes[path] = hash
	}
	encoded, err := json.Marshal(hashes)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, dependencyHashes), encoded, 0o600)
}

// RecordedDependencies maps each file that the build in a folder read from outside it to its hash.
func RecordedDependencies(dir string) (hashes map[string]string, err error) {
	encoded, err := os.ReadFile(filepath.Join(dir, dependencyHashes))
	if err == nil {
		err = json.Unmarshal(encoded, &hashes)
	}
	return hashes, err
}

// dependenciesUnchanged reports whether a build from the cache is up to date.
func dependenciesUnchanged(dir string) bool {
	hashes, err := RecordedDependencies(dir)
	if err != nil {
		return false
	}
	for path, recorded := range hashes {
		if hash, _, err := HashFile(path); err != nil || hash != recorded {
			return false
		}
	}
	return true
}

// fileVersion tells the versions of a file apart, unless they were saved within one tick of the clock.
type fileVersion struct {
	path           string
	size, modified int64
}

// oldHashes are those of files that were saved long ago. Every C++ build of a check reads the same hundreds of headers.
var oldHashes sync.Map

// HashFile returns what stands for a file's content, and when that was saved.
func HashFile(path string) (hash string, modified time.Time, err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", modified, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", modified, err
	}
	version := fileVersion{path, info.Size(), info.ModTime().UnixNano()}
	if known, has := oldHashes.Load(version); has {
		return known.(string), info.ModTime(), nil
	}
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return "", modified, err
	}
	info, err = file.Stat() // it may have been saved meanwhile
	if err != nil {
		return "", modified, err
	}
	hash = fmt.Sprintf("%x", sum.Sum(nil))
	if time.Since(info.ModTime()) > 24*time.Hour {
		oldHashes.Store(version, hash)
	}
	return hash, info.ModTime(), nil
}

// A backslash escapes a space, and is otherwise part of a Windows path.
var prerequisite = text.Pattern(`(?:\\ |\S)+`)

// prerequisites returns the files that the first rule of a makefile depends on.
func prerequisites(makefile string) (paths []string) {
	joined := strings.NewReplacer("\\\r\n", " ", "\\\n", " ").Replace(makefile)
	rule, _, _ := strings.Cut(joined, "\n")
	_, list, _ := strings.Cut(rule, ": ")
	unescape := strings.NewReplacer(`\ `, " ", `\#`, "#", "$$", "$")
	for _, escaped := range prerequisite().FindAllString(list, -1) {
		paths = append(paths, unescape.Replace(escaped))
	}
	return paths
}
