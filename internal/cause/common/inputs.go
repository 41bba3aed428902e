package common

import (
	"bytes"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// OfInputs returns a condition on the input that tells failures from passes, if one is clear.
//
// The known cases only suggest one. It is tested on pairs of fresh inputs that differ in little but the
// condition, so that size explains nothing. The pairs that refute it help to choose the next.
func OfInputs(ctx context.Context, s check.Subject, failure *check.Failure, cases *known.Cases) []Pattern {
	if failure.Flaky || failure.Verdict != judge.WrongAnswer && failure.Verdict != judge.RuntimeError || len(cases.Passing) == 0 {
		return nil
	}
	samples := samplesOf(ctx, s, failure, cases)
	if len(samples) == 0 {
		return nil
	}
	fresh, stop := newFreshInputs(ctx, s, failure.ProbeLimit, samples)
	defer stop()
	found, samples := firstThatHolds(ctx, fresh, samples, nil, budget.FirstConditions)
	if found == nil {
		return nil
	}
	if found.isOnlyWhen && found.share() < sharpShare {
		inside := slices.DeleteFunc(samples, func(s *sample) bool { return !found.holds(s) })
		if second, _ := firstThatHolds(ctx, fresh, inside, &found.condition, budget.SecondConditions); second != nil && second.isOnlyWhen {
			found = found.narrowedBy(second)
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return []Pattern{{Note: found.note()}}
}

// firstThatHolds tests the conditions that fit best, one after another. It returns the samples with
// those that it has run. given may be nil. If not, a condition must explain nearly all that it leaves open.
func firstThatHolds(ctx context.Context, fresh *freshInputs, samples []*sample, given *condition, tries int) (*evidence, []*sample) {
	const mostOfAFamily = 3
	isTried, triedOf := map[string]bool{}, map[string]int{}
	isAllowed := func(c condition) bool { return !isTried[c.words.EN] && triedOf[c.family] < mostOfAFamily }
	for range tries {
		c, found := bestCondition(samples, isAllowed)
		if !found || !fresh.hasMore() {
			break
		}
		isTried[c.words.EN] = true
		triedOf[c.family]++
		if given != nil {
			c.leastShare = sharpShare
		}
		e := newEvidence(c, samples)
		for inside, outside := range fresh.pairs(ctx, c, given) {
			samples = append(samples, inside, outside)
			e.addPair(inside, outside)
			if e.isOver() {
				break
			}
		}
		fresh.Log.Debug("tested a pattern", "when", c.words.EN, "inside", e.inside, "outside", e.outside, "holds", e.isConvincing())
		if e.isConvincing() {
			return e, samples
		}
	}
	return nil, samples
}

// samplesOf makes a sample of each known test. The first is the counterexample. There are none
// if that needs several tests, since then no one test's values are to blame.
func samplesOf(ctx context.Context, s check.Subject, failure *check.Failure, cases *known.Cases) (samples []*sample) {
	counterexample := readSample(ctx, s, failure.Case)
	if counterexample == nil || len(testsOf(s, failure.Input)) > 1 {
		return nil
	}
	counterexample.failed = true
	samples = append(samples, counterexample)
	seen := map[string]bool{string(failure.Input): true}
	add := func(kase problem.Case, failed bool) {
		if read := readSample(ctx, s, kase); read != nil && !seen[string(kase.Input)] {
			read.failed, seen[string(kase.Input)] = failed, true
			samples = append(samples, read)
		}
	}
	alone := s.Quotas.Begin(budget.SingleTests, budget.Unbounded, s.CaseCost())
	for kase := range cases.Mixed() {
		tests := testsOf(s, kase.Input)
		if len(tests) <= 1 {
			add(kase.Case, kase.Failed)
			continue
		}
		for _, test := range tests {
			if t := try(ctx, s, problem.Case{Input: test, Size: kase.Size}, failure.ProbeLimit, alone); t != nil {
				add(t.Case, t.Failed())
			}
		}
	}
	return samples
}

// testsOf leaves out the repeats that fill up a fixed number of tests.
func testsOf(s check.Subject, in []byte) [][]byte {
	return slices.CompactFunc(s.Problem.Guide.Tests(in), bytes.Equal)
}
