package record

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
	"github.com/banrye/banrye/internal/run/trace"
)

func TestMain(m *testing.M) { testkit.RunWithOwnCache(m) }

func recipeOf(t *testing.T, name, content string) (*program.Workspace, program.Recipe) {
	t.Helper()
	testkit.NeedFor(t, name)
	language, err := languages.Of(name, false)
	if err != nil {
		t.Fatal(err)
	}
	w := &program.Workspace{}
	t.Cleanup(w.Close)
	return w, program.Recipe{Source: source.New(name, content, language.Syntax), Language: language, Stack: 8 << 20, MemoryMB: 256, Cold: true}
}

func recorderOf(t *testing.T, name, content string) *Recorder {
	t.Helper()
	w, recipe := recipeOf(t, name, content)
	r, err := New(t.Context(), w, recipe)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func requestOf(in string) runner.Request {
	return runner.Request{Input: []byte(in), Time: time.Minute, MemoryMB: 256, MaxOutput: 1000}
}

func recordOf(t *testing.T, r *Recorder, in string) Run {
	t.Helper()
	run, err := r.Record(t.Context(), requestOf(in), time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func savedProgram(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// lastValues returns what each variable held last, by its name.
func lastValues(steps []trace.Step) map[string]trace.Value {
	last := map[string]trace.Value{}
	var memory trace.Memory
	for _, step := range steps {
		memory.Take(step)
		for _, w := range step.Writes {
			if value, exists := memory.Value(w.Variable); exists {
				last[w.Name] = value.Clone()
			}
		}
	}
	return last
}

func TestEachWriteAndPrintIsOnItsLine(t *testing.T) {
	for _, name := range []string{"tour.py", "tour.java", "tour.cpp"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			content := savedProgram(t, name)
			r := recorderOf(t, name, content)
			lineThat := func(comment string) int { return r.Outline.File.LineAt(strings.Index(content, comment)) }
			run := recordOf(t, r, "3\n")
			linesOf := func(isWanted func(trace.Step) bool) (lines []int) {
				for _, step := range run.Steps {
					if isWanted(step) {
						lines = append(lines, step.Line)
					}
				}
				return lines
			}
			writing := func(name string, operation trace.Operation, value string) func(trace.Step) bool {
				return func(step trace.Step) bool {
					return slices.ContainsFunc(step.Writes, func(w trace.Write) bool {
						return w.Name == name && w.Operation == operation && (value == "" || w.Value.Text == value)
					})
				}
			}
			for _, want := range []struct {
				comment string
				times   int
				is      func(trace.Step) bool
			}{
				{"writes the cell", 3, writing("grid", trace.Set, "7")},
				{"joins the queue", 3, writing("waiting", trace.Insert, "")},
				{"leaves the queue", 1, writing("waiting", trace.Remove, "")},
				{"moves the robot", 1, writing("robot.row", trace.Set, "2")},
				{"is the loop", 1, writing("turn", trace.Set, "2")},
				{"is the loop", 3, func(step trace.Step) bool { return step.IsTurn }},
				{"writes the cell", 3, func(step trace.Step) bool { return step.Function == "mark" && len(step.Writes) == 1 }},
				{"prints", 1, func(step trace.Step) bool { return step.Printed == "second\n" }},
			} {
				if got := linesOf(want.is); !slices.Equal(got, slices.Repeat([]int{lineThat(want.comment)}, want.times)) {
					t.Errorf("the line that %s: %v", want.comment, got)
				}
			}
			last := lastValues(run.Steps)
			if last["grid"].String() != "[[0, 7], [0, 7], [0, 7]]" || last["waiting"].String() != "[1, 2]" || last["waiting"].Kind != trace.Queue {
				t.Errorf("%v", last)
			}
			if string(run.Outcome.Stdout) != "second\n2\n" || run.WasStopped || run.Skipped != 0 {
				t.Errorf("%+v", run.Outcome)
			}

			covered, ok := r.Cover(t.Context(), requestOf("3\n"), 1000)
			if count, mayRun := covered.Lines[lineThat("never runs")]; !ok || !mayRun || count != 0 || covered.Lines[lineThat("joins the queue")] != 3 {
				t.Errorf("%v", covered.Lines)
			}
			if got := covered.Branches[lineThat("holds once")]; got != (trace.Branch{Held: 1, Failed: 2}) {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestValuesAreShownWithoutRunningTheProgramsCode(t *testing.T) {
	shared := map[string]string{"letters": `[a\tb, ""]`, "fish": "[(size=3)]", "ages": "[x: 1]", "heap": "[5]"}
	for name, own := range map[string]map[string]string{
		"values.py":   {"pairs": "[(1, 2)]", "ring": "[[[[[[[…]]]]]]]"},
		"values.java": {"LIMIT": "2", "read": "4", "each": `""`},
		"values.cpp":  {"pairs": "[(1, 2)]", "triples": "[(1, x, true)]", "seen": "[false, false]", "pile": "[4]", "sized": "[[0, 0], [1, 1]]", "index_": "[[1, 0], [0, 1]]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := recordOf(t, recorderOf(t, name, savedProgram(t, name)), "")
			last := lastValues(run.Steps)
			for _, values := range []map[string]string{shared, own} {
				for variable, want := range values {
					if got := last[variable].String(); got != want {
						t.Errorf("%s is %s, not %s", variable, got, want)
					}
				}
			}
			if !run.Outcome.OK() || len(run.Outcome.Stderr) > 0 || run.WasStopped {
				t.Errorf("%s", run.Outcome.Stderr)
			}
		})
	}
}

// These count to the number that they read, for ever if it is -1, and then divide by what is left of it.
var counters = map[string]string{
	"count.py": "n = int(input())\nsums = [0]\ni = 0\nwhile i != n:\n    i += 1\n    sums[0] = i\nprint(1 // (n % 2))\n",
	"count.java": "class Main { public static void main(String[] a) {\nlong n = new java.util.Scanner(System.in).nextInt(), i = 0;\nlong[] sums = {0};\n" +
		"while (i != n) {\ni += 1;\nsums[0] = i; }\nSystem.out.println(1 / (n % 2));\n} }\n",
	"count.cpp": "#include <cstdio>\n#include <cstdlib>\nlong long n, i, sums[1]; int main() { scanf(\"%lld\", &n);\n" +
		"while (i != n) {\ni += 1;\nsums[0] = i; }\nif (n % 2 == 0) abort(); puts(\"1\");\n}\n",
}

func TestALongRunKeepsItsEndsAndACrashItsLine(t *testing.T) {
	for name, content := range counters {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := recorderOf(t, name, content)
			long := recordOf(t, r, "50001\n")
			if len(long.Steps) != trace.MostSteps || long.SkippedAt != trace.MostSteps/2 || long.Skipped < 50_000 || long.Skipped > 50_020 || long.WasStopped {
				t.Errorf("%d steps, and %d skipped at %d", len(long.Steps), long.Skipped, long.SkippedAt)
			}
			if got := lastValues(long.Steps)["sums"].String(); got != "[50001]" || long.Lines[6] != 50_001 {
				t.Errorf("sums is %s after %d turns", got, long.Lines[6])
			}

			crashed := recordOf(t, r, "2\n")
			if last := crashed.Steps[len(crashed.Steps)-1]; last.Line != 7 || crashed.Outcome.OK() || crashed.WasStopped {
				t.Errorf("%+v", last)
			}

			endless, err := r.RecordStart(t.Context(), requestOf("-1\n"), 500)
			if err != nil || !endless.WasStopped || len(endless.Steps) != 500 {
				t.Errorf("%v %+v", err, endless.Outcome)
			}
		})
	}
}

func TestEveryPythonCallBeginsOnItsDef(t *testing.T) {
	const content = `import functools
class Board:
    def size(self):
        return 2
    @staticmethod
    @functools.lru_cache(
        None)
    def origin():
        return 0
def cells(n):
    yield n
print(list(cells(Board().size())), Board.origin())
`
	run := recordOf(t, recorderOf(t, "calls.py", content), "")
	var starts []int
	for i, step := range run.Steps[1:] {
		if step.Depth > run.Steps[i].Depth {
			starts = append(starts, step.Line)
		}
	}
	if !slices.Equal(starts, []int{3, 10, 10, 8}) || run.Lines[3] != 1 || run.Lines[8] != 1 {
		t.Error(starts, run.Lines)
	}
}

func TestLargeWritesEndTheKeepingAtOnce(t *testing.T) {
	for name, content := range map[string]string{
		"fill.java": "class Main { public static void main(String[] a) {\nint[] row = new int[2000];\nfor (int i = 0; i < 50; i++) java.util.Arrays.fill(row, i);\n} }\n",
		"fill.cpp":  "#include <cstring>\nint row[2000];\nint main() {\nfor (int i = 0; i < 50; i++) memset(row, i, sizeof row);\n}\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := planOfStart(never, never)
			p.keepBytes = 100_000
			run, err := recorderOf(t, name, content).run(t.Context(), requestOf(""), p)
			if err != nil {
				t.Fatal(err)
			}
			if run.Skipped < len(run.Steps) {
				t.Errorf("%d steps were kept, and %d skipped", len(run.Steps), run.Skipped)
			}
		})
	}
}

func TestARunThatTheTracerChangesIsNoticed(t *testing.T) {
	w, recipe := recipeOf(t, "shy.py", "import sys\nprint(sys.gettrace() is None)\n")
	built, err := program.Build(t.Context(), w, recipe, event.Discard{})
	if err != nil {
		t.Fatal(err)
	}
	plain, err := built.Run(t.Context(), requestOf(""))
	run := recordOf(t, recorderOf(t, "shy.py", recipe.Source.Text()), "")
	if err != nil || run.EndsLike(plain) || !run.EndsLike(run.Outcome) {
		t.Errorf("%q and %q: %v", plain.Stdout, run.Outcome.Stdout, err)
	}
}

func TestAnotherLanguageIsRefusedByName(t *testing.T) {
	w, recipe := recipeOf(t, "main.go", "package main\n")
	if _, err := New(t.Context(), w, recipe); err == nil || !strings.Contains(err.Error(), "Python, Java or C++") {
		t.Error(err)
	}
}

func TestWhatACrashLeavesOfATraceCanBeRead(t *testing.T) {
	const written = "step\t0\t1\t1\nset\t1\tq\t\tq\t=1\t=2\t]\nsplice\t1\tq\t\t0\t1\ta\t=3\t]\nset\t1\tq\t 7 7\t=4\nprint\t99\nresume\t5\t1\t1\nend\t6\t0\n"
	for length := range len(written) + 1 {
		recorded := read([]byte(written[:length]), places{1: {line: 4}}, nil, []byte("out"))
		last := lastValues(recorded.Steps[:min(1, len(recorded.Steps))])["q"].String()
		if !slices.Contains([]string{"", "[1, 2]", "[3, 2]"}, last) || recorded.WasStopped != (length < len(written)) {
			t.Errorf("%q gives %s", written[:length], last)
		}
	}
}

func TestAVariableWithTooManyCellsHasNone(t *testing.T) {
	r := recorderOf(t, "a.cpp", "int huge[40][40][16][12], small[2];\nint main() {\nhuge[1][1][1][1] = 5;\nsmall[1] = 6;\n}\n")
	if last := lastValues(recordOf(t, r, "").Steps); last["huge"].String() != "..." || last["small"].String() != "[0, 6]" {
		t.Errorf("huge is %.20s, and small is %s", last["huge"], last["small"])
	}
}
