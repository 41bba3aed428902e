package folder

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/runner"
)

const (
	// firstWait is how long a run is waited for until it is known whether the reference is a brute force.
	firstWait = time.Second
	// A brute force that needs longer than usefulTime is not asked about such inputs again, since they would slow the search.
	usefulTime = 300 * time.Millisecond
)

// slowReference runs a reference that may be a brute force. An input that is too much for one
// gives problem.NoAnswer, where for any other reference it is the folder's fault.
type slowReference struct {
	solution *solution
	draw     problem.Designer // nil if the folder has no format
	reach    reach

	deciding sync.Mutex
	kind     atomic.Int32
	start    time.Duration // what it takes for the smallest input; set before kind
}

// The kinds of reference.
const (
	undecided int32 = iota
	bruteForce
	efficient
)

func (s *slowReference) answer(ctx context.Context, in []byte) ([]byte, problem.Basis, error) {
	b, kind := measure(in), s.kind.Load()
	if kind == bruteForce && !b.isTiny() && !s.reach.isWorthTrying(b) {
		return nil, problem.NoAnswer, nil
	}
	request := runner.Request{Input: in}
	if kind == bruteForce {
		request.Time = firstWait + 2*s.start
	} else if kind == undecided && s.draw != nil {
		request.Time = firstWait
	}
	outcome, err := s.solution.runToItsEnd(ctx, request)
	switch {
	case err == nil && kind == bruteForce && outcome.CPU > usefulTime+2*s.start:
		s.reach.noteTooHard(b)
	case err == nil:
		s.reach.noteFinished(b)
	case problem.IsExhausted(err):
		return s.afterTooMuch(ctx, request, err)
	}
	if kind == bruteForce {
		return stdoutOf(outcome), problem.BruteForce, err
	}
	return stdoutOf(outcome), problem.Reference, err
}

// afterTooMuch is for a run that ran out of time, stack or memory.
func (s *slowReference) afterTooMuch(ctx context.Context, request runner.Request, fault error) ([]byte, problem.Basis, error) {
	hadFullTime, size := request.Time == 0, measure(request.Input)
	if size.isTiny() && !hadFullTime { // which no brute force is too slow for
		return s.solution.answer(ctx, request.Input)
	}
	if size.isTiny() || s.draw == nil && !s.reach.hasFinishedAny() {
		return nil, problem.NotAsked, fault
	}
	if err := s.decideKind(ctx, size, hadFullTime); err != nil {
		return nil, problem.NotAsked, err
	}
	if s.kind.Load() == efficient {
		return s.answer(ctx, request.Input)
	}
	s.reach.noteTooHard(size)
	return nil, problem.NoAnswer, nil
}

// decideKind returns the fault of a reference that cannot answer the smallest input.
func (s *slowReference) decideKind(ctx context.Context, tooMuch inputSize, hadFullTime bool) (err error) {
	const fewValues = 1000
	s.deciding.Lock()
	defer s.deciding.Unlock()
	kind := s.kind.Load()
	if kind == bruteForce || kind == efficient && !hadFullTime {
		return nil
	}
	if kind == undecided && s.draw != nil {
		s.start, err = s.timeOfSmallest(ctx)
		if err != nil {
			return err
		}
	}
	kind = bruteForce
	switch {
	case hadFullTime:
	case s.start > firstWait/2: // it computes a table first, whatever the input
		kind = efficient
	case tooMuch.values >= fewValues:
		if smaller, isQuick := s.trySmaller(ctx, tooMuch); isQuick {
			kind = efficient
		} else {
			s.reach.noteTooHard(smaller)
		}
	}
	if ctx.Err() == nil { // a run that was cut short shows nothing
		s.kind.Store(kind)
	}
	return ctx.Err()
}

func (s *slowReference) timeOfSmallest(ctx context.Context) (time.Duration, error) {
	const draws = 20
	var smallest []byte
	rng := rand.New(rand.NewPCG(1, 1))
	for range draws {
		if kase, err := s.draw(ctx, rng, input.Design{Size: input.Small}); err == nil && (smallest == nil || len(kase.Input) < len(smallest)) {
			smallest = kase.Input
		}
	}
	outcome, err := s.solution.runToItsEnd(ctx, runner.Request{Input: smallest})
	return outcome.Elapsed, err
}

// trySmaller runs an input of about an eighth the size. A reference that is quick on that may
// well finish the whole, given its full time.
func (s *slowReference) trySmaller(ctx context.Context, than inputSize) (size inputSize, isQuick bool) {
	var smaller []byte
	for ceiling := int64(16); size.values < than.values/12; ceiling *= 2 {
		kase, err := s.draw(ctx, rand.New(rand.NewPCG(1, 1)), input.Design{Size: input.Max, Ceiling: ceiling})
		if err != nil || ceiling > input.MaxRecorded {
			return size, true
		}
		smaller, size = kase.Input, measure(kase.Input)
	}
	_, err := s.solution.runToItsEnd(ctx, runner.Request{Input: smaller, Time: firstWait + 2*s.start})
	return size, err == nil || ctx.Err() != nil
}
