package cfamily

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// These tests have GCC on Linux play the compilers of other systems.

const (
	// likeMinGW says that long is narrow, and has no sanitizers.
	likeMinGW = `case "$*" in *" -fsanitize="*) echo "ld: cannot find -lasan"; exit 1;; esac
for arg; do shift; case $arg in -Wl,--stack,*|-Wl,--wrap*) ;; -E) set -- "$@" -E -U__SIZEOF_LONG__ -D__SIZEOF_LONG__=4;; *) set -- "$@" "$arg";; esac; done`
	// likeHomebrew refuses a constructor's priority.
	likeHomebrew = `set -- -D__APPLE__ '-Dconstructor(priority)=constructor(refused)' "$@"`
)

// playing returns a language whose compiler runs a script first, and which builds as for a system.
func playing(t *testing.T, l *program.Language, on system, script string) *program.Language {
	t.Helper()
	if here.os != "linux" {
		t.Skip("this needs GCC on Linux")
	}
	name := l.Toolchain.Commands[0]
	testkit.Need(t, name)
	compiler, _ := exec.LookPath(name)
	played := *l
	played.Toolchain.Commands = []string{writeScript(t, t.TempDir(), name, script+"\nexec "+compiler+` "$@"`)}
	played.Build = standards{system: on}.build
	return &played
}

func writeScript(t *testing.T, dir, name, script string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := process.WriteExecutable(path, []byte("#!/bin/sh\n"+script)); err != nil {
		t.Fatal(err)
	}
	return path
}

func recipeIn(l *program.Language, content string) program.Recipe {
	return program.Recipe{Source: source.New("main"+l.Extensions[0], content, l.Syntax), Language: l, Stack: 8 << 20, MemoryMB: 256}
}

func tryToBuild(t *testing.T, recipe program.Recipe) (*program.Program, error) {
	t.Helper()
	t.Setenv("BANRYE_CACHE", t.TempDir())
	w := &program.Workspace{}
	t.Cleanup(w.Close)
	return program.Build(t.Context(), w, recipe, event.Discard{})
}

