// Package e2e tests the built binary with real compilers, processes and a browser.
package e2e

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	_ "github.com/banrye/banrye/internal/app/cli" // so that a change to the binary expires cached results
	"github.com/banrye/banrye/internal/base/testkit"
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "banrye-e2e-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "banrye")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if output, err := exec.Command("go", "build", "-o", binary, "../cmd/banrye").CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, output)
	}
	os.Setenv("BANRYE_CACHE", filepath.Join(dir, "cache"))
	os.Setenv("BANRYE_HOME", filepath.Join(dir, "home"))
	os.Setenv("BANRYE_LANG", "en")
	m.Run()
}

func onlyOn(t *testing.T, systems ...string) {
	t.Helper()
	if !slices.Contains(systems, runtime.GOOS) {
		t.Skipf("this needs one of %v", systems)
	}
}

type outcome struct {
	stdout, stderr string
	status         int
}

func command(env []string, args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Env = append(os.Environ(), env...)
	return cmd
}

func finish(t *testing.T, cmd *exec.Cmd) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func banrye(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	cmd := command(nil, args...)
	cmd.Stdin = strings.NewReader(stdin)
	return finish(t, cmd)
}

// refused expects exit status 2, no result, and a message with all the given parts.
func (o outcome) refused(t *testing.T, parts ...string) {
	t.Helper()
	if o.status != 2 || o.stdout != "" {
		t.Fatalf("status %d, want 2 and no result\n%s%s", o.status, o.stdout, o.stderr)
	}
	contains(t, o.stderr, parts...)
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

type notes []struct {
	ID, Text string
	Line     int
	LastLine int `json:"last_line"`
}

func (n notes) ids() string {
	var ids []string
	for _, note := range n {
		ids = append(ids, note.ID)
	}
	return strings.Join(ids, " ")
}

type result struct {
	Verdict, Seen, Reference string
	Doubt                    struct {
		ID, Text, Step, Input string
		Line                  int
	}
	Cases          int
	CompilerOutput string `json:"compiler_output"`
	Counterexample struct {
		Input, Expected, Actual, Stderr, Crash string
		Line, Test                             int
	}
	Hints, Warnings notes
	Patterns        notes
	Divergence      *struct {
		When, Variable, Expected, Actual string
		At                               []int
		Line                             int
		LastLine                         int `json:"last_line"`
	}
	Suspects []struct {
		Line       int
		Why        string
		Change     []struct{ After string }
		StillFails string `json:"still_fails"`
	}
	Fix struct {
		Lines []struct {
			Line          int
			Before, After string
		}
		Cases int
	}
	Growth struct {
		Size              string
		Exponent          float64
		ReferenceExponent float64 `json:"reference_exponent"`
	}
}

// withCause has a check look for the cause of a failure, which takes seconds.
const withCause = "--no-spoilers=false"

// check runs a check that a number of cases ends, never the clock.
func check(t *testing.T, args ...string) result { t.Helper(); return checkIn(t, nil, args...) }

func checkIn(t *testing.T, env []string, args ...string) (r result) {
	t.Helper()
	o := finish(t, command(env, slices.Concat([]string{"check", "--json", "--cases", "60", "--deadline", "1h", "--jobs", "2", "--no-spoilers"}, args)...))
	if err := json.Unmarshal([]byte(o.stdout), &r); err != nil {
		t.Fatalf("status %d: %s%s", o.status, o.stdout, o.stderr)
	}
	if want, has := map[string]int{"passed": 0, "undecided": 3}[r.Verdict]; has && o.status != want || !has && o.status != 1 {
		t.Errorf("status %d with the verdict %s", o.status, r.Verdict)
	}
	return r
}

func (r result) is(t *testing.T, verdict string) result {
	t.Helper()
	if r.Verdict != verdict {
		t.Fatalf("want %s, got %+v", verdict, r)
	}
	return r
}

// doubts expects the verdict undecided.
func (r result) doubts(t *testing.T, id, seen string) result {
	t.Helper()
	if r.Verdict != "undecided" || r.Doubt.ID != id || r.Seen != seen || r.Doubt.Text == "" || r.Doubt.Step == "" {
		t.Fatalf("want %s, doubted as %s, got %+v", seen, id, r)
	}
	return r
}

// on expects a counterexample, written with " / " between its lines.
func (r result) on(t *testing.T, input string) result {
	t.Helper()
	if got := strings.ReplaceAll(strings.TrimSuffix(r.Counterexample.Input, "\n"), "\n", " / "); got != input {
		t.Errorf("the counterexample is %q, want %q", got, input)
	}
	return r
}

func (r result) warns(t *testing.T, ids string) result {
	t.Helper()
	if r.Warnings.ids() != ids {
		t.Errorf("the warnings are %v, want %q", r.Warnings, ids)
	}
	return r
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// edited is a right program with each of some pieces replaced by the next.
func edited(t *testing.T, right string, edits ...string) string {
	t.Helper()
	source := read(t, filepath.Join("..", "testdata", "right", right))
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(source, edits[i]) {
			t.Fatalf("%s has no %q", right, edits[i])
		}
		source = strings.Replace(source, edits[i], edits[i+1], 1)
	}
	return source
}

func file(t *testing.T, name, content string) string {
	t.Helper()
	return filepath.Join(testkit.Folder(t, name, content), name)
}

// variant is edited, as a file.
func variant(t *testing.T, right string, edits ...string) string {
	t.Helper()
	return file(t, right, edited(t, right, edits...))
}

func problemOf(right string) string { return strings.TrimSuffix(right, filepath.Ext(right)) }

func hasWarmHost(source string) bool {
	return slices.Contains([]string{".java", ".kt", ".py"}, filepath.Ext(source))
}
