package cause

import (
	"cmp"
	"math"
	"strings"

	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// cluesOf says what is known of a failure, for the choice of changes.
func cluesOf(e evidence, hints []Finding) mutate.Clues {
	clues := mutate.Clues{
		Input: e.Failure.Input, Expected: e.Failure.Answer, Actual: e.Failure.Stdout, Line: e.crash.Line, TooDeep: e.crash.StackOverflow,
		OutOfBounds: e.sanitized.Crash.OutOfBounds || e.crash.OutOfBounds,
	}
	clues.Slow = e.Seen == judge.TimeLimit && !isTiny(e.Failure.Input) && !clues.OutOfBounds
	// Shrinking has made every number as small as it could, so one that is still large matters.
	const squareOverflows = 46_341
	hasLargeNumbers := largestNumber(e.Failure.Input) >= squareOverflows || largestNumber(e.Failure.Answer) > math.MaxInt32 || judge.IsLarge(e.Failure.Case)
	// An index that overflowed is negative.
	isPastTheEnd := clues.OutOfBounds && !strings.Contains(strings.ToLower(e.crash.Message+e.sanitized.Crash.Message), "index -")
	clues.Overflow = e.sanitized.Crash.IntegerOverflow || hasLargeNumbers && !isPastTheEnd
	for _, found := range hints {
		clues.SlowStreams = found.blamesStreams
		if found.isLoop {
			clues.LoopFirst, clues.LoopLast = found.Line, found.LastLine
		} else if e.Seen == judge.TimeLimit { // the line that takes the time
			clues.Line = cmp.Or(clues.Line, found.Line)
		}
	}
	return clues
}

// largestNumber is the largest absolute value among a text's tokens.
func largestNumber(content []byte) (largest float64) {
	for token := range problem.Values(content) {
		if magnitude, isNumber := problem.Magnitude(token); isNumber {
			largest = max(largest, magnitude)
		}
	}
	return largest
}
