package input

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/text"
)

// everything uses each kind of thing that a source supplies.
var everything Format = func(r *Reader) {
	n := r.Int("n", 2, 30)
	r.EndLine()
	r.Ints(Int("p", 1, n), n, Order{Distinct: true})
	r.Word(Chars("s", Alphabet("a-c")), 1, 20)
	r.Grid(Grid{Cell: Int("g", 0, 2), Rows: 2, Cols: n, Quotas: []Quota{{2, 1, 1}}}, func([]int64) {})
	r.Graph(Graph{Name: "e", Vertices: n, Edges: n - 1, Base: 1, Simple: true, Connected: true}, func(_, _ int64) {})
	cells := NewPool([2]int64{1, n}, [2]int64{1, n})
	r.Repeat(2, func(int64) { r.Require(r.Take(cells, []string{"x", "y"})[0] == 1, text.Plain("x is 1")) })
	r.Until("q", "0", 1, 5, func(int64) { r.Int("q", 0, 9) })
}

const smallest = "2/1 2/a/0 0/0 2/1 2/1 1/1 2/1/0/"

func lines(s string) []byte { return []byte(strings.ReplaceAll(s, "/", "\n")) }

func TestWhatIsDrawnReadsAndReplaysAsItself(t *testing.T) {
	generator := NewGenerator(everything)
	for seed := range uint64(60) {
		size := Size(seed % 3)
		drawn, err := generator.Draw(t.Context(), rand.New(rand.NewPCG(seed, 0)), Design{Size: size})
		if err != nil || size == Max && !strings.HasPrefix(string(drawn.Text), "30\n") {
			t.Fatalf("%.20q, %v", drawn.Text, err)
		}
		recording, err := Record(everything, drawn.Text)
		replayed := everything.Replay(recording.Root, Edit{})
		if err != nil || string(recording.Text) != string(drawn.Text) || !replayed.Valid || string(replayed.Text) != string(drawn.Text) {
			t.Fatalf("%v:\n%s\nreads as\n%s\nand replays as\n%s", err, drawn.Text, recording.Text, replayed.Text)
		}
	}
}

func TestReadingNamesTheLineAndTheRuleThatIsBroken(t *testing.T) {
	for _, c := range [][3]string{
		{"1 2/a", "1 1/a", "line 2: p = 1 appears twice"},
		{"/a/", "/d/", "line 3: expected s"},
		{"0 0/0 2", "2 0/0 2", "line 5: g: the cells that hold 2 must number 1, found 2"},
		{"0 2/1 2", "0 2/2 2", "line 6: e: the edge 2 2 is a loop"},
		{"1 1/1 2", "1 1/2 2", "line 8: x is 1"},
		{"/1/0/", "/0/", "line 8: q: expected at least 1 items"},
		{"/1/0/", "/1/", `expected the last line "0"`},
		{"/1/0/", "/1/0/7/", "line 11: expected the end of the input"},
	} {
		err := ReadBytes(everything, lines(strings.Replace(smallest, c[0], c[1], 1)))
		if _, refused := errors.AsType[*Error](err); !refused || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: %v, want %s", c[1], err, c[2])
		}
	}
}

func TestAReplayCutsListsAndClampsValuesToALoweredCount(t *testing.T) {
	recording, err := Record(everything, lines("3/3 1 2/a/0 0 0/0 0 2/1 2/2 3/1 1/1 3/1/0/"))
	if err != nil {
		t.Fatal(err)
	}
	got := everything.Replay(recording.Root, Edit{Set: map[*Node]int64{recording.Root.Values()[0]: 2}, Probe: true})
	if want := "2/2 1/a/0 0/0 2/1 2/1 1/1 2/1/0/"; !got.Valid || string(got.Text) != string(lines(want)) || len(got.Shortened) != 4 || len(got.Narrowed) == 0 {
		t.Errorf("%q, with %d lists shortened and %d values narrowed", got.Text, len(got.Shortened), len(got.Narrowed))
	}
}

func TestASizeGivesWayWhenAllAtTheirBoundsAreRefused(t *testing.T) {
	var rows, cols int64
	area := func(r *Reader) {
		rows, cols = r.Int("rows", 1, 1000), r.Int("cols", 1, 1000)
		r.Require(rows*cols <= 5000, text.Plain("area"))
		r.Grid(Grid{Cell: Int("cell", 0, 1), Rows: rows, Cols: cols}, func([]int64) {})
	}
	drawn, err := NewGenerator(area).Draw(t.Context(), rand.New(rand.NewPCG(1, 0)), Design{Size: Max})
	if err != nil || !drawn.TooSmallBecause.IsZero() || max(rows, cols) != 1000 || rows*cols > 5000 {
		t.Errorf("%d x %d: %v", rows, cols, err)
	}
}

func TestSmallInputsIncludeAListOfOnlyZeros(t *testing.T) {
	var list []int64
	generator := NewGenerator(func(r *Reader) { list = r.Ints(Int("a", -1e5, 1e5), r.Int("n", 5, 3000), Order{}) })
	rng, found := rand.New(rand.NewPCG(1, 0)), 0
	for range 1000 {
		if _, err := generator.Draw(t.Context(), rng, Design{Size: Small}); err != nil {
			t.Fatal(err)
		}
		if slices.Min(list) == 0 && slices.Max(list) == 0 {
			found++
		}
	}
	if found < 30 {
		t.Errorf("%d of 1,000", found)
	}
}
