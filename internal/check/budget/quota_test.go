package budget

import (
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// spend takes runs that each last so long on a simulated clock, and returns how many were allowed.
func spend(q *Quota, each time.Duration) (runs int) {
	for ; q.Take(); runs++ {
		time.Sleep(each)
	}
	return runs
}

func TestACountEndsTheWorkUnlessTheDeadlineStrikes(t *testing.T) {
	plain, early := Work{runs: 900, effort: 2000, share: 6}, Work{effort: 2000, share: 6, givesUpEarly: true}
	for name, c := range map[string]struct {
		work            Work
		available, cost int
		each            time.Duration
		runs, planned   int // planned is 0 if nothing is cut
	}{
		"all that there is":          {plain, 30, 1, time.Millisecond, 30, 0},
		"the most runs":              {plain, Unbounded, 1, time.Millisecond, 900, 0},
		"the same, ten times slower": {plain, Unbounded, 1, 10 * time.Millisecond, 900, 0},
		"dear runs":                  {plain, Unbounded, 40, time.Millisecond, 50, 0},
		"one run at any cost":        {plain, Unbounded, 5000, time.Hour, 1, 0},
		"too slow":                   {plain, Unbounded, 1, time.Second, 11, 900},
		"just in time":               {early, Unbounded, 1, 4 * time.Millisecond, 2000, 0},
		"hopeless":                   {early, Unbounded, 1, time.Second, 3, 2000},
	} {
		synctest.Test(t, func(t *testing.T) {
			quotas := &Quotas{Deadline: time.Minute, Log: slog.New(slog.DiscardHandler)}
			var want []Cut
			if c.planned > 0 {
				want = []Cut{{Tried: c.runs, Planned: c.planned}}
			}
			if runs := spend(quotas.Begin(c.work, c.available, c.cost), c.each); runs != c.runs || !slices.Equal(quotas.Cuts(), want) {
				t.Errorf("%s: %d runs, and the cuts %v", name, runs, quotas.Cuts())
			}
		})
	}
}

func TestADearRunCountsAsSeveral(t *testing.T) {
	quotas := &Quotas{Deadline: time.Hour, Log: slog.New(slog.DiscardHandler)}
	q := quotas.Begin(Work{effort: 100, share: 1}, Unbounded, 10)
	q.Charge(45)
	if runs := spend(q, 0); runs != 6 {
		t.Error(runs)
	}
}

func TestOtherWorkIsOutsideATimeBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := Timed(10 * time.Second)
		time.Sleep(time.Minute)
		q.Postpone(time.Minute)
		if runs := spend(q, 3*time.Second); runs != 4 {
			t.Error(runs)
		}
	})
}
