package validator_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/shrink"
	"github.com/banrye/banrye/internal/problem/validator"
)

const formatsFile = "testdata/formats.cpp"

// compile returns a function that gives each format of formatsFile.
func compile(t *testing.T) func(name string) *validator.Format {
	t.Helper()
	testkit.Need(t, "g++")
	dir := t.TempDir()
	for name, content := range validator.Headers() {
		testkit.Write(t, filepath.Join(dir, name), content)
	}
	binary := filepath.Join(dir, "formats.exe")
	if output, err := exec.Command("g++", "-std=gnu++11", "-Wall", "-Werror", "-I", dir, "-o", binary, formatsFile).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return func(name string) *validator.Format {
		run := func(ctx context.Context, stdin []byte, _ time.Duration) ([]byte, error) {
			cmd := exec.CommandContext(ctx, binary)
			cmd.Stdin, cmd.Env = bytes.NewReader(stdin), append(os.Environ(), "FORMAT="+name)
			output, err := cmd.Output()
			if _, failed := errors.AsType[*exec.ExitError](err); failed {
				err = validator.ErrExitStatus
			}
			return output, err
		}
		return validator.New(run, source.New(formatsFile, "", source.Syntax{}))
	}
}

func numbers(in []byte) (all []int) {
	for word := range strings.FieldsSeq(string(in)) {
		n, _ := strconv.Atoi(word)
		all = append(all, n)
	}
	return all
}

func isTree(a []int) bool {
	neighbours := map[int][]int{}
	for edge := range slices.Chunk(a[1:], 2) {
		neighbours[edge[0]], neighbours[edge[1]] = append(neighbours[edge[0]], edge[1]), append(neighbours[edge[1]], edge[0])
	}
	reached := map[int]bool{1: true}
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		for _, v := range neighbours[queue[0]] {
			if !reached[v] {
				reached[v], queue = true, append(queue, v)
			}
		}
	}
	return len(reached) == a[0] && len(a) == 2*a[0]-1
}

// requirements restate each format, and give the number of tokens in its largest input.
var requirements = map[string]struct {
	holds  func(in []byte, a []int) bool
	tokens int
}{
	"list": {func(_ []byte, a []int) bool { return len(a) == a[0]+1 && slices.Max(a) <= 1e6 }, 5000},
	"permutation": {func(_ []byte, a []int) bool {
		distinct := slices.Compact(slices.Sorted(slices.Values(a[1:])))
		return len(distinct) == a[0] && distinct[0] == 1 && slices.Max(distinct) == a[0]
	}, 5000},
	"sorted": {func(_ []byte, a []int) bool { return len(a) == a[0]+1 && slices.IsSorted(a[1:]) }, 5000},
	"tree":   {func(_ []byte, a []int) bool { return isTree(a) }, 10_000},
	"ranges": {func(_ []byte, a []int) bool {
		return len(a) == 2*a[0]+1 && !slices.ContainsFunc(slices.Collect(slices.Chunk(a[1:], 2)), func(r []int) bool { return r[0] > r[1] })
	}, 10_000},
	"tests": {func(_ []byte, a []int) bool { return len(a)-1-a[0] <= 5000 }, 5000},
	"grid": {func(in []byte, a []int) bool {
		return regexp.MustCompile(fmt.Sprintf(`^\d+\n([.#]{%d}\n)+$`, a[0])).Match(in) && len(a) == a[0]+1
	}, 100},
}

