package check

import (
	"time"

	"github.com/banrye/banrye/internal/run/judge"
)

const (
	// shrinkTime bounds one shrink.
	shrinkTime = 10 * time.Second
	// stallTime ends a shrink that has stopped making progress.
	stallTime = 3 * time.Second
)

// pace says how much time the work after the search may take.
type pace struct {
	usual   time.Duration // of a run on a small case
	byCount bool          // the user asked for a result that does not depend on the clock
}

// probeLimit is the time that a shrink candidate gets. An endless loop shows in a
// few times the usual run, and the result is confirmed at the full limit anyway.
func (p pace) probeLimit(failure *judge.Trial) time.Duration {
	if failure.Verdict == judge.TimeLimit {
		return 80*time.Millisecond + 4*p.usual
	}
	return 500*time.Millisecond + 4*max(p.usual, failure.Elapsed)
}

// shrinkLimits returns the time for a whole shrink, and for a stretch without progress.
func (p pace) shrinkLimits(failure *judge.Trial) (total, stall time.Duration) {
	// A stall should last for at least 60 runs, and longer for every 2 MB of input.
	const runs, inputBytes, maxFactor = 60, 2 << 20, 3
	forSlowRuns := int(runs * p.usual / stallTime)
	forLongInput := len(failure.Input) / inputBytes
	factor := time.Duration(min(max(1, forSlowRuns, forLongInput), maxFactor))
	if p.byCount && !exhausts(failure) { // where the stack or memory ends depends on the machine anyway
		factor *= 10
	}
	total, stall = factor*shrinkTime, factor*stallTime
	if failure.Verdict == judge.TimeLimit && judge.IsLarge(failure.Case) {
		total = stallTime / 2 // a slow program needs its large input
	}
	return total, stall
}
