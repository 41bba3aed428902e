package validator

import (
	"context"
	"math/rand/v2"
	"slices"
)

// layout is what tiny runs show of a validator, whatever its ensures ask.
type layout struct {
	sites []site // in reading order
	// plan has a rule for each site: sizes are sized, and the others uniform.
	plan plan
}

func (l *layout) site(id siteID) site {
	return report{sites: l.sites}.site(id)
}

const (
	probeCeiling = 3
	// mostProbes bounds the sites that are tried as sizes.
	mostProbes = 60
)

// findLayout learns which sites are sizes as input.Generator does: it raises one in a tiny
// input, and sees what is then read more often or has another bound.
func findLayout(ctx context.Context, run Run, words literals) (*layout, error) {
	base, seen, err := findEnd(ctx, run, words)
	if err != nil {
		return nil, err
	}
	l := &layout{sites: seen.sites, plan: base}
	for _, s := range seen.sites {
		l.plan = l.plan.with(s.id, func(r *rule) { r.habit = uniform })
	}
	for _, s := range seen.sites[:min(mostProbes, len(seen.sites))] {
		// A small range that is read again and again is a command, even if it decides what follows.
		if s.span() == 0 || s.reads > 1 && s.span() <= 8 {
			continue
		}
		other := base.usual.ceiling + 1
		if s.span() < other {
			other = 0
		}
		changed, err := execute(ctx, run, base.with(s.id, func(r *rule) { r.ceiling = other }), nil)
		if err != nil {
			return nil, err
		}
		l.noteEffects(s, seen, changed)
	}
	return l, l.addRareSites(ctx, run)
}

func (l *layout) noteEffects(probed site, before, after report) {
	isSize := after.status == tooLarge
	for _, was := range before.sites {
		now := after.site(was.id)
		if was.firstRead <= probed.firstRead {
			continue
		}
		if now.reads != was.reads && after.status != tooLarge && !probed.isString {
			l.plan = l.plan.with(was.id, func(r *rule) { r.counts = append(slices.Clip(r.counts), probed.id) })
		}
		isSize = isSize || now.reads != was.reads || now.hi != was.hi
	}
	if isSize && !probed.isString {
		l.plan = l.plan.with(probed.id, func(r *rule) { r.habit = sized })
	}
}

// addRareSites finds the sites that only some commands reach. Each is read as often as the
// site before it.
func (l *layout) addRareSites(ctx context.Context, run Run) error {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 4 {
		p := l.plan.scaled(12)
		p.seed = rng.Uint64()
		r, err := execute(ctx, run, p, nil)
		if err != nil {
			return err
		}
		for i, s := range r.sites {
			if _, known := l.plan.rules[s.id]; !known && i > 0 {
				counts := l.plan.rule(r.sites[i-1].id).counts
				s.reads = max(2, s.reads)
				l.sites, l.plan = append(l.sites, s), l.plan.with(s.id, func(r *rule) { r.habit, r.counts = uniform, counts })
			}
		}
	}
	return nil
}

// findEnd returns a lenient plan under which the validator reads to its end, and that run.
// Where a list goes on until a sentinel, it finds the sentinel.
func findEnd(ctx context.Context, run Run, words literals) (best plan, seen report, err error) {
	var found bool
	try := func(p plan) report {
		var r report
		if err == nil {
			r, err = execute(ctx, run, p, nil)
		}
		// A run that a crash or an empty range cut short has seen fewer sites.
		better := len(r.sites) > len(seen.sites) || len(r.sites) == len(seen.sites) && r.failures < seen.failures
		if r.status != tooLarge && r.values > 0 && (!found || better) {
			best, seen, found = p, r, true
		}
		return r
	}
	for _, ceiling := range []int64{probeCeiling, 1, 7} {
		p := plan{lenient: true, exact: true, limit: 5000, openItems: 3, usual: rule{habit: sized, ceiling: ceiling}}
		first := try(p)
		if first.status == tooLarge || first.failures > 100 {
			found = false
			for _, s := range first.sites[:min(4, len(first.sites))] {
				for _, end := range endingsOf(s, words) {
					try(p.with(s.id, func(r *rule) { r.ending, r.endingText = end.ending, end.endingText }))
				}
			}
		}
		if !found {
			p.limit = mostValues // the smallest input may just be large
			try(p)
		}
		if seen.status == valid && found || found && best.rules != nil {
			break
		}
	}
	if err == nil && !found {
		err = ErrCannotDraw
	}
	return best, seen, err
}

func endingsOf(s site, words literals) (rules []rule) {
	if !s.isString {
		return []rule{{ending: endsSimplest}, {ending: endsLowest}, {ending: endsHighest}}
	}
	for _, word := range append([]string{"0"}, words.words...) {
		rules = append(rules, rule{ending: endsWithText, endingText: word})
	}
	return rules
}
