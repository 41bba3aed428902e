package collection

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/library/archive"
	"github.com/banrye/banrye/internal/problem/folder"
)

// Writing small files mostly waits, above all for a virus scanner.
const workers = 8

// worthKeeping leaves the problem folders and the headers.
func worthKeeping(files []archive.File) (kept []archive.File, problems []Entry) {
	files = slices.DeleteFunc(files, func(f archive.File) bool { return !isUsablePath(f.Path) })
	paths := make([]string, len(files))
	for i, f := range files {
		paths[i] = f.Path
	}
	isProblem, problems := map[string]bool{}, problemsAmong(paths)
	for _, entry := range problems {
		isProblem[entry.Path], isProblem[path.Join(entry.Path, folder.TestsDir)] = true, true
	}
	return slices.DeleteFunc(files, func(f archive.File) bool { return !isProblem[path.Dir(f.Path)] && !folder.IsHeader(f.Path) }), problems
}

// unpack writes files under root, and then the list of their checksums.
func unpack(ctx context.Context, files []archive.File, root string, events event.Listener) error {
	sums := make([]string, len(files))
	var written atomic.Int64
	writers, ctx := errgroup.WithContext(ctx)
	writers.SetLimit(workers)
	// Each worker takes a whole folder, because a file system creates the files of one folder one after another.
	for start, end := 0, 0; start < len(files) && ctx.Err() == nil; start = end {
		dir := path.Dir(files[start].Path)
		for end < len(files) && path.Dir(files[end].Path) == dir {
			end++
		}
		from, to := start, end
		writers.Go(func() error {
			if err := os.MkdirAll(filepath.Join(root, dir), 0o777); err != nil {
				return err
			}
			for i := from; i < to && ctx.Err() == nil; i++ {
				sum, err := write(files[i], filepath.Join(root, files[i].Path))
				if err != nil {
					return archive.Damaged(err)
				}
				sums[i] = sumLine(sum, files[i].Path)
				events.Progress(event.Progress{Stage: event.Unpacking, Count: int(written.Add(1)), Total: len(files)})
			}
			return ctx.Err()
		})
	}
	if err := writers.Wait(); err != nil {
		return err
	}
	if int(written.Load()) < len(files) {
		return context.Canceled
	}
	return writeSums(root, sums)
}

var buffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

func write(f archive.File, to string) (checksum uint32, err error) {
	content, err := f.Open()
	if err != nil {
		return 0, err
	}
	defer content.Close()
	file, err := os.Create(to)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	sum, buffer := crc32.NewIEEE(), buffers.Get().(*[32 << 10]byte)
	defer buffers.Put(buffer)
	if _, err := io.CopyBuffer(io.MultiWriter(file, sum), content, buffer[:]); err != nil {
		return 0, fmt.Errorf("%s: %w", f.Path, err)
	}
	return sum.Sum32(), file.Close()
}
