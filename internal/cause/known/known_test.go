package known

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/problem"
)

func TestARefutingCaseComesEarlyAndNoCaseIsLost(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		// The odd cases are the failing ones, and case 1 is the counterexample.
		numbered := func(n int) Case {
			return Case{Case: problem.Case{Input: fmt.Append(nil, n)}, Failed: n%2 == 1}
		}
		known, want := Cases{Failing: []Case{numbered(1)}}, []string{"1"}
		for _, n := range rapid.SliceOfN(rapid.IntRange(2, 9), 1, 12).Draw(t, "promoted") {
			known.Promote(numbered(n))
			want = append(want, fmt.Sprint(n))
			var order []string
			for kase := range known.Mixed() {
				order = append(order, string(kase.Input))
			}
			if order[0] != "1" || slices.Index(order, fmt.Sprint(n)) > 2 || !slices.Equal(slices.Sorted(slices.Values(order)), slices.Compact(slices.Sorted(slices.Values(want)))) {
				t.Fatalf("%v after %v", order, want)
			}
		}
	})
}
