// Package guess finds structure in an input that has no format, so that the one
// shrinker can work on it. A guess may be wrong, which costs only time: the
// problem's validator decides about every candidate.
package guess

import (
	"bytes"
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/layout"
	"github.com/banrye/banrye/internal/input/shrink"
)

// MaxBytes is the largest input that is guessed at; each character may become a node.
const MaxBytes = input.MaxRecorded

// Shrink makes a failing input smaller, under one guess after another.
func Shrink(ctx context.Context, shrinker *shrink.Shrinker, text []byte) []byte {
	// Guesses disagree about what is simple, so rounds are counted as well.
	for round := 0; round < 50 && ctx.Err() == nil; round++ {
		before := text
		var likeliest *structure
		for s := range structures(split(text)) {
			likeliest = cmp.Or(likeliest, s)
			text = shrinker.Cut(ctx, s.recording(text), s.replay)
			if !bytes.Equal(text, before) || ctx.Err() != nil {
				break
			}
		}
		if !bytes.Equal(text, before) {
			continue
		}
		text = shrinker.Shrink(ctx, likeliest.recording(text), likeliest.replay)
		// A wrong guess pins the values that it takes for counts, and the flat one takes none.
		flat := flatStructure(split(text), place{-1, -1}, -1)
		text = shrinker.Shrink(ctx, flat.recording(text), flat.replay)
		if bytes.Equal(text, before) {
			break
		}
	}
	return text
}

// splitText is an input's lines, and the characters that a word in it may take.
type splitText struct {
	lines    []layout.Line
	alphabet []string
}

// split cuts at single spaces, so joining the tokens again gives the same bytes.
func split(text []byte) (t splitText) {
	for row := range strings.Lines(string(text)) {
		var line layout.Line
		if row != "\n" {
			line = strings.Split(strings.TrimSuffix(row, "\n"), " ")
		}
		t.lines = append(t.lines, line)
	}
	seen := map[string]bool{"0": true, "A": true, "a": true}
	for char := range strings.SplitSeq(string(text), "") {
		seen[char] = true
	}
	delete(seen, " ")
	delete(seen, "\n")
	t.alphabet = slices.Sorted(maps.Keys(seen))
	return t
}

// structures yields guesses, the likeliest first. There is always one.
func structures(t splitText) iter.Seq[*structure] {
	const mostLayouts, mostWithIndices = 24, 8
	return func(yield func(*structure) bool) {
		layouts := layout.Find([][]layout.Line{t.lines}, layout.Hints{IsForEditing: true})
		for _, l := range layouts[:min(mostLayouts, len(layouts))] {
			if !yield(build(l, t).structure) {
				return
			}
		}
		for _, l := range layouts[:min(mostWithIndices, len(layouts))] {
			for s := range withIndices(l, t) {
				if !yield(s) {
					return
				}
			}
		}
		flatStructures(t)(yield)
	}
}
