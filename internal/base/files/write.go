// Package files writes files so that an error loses nothing.
package files

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// WriteNew writes a file that must not exist yet.
func WriteNew(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

// Replace writes a whole file or, on an error, leaves the old one as it was.
func Replace(path string, content []byte) error {
	partial := filepath.Join(filepath.Dir(path), "."+rand.Text()+".partial")
	if err := WriteNew(partial, content); err != nil {
		return err
	}
	err := robustio.Rename(partial, path) // Windows refuses while the old one is being read
	if err != nil {
		_ = os.Remove(partial)
	}
	return err
}

// WriteAll writes private files below a folder, by their paths from there.
func WriteAll(dir string, contents map[string]string) error {
	for name, content := range contents {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			return err
		}
	}
	return nil
}
