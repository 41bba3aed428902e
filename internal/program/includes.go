package program

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/banrye/banrye/internal/text"
)

// includes are the headers that a source brings along, as opposed to the system's.
type includes struct {
	flags    []string
	contents [][]byte // for the cache key
}

var includeLine = pattern(`(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]`)

const testlib = "testlib.h"

func (b *builder) includes() (found includes, err error) {
	own, err := filepath.Abs(filepath.Dir(b.source.path))
	if err != nil {
		return found, err
	}
	dirs := []string{own}
	for _, dir := range b.options.Include {
		if dir, err = filepath.Abs(dir); err != nil {
			return found, err
		}
		dirs = append(dirs, dir)
	}
	for dir, below := own, ""; dir != below; dir, below = filepath.Dir(dir), dir {
		dirs = append(dirs, filepath.Join(dir, "third_party", "testlib"))
	}

	seen := map[string]bool{}
	for queue := [][]byte{b.source.text}; len(queue) > 0; queue = queue[1:] {
		for _, match := range includeLine().FindAllSubmatch(queue[0], -1) {
			name := string(match[1])
			if seen[name] || filepath.Ext(name) == "" { // a program of the user's may well be called "map"
				continue
			}
			seen[name] = true
			dir, content := findHeader(name, dirs)
			if dir == "" && name == testlib {
				return found, text.Error(
					"%s: testlib.h를 찾지 못했습니다. https://github.com/MikeMirzayanov/testlib 에서 받아 그 파일 옆에 두거나 --include 폴더로 알려 주세요",
					"%s needs testlib.h. Get it from https://github.com/MikeMirzayanov/testlib and put it beside that file, or name its folder with --include", b.source.path)
			}
			if flag := "-idirafter" + dir; dir != "" && !slices.Contains(found.flags, flag) {
				found.flags = append(found.flags, flag, "-iquote"+dir)
			}
			if dir != "" {
				found.contents, queue = append(found.contents, content), append(queue, content)
				dirs = append(dirs, filepath.Dir(filepath.Join(dir, name)))
			}
		}
	}
	return found, nil
}

func findHeader(name string, dirs []string) (dir string, content []byte) {
	for _, dir := range dirs {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxSourceBytes {
			continue
		}
		if content, err := os.ReadFile(path); err == nil {
			return dir, content
		}
	}
	return "", nil
}
