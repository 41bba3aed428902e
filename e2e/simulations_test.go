package e2e

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

// simulation is one of the right simulations with some edits, as a file.
func simulation(t *testing.T, name string, edits ...string) string {
	t.Helper()
	testkit.NeedFor(t, name)
	return file(t, name, replaced(t, read(t, filepath.Join("..", "testdata", "simulations", name)), edits...))
}

var blowsTheWrongColumn = e("room[r - step][-1]", "room[r - step][-2]")

func traced(t *testing.T, in string, args ...string) (r result) {
	t.Helper()
	o := banrye(t, in, append([]string{"trace", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(o.stdout), &r); err != nil {
		t.Fatalf("status %d: %s%s", o.status, o.stdout, o.stderr)
	}
	return r
}

func divergenceOf(r result) string {
	d := r.Divergence
	if d == nil {
		return "none"
	}
	return fmt.Sprintf("%s: %s%v is %s for %s, lines %d to %d", d.When, d.Variable, d.At, d.Actual, d.Expected, d.Line, max(d.Line, d.LastLine))
}

func TestTheFirstWrongStateIsFoundHoweverAProgramKeepsIt(t *testing.T) {
	const room = "1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n"
	const someDust = "6 6 1\n0 0 0 0 0 0\n0 5 0 0 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n"
	for name, c := range map[string]struct {
		problem, file, in string
		edits             []string
		want              string
	}{
		"a missing store, in a fixed array from 1": {"boj/20055", "conveyor.cpp", "3 1\n1 1 1 1 2 2\n", e("robot[i] = robot[i - 1];", ""),
			"step 2, after the belt has turned: robot[2] is false for true, lines 9 to 15"},
		"a transposed grid with another encoding": {"boj/14503", "Vacuum.java", "4 5\n2 1 0\n" + room, e("(d + 3) % 4", "(d + 1) % 4"),
			"after move 3, once that cell is clean: room[3 1] is -1 for 0, lines 18 to 18"},
		"right states and a wrong sum": {"boj/17144", "dust.py", someDust, e("print(sum(map(sum, room)) + 2)", "total = sum(map(sum, room))\nprint(total)"),
			"when it is printed, with no difference seen before: total[] is 2 for 4, lines 29 to 29"},
		"a phase that is never run": {"boj/17144", "dust.py", someDust, e("    spread()\n", ""),
			"second 1, after the dust has spread: room[0 1] is 0 for 1, lines 6 to 12"},
	} {
		t.Run(name, func(t *testing.T) {
			if c.file != "dust.py" {
				testkit.Long(t)
			}
			t.Parallel()
			if got := divergenceOf(traced(t, c.in, c.problem, simulation(t, c.file, c.edits...))); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if got := divergenceOf(traced(t, c.in, c.problem, simulation(t, c.file))); got != "none" {
				t.Errorf("the right program has %q", got)
			}
		})
	}
}

func TestAProgramThatKeepsNoStateHasNoDivergence(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "python3")
	onlyAdds := file(t, "a.py", "import sys\nprint(sum(map(int, sys.stdin.read().split()[3:])) + 2)\n")
	if r := check(t, "boj/17144", onlyAdds, withCause).is(t, wrong); r.Divergence != nil || len(r.Suspects) > 0 {
		t.Errorf("%s, %+v", divergenceOf(r), r.Suspects)
	}
}

func TestAMirroredTableGetsItsConditionAndItsFix(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	source := simulation(t, "Vacuum.java", "d = in.nextInt();", "d = new int[] {0, 3, 2, 1}[in.nextInt()];")
	r := check(t, "boj/14503", source, withCause).is(t, wrong)
	if len(r.Patterns) == 0 || len(r.Fix.Lines) != 1 || r.Fix.Lines[0].Line != 10 {
		t.Fatalf("%+v", r)
	}
	contains(t, r.Patterns[0].Text, "It fails only when d is 1 or 3")
}

func TestTheFirstOfTwoFaultsIsMendedAndTheSecondGetsItsOwnInput(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	faulty := replaced(t, pythonSum, "i = 0", "i = 1", "list(map(int, input().split()))", "[*{int(word): 0 for word in input().split()}] + [0] * n")
	r := check(t, longSums(t, 50), file(t, "a.py", faulty), withCause).is(t, wrong)
	if len(r.Fix.Lines) > 0 || len(r.Suspects) == 0 || len(r.Suspects[0].Change) != 1 {
		t.Fatalf("%+v", r)
	}
	if first := r.Suspects[0]; first.Change[0].After != "i = 0" || !strings.HasPrefix(first.StillFails, "2\n") {
		t.Errorf("%+v", first)
	}
}

func TestACrashLeadsToTheLineThatMadeItsIndex(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	source := file(t, "Main.java", `public class Main {
    static int valueAt(int[] cells, int place) {
        return cells[place];
    }
    public static void main(String[] args) {
        int far = new java.util.Scanner(System.in).nextInt() + 70;
        int copy = far;
        System.out.println(valueAt(new int[1], copy));
    }
}`)
	r := check(t, "boj/14503", source, withCause)
	if len(r.Suspects) != 2 || r.Suspects[0].Line != 3 || r.Suspects[1].Why != "Line 3 goes wrong when place is 73. That value comes from line 6." || r.Divergence != nil {
		t.Errorf("%s, %+v", divergenceOf(r), r.Suspects)
	}
}
