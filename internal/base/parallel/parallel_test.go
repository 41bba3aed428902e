package parallel

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
)

func TestResultsComeInOrderUpToTheFirstThatIsLast(t *testing.T) {
	testkit.Property(t, func(r *rapid.T) {
		times := rapid.SliceOfN(rapid.IntRange(0, 9), 0, 20).Draw(r, "times")
		jobs, ending := rapid.IntRange(1, 5).Draw(r, "jobs"), rapid.IntRange(0, 9).Draw(r, "the time of a last piece")
		var used []int
		synctest.Test(t, func(t *testing.T) {
			InOrder(t.Context(), jobs, Steps[int]{
				Begin: func(index int) bool { return index < len(times) },
				Do: func(ctx context.Context, index int) (int, bool) {
					select {
					case <-time.After(time.Duration(times[index])):
						return times[index], times[index] == ending
					case <-ctx.Done():
						return -1, false
					}
				},
				Use: func(_, result int) { used = append(used, result) },
			})
		})
		want := times
		if last := slices.Index(times, ending); last >= 0 {
			want = times[:last+1]
		}
		if !slices.Equal(used, want) {
			r.Fatalf("used %v, want %v", used, want)
		}
	})
}
