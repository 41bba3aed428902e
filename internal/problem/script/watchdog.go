package script

import (
	"context"
	"runtime/metrics"
	"time"

	"github.com/banrye/banrye/internal/base/text"
)

// What one run of a script may spend. Time is earned by reading values, so a large input
// is no reason to stop and an endless loop is.
const (
	baseTime      = 10 * time.Second
	timePerValue  = 25 * time.Microsecond
	maxHeapGrowth = 1 << 30

	watchInterval = 20 * time.Millisecond
	// stopTime is how long a script that was told to stop may take to do so.
	stopTime = 200 * time.Millisecond
)

// Supervisor is what stands outside a script's interpreter.
type Supervisor struct {
	// Ctx ends every run of the script when it ends.
	Ctx context.Context
	// Abandon must end the whole process with an error. It is called, from another goroutine,
	// for a script that is inside one of the interpreter's builtins and will not stop.
	Abandon func(error)
}

// watch holds a run to its limits from another goroutine, until done is called.
func watch(s *session, supervisor Supervisor) (done func()) {
	finished := make(chan struct{})
	runsFor := func(d time.Duration) bool {
		select {
		case <-finished:
			return false
		case <-time.After(d):
			return true
		}
	}
	// Most runs are over long before the first look.
	first := time.AfterFunc(watchInterval, func() {
		heapAtStart := heapBytes()
		var cause error
		var elapsed time.Duration
		for last := time.Now(); cause == nil && runsFor(watchInterval); last = time.Now() {
			elapsed += min(time.Since(last), time.Second) // a longer gap is banrye being suspended
			cause = brokenLimit(supervisor.Ctx, elapsed, s.values.Load(), heapBytes()-heapAtStart)
		}
		if cause == nil {
			return
		}
		s.stop(cause)
		// Being late is no emergency, and on a busy machine it is to be expected. Growing is.
		for stopped := time.Now(); runsFor(stopTime); {
			if heapBytes()-heapAtStart > maxHeapGrowth || time.Since(stopped) > 10*stopTime {
				supervisor.Abandon(s.whereStuck(cause))
				return
			}
		}
	})
	return func() {
		first.Stop()
		close(finished)
	}
}

func brokenLimit(ctx context.Context, elapsed time.Duration, values, heapGrowth int64) error {
	switch {
	case heapGrowth > maxHeapGrowth:
		return text.Error("스크립트가 메모리를 너무 많이 써서 멈췄습니다", "the script was stopped, because it uses too much memory")
	case elapsed > baseTime+time.Duration(values)*timePerValue:
		return text.Error("스크립트가 너무 오래 걸려 멈췄습니다", "the script was stopped, because it takes too long")
	}
	return ctx.Err()
}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
