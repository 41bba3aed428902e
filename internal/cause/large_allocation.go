package cause

import (
	"context"

	"github.com/banrye/banrye/internal/run/judge"
)

var largeAllocationCause = cause{name: "large-allocation", role: hint, verdicts: []judge.Verdict{judge.MemoryLimit}, find: findLargeAllocation}

// findLargeAllocation takes the runtime's word where it gave one. Otherwise the run was stopped
// from outside, and its last samples say where.
func findLargeAllocation(_ context.Context, e evidence) *Finding {
	line, share, _ := e.profile.lastPart(3).hottest(anyLine)
	if e.crash.Line > 0 {
		line = e.crash.Line
	} else if share < 0.5 {
		return nil
	}
	return findingOn(line, "%d번째 줄에서 메모리가 바닥납니다.", "The memory runs out on line %d.", line)
}
