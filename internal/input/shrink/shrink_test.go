package shrink_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/shrink"
)

// A property reads an input and says whether it shows the fault.
type property func(r *input.Reader) bool

func wheel(r *input.Reader) (n int64, turns []int64) {
	n = r.Int("N", 2, 25)
	r.Repeat(r.Int("K", 1, 100), func(int64) { turns = append(turns, r.Int("S", 1, 100)) })
	return n, turns
}

func TestEverySeedEndsAtTheExactMinimum(t *testing.T) {
	for want, fails := range map[string]property{
		// Two values have to fall together.
		"2 1/3": func(r *input.Reader) bool {
			n, turns := wheel(r)
			return turns[0] > n && turns[0]%n != 0
		},
		// Neighbours have to merge.
		"2 1/90": func(r *input.Reader) bool {
			_, turns := wheel(r)
			var sum int64
			for _, turn := range turns {
				sum += turn
			}
			return sum >= 90
		},
		// Equal values have to fall together.
		"2/-4 -4": func(r *input.Reader) bool {
			n, seen := r.Int("n", 1, 50), map[int64]bool{}
			r.EndLine()
			repeated := false
			for _, v := range r.Ints(input.Int("a", -1000, 1000), n, input.Order{}) {
				repeated, seen[v] = repeated || seen[v] && v < -3, true
			}
			return repeated
		},
		// A row has to go with a column of another number.
		"1/7": func(r *input.Reader) (found bool) {
			n := r.Int("n", 1, 30)
			r.Grid(input.Grid{Cell: input.Int("cell", 0, 9), Rows: n, Cols: n}, func(row []int64) {
				for _, v := range row {
					found = found || v == 7
				}
			})
			return found
		},
		// Vertices have to go with their edges.
		"4/1 2/1 3/1 4": func(r *input.Reader) (found bool) {
			n, degree := r.Int("n", 1, 60), map[int64]int{}
			r.Graph(input.Graph{Name: "edge", Vertices: n, Edges: n - 1, Base: 1, Simple: true, Connected: true, Ordered: true}, func(u, _ int64) {
				degree[u]++
				found = found || degree[u] == 3
			})
			return found
		},
	} {
		var failed bool
		format := input.Format(func(r *input.Reader) { failed = fails(r) })
		stillFails := func(in []byte) bool { return input.ReadBytes(format, in) == nil && failed }
		for seed := range uint64(10) {
			generator, rng := input.NewGenerator(format), rand.New(rand.NewPCG(seed, 0))
			var start input.Drawn
			for !stillFails(start.Text) {
				start, _ = generator.Draw(t.Context(), rng, input.Design{Size: input.Medium})
			}
			recording, _ := input.Record(format, start.Text)
			got := shrink.New(stillFails).Shrink(context.Background(), recording, format.Replay)
			if got := strings.ReplaceAll(string(bytes.TrimSpace(got)), "\n", "/"); got != want {
				t.Errorf("seed %d: got %q, want %q", seed, got, want)
			}
		}
	}
}

func TestEditsThatAreNeverTestedEndTheWorkToo(t *testing.T) {
	const length = 20_000
	format := input.Format(func(r *input.Reader) {
		n := r.Int("n", 1, length)
		r.EndLine()
		r.Ints(input.Int("a", 1, 9), n, input.Order{})
	})
	needsEveryItem := []byte(fmt.Sprintln(length) + strings.Repeat("1 ", length-1) + "1\n")
	recording, err := input.Record(format, needsEveryItem)
	if err != nil {
		t.Fatal(err)
	}
	replays := 0
	got := shrink.New(func([]byte) bool { return false }).Shrink(t.Context(), recording, func(old *input.Node, edit input.Edit) input.Replayed {
		replays++
		if replays > length/10 {
			t.Fatalf("%d replays with no progress", replays)
		}
		return format.Replay(old, edit)
	})
	if !bytes.Equal(got, needsEveryItem) {
		t.Errorf("got %d bytes", len(got))
	}
}
