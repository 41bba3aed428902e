package validator

import (
	"context"
	"math/rand/v2"
	"slices"
)

// Habits are found at a size where luck hardly helps, and then held to a larger one.
var (
	ceilings = []int64{24, 400}
	attempts = []int{500, 60}
)

// learningValues bounds an input while habits are being found.
const learningValues = 60_000

// findHabits returns plans under which the validator's ensures hold. It may find none.
func findHabits(ctx context.Context, run Run, l *layout, words literals) (plans []plan, err error) {
	for seed := range uint64(2) {
		s := habitSearch{run: run, layout: l, words: words, rng: rand.New(rand.NewPCG(seed, 7))}
		p, found, err := s.find(ctx)
		if err != nil {
			return nil, err
		}
		if found {
			plans = append(plans, p)
		}
		// Another search would end alike where nothing is needed.
		if found && !slices.ContainsFunc(l.sites, func(s site) bool { return p.rule(s.id).needed }) {
			break
		}
	}
	return plans, nil
}

// habitSearch changes one rule at a time, and keeps a change after which the validator
// gets at least as far.
type habitSearch struct {
	run    Run
	layout *layout
	words  literals
	rng    *rand.Rand
}

func (s habitSearch) find(ctx context.Context) (best plan, found bool, err error) {
	p := s.layout.plan
	p.lenient, p.limit, p.seed, p.usual.habit = false, learningValues, s.rng.Uint64(), uniform
	for stage, ceiling := range ceilings {
		p = p.scaled(ceiling)
		next, r, err := s.climb(ctx, p, attempts[stage])
		if err != nil {
			return p, false, err
		}
		if r.status != valid && stage == 0 { // some inputs are valid only while they are tiny
			next, r, err = s.climb(ctx, p.scaled(2), attempts[0]/2)
			return next, r.status == valid, err
		}
		if r.status != valid {
			break
		}
		p, err = s.withoutIdleChanges(ctx, next)
		if err != nil {
			return p, false, err
		}
		best, found = p, true
	}
	return best, found, nil
}

func (s habitSearch) climb(ctx context.Context, p plan, attempts int) (plan, report, error) {
	best, err := execute(ctx, s.run, p, nil)
	// A run that gets far costs more, so the effort is counted in values as well.
	for attempt, effort := 0, int64(0); attempt < attempts && effort < 15*learningValues && err == nil && best.status != valid; attempt++ {
		candidate := s.changed(p, best, attempt > attempts/3)
		var r report
		r, err = execute(ctx, s.run, candidate, nil)
		effort += r.values
		gotFurther := r.ensured+r.values >= best.ensured+best.values && r.status == refused
		if r.status == valid || gotFurther || best.status == tooLarge {
			p, best = candidate, r
		}
	}
	return p, best, err
}

// climbAtFullSize is climb for sizes that are to stay. Only a run that is refused early is cheap, so it ends with the first that is not.
func (s habitSearch) climbAtFullSize(ctx context.Context, p plan, best report) (_ plan, _ report, err error) {
	const attempts = 40
	for attempt := 0; attempt < attempts && err == nil && isRefusedEarly(best); attempt++ {
		candidate := s.changed(p, best, false)
		if attempt == 0 {
			candidate = withoutRepeats(p, best)
		}
		if slices.ContainsFunc(s.layout.sites, func(known site) bool { return candidate.rule(known.id).cuts > 1 }) {
			continue
		}
		var r report
		r, err = execute(ctx, s.run, candidate, nil)
		if r.status != refused || r.ensured+r.values > best.ensured+best.values {
			p, best = candidate, r
		}
	}
	return p, best, err
}

// withoutRepeats makes the values of the list that was read last differ. A repeat is the fault that few values hardly ever
// show, and a rising or falling list, which avoids it too, would make all large inputs alike.
func withoutRepeats(p plan, refusal report) plan {
	for _, s := range refusal.sites {
		isLast := !slices.ContainsFunc(refusal.sites, func(other site) bool { return other.lastRead > s.lastRead })
		if r := p.rule(s.id); isLast && s.reads > 1 && r.habit == uniform && !r.needed {
			return p.with(s.id, func(r *rule) { r.habit, r.needed = distinct, true })
		}
	}
	return p
}

