// Package store is what the page keeps for the user: the editor's content, the pasted references, the recent checks
// and the problems that were drafted. Later releases must read all of it, so add to its JSON and rename nothing.
package store

import (
	"maps"
	"os"
	"path/filepath"

	"github.com/banrye/banrye/internal/base/home"
	"github.com/banrye/banrye/internal/library/collection"
)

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
	// Reference is the one of the References that a check was given, if ReferenceFor is its problem.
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

// Editor is the page as the user left it.
type Editor struct {
	Request
	IsLanguageChosen bool   `json:"isLanguageChosen"` // by the user, so that it is not guessed again
	Lang             string `json:"lang"`             // of the page
	Check            string `json:"check"`            // the ID of the result that is shown
	Statement        string `json:"statement"`        // that has been pasted, and not yet drafted
}

func (s Store) editorPath() string { return filepath.Join(s.Dir, "editor.json") }

// Editor is zero at the first start.
func (s Store) Editor() (Editor, error) { return loadIfThere[Editor](s.editorPath()) }

// SaveEditor replaces what Editor returns.
func (s Store) SaveEditor(e Editor) error { return saveKeepingUnreadable(s.editorPath(), e) }

// References are the right solutions that the user has pasted, by their problems' names.
type References map[string]string

func (s Store) referencesPath() string { return filepath.Join(s.Dir, "references.json") }

// References is never nil, even with an error.
func (s Store) References() (References, error) {
	all, err := loadIfThere[References](s.referencesPath())
	if all == nil {
		all = References{}
	}
	return all, err
}

// SaveReferences replaces them all, and leaves out those that are empty.
func (s Store) SaveReferences(all References) error {
	maps.DeleteFunc(all, func(_, code string) bool { return code == "" })
	return saveKeepingUnreadable(s.referencesPath(), all)
}

// MoveEditorsReference puts the one reference that an earlier release kept in the editor's file with the others.
func (s Store) MoveEditorsReference() error {
	editor, err := s.Editor()
	if err != nil || editor.Reference == "" {
		return err
	}
	all, _ := s.References() // saving deals with a file that cannot be read
	all[editor.ReferenceFor] = editor.Reference
	if err := s.SaveReferences(all); err != nil {
		return err
	}
	editor.Reference, editor.ReferenceFor = "", ""
	return s.SaveEditor(editor)
}

// isPlainName reports whether a name from a request stays directly inside a folder.
func isPlainName(name string) bool {
	return filepath.IsLocal(name) && name == filepath.Base(name) && name != "."
}
