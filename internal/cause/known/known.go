// Package known runs a failing program on some hundreds of cases, and keeps which it fails. What is
// said of a fault beyond its counterexample rests on those.
package known

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// Case is a case with what the user's program made of it.
type Case struct {
	problem.Case
	Failed bool
	Limit  time.Duration // enough for a changed program that does about the same work
}

// Cases are those that a program fails, and those that it passes.
type Cases struct {
	// Failing begins with the counterexample.
	Failing, Passing []Case
}

// Gather runs the user's program on small and medium cases, and on neighbours of the
// counterexample, where a change that only suits that one input shows. isSlow says that the
// failure is a lack of time on an input that takes time.
func Gather(ctx context.Context, s check.Subject, failure *check.Failure, isSlow bool) *Cases {
	var known Cases
	trials := tryAll(ctx, s, failure)
	usual := usualTime(trials)
	known.Failing = []Case{counterexample(ctx, s, failure, isSlow, usual)}
	for _, t := range trials {
		if t.Failed() {
			known.Failing = append(known.Failing, CaseOf(t, usual))
		} else {
			known.Passing = append(known.Passing, CaseOf(t, usual))
		}
	}
	return &known
}

// tryAll runs the cases side by side, and returns the runs that say something.
func tryAll(ctx context.Context, s check.Subject, failure *check.Failure) (trials []*judge.Trial) {
	seen := map[string]bool{string(failure.Input): true}
	isNew := func(in []byte) bool { return !seen[string(in)] }
	next, stop := iter.Pull(InTurn([]iter.Seq[problem.Case]{
		slices.Values(append([]problem.Case{failure.Found}, s.FirstCases()...)),
		s.Samples(ctx, budget.KnownSmall), neighboursOf(ctx, s, failure, isNew), s.SamplesOfSize(ctx, input.Medium, budget.KnownMedium),
	}))
	defer stop()
	draws, isSpent := s.Quotas.Begin(budget.KnownCases, budget.Unbounded, s.CaseCost()), false
	var drawn sync.Map // from an index to its case, if that is to be run
	parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[*judge.Trial]{
		Begin: func(i int) bool {
			kase, has := next()
			if has && isNew(kase.Input) && !judge.IsLarge(kase) {
				seen[string(kase.Input)] = true
				drawn.Store(i, kase)
			}
			return has && !isSpent
		},
		Do: func(ctx context.Context, i int) (t *judge.Trial, _ bool) {
			if kase, has := drawn.LoadAndDelete(i); has {
				t, _ = s.Judge.Try(ctx, kase.(problem.Case), failure.ProbeLimit) // an error only loses a case
			}
			return t, false
		},
		Use: func(_ int, t *judge.Trial) {
			isSpent = isSpent || !draws.Take() // here, so that what is charged counts in order
			if isSpent || t == nil {
				return
			}
			if t.Verdict == judge.TimeLimit {
				draws.Charge(budget.TimeoutCost)
			}
			// Where the fault is another, a larger case may only be slow.
			if !t.Unfinished && (t.Verdict != judge.TimeLimit || failure.Verdict == judge.TimeLimit) {
				trials = append(trials, t)
			}
		},
	})
	return trials
}

func counterexample(ctx context.Context, s check.Subject, failure *check.Failure, isSlow bool, usual time.Duration) Case {
	known := CaseOf(failure.Trial, usual)
	switch {
	case isSlow:
		known.Limit = s.Judge.Limits.Time(known.Input)
	case failure.Verdict == judge.TimeLimit && judge.IsLarge(known.Case): // it hangs, so its time says nothing
		known.Limit = budget.Probe(0)
	case failure.Verdict != judge.TimeLimit:
		if again, err := s.Judge.Try(ctx, known.Case, failure.ProbeLimit); err == nil && again.Failed() {
			known = CaseOf(again, usual) // warm, as the changes will run
		}
	}
	return known
}

func neighboursOf(ctx context.Context, s check.Subject, failure *check.Failure, isNew func([]byte) bool) iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		rng, near := rand.New(rand.NewPCG(s.Plan.Seed, 0)), [][]byte{failure.Input, failure.Found.Input}
		for range budget.KnownNeighbours {
			kase, ok := check.Neighbour(ctx, s, near[rng.IntN(2)*rng.IntN(len(near))], isNew, rng)
			if !ok {
				continue
			}
			near = append(near, kase.Input)
			if !yield(kase) {
				return
			}
		}
	}
}

// InTurn takes one item from each sequence, and then the next of each.
func InTurn[T any](sequences []iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		var pulls []func() (T, bool)
		for _, sequence := range sequences {
			pull, stop := iter.Pull(sequence)
			defer stop()
			pulls = append(pulls, pull)
		}
		for hasMore := true; hasMore; {
			hasMore = false
			for _, pull := range pulls {
				item, has := pull()
				if has && !yield(item) {
					return
				}
				hasMore = hasMore || has
			}
		}
	}
}

// usualTime is the median of the runs that came to an end.
func usualTime(trials []*judge.Trial) time.Duration {
	times := []time.Duration{time.Millisecond}
	for _, t := range trials {
		if t.OK() {
			times = append(times, t.Elapsed)
		}
	}
	slices.Sort(times)
	return times[len(times)/2]
}

// CaseOf makes a case of a trial. usual is the time that a run takes on most cases.
func CaseOf(t *judge.Trial, usual time.Duration) Case {
	took := usual
	if t.OK() || judge.IsLarge(t.Case) {
		took = max(usual, t.Elapsed)
	}
	return Case{Case: t.Case, Failed: t.Failed(), Limit: budget.ChangedRun(took)}
}

// Mixed yields failing and passing cases in turn.
func (k *Cases) Mixed() iter.Seq[Case] {
	return InTurn([]iter.Seq[Case]{slices.Values(k.Failing), slices.Values(k.Passing)})
}

// Promote puts a case on which a likely fix went wrong right after the counterexample, since
// the next likely fix may well go wrong there too.
func (k *Cases) Promote(kase Case) {
	list, at := &k.Passing, 0
	if kase.Failed {
		list, at = &k.Failing, 1
	}
	others := slices.DeleteFunc(slices.Clone((*list)[at:]), func(other Case) bool { return string(other.Input) == string(kase.Input) })
	*list = slices.Concat((*list)[:at], []Case{kase}, others)
}
