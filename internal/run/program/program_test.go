package program_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

func newWorkspace(t *testing.T) *program.Workspace {
	t.Helper()
	t.Setenv("BANRYE_CACHE", t.TempDir())
	w := &program.Workspace{}
	t.Cleanup(w.Close)
	return w
}

func recipeOf(t *testing.T, path, content string) program.Recipe {
	t.Helper()
	testkit.NeedFor(t, path)
	language, err := languages.Of(path, false)
	if err != nil {
		t.Fatal(err)
	}
	return program.Recipe{Source: source.New(path, content, language.Syntax), Language: language, Stack: 8 << 20, MemoryMB: 256}
}

// runOnce builds a program, runs it and closes it.
func runOnce(t *testing.T, w *program.Workspace, recipe program.Recipe) runner.Outcome {
	t.Helper()
	p, err := program.Build(t.Context(), w, recipe, event.Discard{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	outcome, err := p.Run(t.Context(), runner.Request{Time: time.Minute, MemoryMB: 256, MaxOutput: 1000})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestEditedCopiesAreBuiltRunAndClosedWithoutATrace(t *testing.T) {
	w, original := newWorkspace(t), recipeOf(t, "main.py", "exit(0)")
	for status := range 20 {
		edited := original
		edited.Source = original.Source.Edited(original.Source.Tokens()[2].ReplacedBy(fmt.Sprint(status)))
		if got := runOnce(t, w, edited); got.Exit != status {
			t.Errorf("copy %d: %+v", status, got)
		}
	}
	probe, _ := w.NewDir()
	if left, _ := os.ReadDir(filepath.Dir(probe)); program.OpenPrograms(w) > 0 || len(slices.DeleteFunc(left, func(e fs.DirEntry) bool { return !e.IsDir() })) > 2 {
		t.Errorf("%d programs and these folders are left: %v", program.OpenPrograms(w), left)
	}
}

func TestAChangeToAnyIncludedFileIsSeen(t *testing.T) {
	w, dir := newWorkspace(t), filepath.Join(t.TempDir(), "my #1 $headers")
	status, outer := filepath.Join(dir, "status"), filepath.Join(dir, "outer.h")
	testkit.Write(t, outer, `#include "status"`)
	quoted := func(path string) string { return strconv.Quote(filepath.ToSlash(path)) }
	for _, c := range [][2]string{
		{"absolute.c", "int main() { return\n#include " + quoted(status) + "\n; }"},
		{"nested.c", "#define OUTER " + quoted(outer) + "\nint main() { return\n#include OUTER\n; }"},
		{"main.rs", "fn main() { std::process::exit(include!(" + quoted(status) + ")) }"},
	} {
		t.Run(c[0], func(t *testing.T) {
			for _, want := range []int{3, 4} {
				testkit.Write(t, status, fmt.Sprint(want))
				if got := runOnce(t, w, recipeOf(t, c[0], c[1])).Exit; got != want {
					t.Errorf("exit status %d, want %d", got, want)
				}
			}
		})
	}
}

func TestAnUnchangedBuildComesFromTheCache(t *testing.T) {
	w := newWorkspace(t)
	recipe := recipeOf(t, "main.c", "#include <stdio.h>\nint main() { return 0; }")
	recipe.Cold = true // a host is an entry of its own
	var entries []os.FileInfo
	for range 2 {
		runOnce(t, w, recipe)
		paths, _ := filepath.Glob(filepath.Join(os.Getenv("BANRYE_CACHE"), "builds", "*"))
		if len(paths) != 1 {
			t.Fatal(paths)
		}
		info, _ := os.Stat(paths[0])
		entries = append(entries, info)
	}
	if !os.SameFile(entries[0], entries[1]) {
		t.Error("the entry was written again")
	}
}

func TestPrerequisitesKeepWindowsPaths(t *testing.T) {
	got := program.Prerequisites("program.exe: main.c C:\\my\\ code\\a.h \\\r\n C:/b.h\r\nC:/b.h:\r\n")
	if want := []string{"main.c", `C:\my code\a.h`, "C:/b.h"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestACrashIsToldInTheUsersTerms(t *testing.T) {
	got := runOnce(t, newWorkspace(t), recipeOf(t, "풀이.py", "def f():\n    f()\nf()")).Crash
	if got.Kind != "RecursionError" || got.Line != 2 || !got.StackOverflow {
		t.Errorf("%+v", got)
	}
}
