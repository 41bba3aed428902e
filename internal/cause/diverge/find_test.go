package diverge

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/python"
	"github.com/banrye/banrye/internal/run/record"
	"github.com/banrye/banrye/internal/run/runner"
)

func TestMain(m *testing.M) { testkit.RunWithOwnCache(m) }

var (
	board   = &problem.Thing{Name: text.Plain("the board")}
	read    = &problem.Phase{Thing: board, IsStart: true}
	shifted = &problem.Phase{Thing: board}
	halved  = &problem.Phase{Thing: board}
)

// play has two rounds on a board of 2 x 3. Each shifts the rows to the left, and then halves the first column if it has 50 or more.
func play(cells []int) (states []problem.State, answer int) {
	note := func(phase *problem.Phase, when string) {
		states = append(states, problem.State{Phase: phase, When: text.Plain(when), Shape: []int{2, 3}, Cells: slices.Clone(cells)})
	}
	note(read, "read")
	for round := 1; round <= 2; round++ {
		cells = []int{cells[1], cells[2], cells[0], cells[4], cells[5], cells[3]}
		note(shifted, fmt.Sprint("shifted ", round))
		for _, at := range []int{0, 3} {
			if cells[at] >= 50 {
				cells[at] /= 2
			}
		}
		note(halved, fmt.Sprint("halved ", round))
	}
	states[0].StartsTest, states[len(states)-1].IsLast = true, true
	for _, cell := range cells {
		answer += cell
	}
	return states, answer
}

// divergenceOf records a program on a board that has one large number, and on some others.
func divergenceOf(t *testing.T, code string) string {
	t.Helper()
	testkit.Need(t, "python3")
	w := &program.Workspace{}
	defer w.Close()
	recorder, err := record.New(t.Context(), w, program.Recipe{Source: source.New("a.py", code, python.Language.Syntax), Language: python.Language, Stack: 8 << 20, MemoryMB: 256})
	if err != nil {
		t.Fatal(err)
	}
	var runs []*run
	var answers []string
	rng, cells := rand.New(rand.NewPCG(1, 1)), []int{1, 2, 3, 4, 5, 60}
	for range 12 {
		recorded, err := recorder.Record(t.Context(), runner.Request{Input: []byte(strings.Trim(fmt.Sprint(cells), "[]")), MemoryMB: 256, MaxOutput: 1000}, time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		states, answer := play(cells)
		answers = append(answers, fmt.Sprintln(answer))
		runs = append(runs, newRun(recorded.Trace, states, string(recorded.Outcome.Stdout) != fmt.Sprintln(answer), recorder.Outline))
		cells = rng.Perm(70)[:6]
	}
	d := findIn(t.Context(), runs, answers[0], recorder.Outline, slog.New(slog.DiscardHandler))
	if d == nil {
		return "none"
	}
	return fmt.Sprintf("%s: %s%v is %s for %s, lines %d to %d", d.When.EN, d.Variable.Name, d.At, d.Actual, d.Expected, d.Line, d.LastLine)
}

const (
	plain = `given = list(map(int, input().split()))
rows = [given[:3], given[3:]]
for _ in range(2):
    for row in rows:
        row.append(row.pop(0))
    for r in range(2):
        if rows[r][0] >= 50:
            rows[r][0] //= 2
total = sum(map(sum, rows))
print(total)
`
	// merged has the column first, indices from 1, and both phases in one loop.
	merged = `given = list(map(int, input().split()))
cols = [[0] * 3] + [[0, given[c], given[3 + c]] for c in range(3)]
for _ in range(2):
    for r in (1, 2):
        first = cols[2][r] // 2 if cols[2][r] >= 50 else cols[2][r]
        cols[1][r], cols[2][r], cols[3][r] = first, cols[3][r], cols[1][r]
print(sum(map(sum, cols)))
`
	withObjects = `class Row:
    def __init__(self, cells):
        self.cells = cells
given = list(map(int, input().split()))
rows = [Row(given[:3]), Row(given[3:])]
for _ in range(2):
    for r in range(2):
        cells = rows[r].cells[1:] + rows[r].cells[:1]
        rows[r] = Row([cells[0] // 2 if cells[0] >= 50 else cells[0]] + cells[1:])
print(sum(rows[0].cells + rows[1].cells))
`
	neverShifts = `given = list(map(int, input().split()))
rows = [given[:3], given[3:]]
print(sum(row[0] + sum(cell // 2 if cell >= 50 else cell for cell in row[1:]) for row in rows))
`
)

func TestARightProgramMissesNoStateHoweverItKeepsThem(t *testing.T) {
	for _, code := range []string{plain, merged, withObjects, neverShifts} {
		if got := divergenceOf(t, code); got != "none" {
			t.Errorf("%s\nhas %s", code, got)
		}
	}
}

func TestTheFirstWrongCellIsInTheProgramsOwnTerms(t *testing.T) {
	for _, c := range []struct{ code, right, wrong, want string }{
		{plain, "//= 2", "//= 3", "halved 2: rows[1 0] is 20 for 30, lines 8 to 8"},
		{plain, "rows[r][0] //= 2", "pass", "halved 2: rows[1 0] is 60 for 30, lines 3 to 9"},
		{plain, "rows))", "rows)) + 1", "when it is printed, with no difference seen before: total[] is 46 for 45, lines 9 to 9"},
		{merged, "// 2", "// 3", "halved 2: cols[1 2] is 20 for 30, lines 6 to 6"},
		{withObjects, "// 2", "// 3", "halved 2: rows[1 0] is 20 for 30, lines 9 to 9"},
		{neverShifts, "// 2", "// 3", "none"},
	} {
		if got := divergenceOf(t, strings.Replace(c.code, c.right, c.wrong, 1)); got != c.want {
			t.Errorf("with %q for %q: got %q, want %q", c.wrong, c.right, got, c.want)
		}
	}
}
