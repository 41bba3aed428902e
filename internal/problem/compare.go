package problem

import (
	"bytes"
	"context"
	"math"
	"slices"
	"strconv"
)

// Judge reports whether output is right for an input whose answer is known.
func (p *Problem) Judge(ctx context.Context, in, output, answer []byte) (bool, error) {
	if p.Accepts == nil {
		return SameTokens(output, answer), nil
	}
	return p.Accepts(ctx, in, output, answer)
}

// SameTokens compares two outputs as whitespace-separated tokens.
func SameTokens(a, b []byte) bool {
	return bytes.Equal(a, b) || slices.EqualFunc(bytes.Fields(a), bytes.Fields(b), bytes.Equal)
}

// CloseTokens is SameTokens, but numbers may differ by an absolute or relative tolerance.
func CloseTokens(output, answer []byte, tolerance float64) bool {
	return slices.EqualFunc(bytes.Fields(output), bytes.Fields(answer), func(a, b []byte) bool {
		if bytes.Equal(a, b) {
			return true
		}
		got, errGot := strconv.ParseFloat(string(a), 64)
		want, errWant := strconv.ParseFloat(string(b), 64)
		// The slack keeps a difference of exactly the tolerance from failing on rounding.
		return errGot == nil && errWant == nil && !math.IsInf(want, 0) &&
			math.Abs(got-want) <= tolerance*(1+1e-9)*max(1, math.Abs(want))
	})
}

// Trimmed is a text without trailing blanks, CRs or final empty lines, with
// every line ended by LF.
func Trimmed(raw []byte) []byte {
	trimmed := make([]byte, 0, len(raw)+1)
	for line := range bytes.Lines(bytes.TrimRight(raw, " \t\r\n")) {
		trimmed = append(append(trimmed, bytes.TrimRight(line, " \t\r\n")...), '\n')
	}
	return trimmed
}
