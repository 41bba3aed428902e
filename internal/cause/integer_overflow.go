package cause

import (
	"bytes"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

var integerOverflowCause = cause{
	name: "integer-overflow", role: lateHint, find: findOverflow,
	verdicts: []judge.Verdict{judge.WrongAnswer, judge.RuntimeError, judge.TimeLimit},
}

// integerOverflow has what is known: a variable or an expression, a sanitizer's report, or only the outputs.
type integerOverflow struct {
	line     int
	subject  text.Text
	reported string
	wrapped  string // the answer of which the output is the low 32 bits
}

func (f integerOverflow) Note() text.Note {
	var sentences []text.Text
	if !f.subject.IsZero() {
		sentences = append(sentences, text.T("%d번째 줄: %s의 값이 int의 범위(약 21억)를 넘습니다.", "Line %d: %s grows past what an int holds, about 2.1 billion.", f.line, f.subject))
	} else if f.reported != "" {
		sentences = append(sentences, text.T("%d번째 줄에서 정수가 넘칩니다.", "An integer overflows on line %d.", f.line))
	}
	if f.reported != "" {
		sentences = append(sentences, text.T("넘치는 계산: %s.", "The step that overflows: %s.", f.reported))
	}
	if f.wrapped != "" {
		sentences = append(sentences, text.T("출력은 정답 %s을(를) 32비트로 자른 값입니다.", "The output is the answer, %s, cut to 32 bits.", f.wrapped))
	}
	return text.NewNote("integer-overflow", "%s", "%s", text.Join(sentences, " "))
}

func (f integerOverflow) Lines() (first, last int) { return f.line, f.line }

func findOverflow(_ context.Context, e evidence) Finding {
	found := integerOverflow{wrapped: wrappedAnswer(e.Failure.Stdout, e.Failure.Answer)}
	// A hash may overflow on purpose, so a report is not enough where the fix is another.
	if report := e.sanitized.crash; report.IntegerOverflow && (e.mended.Fix == nil || e.mended.Fix.Changes[0].Kind == mutate.Widen) {
		_, step, _ := strings.Cut(report.Message, ": ")
		found.line = report.Line
		found.reported, _, _ = strings.Cut(step, " cannot")
	}
	if change, mends := mendingChange(e, mutate.Widen); mends {
		found.line, found.subject = change.Line, text.Plain(text.Excerpt(strings.Join(change.Subjects, ", "), 60))
		if len(change.Subjects) > 1 {
			found.subject = text.T("%s 중 하나", "one of %s", found.subject)
		}
	}
	if found == (integerOverflow{}) {
		return nil
	}
	return found
}

// mendingChange returns a change of a kind that mends every case that it was given, unless the fix is another.
func mendingChange(e evidence, kind mutate.Kind) (change mutate.Change, mends bool) {
	changes := e.mended.Mending
	if e.mended.Fix != nil {
		changes = e.mended.Fix.Changes
	}
	at := slices.IndexFunc(changes, func(c mutate.Change) bool { return c.Kind == kind })
	if at < 0 {
		return change, false
	}
	return changes[at], true
}

// wrappedAnswer looks at the first token that differs. It returns the answer's if the output's
// fits an int and is off by a multiple of 2^32.
func wrappedAnswer(output, answer []byte) string {
	got, want := slices.Collect(problem.Values(output)), slices.Collect(problem.Values(answer))
	for i := range min(len(got), len(want)) {
		if bytes.Equal(got[i], want[i]) {
			continue
		}
		printed, errPrinted := strconv.ParseInt(string(got[i]), 10, 32)
		right, errRight := strconv.ParseInt(string(want[i]), 10, 64)
		// Any fault can print 0 for a large power of two.
		if errPrinted == nil && errRight == nil && printed != 0 && printed != right && (right-printed)%(math.MaxUint32+1) == 0 {
			return string(want[i])
		}
		break
	}
	return ""
}
