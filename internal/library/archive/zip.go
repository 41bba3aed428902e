package archive

import (
	"archive/zip"
	"io"
	"io/fs"
	"strings"
)

func readZIP(from io.ReaderAt, size int64) (entries []entry, err error) {
	reader, err := zip.NewReader(from, size)
	if err != nil {
		return nil, Damaged(err)
	}
	var seen total
	for _, f := range reader.File {
		name, err := localPath(f.Name)
		if err != nil {
			return nil, err
		}
		// The size can be believed, since the reader refuses to give more.
		if err := seen.add(f.UncompressedSize64); err != nil {
			return nil, err
		}
		e := entry{File: File{name, int64(f.UncompressedSize64), f.Open}}
		switch {
		case f.Mode()&fs.ModeSymlink != 0:
			e.target, err = targetOf(f)
			if err != nil {
				return nil, Damaged(err)
			}
			entries = append(entries, e)
		case f.Mode().IsRegular() && !strings.HasSuffix(f.Name, `\`):
			entries = append(entries, e)
		}
	}
	return entries, nil
}

// targetOf reads a link, whose content is its target.
func targetOf(link *zip.File) (string, error) {
	content, err := link.Open()
	if err != nil {
		return "", err
	}
	defer content.Close()
	target, err := io.ReadAll(io.LimitReader(content, maxPathBytes))
	return portable(string(target)), err
}
