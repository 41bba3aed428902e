package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/testkit"
)

const (
	doubles      = "print(2 * int(input()))"
	failsOnSeven = "n = int(input())\nprint(2 * n + (n == 7))"
)

var smallCollection = []string{
	"repo/boj/4000/metadata.yaml", "title: 두 배\nexternalLink: https://www.acmicpc.net/problem/4000", "repo/boj/4000/correct.py", doubles,
	"repo/boj/4000/problem.star", "def input(r):\n    r.int('N', 1, 20)",
	"repo/boj/4001/validator.cpp", "#include \"testlib.h\"\nint main() { return VALID; }", "repo/boj/4001/correct.py", testkit.LinkTo + "../4000/correct.py",
	"repo/boj/4001/correct.cpp", "int main() {}", "repo/boj/4001/sample.in", "7\n",
	"repo/boj/4002/correct.cpp", "int main() {}", "repo/boj/4002/sample.in", "7\n",
	"repo/third_party/testlib/testlib.h", "#define VALID 0",
}

// user has a home of their own.
type user struct {
	t   *testing.T
	env []string
}

func newUser(t *testing.T) user { return user{t, []string{"BANRYE_HOME=" + t.TempDir()}} }

func (u user) run(args ...string) outcome { u.t.Helper(); return finish(u.t, command(u.env, args...)) }

func userWithCollection(t *testing.T) user {
	t.Helper()
	testkit.Need(t, "python3")
	u := newUser(t)
	packed := testkit.ZIP(t, smallCollection...)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, packed) }))
	t.Cleanup(server.Close)
	o := u.run("collection", "add", strings.Replace(server.URL, "//", "//me:secret@", 1)+"/tasks.zip")
	contains(t, o.stdout+o.stderr, "tasks has 3 problems", "your rights")
	return u
}

func TestAProblemOfACollectionIsCheckedByNumberTitleOrFile(t *testing.T) {
	t.Parallel()
	u := userWithCollection(t)
	plain := file(t, "main.py", failsOnSeven)
	for firstLine, args := range map[string][]string{
		"": {"4000", plain}, " ": {"두 배", plain},
		" (from the file's name)":      {file(t, "boj4000.py", failsOnSeven)},
		" (from the opening comments)": {file(t, "a.py", "# boj.kr/4000\n"+failsOnSeven)},
		" (its title is the file's name, and the program answers small cases of it)": {file(t, "두 배.py", failsOnSeven)},
	} {
		o := u.run(append([]string{"check", "--no-spoilers", "--cases", "200"}, args...)...)
		if want := strings.TrimSpace("Problem: boj/4000 두 배"+firstLine) + "\nWrong answer on this input:\n    7\n"; o.status != 1 || !strings.HasPrefix(o.stdout, want) {
			t.Errorf("%v: %+v", args, o)
		}
	}
	u.run("check", file(t, "두 배.py", "print(input() * 2)")).refused(t, "which problem", "banrye check boj/4000")
	u.run("check", plain).refused(t, "which problem it is for")
	u.run("check", "4999", plain).refused(t, "banrye collection add", "banrye new")
	contains(t, u.run("show", "4000").stdout, "acmicpc.net/problem/4000", "2 s, 256 MB", "r.int('N', 1, 20)", "Example input")
	contains(t, u.run("list", "배", "--json").stdout, `"problem": "boj/4000"`)
	contains(t, u.run("__complete", "check", "400").stdout, "4000\tboj/4000 두 배")
	if listed := u.run("collection", "list").stdout; strings.Contains(listed, "secret") || !strings.HasPrefix(listed, "tasks  3 problems") {
		t.Error(listed)
	}
	contains(t, u.run("collection", "update").stdout, "tasks has 3 problems")
	contains(t, u.run("collection", "remove", "tasks").stdout, "Removed")
	u.run("show", "4000").refused(t, "banrye collection add")
}

func TestAFolderCopiedOutOfACollectionKeepsItsTestlib(t *testing.T) {
	t.Parallel()
	dir := testkit.Folder(t, "validator.cpp", "#include \"testlib.h\"\nint main() { return VALID; }", "in", "7")
	newUser(t).run("validate", dir, filepath.Join(dir, "in")).refused(t, "needs testlib.h")
	contains(t, userWithCollection(t).run("validate", dir, filepath.Join(dir, "in")).stdout, ": valid")
}

// pathWith is a PATH that has only some commands.
func pathWith(t *testing.T, commands ...string) string {
	t.Helper()
	dir := t.TempDir()
	for _, name := range commands {
		path, err := exec.LookPath(name)
		if name == "python3" { // which may be a shim that needs a shell
			var found []byte
			found, err = exec.Command(name, "-c", "import sys; print(sys.executable, end='')").Output()
			path = string(found)
		}
		if err != nil || os.Symlink(path, filepath.Join(dir, name)) != nil {
			t.Fatal(name, err)
		}
	}
	return "PATH=" + dir
}

func TestWithNoCPlusPlusAnotherReferenceIsUsedOrTheInstallCommandGiven(t *testing.T) {
	t.Parallel()
	onlyOn(t, "linux")
	u := userWithCollection(t)
	u.env = append(u.env, pathWith(t, "python3"))
	r := checkIn(t, u.env, "4001", file(t, "main.py", failsOnSeven)).is(t, wrong).on(t, "7")
	contains(t, r.Reference+r.Warnings.ids(), "correct.py", "validator-unusable")
	u.run("check", "4002", file(t, "main.py", doubles), "--json").refused(t, "sudo apt install g++")
}

func TestTheJDKOfAnIDEIsFound(t *testing.T) {
	t.Parallel()
	onlyOn(t, "linux")
	testkit.Need(t, "javac")
	home := testkit.Folder(t, ".jdks/broken-99/bin/javac", "")
	javac, _ := exec.LookPath("javac")
	javac, _ = filepath.EvalSymlinks(javac)
	env := []string{pathWith(t), "JAVA_HOME=", "HOME=" + home}
	finish(t, command(env, "check", "wheel", "../examples/Wheel.java")).refused(t, "no Java toolchain")
	if err := os.Symlink(filepath.Dir(filepath.Dir(javac)), filepath.Join(home, ".jdks", "temurin-17")); err != nil {
		t.Fatal(err)
	}
	checkIn(t, env, "wheel", "../examples/Wheel.java").is(t, crash)
}

func TestAKilledAddLeavesAWholeCollectionOrNone(t *testing.T) {
	t.Parallel()
	const problems = 300
	var files []string
	for n := range problems {
		files = append(files, fmt.Sprintf("boj/%d/problem.star", 7000+n), "def input(r):\n    r.int('N', 1, 1)")
	}
	u, source := newUser(t), file(t, "many.zip", testkit.ZIP(t, files...))
	began := time.Now()
	newUser(t).run("collection", "add", source)
	whole := time.Since(began)
	for moment := range 12 {
		cmd := command(u.env, "collection", "add", source)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(whole * time.Duration(moment) / 8)
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have ended by itself
		listed, last := u.run("collection", "list"), u.run("gen", fmt.Sprint(7000+problems-1))
		if listed.status != 0 || listed.stdout != "" && (!strings.Contains(listed.stdout, "300 problems") || last.stdout != "1\n") {
			t.Errorf("%+v, %+v", listed, last)
		}
	}
	u.run("collection", "add", source)
	if left, _ := filepath.Glob(filepath.Join(strings.TrimPrefix(u.env[0], "BANRYE_HOME="), "collections", "*", "*")); len(left) != 2 {
		t.Errorf("want an index and its files, got %v", left)
	}
}
