package diverge

import (
	"context"

	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/record"
	"github.com/banrye/banrye/internal/run/trace"
)

// HasStates reports whether the reference names any state on an input.
func HasStates(p *problem.Problem, in []byte) bool {
	return p.Guide.States != nil && len(p.Guide.States(in)) > 0
}

// Find is not written yet.
func Find(context.Context, check.Subject, *record.Recorder, *known.Cases, *trace.Trace) *Divergence {
	return nil
}
