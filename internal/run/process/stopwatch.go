package process

import (
	"cmp"
	"time"
)

const (
	// idleWindow is how long a program must use no CPU at all to count as waiting. Even
	// on a very busy machine, one that can run gets a turn in that time.
	idleWindow = 250 * time.Millisecond
	// Whatever it does, it is stopped after 30 times its limit, and ten seconds more.
	wallFactor, wallExtra = 30, 10 * time.Second
)

// WaitFor is how long a program with a time limit may sleep or be blocked.
func WaitFor(limit time.Duration) time.Duration { return limit + max(limit, time.Second) }

// stopwatch decides when a running program is out of time. It judges CPU time, as
// judges do, so that a busy machine is not held against the program.
type stopwatch struct {
	limit, wait time.Duration
	began       time.Time
	cpu         func() time.Duration
	// isAsleep is true if no thread waits for a core, and false where the system does not say.
	isAsleep func() bool

	started     bool
	cpuBefore   time.Duration // what a warm host had used before this run
	window      time.Time
	cpuAtWindow time.Duration
	idle        time.Duration
}

func newStopwatch(limits Limits, began time.Time, cpu func() time.Duration, isAsleep func() bool) *stopwatch {
	return &stopwatch{limit: limits.Time, wait: cmp.Or(limits.Wait, WaitFor(limits.Time)), began: began, cpu: cpu, isAsleep: isAsleep}
}

// exceeded is asked every few milliseconds. Most runs are over before the first time,
// and so never pay for reading the CPU time.
func (s *stopwatch) exceeded(now time.Time) bool {
	if !s.started {
		s.started, s.window, s.cpuBefore = true, now, s.cpu()
		s.cpuAtWindow = s.cpuBefore
	}
	if span := now.Sub(s.window); span >= idleWindow || s.idle+span > s.wait && s.isAsleep() {
		used := s.cpu()
		if used == s.cpuAtWindow {
			s.idle += min(span, idleWindow+2*pollInterval) // and no more, in case it was we who were held up
		}
		s.window, s.cpuAtWindow = now, used
	}
	elapsed := now.Sub(s.began)
	// Both must be over, so that a runtime's helper threads cost nothing on a free core.
	computedTooLong := elapsed > s.limit && s.cpu()-s.cpuBefore > s.limit
	return computedTooLong || s.idle > s.wait || elapsed > wallFactor*s.limit+wallExtra
}
