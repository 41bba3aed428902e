package collection

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
)

// An index is a header in JSON on its first line, and then a line of fields for each
// problem, separated by tabs. A later format may add fields at the end of either.
const (
	formatVersion = 1
	indexName     = "banrye.index"
)

// readIndex also returns what it could read of an index that is missing or damaged.
func readIndex(dir string) (*Collection, error) {
	content, err := os.ReadFile(filepath.Join(dir, indexName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	first, entries, _ := strings.Cut(string(content), "\n")
	c := &Collection{Name: filepath.Base(dir), dir: dir, entries: entries}
	err = json.Unmarshal([]byte(first), &c.header)
	switch {
	case c.Format > formatVersion:
		return nil, text.Error("%s 문제 모음은 더 새로운 banrye가 저장했습니다(형식 %d). banrye를 업데이트해 주세요",
			"the collection %s was stored by a newer banrye (format %d). Update banrye", c.Name, c.Format)
	case err != nil || c.Format < 1 || strings.Count(entries, "\n") != c.Problems || !c.IsUsersDirectory() && !isOurs(c.Unpacked):
		return c, text.T("%s 문제 모음의 색인이 없거나 손상되었습니다. 같은 원본을 다시 추가하면 내 파일은 그대로 두고 고칩니다: banrye collection add ZIP_또는_URL",
			"the index of the collection %s is missing or damaged. Adding its source again mends it, and keeps your files: banrye collection add ZIP_OR_URL", c.Name).
			OrOnThePage("%s 문제 모음의 색인이 없거나 손상되었습니다. 같은 ZIP을 다시 추가하면 고쳐집니다.", "The index of the collection %s is missing or damaged. Adding its ZIP again mends it.", c.Name).AsError()
	}
	return c, nil
}

// indexProblems replaces a collection's index with one of the problems that its folder has now.
func indexProblems(ctx context.Context, c *Collection, events event.Listener) error {
	events.Progress(event.Progress{Stage: event.Indexing})
	entries, testlib, err := scan(ctx, c.Root())
	if err != nil {
		return about(c.Source, err)
	}
	h := c.header
	h.Testlib = testlib
	return writeIndex(c.dir, h, entries)
}

func writeIndex(dir string, h header, entries []Entry) error {
	h.Format, h.Problems = formatVersion, len(entries)
	content, err := json.Marshal(h)
	if err != nil {
		return err
	}
	content = append(content, '\n')
	for _, e := range entries {
		content = append(content, encodeEntry(e)...)
	}
	return writeWhole(filepath.Join(dir, indexName), content, dir)
}

// writeWhole replaces a file in one step. If it is killed, it leaves a file in workDir, which the store clears.
func writeWhole(path string, content []byte, workDir string) error {
	file, err := os.CreateTemp(workDir, ownPrefix)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return robustio.Rename(file.Name(), path) // Windows refuses while another banrye is reading the old one
}

func encodeEntry(e Entry) string {
	const maxCharacters = 200
	oneLine := func(s string) string { return text.Excerpt(strings.Join(strings.Fields(s), " "), maxCharacters) }
	reference := "-"
	if e.HasReference {
		reference = "reference"
	}
	title := oneLine(e.Title)
	return strings.Join([]string{e.Label, e.Path, title, oneLine(e.Link), text.Folded(title), reference}, "\t") + "\n"
}

func decodeEntry(c *Collection, line string) Entry {
	next := func() (field string) {
		field, line, _ = strings.Cut(line, "\t")
		return field
	}
	return Entry{Collection: c, Label: next(), Path: next(), Title: next(), Link: next(), FoldedTitle: next(), HasReference: next() == "reference"}
}
