// Package internal_test holds the code to the rules in docs/architecture.md.
package internal_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/catalog"
)

func eachGoFile(t *testing.T, visit func(name string, file *ast.File, positions *token.FileSet)) {
	t.Helper()
	visited := 0
	err := filepath.WalkDir("..", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(name) != ".go" {
			return err
		}
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		if err == nil {
			visited++
			visit(filepath.ToSlash(name), file, positions)
		}
		return err
	})
	if err != nil || visited == 0 {
		t.Fatal(visited, err)
	}
}

func TestATypesMethodsAreInOneFile(t *testing.T) {
	homes := map[string]string{}
	eachGoFile(t, func(name string, file *ast.File, _ *token.FileSet) {
		// Each system's file declares its own version of a type.
		for _, system := range []string{"_unix", "_linux", "_darwin", "_windows"} {
			name = strings.Replace(name, system+".go", "_SYSTEM.go", 1)
		}
		for _, declaration := range file.Decls {
			method, ok := declaration.(*ast.FuncDecl)
			if !ok || method.Recv == nil {
				continue
			}
			receiver := path.Dir(name) + "." + strings.TrimPrefix(types.ExprString(method.Recv.List[0].Type), "*")
			if home, seen := homes[receiver]; !seen {
				homes[receiver] = name
			} else if home != name {
				t.Errorf("%s.%s is in %s, and other methods are in %s", receiver, method.Name, name, home)
			}
		}
	})
}

func TestAHeaderOnlyDeclares(t *testing.T) {
	eachGoFile(t, func(_ string, file *ast.File, positions *token.FileSet) {
		ast.Inspect(file, func(node ast.Node) bool {
			var step ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				step = node.Init
			case *ast.SwitchStmt:
				step = node.Init
			}
			if assignment, ok := step.(*ast.AssignStmt); step != nil && (!ok || assignment.Tok != token.DEFINE) {
				t.Errorf("%s: give this step a line of its own", positions.Position(step.Pos()))
			}
			return true
		})
	})
}

func TestDataFlowsOneWay(t *testing.T) {
	// A package may import only those that come before it. One that is not listed has its parent's place.
	// The contract in problem comes before run, and the makers of problems, which run programs, after it.
	order := strings.Fields(`run/process base input problem problem/function problem/site code run problem/script problem/validator
		problem/statement problem/folder problem/draft problem/chat catalog library check cause report app base/testkit`)
	place := func(dir string) int {
		for ; dir != "."; dir = path.Dir(dir) {
			if at := slices.Index(order, dir); at >= 0 {
				return at
			}
		}
		return -1
	}
	eachGoFile(t, func(name string, file *ast.File, _ *token.FileSet) {
		dir, isInternal := strings.CutPrefix(path.Dir(name), "../internal/")
		if !isInternal || strings.HasSuffix(name, "_test.go") {
			return
		}
		if place(dir) < 0 {
			t.Errorf("%s has no place in the order", dir)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if other, isOurs := strings.CutPrefix(imported, "github.com/banrye/banrye/internal/"); isOurs && place(other) > place(dir) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	})
}

func TestOnlyTheCatalogNamesAProblem(t *testing.T) {
	var names []string
	for _, p := range catalog.Explained() {
		names = append(names, `(?:^|\D)`+p.Number+`(?:\D|$)`)
	}
	for _, p := range catalog.All() {
		names = append(names, regexp.QuoteMeta(p.Name))
	}
	named := regexp.MustCompile("(?i)" + strings.Join(names, "|"))
	eachGoFile(t, func(name string, _ *ast.File, _ *token.FileSet) {
		if !strings.HasPrefix(name, "../internal/") || strings.HasPrefix(name, "../internal/catalog/") || strings.HasSuffix(name, "_test.go") {
			return
		}
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(content), "\n") {
			if named.MatchString(line) {
				t.Errorf("%s:%d names a built-in problem: %s", name, i+1, strings.TrimSpace(line))
			}
		}
	})
}
