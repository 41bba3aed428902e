package input

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A style is how one name's values are drawn throughout one input. Faults hide
// behind inputs that are all tiny, all equal or all extreme, and drawing each
// value afresh would hardly ever give those.
type style int

const (
	nearSimplest style = iota
	uniform
	anyMagnitude
	atBounds
	allHighest
	repeating
	mixed
)

var stylesBySize = [...][]style{
	Small:  {nearSimplest, nearSimplest, nearSimplest, nearSimplest, uniform, uniform, anyMagnitude, atBounds, repeating, mixed, mixed},
	Medium: {nearSimplest, uniform, uniform, anyMagnitude, atBounds, allHighest, repeating, mixed},
	Max:    {nearSimplest, uniform, uniform, uniform, atBounds, allHighest, allHighest, repeating, mixed},
}

type habit struct {
	style  style
	spread uint64  // for nearSimplest
	recent []int64 // for repeating
}

// drawer makes the choices of one attempt at an input.
type drawer struct {
	ctx      context.Context
	rng      *rand.Rand
	size     Size
	reach    uint64         // how far above its minimum a size may be, below Max
	cuts     map[string]int // how many times a size was halved to make the input fit
	roles    map[string]role
	pilot    bool // roles are not known yet, so everything is small
	habits   map[string]*habit
	sizes    []string // the names that were drawn as sizes
	retrying bool     // an item failed a Require, so habits give way to variety
	effort   int      // values drawn in vain
}

func (d *drawer) oneIn(n int) bool { return d.rng.IntN(n) == 0 }

func shuffle[T any](rng *rand.Rand, items []T) {
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

// between is uniform from lo to hi, for any 64-bit bounds.
func (d *drawer) between(lo, hi int64) int64 {
	if span := uint64(hi - lo); span < math.MaxUint64 {
		return lo + int64(d.rng.Uint64N(span+1))
	}
	return int64(d.rng.Uint64())
}

// within is uniform over the field's values at most spread away from v.
func (d *drawer) within(f *Field, v int64, spread uint64) int64 {
	return d.between(v-int64(min(spread, uint64(v-f.Lo))), v+int64(min(spread, uint64(f.Hi-v))))
}

func (d *drawer) habitOf(name string) *habit {
	h := d.habits[name]
	if h == nil {
		styles := stylesBySize[d.size]
		h = &habit{style: styles[d.rng.IntN(len(styles))], spread: [...]uint64{1, 2, 3, 5, 10, 20}[d.rng.IntN(6)]}
		d.habits[name] = h
	}
	return h
}

func (d *drawer) value(f *Field) int64 {
	h, role := d.habitOf(f.Name), d.roles[f.Name]
	// A bound is mostly as small as the counts, so that the values under it collide.
	if f.Kind == Integer && (d.pilot || role == count || role == bound && h.style != mixed) {
		return d.length(f)
	}
	if d.retrying {
		return d.styled(f, h, [...]style{uniform, mixed}[d.rng.IntN(2)])
	}
	return d.styled(f, h, h.style)
}

func (d *drawer) styled(f *Field, h *habit, s style) int64 {
	switch s {
	case nearSimplest:
		return d.within(f, f.Simplest(), h.spread)
	case anyMagnitude:
		return d.within(f, f.Simplest(), 1<<d.rng.IntN(bits.Len64(uint64(f.Hi-f.Lo)|1))*2-1)
	case atBounds:
		return d.within(f, [...]int64{f.Lo, f.Hi, f.Hi, f.Simplest()}[d.rng.IntN(4)], d.rng.Uint64N(3)/2)
	case allHighest:
		return f.Hi
	case repeating:
		if len(h.recent) <= int(h.spread%3) {
			h.recent = append(h.recent, d.styled(f, h, mixed))
		}
		return f.Clamp(h.recent[d.rng.IntN(len(h.recent))])
	case mixed:
		return d.styled(f, h, style(d.rng.IntN(int(atBounds)+1)))
	}
	return d.between(f.Lo, f.Hi)
}

// length draws a count, or the length of a word or an open list.
func (d *drawer) length(f *Field) int64 {
	if !slices.Contains(d.sizes, f.Name) {
		d.sizes = append(d.sizes, f.Name)
	}
	lo := f.Simplest()
	span := uint64(f.Hi - lo)
	if d.size == Max && !d.retrying {
		return lo + int64(span>>d.cuts[f.Name])
	}
	if span > 2*d.reach || !d.oneIn(3) {
		span = min(span, d.reach)
	}
	return d.between(lo, lo+int64(span>>d.cuts[f.Name]))
}

// arrange sometimes sorts a list, one way or the other.
func (d *drawer) arrange(values []int64) {
	if d.oneIn(6) {
		slices.Sort(values)
		if d.oneIn(2) {
			slices.Reverse(values)
		}
	}
}

// echo sometimes makes a word periodic or a palindrome.
func (d *drawer) echo(chars []int64) {
	switch period := 1 + d.rng.IntN(3); d.rng.IntN(8) {
	case 0:
		for i := period; i < len(chars); i++ {
			chars[i] = chars[i-period]
		}
	case 1:
		for i := range len(chars) / 2 {
			chars[len(chars)-1-i] = chars[i]
		}
	}
}

// cells fills a grid: a background, other values at some density, then the quotas.
func (d *drawer) cells(g Grid, cells []*int64) {
	h, counted, filler := d.habitOf(g.Cell.Name), g.counter(), g.filler()
	free := func(s style) int64 {
		v := d.styled(g.Cell, h, s)
		if _, has := counted[v]; has {
			return filler
		}
		return v
	}
	background := filler
	if d.oneIn(3) {
		background = free(atBounds)
	}
	density := [...]float64{0.03, 0.1, 0.25, 0.5, 0.8, 1, 1, 1}[d.rng.IntN(8)]
	s := h.style
	if uint64(g.Cell.Hi-g.Cell.Lo) < 4 || d.retrying {
		s = uniform // few values leave a habit nothing to choose from
	}
	for _, cell := range cells {
		if *cell = background; d.rng.Float64() < density {
			*cell = free(s)
		}
	}
	if g.Quotas == nil {
		return
	}

	shuffle(d.rng, cells)
	room := int64(len(cells))
	for _, q := range g.Quotas {
		room -= q.Min
	}
	for _, at := range d.rng.Perm(len(g.Quotas)) {
		q := g.Quotas[at]
		extra := max(0, min(room, q.Max-q.Min))
		if !d.oneIn(4) || extra == room {
			extra = d.between(0, extra)
		}
		room -= extra
		for placed := int64(0); placed < q.Min+extra && len(cells) > 0; placed++ {
			*cells[0], cells = q.Value, cells[1:]
		}
	}
}
