package validator

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// mostValues is the size of the largest input that is drawn. It has room for a million
	// pairs, and takes the unoptimised validator about a second.
	mostValues = 2_100_000
	// largestEffort bounds the values that are drawn in vain while the largest sizes are found.
	largestEffort = 3 * mostValues
)

// findLargest returns plans with the sizes at their bounds, or as near as the validator and
// mostValues allow. Where not all fit at once, each plan lowers another one.
func findLargest(ctx context.Context, run Run, l *layout, plans []plan, words literals) ([]plan, error) {
	s := sizeSearch{run: run, effort: largestEffort}
	learned := plans[0]
	learned.limit = mostValues
	full := learned.scaled(math.MaxInt64)
	uncut := full.withEach(func(_ siteID, r *rule) { r.cuts = 0 })
	first, fits := s.try(ctx, uncut)
	if isRefusedEarly(first) {
		// Some requirements show only at full size: those on the header, and those that few values meet by luck.
		search := habitSearch{run: run, layout: l, words: words, rng: rand.New(rand.NewPCG(3, 7))}
		mended, r, err := search.climbAtFullSize(ctx, uncut, first)
		if err != nil {
			return nil, err
		}
		if !isRefusedEarly(r) {
			uncut, fits = mended, s.note(mended, r)
		}
	}
	if fits {
		return s.found, s.err
	}

	sizes := slices.DeleteFunc(slices.Clone(l.sites), func(s site) bool { return uncut.rule(s.id).habit != sized && !s.isString })
	for _, size := range sizes[:min(4, len(sizes))] {
		s.lower(ctx, func(cuts int64) plan { return uncut.with(size.id, func(r *rule) { r.cuts += cuts }) })
	}
	s.effort = max(s.effort, mostValues)
	if len(s.found) == 0 {
		s.lower(ctx, func(cuts int64) plan { return full.scaled(mostValues >> cuts) })
	}
	if len(s.found) == 0 {
		return nil, cmp.Or(s.err, ErrCannotDraw)
	}
	// A plan that had to give up far more than another tests little.
	most := slices.Max(s.values)
	var kept []plan
	for i, p := range s.found {
		if s.values[i] >= most/2 {
			kept = append(kept, p)
		}
	}
	return kept, s.err
}

// sizeSearch collects the plans that the validator accepts.
type sizeSearch struct {
	run    Run
	effort int64
	found  []plan
	values []int64 // of each plan's input
	err    error
}

func (s *sizeSearch) try(ctx context.Context, p plan) (r report, fits bool) {
	if s.err != nil || s.effort <= 0 {
		return report{status: tooLarge}, false
	}
	r, s.err = execute(ctx, s.run, p, nil)
	return r, s.note(p, r)
}

// note counts a run's effort, and keeps its plan if that fits.
func (s *sizeSearch) note(p plan, r report) (fits bool) {
	s.effort -= r.values
	if r.status == valid {
		s.found, s.values = append(s.found, p), append(s.values, r.values)
	}
	return r.status == valid
}

// lower halves a size until the plan fits, and faster after each costly failure.
func (s *sizeSearch) lower(ctx context.Context, cutBy func(cuts int64) plan) {
	for cuts, step := int64(1), int64(1); cuts < 40; cuts += step {
		r, fits := s.try(ctx, cutBy(cuts))
		if fits {
			return
		}
		if r.values > learningValues {
			step *= 2
		}
	}
}
