package cause

import (
	"bytes"
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
)

var needsToleranceCause = cause{name: "needs-tolerance", role: caveat, verdicts: wrongAnswer, mayBeRight: true, find: findTolerance}

type needsTolerance struct{ remedy remedy }

func (f needsTolerance) Note() text.Note {
	return f.remedy.after("needs-tolerance", text.T("출력이 정답과 실수의 끝자리만 다릅니다.", "The output differs from the answer only in the last digits of a real number."))
}

// findTolerance suggests the strictest of the usual tolerances under which the program is right.
func findTolerance(ctx context.Context, e evidence) Finding {
	if !onlyRealsDiffer(e.Failure.Stdout, e.Failure.Answer) {
		return nil
	}
	for _, written := range []string{"1e-9", "1e-6", "1e-4", "1e-3", "1e-2"} {
		tolerance, _ := strconv.ParseFloat(written, 64)
		if onlyDiffersIn(ctx, e, func(m *problem.Matching) { m.Tolerance = tolerance }) {
			return needsTolerance{remedyOf(e, "--tolerance "+written, "tolerance = "+written)}
		}
	}
	return nil
}

// onlyRealsDiffer keeps a large integer that is off by one from passing for a rounded real.
func onlyRealsDiffer(output, answer []byte) bool {
	return slices.EqualFunc(bytes.Fields(output), bytes.Fields(answer), func(got, want []byte) bool {
		gotValue, _ := strconv.ParseFloat(string(got), 64)
		isRounded := bytes.ContainsAny(want, ".eE") || bytes.Contains(got, []byte(".")) && math.Abs(gotValue) < 1e9
		return bytes.Equal(got, want) || isRounded
	})
}
