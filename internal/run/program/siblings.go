package program

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

// MaxSiblings bounds how many further files a program may bring along.
const MaxSiblings = 200

// Siblings returns the files around a source that it uses, directly or through one
// another, by their paths from its folder. mentions lists the paths that a file may
// mean, from the same folder; those that do not exist are passed over.
func Siblings(recipe Recipe, mentions func(file *source.File, at string) []string) map[string]string {
	main := recipe.Source
	dir, found := filepath.Dir(main.Path()), map[string]string{}
	queue := mentions(main, main.Name())
	for ; len(queue) > 0 && len(found) < MaxSiblings; queue = queue[1:] {
		name := path.Clean(queue[0])
		if _, seen := found[name]; seen || name == main.Name() || !IsRegularFile(filepath.Join(dir, name)) {
			continue
		}
		file, err := source.Read(filepath.Join(dir, name), recipe.Language.Syntax)
		if err != nil { // such as an empty __init__.py
			found[name] = ""
			continue
		}
		// Their absolute paths must be kept from the user's files as well.
		found[name] = withFilesRedirected(file).UTF8()
		queue = append(queue, mentions(file, name)...)
	}
	return found
}

// severalFiles warns that a program is more than its one file.
type severalFiles struct{ others []string }

func (w severalFiles) Note() text.Note {
	return text.NewNote("several-files", "이 프로그램은 옆에 있는 %s 파일도 씁니다. 채점기에는 파일 하나만 낼 수 있으니 제출 전에 합치세요.",
		"The program also uses %s, beside it. A judge takes one file, so join them before you submit.", strings.Join(slices.Sorted(slices.Values(w.others)), ", "))
}
