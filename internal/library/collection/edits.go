package collection

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// sumsName is the file at the top of an unpacked collection that lists what was unpacked.
const sumsName = ".checksums"

func sumLine(sum uint32, path string) string { return fmt.Sprintf("%08x %s\n", sum, path) }

func writeSums(root string, lines []string) error {
	return os.WriteFile(filepath.Join(root, sumsName), []byte(strings.Join(lines, "")), 0o600)
}

// copyEdits saves what the user has added to an unpacked collection or changed in it, such as a
// problem.star. destination says where the file with a path goes. It returns those paths.
func copyEdits(root string, destination func(path string) string) (edited []string, err error) {
	if _, err := os.Stat(root); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	files := os.DirFS(root)
	sums, _ := fs.ReadFile(files, sumsName) // without it, any file may be the user's
	isUnchanged := map[string]bool{}
	for line := range strings.Lines(string(sums)) {
		isUnchanged[line] = true
	}
	// A file's time says nothing, since one that is moved here keeps its own.
	err = fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || path == sumsName {
			return err
		}
		content, err := fs.ReadFile(files, path)
		if err != nil || isUnchanged[sumLine(crc32.ChecksumIEEE(content), path)] {
			return err
		}
		edited = append(edited, path)
		target := destination(path)
		return errors.Join(os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, content, 0o666))
	})
	return edited, err
}

// intoSameProblem returns where a file of an old collection belongs among new problems under root. A
// folder's path may have changed, as it does with every release of a repository.
func intoSameProblem(old *Collection, problems []Entry, root string) func(path string) string {
	byLabel, moved := map[string]string{}, map[string]string{}
	for _, e := range problems {
		byLabel[e.Label] = e.Path
	}
	for e := range old.Entries() {
		moved[e.Path] = byLabel[e.Label]
	}
	return func(path string) string {
		for end := strings.LastIndex(path, "/"); end > 0; end = strings.LastIndex(path[:end], "/") {
			if dir := moved[path[:end]]; dir != "" {
				return filepath.Join(root, dir, path[end:])
			}
		}
		return filepath.Join(root, path)
	}
}

// keptEdits has a folder if the files were moved there.
type keptEdits struct {
	paths []string
	dir   string
}

func (k keptEdits) Note() text.Note {
	count := text.Count(len(k.paths), "개", "file")
	if k.dir != "" {
		return text.NewNote("kept-edits", "직접 추가하거나 고친 파일 %s는 여기로 옮겼습니다: %s", "Moved %s that you had added or changed to %s", count, k.dir)
	}
	return text.NewNote("kept-edits", "직접 추가하거나 고친 파일 %s는 그대로 두었습니다: %s", "Kept %s that you had added or changed: %s", count, text.Excerpt(strings.Join(k.paths, ", "), 300))
}
