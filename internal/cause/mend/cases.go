package mend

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

// knownCase is a case with what the user's program made of it.
type knownCase struct {
	problem.Case
	failed bool
	limit  time.Duration // enough for a changed program that does about the same work
}

// knownCases are what changes are tried on.
type knownCases struct {
	// failing begins with the counterexample.
	failing, passing []knownCase
}

// gatherCases runs the user's program on small and medium cases, and on neighbours of the
// counterexample, where a change that only suits that one input shows.
func gatherCases(ctx context.Context, s search) *knownCases {
	var known knownCases
	var trials []*judge.Trial
	seen := map[string]bool{string(s.failure.Input): true}
	isNew := func(in []byte) bool { return !seen[string(in)] }
	sources := []iter.Seq[problem.Case]{
		slices.Values(append([]problem.Case{s.failure.Found}, s.FirstCases()...)),
		s.Samples(ctx, budget.KnownSmall), neighboursOf(ctx, s, isNew), s.SamplesOfSize(ctx, input.Medium, budget.KnownMedium),
	}
	draws := s.Quotas.Begin(budget.KnownCases, budget.Unbounded, s.CaseCost())
	for kase := range inTurn(sources) {
		if !draws.Take() {
			break
		}
		if !isNew(kase.Input) || judge.IsLarge(kase) {
			continue
		}
		seen[string(kase.Input)] = true
		t, err := s.Judge.Try(ctx, kase, s.failure.ProbeLimit)
		if err == nil && t.Verdict == judge.TimeLimit {
			draws.Charge(budget.TimeoutCost)
		}
		// Where the fault is another, a larger case may only be slow.
		if err == nil && !t.Unfinished && (t.Verdict != judge.TimeLimit || s.failure.Verdict == judge.TimeLimit) {
			trials = append(trials, t)
		}
	}

	usual := usualTime(trials)
	known.failing = []knownCase{knownCounterexample(ctx, s, usual)}
	for _, t := range trials {
		if t.Failed() {
			known.failing = append(known.failing, knownFrom(t, usual))
		} else {
			known.passing = append(known.passing, knownFrom(t, usual))
		}
	}
	return &known
}

func knownCounterexample(ctx context.Context, s search, usual time.Duration) knownCase {
	known := knownFrom(s.failure.Trial, usual)
	switch {
	case s.clues.Slow:
		known.limit = s.Judge.Limits.Time(known.Input)
	case s.failure.Verdict == judge.TimeLimit && judge.IsLarge(known.Case): // it hangs, so its time says nothing
		known.limit = budget.Probe(0)
	case s.failure.Verdict != judge.TimeLimit:
		if again, err := s.Judge.Try(ctx, known.Case, s.failure.ProbeLimit); err == nil && again.Failed() {
			known = knownFrom(again, usual) // warm, as the changes will run
		}
	}
	return known
}

func neighboursOf(ctx context.Context, s search, isNew func([]byte) bool) iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		rng, near := rand.New(rand.NewPCG(s.Plan.Seed, 0)), [][]byte{s.failure.Input, s.failure.Found.Input}
		for range budget.KnownNeighbours {
			kase, ok := check.Neighbour(ctx, s.Subject, near[rng.IntN(2)*rng.IntN(len(near))], isNew, rng)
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

// inTurn takes one item from each sequence, and then the next of each.
func inTurn[T any](sequences []iter.Seq[T]) iter.Seq[T] {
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

func knownFrom(t *judge.Trial, usual time.Duration) knownCase {
	took := usual
	if t.OK() || judge.IsLarge(t.Case) {
		took = max(usual, t.Elapsed)
	}
	return knownCase{Case: t.Case, failed: t.Failed(), limit: budget.ChangedRun(took)}
}

// mixed yields failing and passing cases in turn.
func (k *knownCases) mixed() iter.Seq[knownCase] {
	return inTurn([]iter.Seq[knownCase]{slices.Values(k.failing), slices.Values(k.passing)})
}

// promote puts a case on which a likely fix went wrong right after the counterexample, since
// the next likely fix may well go wrong there too.
func (k *knownCases) promote(kase knownCase) {
	list, at := &k.passing, 0
	if kase.failed {
		list, at = &k.failing, 1
	}
	others := slices.DeleteFunc(slices.Clone((*list)[at:]), func(other knownCase) bool { return string(other.Input) == string(kase.Input) })
	*list = slices.Concat((*list)[:at], []knownCase{kase}, others)
}
