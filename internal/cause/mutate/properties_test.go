package mutate

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

var everyClue = Clues{Input: []byte("-3 7 a"), Expected: []byte("YES"), Actual: []byte("Yes"), SlowStreams: true, TooDeep: true}

// sample is a right program with all its changes.
type sample struct {
	*outline.Outline
	language *program.Language
	changes  []Change
}

// samples has each program that can be outlined, with both kinds of line end.
func samples(t *testing.T) (all []sample) {
	t.Helper()
	paths, _ := filepath.Glob("../../../testdata/right/*")
	for _, path := range paths {
		content, err := os.ReadFile(path)
		language, _ := languages.Of(path, false)
		if err != nil || language == nil {
			t.Fatal(path, err)
		}
		if language.Dialect == nil {
			continue
		}
		for _, lineEnd := range []string{"\n", "\r\n"} {
			o := outlineOf(language, strings.Join(strings.Split(strings.ReplaceAll(string(content), "\r", ""), "\n"), lineEnd))
			all = append(all, sample{o, language, All(t.Context(), o, everyClue)})
		}
	}
	return all
}

// forAnyChange checks a property of a change and of the file that it gives.
func forAnyChange(t *testing.T, property func(t *rapid.T, s sample, change Change, changed *source.File)) {
	t.Helper()
	all := samples(t)
	testkit.Property(t, func(t *rapid.T) {
		s := all[rapid.IntRange(0, len(all)-1).Draw(t, "program")]
		// The kind comes first, or the rare ones would never be drawn.
		kind := rapid.SampledFrom(kindsOf(s.changes)).Draw(t, "kind")
		ofKind := slices.DeleteFunc(slices.Clone(s.changes), func(c Change) bool { return c.Kind != kind })
		change := rapid.SampledFrom(ofKind).Draw(t, "change")
		property(t, s, change, s.File.Edited(change.Edits...))
	})
}

func kindsOf(changes []Change) (kinds []Kind) {
	for _, change := range changes {
		kinds = append(kinds, change.Kind)
	}
	return slices.Compact(kinds)
}

func TestAChangeIsPutDownToALineBesideOneThatItEdits(t *testing.T) {
	forAnyChange(t, func(t *rapid.T, s sample, change Change, changed *source.File) {
		if change.Kind == Widen || change.Kind == Remedy { // which follow a value or a stream through the file
			return
		}
		isBeside := func(edit source.Edit) bool {
			next := slices.IndexFunc(s.Tokens, func(token source.Token) bool { return token.Start >= edit.End })
			return s.File.LineAt(edit.Start) <= change.Line && change.Line <= max(s.File.LineAt(edit.End), s.Tokens.At(next).Line)
		}
		if changed.Text() == s.File.Text() || !slices.ContainsFunc(change.Edits, isBeside) {
			t.Fatalf("line %d should differ:\n%s", change.Line, changed.Text())
		}
	})
}

func TestAChangeKeepsBracketsPairedAndLineEndsAlike(t *testing.T) {
	forAnyChange(t, func(t *rapid.T, s sample, change Change, changed *source.File) {
		if source.Overlap(change.Edits) || len(outline.Of(changed, s.Dialect).Statements) == 0 {
			t.Fatalf("this can no longer be outlined:\n%s", changed.Text())
		}
		hasCRLF, got := strings.Contains(s.File.Text(), "\r\n"), changed.Text()
		if returns := strings.Count(got, "\r\n"); hasCRLF && returns != strings.Count(got, "\n") || !hasCRLF && returns > 0 {
			t.Fatalf("the line ends are mixed in %q", got)
		}
	})
}

func TestACommentMakesNoDifferenceToTheChanges(t *testing.T) {
	all := samples(t)
	summary := func(changes []Change) (places []string) {
		for _, change := range changes {
			places = append(places, fmt.Sprint(change.Kind, change.Line, change.Subjects))
		}
		return places
	}
	code := rapid.SampledFrom([]string{"if (a < 100) {", "}", `"`, "'", "system(name);", "int n = 5;", "for i in a:", "cin >> n", "stdin", "mod", "/*", "#define N 9"})
	for _, s := range all {
		// Listing the changes takes milliseconds, so one copy has a comment on every line.
		lines := strings.Split(s.File.Text(), "\n")
		for i, line := range lines {
			bare, hasReturn := strings.CutSuffix(line, "\r")
			lines[i] = bare + " " + s.language.Syntax.LineComment + strings.Join(rapid.SliceOfN(code, 1, 4).Example(i), " ")
			if hasReturn {
				lines[i] += "\r"
			}
		}
		commented := outlineOf(s.language, strings.Join(lines, "\n"))
		if got := All(context.Background(), commented, everyClue); len(got) == 0 || !slices.Equal(summary(got), summary(s.changes)) {
			t.Errorf("%d changes in place of %d:\n%s", len(got), len(s.changes), commented.File.Text())
		}
	}
}

func TestEveryChangeIsListedOnceAndTheLikelierKindsComeFirst(t *testing.T) {
	for _, s := range samples(t) {
		seen := map[string]bool{}
		for _, change := range s.changes {
			seen[fmt.Sprint(change.Edits)] = true
		}
		common := slices.DeleteFunc(slices.Clone(s.changes), func(c Change) bool { return c.IsRare })
		if kinds := kindsOf(common); len(seen) != len(s.changes) || !slices.IsSorted(kinds) {
			t.Errorf("%d of %d changes differ, and their kinds are %v", len(seen), len(s.changes), kinds)
		}
	}
}
