package folder

import (
	"cmp"
	"embed"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

//go:embed template
var templates embed.FS

// File is one of a new folder's files.
type File struct {
	Name    string `json:"name"`
	Content string `json:"content"`
}

// Create starts a problem folder and returns the paths that it wrote. With a
// reference it copies that in; without, it writes a solution of the example
// problem. It writes all of its files or none, and never over one.
func Create(dir, reference string, lang text.Lang) (paths []string, err error) {
	script, _ := templates.ReadFile("template/problem." + lang.String() + ".star") // embedded, so present
	files := []File{{ScriptName, string(script)}}
	// An example solution would contradict a real one, or the samples.
	if existing, _ := listContents(dir); reference == "" && len(existing.solutions)+len(existing.fixed) == 0 {
		name := "correct" + InstalledLanguage(".py", ".java", ".cpp", ".go").Extensions[0]
		solution, _ := templates.ReadFile("template/" + name + ".txt")
		files = append(files, File{name, string(solution)})
	}
	return CreateWith(dir, reference, files)
}

// CreateWith writes some files, and a copy of the reference if there is one.
func CreateWith(dir, reference string, contents []File) (paths []string, err error) {
	if reference != "" {
		solution, err := problem.ReadFile(reference)
		if err != nil {
			return nil, err
		}
		if !languages.IsSource(reference) {
			return nil, text.Error("%s: 지원하는 언어의 소스 파일이 아닙니다", "%s is not a source file in a known language", reference)
		}
		contents = append(contents, File{"correct" + strings.ToLower(filepath.Ext(reference)), string(solution)})
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	for _, file := range contents {
		path := filepath.Join(dir, file.Name)
		if err := files.WriteNew(path, []byte(file.Content)); err != nil {
			for _, written := range paths {
				_ = os.Remove(written)
			}
			if errors.Is(err, os.ErrExist) {
				err = text.Error("%s 파일이 이미 있어서 아무것도 쓰지 않았습니다", "%s exists already, so nothing was written", path)
			}
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// InstalledLanguage returns the first language that this machine can run, of some that are given by
// their endings. If it can run none, that is the first.
func InstalledLanguage(endings ...string) *program.Language {
	var workspace program.Workspace
	defer workspace.Close()
	var first *program.Language
	for _, ending := range endings {
		language, err := languages.Of(ending, false)
		if err == nil && workspace.Installed(language) == nil {
			return language
		}
		first = cmp.Or(first, language)
	}
	return first
}
