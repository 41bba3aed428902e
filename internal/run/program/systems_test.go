package program

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/run/process"
)

// These tests run, here, what is meant for another system's toolchain.

// standIn puts a shell script first on the PATH, under a compiler's name.
func standIn(t *testing.T, name, script string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("this needs a shell")
	}
	path := filepath.Join(t.TempDir(), name)
	if err := process.WriteExecutable(path, []byte("#!/bin/sh\n"+script)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Dir(path)+":"+os.Getenv("PATH"))
}

func TestClangWithLibcxxHasTheHeaderOfEverything(t *testing.T) {
	testkit.Long(t)
	testkit.Need(t, "clang++")
	standIn(t, "g++", `exec clang++ -stdlib=libc++ "$@"`)
	w := newWorkspace(t)
	for _, standard := range []string{"", "gnu++11", "gnu++17"} {
		recipe := recipeOf(t, "main.cpp", `#include <bits/stdc++.h>
#ifndef _LIBCPP_VERSION
#error this is not libc++
#endif
using namespace std;
int main() { map<int, bitset<3>> m; cout << setw(2) << __gcd(12LL, 18LL) << std::__lg(9) << m[0] << (INT_MAX > sqrt(2)); }`)
		recipe.Standard = standard
		if got := runOnce(t, w, recipe); string(got.Stdout) != " 630001" {
			t.Errorf("%s: %+v", standard, got)
		}
	}
}

func TestACompilerWithoutThreadsStillBuilds(t *testing.T) {
	recipe := recipeOf(t, "main.c", "int main() { return 7; }")
	gcc, _ := exec.LookPath("gcc")
	standIn(t, "gcc", `case "$*" in *-pthread*) echo "ld.exe: cannot find -lpthread"; exit 1;; esac; exec `+gcc+` "$@"`)
	if got := runOnce(t, newWorkspace(t), recipe); got.Exit != 7 {
		t.Errorf("%+v", got)
	}
}

func TestAMissingBoostHeaderIsNoCompileError(t *testing.T) {
	_, err := Build(t.Context(), newWorkspace(t), recipeOf(t, "main.cpp", "#include <boost/no_such_header.hpp>"), event.Discard{})
	if _, isCompileError := errors.AsType[*CompileError](err); isCompileError || err == nil || !strings.Contains(err.Error(), "boost/no_such_header.hpp from the Boost library") {
		t.Error(err)
	}
}

func TestAThisParameterThatTheCompilerLacksIsNoCompileError(t *testing.T) {
	recipe := recipeOf(t, "main.cpp", "int main() {\n  auto f = [](this auto&& f, int n) -> int { return n ? f(n - 1) : 0; };\n  return f(3);\n}")
	built, err := Build(t.Context(), newWorkspace(t), recipe, event.Discard{})
	if err == nil {
		built.Close()
		t.Skip("this compiler has C++23's this parameter")
	}
	if _, isCompileError := errors.AsType[*CompileError](err); isCompileError || !strings.Contains(err.Error(), "main.cpp:2 has C++23's") {
		t.Error(err)
	}
}

func TestPythonInAThreadHasTheJudgesStackAndEndsAsUsual(t *testing.T) {
	testkit.Need(t, "python3")
	// A cached function recurses on the C stack in every version.
	const deep = "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef f(n): return n and 1 + f(n - 1)\nprint(f(400 if sys.version_info[:2] in ((3, 12), (3, 13)) else 30000) > 0)"
	for code, want := range map[string]string{
		deep:                         "0 True",
		"print(__name__); exit(3)":   "3 __main__",
		"import sys; sys.exit(None)": "0",
		"\n1 / 0":                    "1 ZeroDivisionError 2",
		"import threading\nthreading.stack_size(1 << 28)\nthreading.Timer(0.05, print, [5]).start()": "0 5",
	} {
		command := process.Command{Args: pythonArgs("python3", "main.py", 200<<20, "windows"), Dir: testkit.Folder(t, "main.py", code), Stack: 2 << 20}
		result, err := process.Run(t.Context(), command, nil, compileLimits)
		got := fmt.Sprint(result.Exit, " ", result.Signal, string(result.Stdout))
		if crash := pythonCrash(string(result.Stderr), "main.py"); crash.Kind != "" {
			got += fmt.Sprint(crash.Kind, " ", crash.Line)
		}
		if err != nil || strings.TrimSpace(got) != want {
			t.Errorf("%s: %q, %v", code, got, err)
		}
	}
}

func TestNodeGetsAsMuchStackAsItsSystemHas(t *testing.T) {
	for where, kilobytes := range map[[2]string]int64{{"linux", "v18.1.0"}: 65536, {"windows", "v22.1.0"}: 7680, {"windows", "v18.3.0"}: 960} {
		if got := nodeStack(200<<20, where[0], where[1]); got != kilobytes<<10 {
			t.Errorf("%v: %d", where, got)
		}
	}
}
