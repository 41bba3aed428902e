package program

import (
	"archive/zip"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/process"
)

const cacheBytes = 512 << 20

// cache keeps builds, one zip file each. Zip's checksums expose damage, a rename
// makes an entry appear whole, and every use unpacks a private copy. So any
// failure here costs a rebuild and nothing else.
type cache struct {
	dir   string // empty if the user has no cache folder
	limit int64
}

// CacheDir is where builds are kept, or "" if there is no such place.
func CacheDir() string {
	if dir := os.Getenv("BANRYE_CACHE"); dir != "" {
		return filepath.Join(dir, "builds")
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "banrye", "builds")
}

func cacheKey(parts ...any) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%#v", parts)))
}

func (c cache) path(key string) string { return filepath.Join(c.dir, key+".zip") }

// restore unpacks an entry into dir and reports whether there was a sound one.
func (c cache) restore(key, dir string) bool {
	if c.dir == "" {
		return false
	}
	archive, err := zip.OpenReader(c.path(key))
	if err != nil {
		return false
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
			return false
		}
		names = append(names, entry.Name)
	}
	if archive.Comment != cacheKey(key, names) { // checksums do not cover names
		return false
	}
	for name, content := range contents {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || process.WriteExecutable(path, content) != nil {
			return false
		}
	}
	_ = os.Chtimes(c.path(key), time.Time{}, time.Now()) // marks it as recently used
	return true
}

// store keeps dir's files, if it can.
func (c cache) store(key, dir string) {
	if c.dir == "" || os.MkdirAll(c.dir, 0o700) != nil {
		return
	}
	file, err := os.CreateTemp(c.dir, "*.partial")
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	if errors.Join(pack(file, key, os.DirFS(dir)), file.Close()) == nil && os.Rename(file.Name(), c.path(key)) == nil {
		c.trim()
	}
}

func pack(to io.Writer, key string, files fs.FS) error {
	archive := zip.NewWriter(to)
	var names []string
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		names = append(names, name)
		stored, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = stored.Write(content)
		}
		return err
	})
	return errors.Join(err, archive.SetComment(cacheKey(key, names)), archive.Close())
}

// trim removes the entries that were used longest ago, down to the limit.
func (c cache) trim() {
	entries, _ := os.ReadDir(c.dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		ours := strings.HasSuffix(entry.Name(), ".partial") || len(entry.Name()) == len(cacheKey()+".zip")
		if info, err := entry.Info(); err == nil && ours {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return cmp.Compare(b.ModTime().UnixNano(), a.ModTime().UnixNano()) })
	var total int64
	for _, file := range files {
		if total += file.Size(); total > c.limit {
			_ = os.Remove(filepath.Join(c.dir, file.Name()))
		}
	}
}
