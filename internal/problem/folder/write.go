package folder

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
