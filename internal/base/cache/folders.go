package cache

import (
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Folders is a cache of entries that are too large to copy, and so are used where they are.
// An entry is complete once it has its checksum.
type Folders Cache

// Headers is the user's cache of precompiled headers.
func Headers() Folders {
	headers := Folders(usersCache("headers"))
	headers.Limit = 1 << 30
	return headers
}

const (
	checksumFile = "checksum"
	// abandonedAfter is when an entry that is still incomplete is taken for that of a banrye which was killed.
	abandonedAfter = 5 * time.Minute
)

// Find returns an entry's folder, if it is complete and sound. A damaged one is removed.
func (c Folders) Find(key string) (dir string, found bool) {
	dir = filepath.Join(c.Dir, key)
	recorded, err := os.ReadFile(filepath.Join(dir, checksumFile))
	if c.Dir == "" || err != nil {
		return "", false
	}
	if sum, err := checksumOf(dir); err != nil || sum != string(recorded) {
		c.Remove(key)
		return "", false
	}
	_ = os.Chtimes(dir, time.Time{}, time.Now()) // marks it as recently used
	return dir, true
}

// Fill makes an entry, unless it exists or another process is making it. After an error there is none.
func (c Folders) Fill(key string, fill func(dir string) error) {
	if c.Dir == "" || os.MkdirAll(c.Dir, 0o700) != nil {
		return
	}
	c.trim()
	dir := filepath.Join(c.Dir, key)
	if os.Mkdir(dir, 0o700) != nil {
		return
	}
	if err := complete(dir, fill); err != nil {
		c.Remove(key)
	}
}

func complete(dir string, fill func(dir string) error) error {
	if err := fill(dir); err != nil {
		return err
	}
	sum, err := checksumOf(dir)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, checksumFile), []byte(sum), 0o600)
}

// Remove removes an entry, if it can.
func (c Folders) Remove(key string) { _ = os.RemoveAll(filepath.Join(c.Dir, key)) }

// checksumOf has only to expose damage, and is quick enough for a hundred megabytes.
func checksumOf(dir string) (string, error) {
	sum, files := crc32.New(crc32.MakeTable(crc32.Castagnoli)), os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == checksumFile {
			return err
		}
		file, err := files.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(sum, file)
		fmt.Fprint(sum, name)
		return err
	})
	return fmt.Sprint(sum.Sum32()), err
}

// trim removes the abandoned entries, and those that were used longest ago down to the limit.
func (c Folders) trim() {
	var total int64
	for _, entry := range newestFirst(c.Dir, func(name string) bool { return len(name) == len(Key()) }) {
		files, _ := os.ReadDir(filepath.Join(c.Dir, entry.Name()))
		for _, file := range files {
			if info, err := file.Info(); err == nil {
				total += info.Size()
			}
		}
		isComplete := slices.ContainsFunc(files, func(file fs.DirEntry) bool { return file.Name() == checksumFile })
		if total > c.Limit || !isComplete && time.Since(entry.ModTime()) > abandonedAfter {
			c.Remove(entry.Name())
		}
	}
}
