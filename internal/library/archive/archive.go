// Package archive lists the files of a ZIP or a gzipped tar. A link becomes the files that
// it leads to, so whoever writes them out never creates one.
package archive

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// The limits on an archive. They hold for its entries as they stand, and with links replaced.
const (
	MaxBytes         = 1 << 30
	MaxUnpackedBytes = 2 << 30
	MaxEntries       = 500_000
)

// File is a regular file in an archive.
type File struct {
	Path string // with slashes, and never leading outside
	Size int64
	// Open may be called from several goroutines. Reading to the end shows damage.
	Open func() (io.ReadCloser, error)
}

// entry is a file or, if it has a target, a link.
type entry struct {
	File
	target string // relative to the link's folder
}

// Files lists an archive. They can be opened while from and spool are open. spool is an
// empty file that takes a tar's contents, which can otherwise only be read in order.
func Files(ctx context.Context, from, spool *os.File) ([]File, error) {
	info, err := from.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxBytes {
		return nil, text.Error("압축 파일이 %d GB보다 큽니다", "the archive is larger than %d GB", MaxBytes>>30)
	}
	start := make([]byte, 512)
	n, _ := from.ReadAt(start, 0) // a shorter file is told by what it has
	start = start[:n]
	var entries []entry
	switch {
	case bytes.HasPrefix(start, []byte("PK")):
		entries, err = readZIP(from, info.Size())
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		entries, err = readTar(ctx, from, spool)
	case bytes.HasPrefix(bytes.TrimSpace(start), []byte("<")):
		err = text.Error("압축 파일이 아니라 웹 페이지입니다. 그 페이지의 \"Download ZIP\" 주소를 쓰세요", "this is a web page, not an archive. Use the address of its \"Download ZIP\" link")
	default:
		err = text.Error(".zip 파일도 .tar.gz 파일도 아닙니다", "this is neither a .zip nor a .tar.gz")
	}
	if err != nil {
		return nil, err
	}
	return withoutLinks(entries)
}

// Damaged says that an error means a damaged archive. It leaves the disk's errors and our own as they are.
func Damaged(err error) error {
	_, isOfDisk := errors.AsType[*fs.PathError](err)
	_, isOurs := errors.AsType[text.Speaker](err)
	if err == nil || isOfDisk || isOurs || errors.Is(err, context.Canceled) {
		return err
	}
	return text.Error("압축 파일이 손상되었거나 끝까지 받아지지 않았습니다(%s)", "the archive is damaged or incomplete (%s)", err)
}

// portable reads a name as Korean Windows may have written it: in CP949, and by PowerShell with backslashes.
func portable(name string) string { return strings.ReplaceAll(text.AsUTF8(name), `\`, "/") }

func isAbsolute(name string) bool {
	return strings.HasPrefix(name, "/") || len(name) > 1 && name[1] == ':'
}

const maxPathBytes = 1024

func localPath(name string) (string, error) {
	name = portable(name)
	if isAbsolute(name) || slices.Contains(strings.Split(name, "/"), "..") {
		return "", text.Error("압축 파일 밖으로 나가는 경로가 있습니다: %s", "a path leaves the archive: %s", text.Excerpt(name, 100))
	}
	if len(name) > maxPathBytes {
		return "", text.Error("%d바이트보다 긴 경로가 있습니다: %s", "a path is longer than %d bytes: %s", maxPathBytes, text.Excerpt(name, 100))
	}
	return path.Clean(name), nil
}

// total counts entries against the limits.
type total struct{ entries, bytes uint64 }

func (t *total) add(size uint64) error {
	t.entries++
	t.bytes += min(size, MaxUnpackedBytes+1)
	switch {
	case t.entries > MaxEntries:
		return text.Error("파일과 폴더가 %s개보다 많습니다", "it has more than %s files and folders", text.Grouped(MaxEntries))
	case t.bytes > MaxUnpackedBytes:
		return text.Error("압축을 풀면 %d GB보다 큽니다", "it unpacks to more than %d GB", MaxUnpackedBytes>>30)
	}
	return nil
}
