package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/text"
)

// checkOutput refuses, before any work is done, a picture's path that cannot be
// written or that is some other file of the user's, as in "--html Main.java".
func checkOutput(flag, path string, extensions ...string) error {
	if path == "" {
		return nil
	}
	if !isDir(filepath.Dir(path)) {
		return text.Error("--%s %s: %s 폴더가 없습니다", "--%s %s: there is no folder %s", flag, path, filepath.Dir(path))
	}
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > 0 && !slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))) {
		return text.Error("--%s %s: 이미 있고 %s 파일도 아니어서 덮어쓰지 않습니다", "--%s %s: it exists and is no %s file, so it is not overwritten", flag, path, extensions[0])
	}
	return nil
}

// pairWriter writes numbered .in and .out files, never over an existing one.
type pairWriter struct {
	dir, prefix string
	number      int
}

// write returns the input's path. With a nil answer there is no .out.
func (w *pairWriter) write(in, answer []byte) (string, error) {
	if err := os.MkdirAll(w.dir, 0o777); err != nil {
		return "", err
	}
	for {
		w.number++
		stem := filepath.Join(w.dir, fmt.Sprintf("%s%03d", w.prefix, w.number))
		if _, err := os.Lstat(stem + ".out"); err == nil {
			continue
		}
		err := files.WriteNew(stem+".in", in)
		if errors.Is(err, os.ErrExist) {
			continue
		}
		if err == nil && answer != nil {
			err = files.WriteNew(stem+".out", answer)
		}
		if err != nil {
			return "", err
		}
		return stem + ".in", nil
	}
}
