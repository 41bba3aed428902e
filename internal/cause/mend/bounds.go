package mend

import (
	"context"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// goesOutOfBounds reports whether a changed C or C++ program leaves an array on a case where the
// user's own does not. It then passes by luck.
func goesOutOfBounds(ctx context.Context, s search, a *attempt) bool {
	if s.Sanitized == nil {
		return false
	}
	original, err := s.Sanitized.Wait(ctx)
	if err != nil { // such as with MinGW, which has no sanitizers
		return false
	}
	changed, err := program.Build(ctx, s.Workspace, recipeOf(s, a, program.Sanitized), event.Discard{})
	if err != nil {
		return true
	}
	defer changed.Close()
	leaves := func(r runner.Runner, kase known.Case) bool {
		outcome, _ := r.Run(ctx, s.Judge.Request(kase.Case, budget.SmallRun)) // an error leaves it empty
		return outcome.Crash.OutOfBounds
	}
	tried := 0
	for kase := range s.cases.Mixed() {
		if leaves(changed, kase) && !leaves(original, kase) {
			return true
		}
		tried++
		if tried == fewCases/2 {
			break
		}
	}
	return false
}
