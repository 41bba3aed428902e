// Package store is what the page keeps for the user: the editor's content, the recent checks and the
// problems that were drafted. Later releases must read all of it, so add to its JSON and rename nothing.
package store

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/home"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library/collection"
)

// formatVersion is raised only together with a migration.
const formatVersion = 1

// Store is some folders in banrye's home.
type Store struct {
	Dir         string // of the page's own files
	History     History
	Problems    Problems
	Collections collection.Store
}

// Open makes the page's folder if there is none.
func Open() (Store, error) {
	root, err := home.Dir()
	if err != nil {
		return Store{}, err
	}
	dir := filepath.Join(root, "page")
	return Store{dir, History{filepath.Join(dir, "checks")}, Problems{filepath.Join(root, "problems")}, collection.StoreIn(root)}, os.MkdirAll(dir, 0o700)
}

// UploadDir holds an archive while it is being added.
func (s Store) UploadDir() string { return filepath.Join(s.Dir, "upload") }

// Request is what is to be checked, and how.
type Request struct {
	Problem  string `json:"problem"`
	Language string `json:"language"`
	Name     string `json:"name"` // of the file that the code came from, if any
	Code     string `json:"code"`
	// File is a path on this machine. If it is set, that file is checked where it is.
	File    string  `json:"file"`
	Options Options `json:"options"`
	// Reference is a right solution that the user has pasted for the problem named ReferenceFor.
	Reference    string `json:"reference"`
	ReferenceFor string `json:"referenceFor"`
}

// Options are some of the flags of check. Zero is the default.
type Options struct {
	BudgetSeconds    float64 `json:"budget,omitempty"`
	TimeLimitSeconds float64 `json:"timeLimit,omitempty"`
	MemoryLimitMB    int     `json:"memoryLimit,omitempty"`
	Cases            int     `json:"cases,omitempty"`
	Seed             uint64  `json:"seed,omitempty"`
	Compare          string  `json:"compare,omitempty"`
	IgnoreCase       bool    `json:"ignoreCase,omitempty"`
	Tolerance        float64 `json:"tolerance,omitempty"`
	NoSpoilers       bool    `json:"noSpoilers,omitempty"`
}

// Editor is the main screen as the user left it.
type Editor struct {
	Request
	IsLanguageChosen bool   `json:"isLanguageChosen"` // by the user, so that it is not guessed again
	Lang             string `json:"lang"`             // of the page
	Check            string `json:"check"`            // the ID of the result that is shown
}

// Editor is zero at the first start.
func (s Store) Editor() (Editor, error) {
	e, err := load[Editor](filepath.Join(s.Dir, "editor.json"))
	if errors.Is(err, os.ErrNotExist) {
		err = nil
	}
	return e, err
}

// SaveEditor replaces what Editor returns. A file whose content cannot be understood is set aside, since it may have the user's code.
func (s Store) SaveEditor(e Editor) error {
	path := filepath.Join(s.Dir, "editor.json")
	_, err := s.Editor()
	if _, isOfSystem := errors.AsType[*os.PathError](err); err != nil && !isOfSystem {
		err = os.Rename(path, path+time.Now().Format(".unreadable-20060102-150405.000"))
	}
	if err != nil {
		return err
	}
	return save(path, e)
}

type versioned[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

func load[T any](path string) (data T, err error) {
	content, err := robustio.ReadFile(path) // Windows refuses while it is being replaced
	if err != nil {
		return data, err
	}
	var stored versioned[T]
	err = json.Unmarshal(content, &stored)
	if stored.Version > formatVersion {
		return data, text.Error("%s: 더 새로운 banrye가 저장한 파일입니다", "%s was saved by a newer banrye", path)
	} else if err != nil {
		return data, text.Error("%s: 파일이 손상되었습니다(%s)", "%s is damaged (%s)", path, err)
	}
	return stored.Data, nil
}

func save[T any](path string, data T) error {
	content, err := json.Marshal(versioned[T]{formatVersion, data})
	if err != nil {
		return err
	}
	return files.Replace(path, content)
}

// isPlainName reports whether a name from a request stays directly inside a folder.
func isPlainName(name string) bool {
	return filepath.IsLocal(name) && name == filepath.Base(name) && name != "."
}
