package mend

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/code/source"
)

func TestAFixsLinesMakeTheEditedFileAndKeepEveryOtherLine(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		lines := rapid.SliceOfN(rapid.StringMatching(` {0,2}[a-c]{1,3}`), 1, 6).Draw(t, "lines")
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end")
		file := source.New("a", strings.Join(lines, lineEnd), source.Syntax{LineComment: "#"})
		tokens := file.Tokens()
		var edits []source.Edit
		touched := map[int]bool{}
		for from := 0; from < len(tokens); from++ {
			if !rapid.Bool().Draw(t, "is edited") {
				continue
			}
			to := rapid.IntRange(from, min(from+1, len(tokens)-1)).Draw(t, "to")
			replacement := rapid.SampledFrom([]string{"", "x", "x" + lineEnd + "y"}).Draw(t, "replacement")
			edits = append(edits, source.Edit{Start: tokens[from].Start, End: tokens[to].End, Text: replacement})
			touched[from+1], touched[to+1] = true, true // each line is one token
			from = to
		}

		applied := slices.Clone(lines)
		for _, line := range changedLines(file, edits) {
			if !touched[line.Number] || line.Before != lines[line.Number-1] {
				t.Fatalf("%+v is no line that was edited", line)
			}
			applied[line.Number-1] = line.After
		}
		// A line that is removed stays as an empty one, so that the others keep their numbers.
		code := func(text string) (kept []string) {
			for line := range strings.Lines(text) {
				if strings.TrimSpace(line) != "" {
					kept = append(kept, strings.TrimRight(line, "\r\n"))
				}
			}
			return kept
		}
		if got, want := code(strings.Join(applied, "\n")), code(file.Edited(edits...).Text()); !slices.Equal(got, want) {
			t.Fatalf("the lines give %q, and the edits %q", got, want)
		}
	})
}

func anyAttempt() *rapid.Generator[*attempt] {
	return rapid.Custom(func(t *rapid.T) *attempt {
		a := &attempt{indices: []int{0}, isMeasured: true, changes: []mutate.Change{{Line: rapid.IntRange(1, 5).Draw(t, "line")}}}
		for _, outcome := range rapid.SliceOfN(rapid.IntRange(0, 3), 1, 8).Draw(t, "outcomes") {
			a.note(known.Case{Failed: outcome < 2}, outcome%2 == 0)
		}
		return a
	})
}

func TestASuspectHasAChangeThatMendsHalfAndAFlawlessOneComesFirst(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		attempts := rapid.SliceOfN(anyAttempt(), 0, 8).Draw(t, "attempts")
		suspects := rankLines(source.New("a", "", source.Syntax{}), attempts)
		for i, s := range suspects {
			if 2*s.Mended < s.Failing || s.Mended == 0 || s.Mended > s.Failing || slices.ContainsFunc(suspects[:i], func(other Suspect) bool { return other.Line == s.Line }) {
				t.Fatalf("%+v among %+v", s, suspects)
			}
		}
		hasFlawless := slices.ContainsFunc(attempts, (*attempt).isFlawless)
		if hasFlawless && (len(suspects) == 0 || suspects[0].Mended < suspects[0].Failing || suspects[0].Broken > 0) {
			t.Fatalf("%+v", suspects)
		}
	})
}
