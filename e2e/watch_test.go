package e2e

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

// watching starts check --watch, and returns a function that waits for its next result.
func watching(t *testing.T, args ...string) (next func() result) {
	t.Helper()
	cmd := command(nil, append(e("check", "--watch", "--json", "--cases", "60", "--jobs", "1"), args...)...)
	stdout, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if cmd.Process.Signal(os.Interrupt) != nil {
			_ = cmd.Process.Kill()
		}
		_, _ = io.Copy(io.Discard, stdout)
		_ = cmd.Wait()
	})
	results := json.NewDecoder(stdout)
	return func() (r result) {
		if err := results.Decode(&r); err != nil {
			t.Fatal(err)
		}
		return r
	}
}

func TestWatchChecksEverySaveAndTheLastCounterexampleFirst(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	source := variant(t, "wheel.py", " or c in cells", "")
	next := watching(t, "wheel", source)
	save := func(content string) { // by rename, as editors do
		if os.WriteFile(source+".swp", []byte(content), 0o600) != nil || os.Rename(source+".swp", source) != nil {
			t.Fatal("cannot save")
		}
	}

	if first := next().is(t, wrong); first.Cases == 1 {
		t.Fatal("the first case fails, so the next round would prove nothing")
	}
	save(read(t, source) + "# still wrong\n")
	if again := next().is(t, wrong); again.Cases != 1 {
		t.Errorf("it took %d cases to fail again", again.Cases)
	}
	save(edited(t, "wheel.py"))
	next().is(t, "passed")
}

func TestWatchFollowsAFolderMadeAnewAndTheProblemsFiles(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	dir, source := sums(t), file(t, "mine.py", readList+"print(min(a))")
	next := watching(t, dir, source)
	next().is(t, wrong)

	saved, _ := os.Stat(source)
	if err := os.RemoveAll(filepath.Dir(source)); err != nil {
		t.Fatal(err)
	}
	testkit.Write(t, source, readList+"print(sum(a))")
	if err := os.Chtimes(source, saved.ModTime(), saved.ModTime()); err != nil { // as on a file system with coarse times
		t.Fatal(err)
	}
	next().is(t, "passed")

	testkit.Write(t, filepath.Join(dir, "correct.py"), readList+"print(max(a))")
	next().is(t, wrong).on(t, "2 / 1 1")
	testkit.Write(t, filepath.Join(dir, "problem.star"), strings.Replace(listFormat, "1, 20", "1, 1", 1))
	next().is(t, "passed")
}

func TestWatchSeesAModuleBesideTheSource(t *testing.T) {
	t.Parallel()
	dir := testkit.Folder(t, "main.py", "import adding", "adding.py", readList+"print(min(a))")
	next := watching(t, sums(t), filepath.Join(dir, "main.py"))
	next().is(t, wrong)
	testkit.Write(t, filepath.Join(dir, "adding.py"), readList+"print(sum(a))")
	next().is(t, "passed")
}
