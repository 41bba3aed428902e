package collection

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/banrye/banrye/internal/base/text"
)

// An index is a header in JSON on its first line, and then a line of fields for each
// problem, separated by tabs. A later format may add fields at the end of either.
const (
	formatVersion = 1
	indexName     = "banrye.index"
)

func readIndex(dir string) (*Collection, error) {
	content, err := os.ReadFile(filepath.Join(dir, indexName))
	if err != nil {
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
		return nil, text.Error("%s 문제 모음의 색인이 손상되었습니다. 지우고 다시 추가해 주세요: banrye collection remove %[1]s",
			"the index of the collection %s is damaged. Remove it and add it again: banrye collection remove %[1]s", c.Name)
	}
	return c, nil
}

// writeIndex is the one step that changes what a collection is.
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
	file, err := os.CreateTemp(dir, ownPrefix)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return robustio.Rename(file.Name(), filepath.Join(dir, indexName)) // Windows refuses while another banrye is reading the old one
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
