// Package guess finds structure in an input that has no format, so that the one
// shrinker can work on it. A guess may be wrong, which costs only time: the
// problem's validator decides about every candidate.
package guess

import (
	"bytes"
	"context"
	"iter"
	"strings"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/shrink"
)

// MaxBytes is the largest input that is guessed at; each character may become a node.
const MaxBytes = input.MaxRecorded

// Shrink makes a failing input smaller, under one guess after another.
func Shrink(ctx context.Context, shrinker *shrink.Shrinker, text []byte) []byte {
	// Guesses disagree about what is simple, so rounds are counted as well.
	for round := 0; round < 50 && ctx.Err() == nil; round++ {
		before := text
		for s := range structures(text) {
			text = shrinker.Cut(ctx, s.recording(text), s.replay)
			if !bytes.Equal(text, before) || ctx.Err() != nil {
				break
			}
		}
		if !bytes.Equal(text, before) {
			continue
		}
		// A wrong guess pins the values that it takes for counts, and the flat one takes none.
		for s := range structures(text) {
			text = shrinker.Shrink(ctx, s.recording(text), s.replay)
			break
		}
		flat := flatStructure(split(text), place{-1, -1}, -1)
		text = shrinker.Shrink(ctx, flat.recording(text), flat.replay)
		if bytes.Equal(text, before) {
			break
		}
	}
	return text
}

// A line is split at single spaces, so joining it again gives the same bytes.
type line []string

func split(text []byte) (lines []line) {
	for row := range strings.Lines(string(text)) {
		row = strings.TrimSuffix(row, "\n")
		if row == "" {
			lines = append(lines, nil)
		} else {
			lines = append(lines, strings.Split(row, " "))
		}
	}
	return lines
}

// structures yields guesses, the likeliest first. There is always one.
func structures(text []byte) iter.Seq[*structure] {
	return func(yield func(*structure) bool) {
		lines := split(text)
		layouts := bestLayouts(lines)
		for _, l := range layouts {
			if !yield(build(l, lines).structure) {
				return
			}
		}
		for _, l := range layouts[:min(3, len(layouts))] {
			for s := range withIndices(l, lines) {
				if !yield(s) {
					return
				}
			}
		}
		for s := range flatStructures(lines) {
			if !yield(s) {
				return
			}
		}
	}
}
