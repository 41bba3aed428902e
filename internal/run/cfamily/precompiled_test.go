package cfamily

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/run/program"
)

func TestAHeaderIsPrecompiledOnlyWhereNothingBeforeItCanChangeIt(t *testing.T) {
	for content, want := range map[string]string{
		"// a comment\n#include <bits/stdc++.h>\n#define int long long": wholeLibrary,
		"#include<vector>\n#include \"bits/stdc++.h\"":                  wholeLibrary,
		"#include \"testlib.h\"\n#include <bits/stdc++.h>":              testlib,
		"#define NDEBUG\n#include <bits/stdc++.h>":                      "",
		"#pragma GCC optimize(3)\n#include <bits/stdc++.h>":             "",
		"#include \"own.h\"\n#include <bits/stdc++.h>":                  "",
		"#ifdef LOCAL\n#include <bits/stdc++.h>\n#endif":                "",
		"#include <vector>\nint y1;\n#include <bits/stdc++.h>":          "",
		"#include <vector>": "",
	} {
		if got := slowHeaderOf(unit{Builder: &program.Builder{Recipe: recipeIn(CPlusPlus, content)}}); got != want {
			t.Errorf("%q has %q", content, got)
		}
	}
}

// headerUser builds sources that return a value from a testlib.h, and counts the compilations with a precompiled one.
type headerUser struct {
	*testing.T
	language    *program.Language
	header, log string
	builds      int
}

func newHeaderUser(t *testing.T, compiler, script string) *headerUser {
	t.Helper()
	t.Setenv("BANRYE_CACHE", t.TempDir())
	u := &headerUser{T: t, header: filepath.Join(t.TempDir(), testlib), log: filepath.Join(testkit.Folder(t, "log", ""), "log")}
	language := *CPlusPlus
	language.Toolchain.Commands = []string{compiler}
	u.language = playing(t, &language, here, `case "$*" in "-include "*prelude*) echo >> `+u.log+"; "+script+";; esac")
	u.language.Build = CPlusPlus.Build
	u.define(5)
	return u
}

func (u *headerUser) define(value int) {
	testkit.Write(u.T, u.header, fmt.Sprintf("#ifndef T\n#define T\nconst int value = %d;\n#endif\n", value))
}

func (u *headerUser) build(body string) (*program.Program, error) {
	u.builds++
	recipe := recipeIn(u.language, fmt.Sprintf("#include \"testlib.h\"\nint main() { %s } // %d", body, u.builds))
	recipe.Include, recipe.Cold = []string{filepath.Dir(u.header)}, true
	w := &program.Workspace{}
	u.Cleanup(w.Close)
	defer w.AwaitBuilds(u.Context())
	return program.Build(u.Context(), w, recipe, event.Discard{})
}

func (u *headerUser) expect(value, uses int) {
	u.Helper()
	p, err := u.build("return value;")
	if err != nil {
		u.Fatal(err)
	}
	log, _ := os.ReadFile(u.log)
	if got := runOn(u.T, p, "").Exit; got != value || len(log) != uses {
		u.Errorf("build %d gave %d, after %d uses of the header", u.builds, got, len(log))
	}
}

func TestAPrecompiledHeaderIsUsedUntilItsSourceChanges(t *testing.T) {
	for _, compiler := range []string{"g++", "clang++"} {
		t.Run(compiler, func(t *testing.T) {
			u := newHeaderUser(t, compiler, ":")
			u.expect(5, 0)
			u.expect(5, 1)
			u.define(6)
			u.expect(6, 1)
			u.expect(6, 2)
			if _, err := u.build("return unknown;"); !isRefusal(err) || strings.Contains(err.Error(), "prelude") {
				t.Error(err)
			}
			u.expect(6, 5)
		})
	}
}

func TestAHeaderOnWhichTheCompilerCrashesIsTriedOnce(t *testing.T) {
	u := newHeaderUser(t, "g++", "kill -SEGV $$")
	u.expect(5, 0)
	u.expect(5, 1)
	u.expect(5, 1)
}
