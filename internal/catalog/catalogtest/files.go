package catalogtest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/catalog/define"
)

// checkFiles holds each problem to one file that has its number, with perhaps a second for its states.
// They may use nothing from another problem's file.
func checkFiles(t *testing.T, definitions []define.Definition) {
	var defined, filed []string
	for _, d := range definitions {
		defined = append(defined, d.Facts().Number)
	}
	paths, _ := filepath.Glob("[0-9]*.go")
	owners, used := map[string]string{}, map[string][]*ast.Ident{}
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		if !strings.HasSuffix(path, "_states.go") {
			filed = append(filed, numberOf(path))
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for name := range file.Scope.Objects {
			owners[name] = path
		}
		used[path] = file.Unresolved
	}
	if !slices.Equal(defined, filed) {
		t.Errorf("the files are for %v, and the problems are %v", filed, defined)
	}
	for path, names := range used {
		for _, name := range names {
			if owner, isOwned := owners[name.Name]; isOwned && numberOf(owner) != numberOf(path) {
				t.Errorf("%s uses %s from %s", path, name.Name, owner)
			}
		}
	}
}

func numberOf(path string) string {
	number, _, _ := strings.Cut(path, "_")
	return number
}
