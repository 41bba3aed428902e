package runner

import (
	"cmp"
	"context"
	"slices"
)

// cold starts a fresh process for every run.
type cold struct{ slots }

// Cold returns a runner that keeps its files in dir.
func Cold(dir string, launch Launch) Runner { return &cold{slots{dir: dir, launch: launch}} }

func (c *cold) Run(ctx context.Context, request Request) (Outcome, error) {
	return c.with(request, func(s *slot) (Outcome, error) {
		command := c.launch.Command
		command.Args = slices.Concat(command.Args, request.Args)
		command.Stack = cmp.Or(request.Stack, command.Stack)
		if !c.launch.InPlace {
			command.Dir = s.cwd
		}
		result, err := s.runFresh(ctx, command, c.launch.limits(request, s.cwd))
		return c.launch.outcome(result, request, s.cwd), err
	})
}
