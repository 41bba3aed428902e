// Package cache keeps folders of files between runs, one zip file each. Zip's
// checksums expose damage, a rename makes an entry appear whole, and every use
// unpacks a private copy. So any failure here costs a rebuild and nothing else.
package cache

import (
	"archive/zip"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/run/process"
)

// Cache is a folder of entries.
type Cache struct {
	Dir   string // empty if the user has no cache folder
	Limit int64  // bytes
}

// Builds is the user's cache of compiled programs.
func Builds() Cache { return usersCache("builds") }

// Cases is the user's cache of problem folders' cases and answers.
func Cases() Cache { return usersCache("cases") }

// Results is the user's cache of what the checks of a directory found.
func Results() Cache { return usersCache("results") }

func usersCache(name string) Cache {
	const limit = 512 << 20
	if dir := os.Getenv("BANRYE_CACHE"); dir != "" {
		return Cache{filepath.Join(dir, name), limit}
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return Cache{}
	}
	return Cache{filepath.Join(dir, "banrye", name), limit}
}

// Key names an entry after all that decides its content.
func Key(parts ...any) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%#v", parts)))
}

func (c Cache) path(key string) string { return filepath.Join(c.Dir, key+".zip") }

// Restore unpacks an entry into dir and reports whether there was a sound one.
func (c Cache) Restore(key, dir string) bool {
	contents, has := c.unpack(key)
	for name, content := range contents {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || process.WriteExecutable(path, content) != nil {
			return false
		}
	}
	return has
}

// Store keeps dir's files, if it can.
func (c Cache) Store(key, dir string) {
	contents := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			contents[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
	if err == nil {
		c.store(key, contents)
	}
}

// onlyFile is the name of an entry's content, where that is no folder.
const onlyFile = "content"

// Read returns what Write has kept.
func (c Cache) Read(key string) (content []byte, has bool) {
	contents, has := c.unpack(key)
	return contents[onlyFile], has
}

// Write keeps one value, if it can.
func (c Cache) Write(key string, content []byte) { c.store(key, map[string][]byte{onlyFile: content}) }

func (c Cache) unpack(key string) (_ map[string][]byte, has bool) {
	if c.Dir == "" {
		return nil, false
	}
	archive, err := zip.OpenReader(c.path(key))
	if err != nil {
		return nil, false
	}
	defer archive.Close()
	var names []string
	contents := map[string][]byte{}
	for _, entry := range archive.File {
		file, err := entry.Open()
		if err == nil {
			contents[entry.Name], err = io.ReadAll(file)
			file.Close()
		}
		if err != nil || !filepath.IsLocal(entry.Name) {
			return nil, false
		}
		names = append(names, entry.Name)
	}
	if archive.Comment != Key(key, names) { // checksums do not cover names
		return nil, false
	}
	_ = os.Chtimes(c.path(key), time.Time{}, time.Now()) // marks it as recently used
	return contents, true
}

func (c Cache) store(key string, contents map[string][]byte) {
	if c.Dir == "" || os.MkdirAll(c.Dir, 0o700) != nil {
		return
	}
	file, err := os.CreateTemp(c.Dir, "*.partial")
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	if errors.Join(pack(file, key, contents), file.Close()) == nil && os.Rename(file.Name(), c.path(key)) == nil {
		c.trim()
	}
}

func pack(to io.Writer, key string, contents map[string][]byte) error {
	archive, names := zip.NewWriter(to), slices.Sorted(maps.Keys(contents))
	for _, name := range names {
		stored, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = stored.Write(contents[name])
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(archive.SetComment(Key(key, names)), archive.Close())
}

// trim removes the entries that were used longest ago, down to the limit.
func (c Cache) trim() {
	isOurs := func(name string) bool { return strings.HasSuffix(name, ".partial") || len(name) == len(Key()+".zip") }
	var total int64
	for _, file := range newestFirst(c.Dir, isOurs) {
		total += file.Size()
		if total > c.Limit {
			_ = os.Remove(filepath.Join(c.Dir, file.Name()))
		}
	}
}

func newestFirst(dir string, isWanted func(name string) bool) (files []fs.FileInfo) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && isWanted(entry.Name()) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return cmp.Compare(b.ModTime().UnixNano(), a.ModTime().UnixNano()) })
	return files
}
