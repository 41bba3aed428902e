package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/judge"
)

var largeAllocationCause = cause{name: "large-allocation", role: hint, verdicts: []judge.Verdict{judge.MemoryLimit}, find: findLargeAllocation}

type largeAllocation struct{ line int }

func (f largeAllocation) Note() text.Note {
	return text.NewNote("large-allocation", "%d번째 줄에서 메모리가 바닥납니다.", "The memory runs out on line %d.", f.line)
}

func (f largeAllocation) Lines() (first, last int) { return f.line, f.line }

// findLargeAllocation takes the runtime's word where it gave one. Otherwise the run was stopped
// from outside, and its last samples say where.
func findLargeAllocation(_ context.Context, e evidence) Finding {
	if e.crash.Line > 0 {
		return largeAllocation{e.crash.Line}
	}
	if line, share, _ := e.profile.lastPart(3).hottest(anyLine); share >= 0.5 {
		return largeAllocation{line}
	}
	return nil
}