func TestAValidatorAsAFormat(t *testing.T) {
	formatOf := compile(t)
	draw := func(t *testing.T, f *validator.Format, seed uint64, design input.Design) []byte {
		t.Helper()
		drawn, err := f.Draw(t.Context(), rand.New(rand.NewPCG(seed, 0)), design)
		if err != nil {
			t.Fatalf("%+v: %v", design, err)
		}
		return drawn.Text
	}

	for name, required := range requirements {
		t.Run("every size is valid/"+name, func(t *testing.T) {
			f := formatOf(name)
			for shape := range input.Shapes {
				for _, size := range []input.Size{input.Small, input.Medium, input.Max} {
					in := draw(t, f, uint64(shape), input.Design{Size: size, Shape: shape})
					a := numbers(in)
					if !required.holds(in, a) || size == input.Max && len(a) < required.tokens/2 {
						t.Errorf("size %d, shape %d: %d tokens: %.100q", size, shape, len(a), in)
					}
				}
			}
		})
	}

	t.Run("worst cases", func(t *testing.T) {
		largest := func(name string, shape input.Shape) []int {
			return numbers(draw(t, formatOf(name), 1, input.Design{Size: input.Max, Shape: shape}))[1:]
		}
		if a := largest("list", input.Rising); !slices.IsSorted(a) || a[0] == a[len(a)-1] {
			t.Errorf("not rising: %v", a[:20])
		}
		if a := largest("list", input.Flat); slices.Min(a) != slices.Max(a) {
			t.Errorf("not flat: %v", a[:20])
		}
		for shape, want := range map[input.Shape]func(degree, edges int) bool{
			input.Rising:  func(degree, _ int) bool { return degree == 2 },
			input.Falling: func(degree, edges int) bool { return degree == edges },
		} {
			ends, degrees := largest("tree", shape), map[int]int{}
			for _, v := range ends {
				degrees[v]++
			}
			if most := slices.Max(slices.Collect(maps.Values(degrees))); !want(most, len(ends)/2) {
				t.Errorf("shape %d has a vertex of degree %d", shape, most)
			}
		}
	})

	t.Run("a rule that few values keep by luck is kept by many", func(t *testing.T) {
		a := numbers(draw(t, formatOf("rare-repeats"), 1, input.Design{Size: input.Max}))[1:]
		distinct := slices.Compact(slices.Sorted(slices.Values(a)))
		if isInOrder := a[0] == distinct[0] || a[0] == slices.Max(a); len(distinct) != 130_000 || isInOrder {
			t.Errorf("%d distinct values: %v", len(distinct), a[:min(20, len(a))])
		}
	})

	t.Run("nothing is drawn where nothing is valid", func(t *testing.T) {
		testkit.Long(t)
		for _, size := range []input.Size{input.Small, input.Max} {
			drawn, err := formatOf("impossible").Draw(t.Context(), rand.New(rand.NewPCG(1, 0)), input.Design{Size: size})
			if !errors.Is(err, validator.ErrCannotDraw) {
				t.Errorf("%q, %v", drawn.Text, err)
			}
		}
	})

	t.Run("reading is strict", func(t *testing.T) {
		for in, want := range map[string]bool{
			"2\n2 1\n": true, "2\n1 1\n": false, "2\n2 1": false, "2\n2  1\n": false, "2\n02 1\n": false, "2\n2 3\n": false, "1\n1\n1\n": false, "": false,
		} {
			if got, err := formatOf("permutation").Accepts(t.Context(), []byte(in)); got != want || err != nil {
				t.Errorf("%q: %v, %v", in, got, err)
			}
		}
	})

	t.Run("an exit status refuses", func(t *testing.T) {
		for in, want := range map[string]bool{"2\n": true, "3\n": false} {
			if got, err := formatOf("by-status").Accepts(t.Context(), []byte(in)); got != want || err != nil {
				t.Errorf("%q: %v, %v", in, got, err)
			}
		}
	})

	t.Run("shrinking is exact", func(t *testing.T) {
		for _, c := range []struct {
			format, from, want string
			fails              func(in []byte) bool
		}{
			{"tests", "3\n2\n1 2\n4\n3 8 7 3\n1\n5\n", "1\n1\n7\n", func(in []byte) bool { return bytes.Contains(in, []byte("7")) }},
			{"grid", "3\n...\n.#.\n#..\n", "1\n#\n", func(in []byte) bool { return bytes.Contains(in, []byte("#")) }},
			{"permutation", "5\n3 5 1 4 2\n", "2\n2 1\n", func(in []byte) bool { return !slices.IsSorted(numbers(in)[1:]) }},
		} {
			recording, replay, err := formatOf(c.format).Structure(t.Context(), []byte(c.from))
			if err != nil {
				t.Fatal(err)
			}
			if got := shrink.New(c.fails).Shrink(t.Context(), recording, replay); string(got) != c.want {
				t.Errorf("%s: got %q, want %q", c.format, got, c.want)
			}
		}
	})
}
