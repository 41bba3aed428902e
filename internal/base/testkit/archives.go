package testkit

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

// LinkTo in front of a content makes an archive's entry a symbolic link.
const LinkTo = "-> "

// ZIP packs files, given as name and content in turn.
func ZIP(t *testing.T, files ...string) string {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for file := range slices.Chunk(files, 2) {
		header := &zip.FileHeader{Name: file[0]}
		content, isLink := strings.CutPrefix(file[1], LinkTo)
		if isLink {
			header.SetMode(fs.ModeSymlink)
		}
		entry, err := w.CreateHeader(header)
		if err == nil {
			_, err = entry.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

// TarGz is ZIP for a gzipped tar.
func TarGz(t *testing.T, files ...string) string {
	t.Helper()
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	w := tar.NewWriter(zipped)
	for file := range slices.Chunk(files, 2) {
		header, content := &tar.Header{Name: file[0], Size: int64(len(file[1]))}, file[1]
		if target, isLink := strings.CutPrefix(content, LinkTo); isLink {
			header, content = &tar.Header{Name: file[0], Typeflag: tar.TypeSymlink, Linkname: target}, ""
		}
		err := w.WriteHeader(header)
		if err == nil {
			_, err = w.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(w.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}
