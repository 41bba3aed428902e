package validator

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/banrye/banrye/internal/input"
)

// draw varies a plan that is known to work. If the validator refuses the result, it varies less.
func draw(ctx context.Context, run Run, l *layout, plans []plan, rng *rand.Rand, design input.Design) (input.Drawn, error) {
	// A small input is cheap, and is often valid by luck with habits that fail on a larger one.
	attempts := [...]int{input.Small: 12, input.Medium: 6, input.Max: 2}[design.Size]
	for attempt := 0; attempt <= attempts; attempt++ {
		var p plan
		switch {
		case design.Size == input.Small && (attempt < 2 || len(plans) == 0):
			p = varied(l, unconstrained(l, plans), rng, design)
		case len(plans) == 0:
			return input.Drawn{}, ErrCannotDraw
		case attempt < attempts*2/3:
			p = varied(l, pick(rng, plans), rng, design)
		default:
			p = resized(pick(rng, plans), rng, design)
		}
		if attempt < attempts { // in the end, the seed with which the plan was found
			p.seed = rng.Uint64()
		}
		r, err := execute(ctx, run, p, nil)
		if err != nil || r.status == valid {
			return drawnFrom(p, r), err
		}
	}
	return input.Drawn{}, ErrCannotDraw
}

// unconstrained is a plan in which no value needs a habit. Lengths stay tied.
func unconstrained(l *layout, plans []plan) plan {
	p := append(slices.Clip(plans), l.plan)[0]
	p.lenient, p.limit, p.usual.habit = false, learningValues, uniform
	return p.withEach(func(_ siteID, r *rule) { r.needed = r.needed && r.habit == sized })
}

// resized gives a plan the sizes of a design.
func resized(p plan, rng *rand.Rand, design input.Design) plan {
	if design.Size == input.Max {
		if design.Ceiling == 0 {
			return p
		}
		return p.withEach(func(_ siteID, r *rule) { r.ceiling = min(r.ceiling, design.Ceiling) })
	}
	reach := input.NewReach(rng, design.Size)
	p.exact, p.limit, p.openItems = false, learningValues, 1+rng.Int64N(int64(reach.Usual))
	return p.withEach(func(_ siteID, r *rule) { r.ceiling, r.cuts = int64(reach.OfOneSize(rng)), 0 })
}

// varied is resized, with other habits wherever the validator allows them.
func varied(l *layout, p plan, rng *rand.Rand, design input.Design) plan {
	return resized(p, rng, design).withEach(func(id siteID, r *rule) {
		s := l.site(id)
		shape := design.ShapeOf(s.name)
		switch {
		case slices.Contains(treeHabits, r.habit) && shape == input.AnyShape:
			r.habit = pick(rng, treeHabits)
		case slices.Contains(treeHabits, r.habit):
			r.habit = shapeHabits[shape].edges
		case r.habit == distinct && (shape == input.Rising || shape == input.Falling):
			r.habit = shapeHabits[shape].values
		case r.needed || r.habit == sized && !s.isString:
		default:
			r.habit, r.spread = habitFor(s, shape, rng), 0
			if design.Size == input.Small && rng.IntN(2) == 0 || design.Size == input.Medium && rng.IntN(5) == 0 {
				r.habit, r.spread = uniform, pick(rng, []int64{1, 2, 3, 5, 10, 20})
			}
			if design.Size == input.Max && s.reads == 1 && !s.isString && rng.IntN(3) > 0 { // it may be a size of the work, if not of the input
				r.habit = highest
			}
		}
	})
}

func drawnFrom(p plan, r report) input.Drawn {
	drawn := input.Drawn{Text: r.text}
	for _, s := range r.sites {
		if p.rule(s.id).habit == sized && !s.isString {
			drawn.Extents = append(drawn.Extents, input.Extent{Name: s.name, Largest: s.largest, Bound: s.hi})
		} else if s.reads > 1 || s.isString {
			drawn.Lists = append(drawn.Lists, s.name)
		}
		if s.isString && s.reads == 1 && s.hi < unboundedLength && s.hi > s.lo {
			drawn.Extents = append(drawn.Extents, input.Extent{Name: "|" + s.name + "|", Largest: s.largest, Bound: s.hi})
		}
	}
	return drawn
}

// unboundedLength is the most that banrye_pattern.h gives a pattern with * or +.
const unboundedLength = 1 << 40
