package guess

import (
	"context"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/shrink"
	"github.com/banrye/banrye/internal/problem/script"
)

// The format plays the validator, and is hidden from the shrinker. A slash is a newline.
func TestShrinkingFindsTheStructure(t *testing.T) {
	has := func(parts ...string) func(string) bool {
		return func(in string) bool {
			for _, part := range parts {
				if !strings.Contains(in, part) {
					return false
				}
			}
			return true
		}
	}
	for name, c := range map[string]struct {
		format, start string
		fails         func(string) bool
		want          string
	}{
		"a count and its lines":            {"r.repeat(r.int('n', 1, 9), lambda: r.int('a', 1, 99))", "4/5/6/77/8", has("77"), "1/77"},
		"a count and its tokens":           {"n = r.int('n', 1, 9); r.end_line(); r.ints('a', n, 1, 99); r.ints('b', n, 1, 99)", "4/5 6 77 8/2 88 3 4", has("77", "88"), "1/77/88"},
		"a count and its characters":       {"n = r.int('n', 1, 9); r.end_line(); r.word('s', 'a-z', n, n)", "6/banana", has("nan"), "3/nan"},
		"two counts in a header":           {"n, m = r.int('n', 1, 9), r.int('m', 1, 9); r.repeat(n, lambda: r.word('s', 'a-z', 1, 9)); r.repeat(m, lambda: r.int('q', 1, 99))", "3 2/ab/cz/de/41/77", has("z", "77"), "1 1/z/77"},
		"a grid":                           {"r.grid('g', r.int('n', 1, 9), r.int('m', 1, 9), 0, 9)", "3 4/1 2 3 4/5 6 9 1/2 3 4 5", has("9"), "1 1/9"},
		"a square of digits":               {"n = r.int('n', 1, 9); r.char_grid('g', n, n, '0-2')", "4/1010/0001/1120/0110", has("2"), "1/2"},
		"indices into a string":            {"s = r.word('s', 'a-z', 1, 20); r.end_line(); r.repeat(r.int('q', 1, 9), lambda: r.ints('i', 2, 0, len(s) - 1, sorted = True))", "abcdzfg/3/0 6/4 4/2 5", pointsAtZ, "z/1/0 0"},
		"lines with no count":              {"r.until('0 0', 1, 9, lambda: r.ints('a', 2, 1, 99))", "1 2/3 77/5 6/0 0", has("77"), "1 77/0 0"},
		"several tests":                    {"r.repeat(r.int('t', 1, 9), lambda: r.repeat(r.int('n', 1, 9), lambda: r.ints('p', 2, 1, 99)))", "3/2/1 2/3 4/3/5 6/77 8/9 1/1/2 2", has("77"), "1/1/1 77"},
		"lines that count their own":       {"r.repeat(r.int('n', 1, 9), lambda: r.ints('a', r.int('k', 1, 9), 1, 99))", "3/2 5 6/4 1 77 3 4/1 9", has("77"), "1/1 77"},
		"a tree":                           {"r.tree('e', r.int('n', 2, 20), each = lambda: r.int('w', 1, 99))", "7/1 5 20/5 7 30/7 2 77/2 3 40/6 3 50/4 6 60", has("77"), "2/1 2 77"},
		"a connected graph":                {"r.graph('e', r.int('n', 2, 20), r.int('m', 1, 20), connected = True, each = lambda: r.int('w', 1, 99))", "6 7/1 2 10/2 3 20/3 4 30/6 4 77/5 6 40/1 5 50/2 5 60", has("77"), "2 1/1 2 77"},
		"a huge number before a small one": {"r.int('a', 500000000, 1000000000); r.int('b', 1, 9)", "987654321 7", has(" 7"), "500000000 7"},
		"a permutation":                    {"n = r.int('n', 1, 20); r.end_line(); r.ints('p', n, 1, n, distinct = True)", "7/3 7 1 6 2 5 4", descends, "2/2 1"},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := script.Load("hidden.star", []byte("def input(r):\n    "+c.format), script.Supervisor{Ctx: t.Context()})
			if err != nil {
				t.Fatal(err)
			}
			fails := func(candidate []byte) bool {
				tidy, err := input.Tidy(s.Format, candidate)
				return err == nil && string(tidy) == string(candidate) && c.fails(string(candidate))
			}
			start := []byte(strings.ReplaceAll(c.start, "/", "\n") + "\n")
			if !fails(start) {
				t.Fatal("the start is invalid or does not fail")
			}
			got := strings.ReplaceAll(strings.TrimSpace(string(Shrink(context.Background(), shrink.New(fails), start))), "\n", "/")
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func pointsAtZ(in string) bool {
	lines := strings.Split(in, "\n")
	z := string(rune('0' + strings.Index(lines[0], "z")))
	return strings.Contains(in, "\n"+z+" "+z+"\n")
}

func descends(in string) bool {
	p := strings.Fields(in)[1:]
	return len(p) > 1 && p[len(p)-2] > p[len(p)-1]
}

func FuzzEveryGuessPrintsItsInputBack(f *testing.F) {
	for _, seed := range []string{"2\n1 2\n3 4\n", "\n\n a  b \n", "3\n007\n-0\n1.50\n", "1\n0\n", "2 0\n\n가나\n", "1\n2\n2 a b\n0\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, in string) {
		in = strings.TrimSuffix(in, "\n") + "\n"
		for s := range structures(split([]byte(in))) {
			if got := s.replay(&s.root, input.Edit{}); !got.Valid || string(got.Text) != in {
				t.Fatalf("%q became %q", in, got.Text)
			}
		}
	})
}
