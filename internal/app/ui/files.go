package ui

import (
	"cmp"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/run/languages"
)

// A browser does not tell a page where a file is. To follow one, the user picks it from these lists.

type folderListing struct {
	// File is set, and nothing else, if the path leads to a file.
	File    string        `json:"file,omitempty"`
	Path    string        `json:"path"`
	Entries []folderEntry `json:"entries"`
}

type folderEntry struct {
	Name     string `json:"name"`
	Path     string `json:"path"`
	IsFolder bool   `json:"isFolder"`
}

// typedPath drops the quotes that Windows' "Copy as path" adds.
func typedPath(typed string) string { return strings.Trim(typed, `" `) }

// listFiles lists a folder's folders and source files. With no path that is the user's home.
func listFiles(_ *server, w http.ResponseWriter, r *http.Request) error {
	const mostEntries = 2000
	home, _ := os.UserHomeDir() // without one, the list starts in the working folder
	path, err := filepath.Abs(cmp.Or(typedPath(r.FormValue("path")), home))
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		if _, err := languages.Of(path, false); err != nil {
			return err
		}
		return writeJSON(w, folderListing{File: path})
	}
	inside, err := os.ReadDir(path)
	if err != nil {
		return err
	}
	var files, folders []folderEntry
	for _, entry := range inside {
		e := folderEntry{Name: entry.Name(), Path: filepath.Join(path, entry.Name())}
		info, err := os.Stat(e.Path) // which follows a link
		switch {
		case err != nil || strings.HasPrefix(e.Name, "."):
		case info.IsDir():
			e.IsFolder = true
			folders = append(folders, e)
		case languages.IsSource(e.Name):
			files = append(files, e)
		}
	}
	entries := slices.Concat([]folderEntry{{"..", filepath.Dir(path), true}}, folders, files)
	return writeJSON(w, folderListing{Path: path, Entries: entries[:min(mostEntries, len(entries))]})
}
