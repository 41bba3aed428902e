package judge

import (
	"bytes"
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"unicode"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
)

// Comparison decides whether an output is right.
type Comparison struct {
	problem.Matching
	checker problem.Checker // nil if the problem has none
	// OfValues compares a function's result as a JSON value, and not as text.
	OfValues bool
	// AnyOutput accepts whatever is printed, so that only crashes, limits and silence count.
	AnyOutput bool
	// MayLackFirstIndent is for answers that no reference has confirmed. Copying or importing one often trims its start.
	MayLackFirstIndent bool
}

// ComparisonOf returns the way in which a problem's outputs are judged. Whatever is set
// in flags replaces the problem's own setting.
func ComparisonOf(p *problem.Problem, flags problem.Matching) (Comparison, error) {
	checker, has := p.Answers.Checker()
	if has && flags != (problem.Matching{}) {
		return Comparison{}, text.T("이 폴더는 %s 파일이 출력을 채점하므로 --compare, --ignore-case, --tolerance를 쓸 수 없습니다",
			"--compare, --ignore-case and --tolerance cannot be used here: %s judges the outputs", checker.Path()).
			OrOnThePage("이 문제는 checker가 출력을 채점합니다. 옵션에서 출력 비교, 대소문자 무시, 허용 오차를 비워 주세요",
				"a checker judges this problem's outputs. Under Options, clear the comparison, the letter case and the tolerance").AsError()
	}
	own := p.Matching
	return Comparison{checker: checker, OfValues: p.Function != "", Matching: problem.Matching{
		Compare: cmp.Or(flags.Compare, own.Compare), IgnoreCase: flags.IgnoreCase || own.IgnoreCase, Tolerance: cmp.Or(flags.Tolerance, own.Tolerance),
	}}, nil
}

// HasChecker reports whether a program judges the outputs, in place of the settings.
func (c Comparison) HasChecker() bool { return c.checker != nil }

// Exact reports whether a right output has just the answer's tokens.
func (c Comparison) Exact() bool {
	return c.checker == nil && !c.AnyOutput && c.Tolerance == 0 && !c.IgnoreCase && c.Compare != problem.AnyOrder
}

// IsInOrder reports whether each of a right output's tokens matches the answer's token in the same place.
func (c Comparison) IsInOrder() bool { return c.checker == nil && c.Compare != problem.AnyOrder }

// MatchingTokens counts the tokens before the first that does not match.
func (c Comparison) MatchingTokens(output, answer [][]byte) (count int) {
	for count < min(len(output), len(answer)) && c.Matches(output[count], answer[count]) {
		count++
	}
	return count
}

// Accepts reports whether output is right for an input whose answer is known.
func (c Comparison) Accepts(ctx context.Context, in, output, answer []byte) (bool, error) {
	if c.OfValues {
		in = function.LastCall(in)
	}
	if c.checker != nil {
		return c.checker.Accepts(ctx, in, output, answer)
	}
	return c.Matches(output, answer), nil
}

// Matches compares an output with the answer by the settings alone.
func (c Comparison) Matches(output, answer []byte) bool {
	if bytes.Equal(output, answer) || c.AnyOutput && len(bytes.TrimSpace(output)) > 0 {
		return true
	}
	if c.OfValues {
		return function.Matches(output, answer, c.Matching)
	}
	if c.IgnoreCase {
		output, answer = lowerCase(output), lowerCase(answer)
	}
	if c.MayLackFirstIndent && c.Compare == problem.ByAnswer && !startsWithBlank(answer) {
		output = bytes.TrimLeftFunc(output, unicode.IsSpace)
	}
	if c.sameTokens(output, answer) {
		comparesLines := c.Compare == problem.Lines || c.Compare == problem.ByAnswer && c.Tolerance == 0 && (IsLaidOut(answer) || IsLaidOut(output) && isDrawing(answer))
		return !comparesLines || bytes.Equal(spacing(output), spacing(answer))
	}
	return c.Compare == problem.AnyOrder &&
		(c.sameTokens(sortedLines(output), sortedLines(answer)) || c.sameTokens(sortedInLines(output), sortedInLines(answer)) ||
			isOneList(output) && isOneList(answer) && c.sameTokens(sortedTokens(output), sortedTokens(answer)))
}

