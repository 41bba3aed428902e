package archive

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"strings"
)

func readTar(ctx context.Context, from io.Reader, spool *os.File) (entries []entry, err error) {
	unzipped, err := gzip.NewReader(from)
	if err != nil {
		return nil, Damaged(err)
	}
	reader, buffer := tar.NewReader(unzipped), make([]byte, 64<<10)
	var seen total
	var spooled int64
	for ctx.Err() == nil {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, io.LimitReader(unzipped, MaxBytes)) // gzip's checksum comes after the tar's end
			return entries, Damaged(err)
		} else if err != nil {
			return nil, Damaged(err)
		}
		name, err := localPath(header.Name)
		if err != nil {
			return nil, err
		}
		if err := seen.add(uint64(header.Size)); err != nil {
			return nil, err
		}
		switch target := portable(header.Linkname); header.Typeflag {
		case tar.TypeSymlink:
			entries = append(entries, entry{File{Path: name}, target})
		case tar.TypeLink: // whose target is named from the top
			entries = append(entries, entry{File{Path: name}, strings.Repeat("../", strings.Count(name, "/")) + target})
		case tar.TypeReg:
			if _, err := io.CopyBuffer(io.NewOffsetWriter(spool, spooled), reader, buffer); err != nil {
				return nil, Damaged(err)
			}
			entries = append(entries, entry{File: File{name, header.Size, sectionOf(spool, spooled, header.Size)}})
			spooled += header.Size
		}
	}
	return nil, ctx.Err()
}

func sectionOf(spool io.ReaderAt, offset, size int64) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(spool, offset, size)), nil }
}
