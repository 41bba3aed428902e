package python

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
)

const listInstalled = `import importlib.util, sys
print(*(name for name in sys.argv[1:] if importlib.util.find_spec(name)))`

// ownModules returns the modules beside the source that it imports. One that Python has
// too is left out, as it is on the judge: a learner's queue.py is another solution.
func ownModules(ctx context.Context, b *program.Builder) (modules map[string]string, err error) {
	modules = program.Siblings(b.Recipe, func(file *source.File, _ string) (paths []string) {
		for _, name := range importedNames(file) {
			own := append(modulesUnder(b.Source, name), name+".py")
			if !program.IsRegularFile(filepath.Join(filepath.Dir(b.Source.Path()), own[0])) {
				continue
			}
			installed, failure := isInstalled(ctx, b, name)
			err = cmp.Or(err, failure)
			if !installed {
				paths = append(paths, own...)
			}
		}
		return paths
	})
	return modules, err
}

func isInstalled(ctx context.Context, b *program.Builder, module string) (bool, error) {
	command := process.Command{Args: []string{b.Tool.Path, "-c", listInstalled, module}, Dir: b.Dir, Scratch: b.Dir, Env: environment}
	result, err := process.Run(ctx, command, nil, program.ToolLimits)
	return len(bytes.TrimSpace(result.Stdout)) > 0, err
}

// modulesUnder lists the Python files in a folder beside a source, and below it.
func modulesUnder(main *source.File, folder string) (names []string) {
	_ = fs.WalkDir(os.DirFS(filepath.Dir(main.Path())), folder, func(name string, _ fs.DirEntry, err error) error {
		if err == nil && path.Ext(name) == ".py" {
			names = append(names, name)
		}
		if len(names) == program.MaxSiblings {
			return fs.SkipAll
		}
		return nil
	})
	return names
}

// siblingNames returns the names under which some modules beside the source are imported.
func siblingNames(paths []string) (names []string) {
	for _, file := range paths {
		name, _, _ := strings.Cut(strings.TrimSuffix(file, ".py"), "/")
		names = append(names, name)
	}
	return names
}

// importedNames returns the first part of each name that a file imports.
func importedNames(file *source.File) (names []string) {
	ts, inList := file.Tokens(), false
	for at, t := range ts {
		if t.BeginsLine || ts.At(at-1).Is(";", ":") {
			inList = t.Is("import")
			if next := ts.At(at + 1); t.Is("import", "from") && next.Kind == source.Name {
				names = append(names, next.Text)
			}
		} else if inList && ts[at-1].Is(",") {
			names = append(names, t.Text)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