func isRefusedEarly(r report) bool { return r.status == refused && r.values < learningValues }

// changed returns the plan with another rule for one site, most likely one that was read
// just before the refusal.
func (s habitSearch) changed(p plan, last report, plainToo bool) plan {
	if last.status == tooLarge {
		return p.withEach(func(_ siteID, r *rule) { r.ceiling /= 2 })
	}
	recent := slices.SortedFunc(slices.Values(last.sites), func(a, b site) int { return int(b.lastRead - a.lastRead) })
	if len(recent) == 0 || s.rng.IntN(12) == 0 {
		p.seed = s.rng.Uint64()
		return p
	}
	chosen := recent[s.rng.IntN(min(len(recent), pick(s.rng, []int{1, 2, 2, 3, 4, 6, len(recent)})))]
	if chosen.isString && s.rng.IntN(3) > 0 {
		return s.changedString(p, chosen, last)
	}
	return p.with(chosen.id, func(r *rule) {
		r.needed = true
		if r.habit == sized && !chosen.isString {
			r.cuts, r.less = pick(s.rng, []int64{0, 0, 1, 2, 3, 6}), pick(s.rng, []int64{0, 0, 1})
			return
		}
		r.habit, r.spread = pick(s.rng, structuredHabits), pick(s.rng, []int64{0, 0, 0, 0, 1, 9})
		if plainToo && s.rng.IntN(2) == 0 {
			r.habit = pick(s.rng, plainHabits)
		}
	})
}

// changedString ties a string's length to an earlier value, or narrows what it is made of.
func (s habitSearch) changedString(p plan, chosen site, last report) plan {
	earlier := slices.DeleteFunc(slices.Clone(last.sites), func(other site) bool { return other.firstRead > chosen.firstRead })
	switch s.rng.IntN(5) {
	case 0, 1:
		other := pick(s.rng, earlier)
		if !other.isString {
			p = p.with(other.id, func(r *rule) { r.habit, r.needed = sized, true })
		}
		return p.with(chosen.id, func(r *rule) { r.lengthOf, r.needed = &other.id, true })
	case 2:
		return p.with(chosen.id, func(r *rule) {
			r.lengthOf, r.cuts, r.less, r.needed = nil, pick(s.rng, []int64{0, 1, 3, 6}), s.rng.Int64N(2), true
		})
	}
	return p.with(chosen.id, func(r *rule) { r.ownPattern, r.needed = pick(s.rng, append(s.words.patterns(), "")), true })
}

// withoutIdleChanges takes back each change that the validator does not need, since every
// site that is free makes the inputs more varied.
func (s habitSearch) withoutIdleChanges(ctx context.Context, p plan) (plan, error) {
	for _, known := range s.layout.sites {
		if !p.rule(known.id).needed {
			continue
		}
		original := s.layout.plan.rule(known.id)
		for _, undo := range []func(*rule){
			func(r *rule) { r.spread = 0 },
			func(r *rule) { r.cuts, r.less = 0, 0 },
			func(r *rule) { r.ownPattern = "" },
			func(r *rule) { r.lengthOf = nil },
			func(r *rule) { r.habit = original.habit },
		} {
			candidate := p.with(known.id, undo)
			if sameChoices(candidate.rule(known.id), p.rule(known.id)) {
				continue
			}
			r, err := execute(ctx, s.run, candidate, nil)
			if err != nil {
				return p, err
			}
			if r.status == valid {
				p = candidate
			}
		}
		p = p.with(known.id, func(r *rule) { r.needed = r.habit != original.habit || r.spread != 0 })
	}
	return p, nil
}

func sameChoices(a, b rule) bool {
	return a.habit == b.habit && a.spread == b.spread && a.cuts == b.cuts && a.less == b.less && a.ownPattern == b.ownPattern && a.lengthOf == b.lengthOf
}
