package draft

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem/script"
	"github.com/banrye/banrye/internal/problem/statement"
)

func TestMain(m *testing.M) {
	// Each check writes and runs a script, which takes milliseconds. The command line may ask for more.
	if err := flag.Set("rapid.checks", "50"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func pieces(t *rapid.T, label string, most int, of ...string) []string {
	return rapid.SliceOfN(rapid.SampledFrom(of), 1, most).Draw(t, label)
}

func anyWords(t *rapid.T) string {
	return strings.Join(pieces(t, "words", 14, "N", "r", "1", "10^99", "≤", "<", "(", ")", ",", "-", "/", "0", "개의 줄", "이하", "은 ", "if", "A_i",
		"테스트 케이스", "\"", "\n", " ", "1 ≤ N ≤ 5", "N ≠ r", "정점", "distinct", "sorted", "소문자"), "")
}

func drawnBy(t *rapid.T, s *script.Script) []byte {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	drawn, err := input.NewGenerator(s.Format).Draw(t.Context(), rng, input.Design{Size: input.Small})
	if err != nil {
		t.Fatal(err)
	}
	return drawn.Text
}

func loaded(t *rapid.T, source string) *script.Script {
	s, err := script.Load("problem.star", []byte(source), supervisor)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return s
}

// needDraft requires a script that accepts the statement's samples, and what it draws itself.
func needDraft(t *rapid.T, s statement.Statement) {
	written := Of(s, text.English, supervisor).Script
	if written == "" {
		t.Fatalf("no draft for %q", s.Samples)
	}
	draft := loaded(t, written)
	for _, sample := range append(s.Samples, statement.Sample{Input: string(drawnBy(t, draft))}) {
		if _, err := draft.Admit([]byte(sample.Input)); err != nil {
			t.Fatalf("%q: %v in\n%s", sample.Input, err, written)
		}
	}
}

func samplesOf(t *rapid.T, source string) (samples []statement.Sample) {
	hidden := loaded(t, source)
	for range rapid.IntRange(1, 3).Draw(t, "samples") {
		samples = append(samples, statement.Sample{Input: string(drawnBy(t, hidden))})
	}
	return samples
}

func TestSamplesOfAUsualFormatGiveADraftThatAcceptsThem(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		blocks := pieces(t, "blocks", 2,
			"r.ints('a', n, -9, 1e12)", "r.repeat(m, lambda: r.ints('e', 2, 1, n))", "r.grid('g', n, m, 0, 3)", "r.char_grid('c', n, m, '.#01')",
			"r.word('w', 'a-c', n, n)", "r.line('l', 'ab ', 1, 9)", "r.tree('t', n)", "r.repeat(n, lambda: r.real('x', -2, 2, 2))",
			"r.repeat(n, lambda: r.ints('k', r.int('size', 0, 3), 1, 9))", "r.repeat(m, lambda: r.choice('op', ['pop', 'push']) == 'push' and r.int('v', 1, 9))")
		repetition := rapid.SampledFrom([]string{"test()", "r.repeat(r.int('T', 1, 3), test)", "r.until('0 0', 1, 3, test)", "r.until_eof(1, 3, test)"}).Draw(t, "repetition")
		source := fmt.Sprintf("def input(r):\n  def test():\n    n, m = r.int('n', 2, 5), r.int('m', 1, 4); r.end_line(); %s\n  %s", strings.Join(blocks, "; r.end_line(); "), repetition)
		needDraft(t, statement.Statement{Input: "Test cases go on to the last line, or to EOF. " + anyWords(t), Samples: samplesOf(t, source)})
	})
}

func TestAnyLinesThatALayoutFitsGiveADraft(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		tokens := pieces(t, "sample", 8, "0", "1", "2", "-1", "1.5", "ab", "\"#\\", "007", "[a-z]", "99999999999999999999", "\n1", "\n2", "\nx")
		needDraft(t, statement.Statement{Input: anyWords(t), Samples: []statement.Sample{{Input: "2 " + strings.Join(tokens, " ") + "\n"}}})
	})
}

func TestExamplesOfAFunctionGiveADraftThatAcceptsThem(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		arguments := pieces(t, "arguments", 3,
			"n", "r.real('x', -2, 2, 2)", "r.choice('b', [False, True])", "r.word('w', 'a-c', 1, 4)", "r.choice('s', ['a', 'b'])[:n] + ' ' * (n % 2)",
			"r.ints('a', n, -9, 9)", "r.grid('g', n, 2, 0, 9)", "r.repeat(n, lambda: r.word('v', 'xy', 1, 2))", "r.repeat(n, lambda: r.ints('k', r.int('size', 0, 3), 1, 9))")
		source := "def arguments(r):\n  n = r.int('n', 0, 3)\n  return [" + strings.Join(arguments, ", ") + "]"
		needDraft(t, statement.Statement{Parameters: []string{"N", "r", "list"}[:len(arguments)], Limits: anyWords(t), Samples: samplesOf(t, source)})
	})
}
