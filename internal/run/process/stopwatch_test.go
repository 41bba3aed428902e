package process

import (
	"testing"
	"time"
)

func TestAProgramIsOutOfTimeByItsOwnDoing(t *testing.T) {
	const limit = time.Second
	for name, c := range map[string]struct {
		share float64 // of a core
		want  time.Duration
	}{
		"computing":               {1, limit},
		"with a helper thread":    {2, limit},
		"on a busy machine":       {0.1, 10 * limit},
		"sleeping":                {0, 2750 * time.Millisecond},
		"waking up now and again": {0.001, 40 * limit},
	} {
		began, elapsed := time.Now(), time.Duration(0)
		const usedByHost = time.Hour
		watch := newStopwatch(limit, began, func() time.Duration { return usedByHost + time.Duration(c.share*float64(elapsed)) })
		for !watch.exceeded(began.Add(elapsed)) {
			elapsed += pollInterval
		}
		if elapsed < c.want || elapsed > c.want+2*pollInterval {
			t.Errorf("%s: stopped after %v, want %v", name, elapsed, c.want)
		}
	}
}
