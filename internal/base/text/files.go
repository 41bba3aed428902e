package text

import (
	"errors"
	"io/fs"
	"syscall"
)

// fileTrouble words the file errors that people meet every day.
func fileTrouble(err error) (Text, bool) {
	failure, ok := errors.AsType[*fs.PathError](err)
	switch {
	case !ok:
		return Text{}, false
	case errors.Is(err, fs.ErrNotExist):
		return T("%s: 그런 파일이나 폴더가 없습니다", "%s: no such file or folder", failure.Path), true
	case errors.Is(err, fs.ErrPermission):
		return T("%s: 권한이 없습니다", "%s: permission denied", failure.Path), true
	case errors.Is(err, syscall.EISDIR):
		return T("%s: 파일이 아니라 폴더입니다", "%s is a folder, not a file", failure.Path), true
	case errors.Is(err, syscall.ENOTDIR):
		return T("%s: 폴더가 아닙니다", "%s is not a folder", failure.Path), true
	}
	return Text{}, false
}