func mustBuild(t *testing.T, recipe program.Recipe) *program.Program {
	t.Helper()
	p, err := tryToBuild(t, recipe)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func runOn(t *testing.T, p *program.Program, in string) runner.Outcome {
	t.Helper()
	outcome, err := p.Run(t.Context(), runner.Request{Input: []byte(in), Time: time.Minute, MemoryMB: 256, MaxOutput: 1000, Scripts: map[string]string{"banrye_choice": "1000 0 7"}})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

var windows = system{"windows", "amd64"}

func TestLongIsWidenedWhereOnlyThisMachineHasItNarrow(t *testing.T) {
	const tellsType = "int main() { long a; return _Generic(a, long long: 64, default: 32); }"
	c := playing(t, C, windows, likeMinGW)
	onCodeforces := recipeIn(c, tellsType)
	onCodeforces.HasNarrowLong = true
	withHeader := recipeIn(c, "#include \"wide.h\"\nint main() { return 1; }")
	withHeader.Include = []string{testkit.Folder(t, "wide.h", "long total;")}
	for name, want := range map[string]struct {
		recipe  program.Recipe
		exit    int
		differs bool
	}{
		"widened":             {recipeIn(c, tellsType), 64, false},
		"on Codeforces":       {onCodeforces, 32, false},
		"where long is wide":  {recipeIn(C, tellsType), 32, false},
		"told from long long": {recipeIn(c, "int main() { return _Generic(1L, long: 32, long long: 64); }"), 32, true},
		"in a header":         {withHeader, 1, true},
	} {
		p := mustBuild(t, want.recipe)
		if got := runOn(t, p, ""); got.Exit != want.exit || (p.Difference != nil) != want.differs {
			t.Errorf("%s: %d, %v", name, got.Exit, p.Difference)
		}
	}
	if _, err := tryToBuild(t, recipeIn(c, "int main() { long a = b; }")); !isRefusal(err) || !strings.Contains(err.Error(), "{ long a = b; }") {
		t.Error(err)
	}
}

func TestLongIsNarrowedWhereOnlyTheJudgeHasItNarrow(t *testing.T) {
	for content, want := range map[string]int{
		"int main() { return sizeof(long); }":                                        4,
		"typedef long T; typedef __INT64_TYPE__ T; int main() { return sizeof(T); }": 8,
		"#include \"wide.h\"\nint main() { return sizeof(long); }":                   8,
	} {
		recipe := recipeIn(playing(t, C, here, ""), content)
		recipe.HasNarrowLong, recipe.Cold, recipe.Include = true, true, []string{testkit.Folder(t, "wide.h", "long total;")}
		if p := mustBuild(t, recipe); runOn(t, p, "").Exit != want || p.Difference != nil {
			t.Error(content)
		}
	}
}

func TestAWidenedFormatIsADifferenceOnlyUnderA32BitCompiler(t *testing.T) {
	const prints, has32Bits = "#include <stdio.h>\nint main() { printf(\"%lu\", sizeof(int)); }", likeMinGW + "\nset -- \"$@\" -U__SIZEOF_INT128__"
	for _, c := range []struct {
		script, content string
		differs         bool
	}{{has32Bits, prints, true}, {likeMinGW, prints, false}, {has32Bits, "int main() { long a = 1L; }", false}} {
		recipe := recipeIn(playing(t, C, windows, c.script), c.content)
		recipe.Cold = true
		if d := mustBuild(t, recipe).Difference; (d != nil) != c.differs || d != nil && !d.Recipe.HasNarrowLong {
			t.Errorf("%s: %v", c.content, d)
		}
	}
}

func TestEachCallsObjectIsDestroyed(t *testing.T) {
	recipe := recipeIn(playing(t, CPlusPlus, here, ""), "int alive;\nstruct Counter {\n int seen = ++alive;\n ~Counter() { alive--; }\n int &count(int n) { return seen; }\n};")
	recipe.Function, recipe.Cold = "count", true
	if got := runOn(t, mustBuild(t, recipe), "5\n\n5\n\n5\n"); strings.TrimSpace(string(got.Stdout)) != "1" {
		t.Errorf("%q %+v", got.Stdout, got)
	}
}

func TestNamesThatOnlyGlibcHasAreDefinedElsewhere(t *testing.T) {
	const usesUint = "int main() { uint a = 3; ulong b = 4; return a + b; }"
	recipe := recipeIn(playing(t, C, windows, likeMinGW), usesUint)
	recipe.Cold = true // the host includes glibc's own
	if got := runOn(t, mustBuild(t, recipe), ""); got.Exit != 7 {
		t.Errorf("%+v", got)
	}
	if _, err := tryToBuild(t, recipeIn(C, usesUint)); !isRefusal(err) {
		t.Error(err)
	}
}

func TestTheStandInForMmapGivesTheInput(t *testing.T) {
	const maps = "#include \"fallback/sys/mman.h\"\nint main() { char *p = mmap(0, 4, PROT_READ, MAP_SHARED, 0, 0); return p[2] + p[3] + p[4]; }"
	if got := runOn(t, mustBuild(t, recipeIn(playing(t, C, here, ""), maps)), "abc"); got.Exit != 'c' {
		t.Errorf("%+v", got)
	}
}

func TestGCCWithoutItsSanitizersStillNamesTheLine(t *testing.T) {
	const faulty = `#include <array>
#include <cstdio>
int plain[3];
std::array<int, 3> boxed;
constexpr int same(int n) {
    return n;
} static_assert(same(1) == 1, "");
int main() {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    c = c * 2;
    plain[a] = 1;
    boxed[same(b)] = 1;
}`
	recipe := recipeIn(playing(t, CPlusPlus, windows, likeMinGW), faulty)
	recipe.Variant = program.Sanitized
	p := mustBuild(t, recipe)
	for in, want := range map[string]runner.Crash{
		"2 2 2":           {},
		"-1 2 2":          {Line: 12, OutOfBounds: true, Message: "index -1 out of bounds for type 'int [3]'"},
		"2 3 2":           {Line: 13, OutOfBounds: true, Message: "index out of range"},
		"2 2 -2000000000": {Line: 11, IntegerOverflow: true, Message: "signed integer overflow: -2000000000 * 2 cannot be represented in type 'int'"},
	} {
		if want.Line > 0 {
			want.Kind = program.SanitizerReport
		}
		if got := runOn(t, p, in).Crash; got != want {
			t.Errorf("%s: %+v", in, got)
		}
	}
}

func TestEachVariantIsBuiltWithoutTheSanitizers(t *testing.T) {
	for _, on := range []system{windows, here} {
		for _, variant := range []program.Variant{program.Sanitized, program.Rearranged} {
			recipe := recipeIn(playing(t, C, on, likeMinGW), "int main() { return 7; }")
			recipe.Variant = variant
			if got := runOn(t, mustBuild(t, recipe), ""); got.Exit != 7 {
				t.Errorf("%v, %v: %+v", on, variant, got)
			}
		}
	}
}

func TestTheHostAndTheSwitchesStartInOrderWithoutPriorities(t *testing.T) {
	recipe := recipeIn(playing(t, CPlusPlus, here, likeHomebrew), "#include <cstdio>\nint first = getchar() + banrye_picks[0];\nint main() { return first; }")
	recipe.Variant = program.Switched
	p := mustBuild(t, recipe)
	for _, in := range []string{"a", "b", "c"} {
		if got := runOn(t, p, in); got.Exit != int(in[0])+7 || !got.Warm {
			t.Errorf("%+v", got)
		}
	}
}

func TestTheNewestGCCThatWorksTakesThePlaceOfApplesClang(t *testing.T) {
	if here.os != "linux" {
		t.Skip("this needs a machine without Homebrew")
	}
	prefix := t.TempDir()
	t.Setenv("HOMEBREW_PREFIX", prefix)
	apples := writeScript(t, t.TempDir(), "g++", "echo Apple clang version 17.0.0")
	for name, script := range map[string]string{"g++-9": "echo nine", "g++-98": "echo chosen", "g++-99": `echo broken; test "$1" = --version`} {
		writeScript(t, filepath.Join(prefix, "bin"), name, script)
	}
	if found, ok := CPlusPlus.Toolchain.Identify(t.Context(), apples); !ok || found.Version != "chosen" {
		t.Error(found)
	}
}

func TestWhatOnlyThisCompilerLacksIsNoCompileError(t *testing.T) {
	for output, want := range map[string]string{
		"main.cpp:1:10: fatal error: 'ext/pb_ds/assoc_container.hpp' file not found": "which GCC has",
		"ld.exe: cannot find C:/Users/??/mingw64/lib/crt2.o: No such file":           `C:\mingw64`,
	} {
		b := &program.Builder{Recipe: recipeIn(CPlusPlus, "x"), Tool: program.Tool{Path: `C:\Users\홍길동\mingw64\bin\g++.exe`}}
		if err := explained(&program.CompileError{Output: text.Plain(output)}, b); isRefusal(err) || !strings.Contains(err.Error(), want) {
			t.Error(output)
		}
	}
}

func TestInt128IsNoCompileErrorWhereTheCompilerLacksIt(t *testing.T) {
	if here.arch != "amd64" {
		t.Skip("this needs a GCC that takes -m32")
	}
	recipe := recipeIn(playing(t, C, here, `set -- -m32 "$@"`), "int main() { __int128 a; }")
	recipe.Cold = true
	if _, err := tryToBuild(t, recipe); err == nil || !strings.Contains(err.Error(), "32-bit compiler") {
		t.Error(err)
	}
	if _, err := tryToBuild(t, recipeIn(C, "int main() { int a = 1 __int128 b; }")); !isRefusal(err) {
		t.Error(err)
	}
}
