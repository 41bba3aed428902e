package e2e

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/banrye/banrye/internal/base/testkit"
)

var update = flag.Bool("update", false, "rewrite the expected output of transcripts")

// In a transcript, "status N ARGS" runs banrye and expects that exit status.
func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("BANRYE_LANG", "en")
			env.Setenv("BANRYE_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("BANRYE", binary)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				got := "0"
				if exit, failed := ts.Exec(binary, args[1:]...).(interface{ ExitCode() int }); failed {
					got = strconv.Itoa(exit.ExitCode())
				}
				if got != args[0] {
					ts.Fatalf("exit status %s, want %s", got, args[0])
				}
			},
		},
	})
}

// BANRYE_TEST_CASES names a folder of PROBLEM/NAME.in and NAME.out files.
func TestCasesWithKnownAnswers(t *testing.T) {
	dir := os.Getenv("BANRYE_TEST_CASES")
	if dir == "" {
		t.Skip("BANRYE_TEST_CASES is not set")
	}
	inputs, _ := filepath.Glob(filepath.Join(dir, "*", "*.in"))
	if len(inputs) == 0 {
		t.Fatal("no cases in ", dir)
	}
	for _, in := range inputs {
		o := banrye(t, "", "solve", filepath.Base(filepath.Dir(in)), in)
		if want := read(t, strings.TrimSuffix(in, ".in")+".out"); o.status != 0 || !slices.Equal(strings.Fields(o.stdout), strings.Fields(want)) {
			t.Errorf("%s: got %+v, want %q", in, o, want)
		}
	}
}

func TestTheLibraryCanBeImportedWithNoOtherDependency(t *testing.T) {
	t.Parallel()
	root, _ := filepath.Abs("..")
	dir := testkit.Folder(t,
		"go.mod", "module user\n\ngo 1.26.0\n\nrequire github.com/banrye/banrye v0.0.0\n\nreplace github.com/banrye/banrye => "+strconv.Quote(root)+"\n",
		"main.go", `package main

import (
	"fmt"

	"github.com/banrye/banrye/pinball"
	"github.com/banrye/banrye/semitone"
	"github.com/banrye/banrye/wheel"
)

func main() {
	letters, _ := wheel.Solve(2, []wheel.Spin{{Cells: 3, Letter: 'A'}})
	best, _ := pinball.Solve(pinball.Board{{0}})
	fmt.Println(semitone.Solve([]semitone.Move{1}), letters, best.Score)
}
`)
	cmd := exec.Command("go", "run", ".")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off")
	if o := finish(t, cmd); o.stdout != "[B C E F] A? 1\n" {
		t.Errorf("%+v", o)
	}
}
