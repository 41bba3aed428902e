package process

import (
	"testing"
	"time"
)

func TestAProgramIsOutOfTimeByItsOwnDoing(t *testing.T) {
	const limit = time.Second
	for name, c := range map[string]struct {
		share      float64 // of a core
		isAsleep   bool
		wait, want time.Duration
	}{
		"computing":               {1, false, 0, limit},
		"with a helper thread":    {2, false, 0, limit},
		"on a busy machine":       {0.1, false, 20 * time.Millisecond, 10 * limit},
		"using no CPU":            {0, false, 0, 2250 * time.Millisecond},
		"seen to sleep":           {0, true, 0, 2000 * time.Millisecond},
		"with a short wait":       {0, true, 20 * time.Millisecond, 20 * time.Millisecond},
		"perhaps only held up":    {0, false, 20 * time.Millisecond, idleWindow},
		"waking up now and again": {0.001, true, 0, 40 * limit},
	} {
		began, elapsed := time.Now(), time.Duration(0)
		const usedByHost = time.Hour
		watch := newStopwatch(Limits{Time: limit, Wait: c.wait}, began, func() time.Duration { return usedByHost + time.Duration(c.share*float64(elapsed)) }, func() bool { return c.isAsleep })
		for !watch.exceeded(began.Add(elapsed)) {
			elapsed += pollInterval
		}
		if elapsed < c.want || elapsed > c.want+2*pollInterval {
			t.Errorf("%s: stopped after %v, want %v", name, elapsed, c.want)
		}
	}
}
