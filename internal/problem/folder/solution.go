package folder

import (
	"context"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// solution implements problem.Solution.
type solution struct {
	find            func() (*helper, error)
	mayBeBruteForce bool

	rearranging sync.Once
	rearranged  *helper
}

func solutionOf(h *helper, mayBeBruteForce bool) *solution {
	return &solution{find: func() (*helper, error) { return h, nil }, mayBeBruteForce: mayBeBruteForce}
}

// Path is empty for a reference that the folder lacks.
func (s *solution) Path() string {
	h, err := s.find()
	if err != nil {
		return ""
	}
	return h.path
}

func (s *solution) Solve(ctx context.Context, in []byte) ([]byte, error) {
	return s.run(ctx, runner.Request{Input: in, Cold: true})
}

func (s *solution) Refusal(ctx context.Context, in []byte) error {
	h, err := s.find()
	if err != nil || !h.mayRefuse() {
		return nil
	}
	// Even a brute force looks at its input before it begins.
	if _, err := s.runToItsEnd(ctx, runner.Request{Input: in, Time: firstWait}); problem.IsRefusal(err) {
		return err
	}
	return nil
}

func (s *solution) Rearranged(ctx context.Context) problem.Solution {
	h, err := s.find()
	if err != nil {
		return nil
	}
	if language, err := h.language(); err != nil || !language.HasSanitizers {
		return nil
	}
	s.rearranging.Do(func() { s.rearranged = h.at(h.path, program.Rearranged) })
	if s.rearranged.build(ctx) != nil {
		return nil
	}
	return solutionOf(s.rearranged, true) // it is as much slower as a brute force may be
}

func (s *solution) Difference(ctx context.Context) (what, step text.Text) {
	h, err := s.find()
	if err != nil || h.build(ctx) != nil || h.program.Difference == nil {
		return what, step
	}
	return h.program.Difference.What, h.program.Difference.Step
}

func (s *solution) Time(ctx context.Context, in []byte) (time.Duration, error) {
	outcome, err := s.runToItsEnd(ctx, runner.Request{Input: in})
	return outcome.Elapsed, err
}

func (s *solution) NearLimits(ctx context.Context, in []byte) bool {
	h, err := s.find()
	return err == nil && h.nearLimits(ctx, in)
}

// fingerprint builds the solution, and returns what stands for that build.
func (s *solution) fingerprint(ctx context.Context) (string, error) {
	h, err := s.find()
	if err == nil {
		err = h.build(ctx)
	}
	if err != nil {
		return "", err
	}
	return h.program.Fingerprint, nil
}

// answer gives the solution its full time.
func (s *solution) answer(ctx context.Context, in []byte) ([]byte, problem.Basis, error) {
	answer, err := s.run(ctx, runner.Request{Input: in})
	return answer, problem.Reference, err
}

func (s *solution) run(ctx context.Context, request runner.Request) ([]byte, error) {
	outcome, err := s.runToItsEnd(ctx, request)
	if err != nil {
		return nil, err
	}
	return stdoutOf(outcome), nil
}

// stdoutOf is never nil, which would be an answer that is not known.
func stdoutOf(outcome runner.Outcome) []byte {
	if outcome.Stdout == nil {
		return []byte{}
	}
	return outcome.Stdout
}

// runToItsEnd makes an error of a run that ends badly.
func (s *solution) runToItsEnd(ctx context.Context, request runner.Request) (runner.Outcome, error) {
	h, err := s.find()
	if err != nil {
		return runner.Outcome{}, err
	}
	outcome, err := h.run(ctx, request)
	if err == nil && h.isFunction() && function.IsEndless(outcome.Stdout) {
		return outcome, problem.Fault(problem.ReferenceRole, h.path, text.T("결과에 사이클이 있습니다", "its result has a cycle"), request.Input)
	}
	if err != nil || outcome.OK() {
		return outcome, err
	}
	if refusal := refusalIn(outcome, h.path); refusal != nil {
		return outcome, refusal
	}
	fault := problem.Fault(problem.ReferenceRole, h.path, howItEnded(outcome), request.Input)
	fault.IsExhausted = s.mayBeBruteForce && (outcome.Breach == process.TimeBreach || outcome.Breach == process.MemoryBreach || outcome.Crash.StackOverflow)
	return outcome, fault
}
