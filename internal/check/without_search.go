package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

// limitsOfNoProblem are for a program that is only to be run.
var limitsOfNoProblem = problem.Limits{Time: 5 * time.Second, MemoryMB: 1024, NoExtraTime: true, NoExtraMemory: true}

// Prepare builds a program and admits its given inputs, and checks nothing. If p is nil, any input is
// valid and has no answer, and the subject can do no more than run those.
func Prepare(ctx context.Context, workspace *program.Workspace, p *problem.Problem, options Options, events event.Listener) (Subject, error) {
	if p != nil {
		subject, _, err := prepare(ctx, workspace, p, options, events)
		return subject, err
	}
	facts := problem.Facts{Limits: limitsOfNoProblem}
	built, err := build(ctx, workspace, facts, options, events)
	if err != nil {
		return Subject{}, err
	}
	s := Subject{Problem: &problem.Problem{Facts: facts}, Judge: judge.Judge{Runner: built.program, Limits: built.limits}.WithFiles(), Built: built}
	for _, given := range options.Given {
		s.Given = append(s.Given, problem.Case{Input: given.Input, Basis: problem.NoAnswer})
	}
	return s, nil
}
