package front

import (
	"context"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
)

// Trace records a program's run on one input. p may be nil.
func Trace(ctx context.Context, processes *Processes, p *problem.Problem, options Options, in check.Given) (cause.Traced, error) {
	workspace := processes.NewWorkspace()
	defer processes.Release(workspace)
	options.Given = []check.Given{in}
	subject, err := check.Prepare(ctx, workspace, p, options.Options, event.NewLog(processes.Events))
	if err != nil {
		return cause.Traced{}, err
	}
	return cause.Trace(ctx, subject, options.NoSpoilers)
}
