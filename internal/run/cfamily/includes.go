package cfamily

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

// includes are the headers that a source brings along, as opposed to the system's.
type includes struct {
	own       string   // the source's folder
	libraries []string // the folders of --include
	flags     []string
	paths     []string       // for the cache key, since a new header may hide an old one
	files     []*source.File // by those paths, but for testlib.h
}

const testlib = "testlib.h"

func findIncludes(recipe program.Recipe) (found includes, err error) {
	file := recipe.Source
	own, err := filepath.Abs(filepath.Dir(file.Path()))
	if err != nil {
		return found, err
	}
	found.own = scratch.PlainPath(own)
	for _, dir := range recipe.Include {
		dir, err = filepath.Abs(dir)
		if err != nil {
			return found, err
		}
		found.libraries = append(found.libraries, scratch.PlainPath(dir))
	}
	dirs := append([]string{found.own}, found.libraries...)
	for dir, below := own, ""; dir != below; dir, below = filepath.Dir(dir), dir {
		dirs = append(dirs, scratch.PlainPath(filepath.Join(dir, "third_party", "testlib")))
	}

	seen := map[string]bool{}
	for name := range recipe.Headers {
		seen[name] = true
	}
	for queue := []*source.File{file}; len(queue) > 0; queue = queue[1:] {
		for _, name := range includedNames(queue[0]) {
			if seen[name] {
				continue
			}
			seen[name] = true
			places := dirs
			if !strings.ContainsAny(name, "./") { // beside the source, a file called "map" is a program and no header
				places = dirs[1:]
			}
			dir, content := findHeader(name, places)
			if dir == "" && name == testlib && recipe.FindTestlib != nil {
				dir, content = findHeader(name, recipe.FindTestlib())
				dir = scratch.PlainPath(dir)
			}
			if dir == "" && name == testlib {
				return found, text.T(
					"%s: testlib.h를 찾지 못했습니다. https://github.com/MikeMirzayanov/testlib 에서 받아 그 파일 옆에 두거나 --include 폴더로 알려 주세요",
					"%s needs testlib.h. Get it from https://github.com/MikeMirzayanov/testlib and put it beside that file, or name its folder with --include", file.Path()).
					OrOnThePage("%s: testlib.h를 찾지 못했습니다. https://github.com/MikeMirzayanov/testlib 에서 받아 문제 폴더에 두세요",
						"%s needs testlib.h. Get it from https://github.com/MikeMirzayanov/testlib and put it in the problem's folder", file.Path()).AsError()
			}
			if flag := "-idirafter" + dir; dir != "" && !slices.Contains(found.flags, flag) {
				found.flags = append(found.flags, flag, "-iquote"+dir)
			}
			if dir != "" {
				header := source.New(filepath.Join(dir, name), string(content), recipe.Language.Syntax)
				found.paths, queue, dirs = append(found.paths, header.Path()), append(queue, header), append(dirs, filepath.Dir(header.Path()))
				if name != testlib {
					found.files = append(found.files, header)
				}
			}
		}
	}
	return found, nil
}

func includedNames(file *source.File) (names []string) {
	ts := file.Tokens()
	for at, t := range ts {
		if !t.Is("#") || !t.BeginsLine || !ts.At(at+1).Is("include") {
			continue
		}
		name := ts.At(at + 2).Content().Text
		if open := ts.At(at + 2); open.Is("<") {
			name, _, _ = strings.Cut(file.Text()[open.End:], ">")
		}
		names = append(names, name)
	}
	return names
}

// besideSource returns the user's own headers that the build in dir did read, by their paths from the source's folder.
func (i includes) besideSource(dir string) (names []string) {
	read, _ := program.RecordedDependencies(dir) // with no record, no header is known to be used
	for path := range read {
		if name, err := filepath.Rel(i.own, path); err == nil && slices.Contains(i.paths, filepath.Clean(path)) && (filepath.IsLocal(name) || !i.isOfALibrary(path)) {
			names = append(names, name)
		}
	}
	return names
}

func (i includes) isOfALibrary(path string) bool {
	return filepath.Base(path) == testlib || slices.ContainsFunc(i.libraries, func(library string) bool {
		name, err := filepath.Rel(library, path)
		return err == nil && filepath.IsLocal(name)
	})
}

// readBy returns those of the files that the build in dir did read.
func (i includes) readBy(dir string) (files []*source.File) {
	if len(i.files) == 0 {
		return nil
	}
	read, _ := program.RecordedDependencies(dir)
	for path := range read {
		if at := slices.IndexFunc(i.files, func(file *source.File) bool { return file.Path() == filepath.Clean(path) }); at >= 0 {
			files = append(files, i.files[at])
		}
	}
	return files
}

func findHeader(name string, dirs []string) (dir string, content []byte) {
	for _, dir := range dirs {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > source.MaxBytes {
			continue
		}
		if content, err := os.ReadFile(path); err == nil {
			return dir, content
		}
	}
	return "", nil
}
