package common

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// freshInputs makes and runs inputs that the program has not been given yet.
type freshInputs struct {
	check.Subject
	limit time.Duration // of a run
	quota *budget.Quota
	draw  func() (problem.Case, bool)
	rng   *rand.Rand
	seen  map[string]bool
}

// newFreshInputs draws from a stream of its own. stop must be called afterwards.
func newFreshInputs(ctx context.Context, s check.Subject, limit time.Duration, known []*sample) (_ *freshInputs, stop func()) {
	s.Plan.Seed = ^s.Plan.Seed
	f := &freshInputs{
		Subject: s, limit: limit, quota: s.Quotas.Begin(budget.FreshCases, budget.Unbounded, s.CaseCost()),
		rng: problem.Stream(s.Plan.Seed, 0), seen: map[string]bool{},
	}
	for _, k := range known {
		f.seen[string(k.Input)] = true
	}
	f.draw, stop = iter.Pull(s.SamplesOfSize(ctx, sizeThatFails(known), budget.FreshDraws))
	return f, stop
}

// sizeThatFails is the small one, unless it takes a medium input to fail.
func sizeThatFails(known []*sample) input.Size {
	var isMedium table
	for _, k := range known {
		isMedium.add(k.Size == input.Medium, k.failed)
	}
	if small := isMedium.outside.rate(); small < usualShare && isMedium.inside.rate() > 2*small {
		return input.Medium
	}
	return input.Small
}

// pairs yields inputs that have been run, two at a time. A condition holds of the first and not of the second,
// which is otherwise much like it. given holds of both, unless it is nil.
func (f *freshInputs) pairs(ctx context.Context, c condition, given *condition) iter.Seq2[*sample, *sample] {
	return func(yield func(inside, outside *sample) bool) {
		var unmatched []*sample
		for inVain := 0; inVain < budget.MostUnpaired; inVain++ {
			drawn, hasMore := f.next(ctx)
			if !hasMore {
				return
			}
			if drawn != nil && given != nil && !given.holds(drawn) {
				drawn = f.moved(drawn, *given, true, f.rng.Uint64())
			}
			var inside, outside *sample
			switch {
			case drawn == nil || !f.answer(ctx, drawn):
			case c.move != nil:
				seed := f.rng.Uint64() // so that both sides change the same values
				inside, outside = f.moved(drawn, c, true, seed), f.moved(drawn, c, false, seed)
			default:
				inside, outside, unmatched = matched(drawn, c, unmatched)
			}
			if !f.admits(ctx, inside, given) || !f.admits(ctx, outside, given) || !f.run(ctx, inside) || !f.run(ctx, outside) {
				f.quota.Charge(f.CaseCost() - f.RunCost()) // for drawing it
				continue
			}
			inVain = 0
			if !yield(inside, outside) {
				return
			}
		}
	}
}

func (f *freshInputs) hasMore() bool {
	if !f.quota.Take() {
		return false
	}
	f.quota.Return(1)
	return true
}

// next returns nil for a draw that is of no use.
func (f *freshInputs) next(ctx context.Context) (_ *sample, hasMore bool) {
	kase, hasMore := f.draw()
	if !hasMore || !f.hasMore() {
		return nil, false
	}
	if tests := testsOf(f.Subject, kase.Input); len(tests) > 1 {
		kase = problem.Case{Input: tests[0], Origin: kase.Origin}
	}
	return readSample(ctx, f.Subject, kase), true
}

// moved returns a sample on one side of a condition, or nil.
func (f *freshInputs) moved(s *sample, c condition, toHold bool, seed uint64) *sample {
	if c.move != nil {
		s = s.with(c.move(s, toHold, problem.Stream(seed, 0)))
	}
	if s == nil || c.holds(s) != toHold {
		return nil
	}
	return s
}

// matched pairs a sample with an earlier one of like size from a condition's other side, or leaves it for a later one.
func matched(s *sample, c condition, unmatched []*sample) (inside, outside *sample, left []*sample) {
	at := slices.IndexFunc(unmatched, func(other *sample) bool {
		return c.holds(other) != c.holds(s) && 4*max(s.size, other.size) <= 5*min(s.size, other.size)
	})
	if at < 0 {
		return nil, nil, append(unmatched, s)
	}
	inside, outside = s, unmatched[at]
	if !c.holds(s) {
		inside, outside = outside, inside
	}
	return inside, outside, slices.Delete(unmatched, at, at+1)
}

// admits answers a sample, and reports whether it is new and valid.
func (f *freshInputs) admits(ctx context.Context, s *sample, given *condition) bool {
	if s == nil || f.seen[string(s.Input)] || s.structure.IsExact && f.Problem.Cases.Confirm(ctx, s.Input) != nil {
		return false
	}
	return f.answer(ctx, s) && (given == nil || given.holds(s))
}

// answer gives a sample its right answer, and is false if it has none.
func (f *freshInputs) answer(ctx context.Context, s *sample) bool {
	kase, err := f.Judge.Answered(ctx, s.Case)
	s.Case = kase
	return err == nil && kase.Basis.IsKnown()
}

// run notes in a sample whether the program fails it. It is false if that is not known.
func (f *freshInputs) run(ctx context.Context, s *sample) bool {
	f.seen[string(s.Input)] = true
	t := try(ctx, f.Subject, s.Case, f.limit, f.quota)
	s.failed = t != nil && t.Failed()
	return t != nil
}

// try returns nil if the quota is spent, or if the run gave no verdict. One that was stopped may only be slow.
func try(ctx context.Context, s check.Subject, kase problem.Case, limit time.Duration, quota *budget.Quota) *judge.Trial {
	if !quota.Take() {
		return nil
	}
	t, err := s.Judge.Try(ctx, kase, limit)
	if err != nil {
		return nil
	}
	if t.Unfinished || t.Verdict == judge.TimeLimit {
		quota.Charge(budget.TimeoutCost)
		return nil
	}
	return t
}