func (c Comparison) sameTokens(output, answer []byte) bool {
	return slices.EqualFunc(bytes.Fields(output), bytes.Fields(answer), func(a, b []byte) bool {
		if bytes.Equal(a, b) || c.Tolerance == 0 {
			return bytes.Equal(a, b)
		}
		got, errGot := strconv.ParseFloat(string(a), 64)
		want, errWant := strconv.ParseFloat(string(b), 64)
		// The slack keeps a difference of exactly the tolerance from failing on rounding.
		return errGot == nil && errWant == nil && !math.IsInf(want, 0) &&
			math.Abs(got-want) <= c.Tolerance*(1+1e-9)*max(1, math.Abs(want))
	})
}

// SameTokens compares two outputs as whitespace-separated tokens.
func SameTokens(a, b []byte) bool { return bytes.Equal(a, b) || Comparison{}.sameTokens(a, b) }

// lowerCase leaves bytes that are not ASCII alone, since they may not be UTF-8.
func lowerCase(content []byte) []byte {
	lower := bytes.Clone(content)
	for i, c := range lower {
		if c >= 'A' && c <= 'Z' {
			lower[i] = c - 'A' + 'a'
		}
	}
	return lower
}

// IsLaidOut reports whether an answer has leading or repeated spaces, as a drawing does.
func IsLaidOut(answer []byte) bool {
	trimmed := problem.Trimmed(answer)
	return bytes.HasPrefix(trimmed, []byte(" ")) || bytes.Contains(trimmed, []byte("\n ")) || bytes.Contains(trimmed, []byte("  "))
}

func startsWithBlank(content []byte) bool { return bytes.IndexFunc(content, unicode.IsSpace) == 0 }

// isDrawing reports whether an answer is several lines with no letter and no digit.
func isDrawing(answer []byte) bool {
	isText := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return bytes.Count(problem.Trimmed(answer), []byte("\n")) > 1 && !bytes.ContainsFunc(answer, isText)
}

// spacing is a text with each token replaced by one mark, and no blanks at its lines' ends.
func spacing(content []byte) (shape []byte) {
	for _, c := range problem.Trimmed(content) {
		if c == ' ' || c == '\t' || c == '\n' {
			shape = append(shape, c)
		} else if !bytes.HasSuffix(shape, []byte("x")) {
			shape = append(shape, 'x')
		}
	}
	return shape
}

func sortedTokens(content []byte) []byte {
	return bytes.Join(slices.SortedFunc(bytes.FieldsSeq(content), bytes.Compare), []byte(" "))
}

func sortedLines(content []byte) []byte {
	return bytes.Join(slices.SortedFunc(bytes.Lines(problem.Trimmed(content)), bytes.Compare), nil)
}

func sortedInLines(content []byte) (sorted []byte) {
	for line := range bytes.Lines(content) {
		sorted = append(append(sorted, sortedTokens(line)...), '\n')
	}
	return sorted
}

// isOneList reports whether a text is one line, or has one token on each line.
func isOneList(content []byte) bool {
	lines := bytes.Count(problem.Trimmed(content), []byte("\n"))
	return lines == 1 || lines == len(bytes.Fields(content))
}

// Surrounds reports whether output has all of the answer's tokens in order, and more.
func Surrounds(output, answer []byte) bool {
	got, want := bytes.Fields(output), bytes.Fields(answer)
	if len(got) <= len(want) {
		return false
	}
	for _, token := range got {
		if len(want) > 0 && bytes.Equal(token, want[0]) {
			want = want[1:]
		}
	}
	return len(want) == 0
}
