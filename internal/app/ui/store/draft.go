package store

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/run/languages"
)

// StatementName is the file in which a draft keeps the statement that was pasted for it.
const StatementName = "statement.txt"

// MaxTextBytes is the size of the largest text that the page edits.
const MaxTextBytes = 1 << 20

// Draft is the texts of a problem that the page edits, by their files' names. One that is empty has no file.
// The reference's name depends on its language, so those two have keys of their own.
type Draft map[string]string

const referenceKey, languageKey, referenceStem = "reference", "language", "correct"

var editableName = text.Pattern(`^(problem\.star|metadata\.yaml|statement\.txt|checker\.(py|java|cpp|js)|sample\d+\.(in|out))$`)

// ReadDraft leaves out a sample that is too large for the page.
func ReadDraft(dir string) (Draft, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	paths, draft := map[string]string{}, Draft{}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		isLargeSample := strings.HasPrefix(entry.Name(), "sample") && isTooLarge(path)
		if editableName().MatchString(entry.Name()) && !isLargeSample {
			paths[entry.Name()] = path
		}
	}
	reference := referenceIn(dir)
	if language, err := languages.Of(reference, false); err == nil {
		paths[referenceKey], draft[languageKey] = reference, language.Name
	}
	for key, path := range paths {
		raw, err := problem.ReadFile(path)
		if err != nil {
			return nil, err
		}
		draft[key] = text.OfSaved(input.Decoded(raw))
	}
	return draft, nil
}

func isTooLarge(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > MaxTextBytes
}

// WriteDraft writes the texts that differ from those that were read. A reference that does not show its language is taken to be in the usual one.
func WriteDraft(dir string, read, changed Draft, usualLanguage string) error {
	edited := map[string]string{}
	for name, content := range changed {
		switch path := filepath.Join(dir, name); {
		case name == referenceKey || name == languageKey || content == read[name]:
		case !editableName().MatchString(name) || isTooLarge(path):
			return text.Error("%s 파일은 페이지에서 고칠 수 없습니다", "%s cannot be edited on the page", name)
		default:
			edited[path] = content
		}
	}
	// The reference comes first, since it may be refused.
	if changed[referenceKey] != read[referenceKey] || changed[languageKey] != read[languageKey] {
		if err := writeReference(dir, changed[referenceKey], cmp.Or(languageAfter(read, changed), usualLanguage)); err != nil {
			return err
		}
	}
	var failed error
	for path, content := range edited {
		if content == "" {
			failed = errors.Join(failed, os.Remove(path))
		} else {
			failed = errors.Join(failed, files.Replace(path, []byte(content)))
		}
	}
	return failed
}

// languageAfter keeps a reference's language, which the user may have chosen, until its code begins to look like another.
func languageAfter(read, changed Draft) string {
	seems, chosen := languages.Guess(changed[referenceKey]), changed[languageKey]
	if seems == nil || chosen != "" && (chosen != read[languageKey] || seems == languages.Guess(read[referenceKey])) {
		return chosen
	}
	return seems.Name
}

// writeReference removes one that is blank.
func writeReference(dir, code, language string) error {
	old, path := referenceIn(dir), ""
	if strings.TrimSpace(code) != "" {
		fileName, _, err := languages.FileNameFor(referenceStem, language)
		if err != nil {
			return err
		}
		path = filepath.Join(dir, fileName)
		if _, err := os.Lstat(path); err == nil && path != old {
			return text.Error("%s 파일이 이미 있어서 덮어쓰지 않았습니다", "%s exists already, and is not overwritten", path)
		}
		if err := files.Replace(path, []byte(code)); err != nil {
			return err
		}
	}
	if old == "" || old == path {
		return nil
	}
	return os.Remove(old)
}

// referenceIn returns "" if there is none.
func referenceIn(dir string) string {
	for _, path := range folder.Files(dir) {
		if strings.HasPrefix(filepath.Base(path), referenceStem+".") && languages.IsSource(path) {
			return path
		}
	}
	return ""
}
