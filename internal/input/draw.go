package input

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/banrye/banrye/internal/text"
)

// Size is how large a drawn input is.
type Size int

// The sizes.
const (
	Small Size = iota
	Medium
	Max
)

const (
	// maxDrawn is the most values in a drawn input.
	maxDrawn = 4_000_000
	// itemAttempts lets the last free cell of a 10 x 10 grid be found by chance.
	itemAttempts  = 2000
	inputAttempts = 3000
	// maxEffort bounds the values that are drawn in vain for one input.
	maxEffort = 500_000
)

// A role is what an integer does to the rest of the input.
type role int

const (
	plainValue role = iota
	bound           // later values lie under it
	count           // it decides how much follows
)

// Generator draws inputs of a format. It is safe for concurrent use.
type Generator struct {
	format Format
	roles  func() map[string]role
}

// NewGenerator returns a generator for a format.
func NewGenerator(format Format) *Generator {
	return &Generator{format, sync.OnceValue(func() map[string]role { return learnRoles(format) })}
}

// Drawn is a valid input.
type Drawn struct {
	Text []byte
	// Hindrance is the Require, if any, that kept the input below the size asked for.
	Hindrance text.Text
}

// RareError names a Require that hardly ever holds by chance.
type RareError struct{ Cause text.Text }

func (e *RareError) Error() string { return e.Text().EN }

// Text implements text.Speaker.
func (e *RareError) Text() text.Text {
	return text.T("입력을 만들 수 없습니다. 이 조건을 만족하기 어렵습니다: %s",
		"cannot draw an input, because this requirement hardly ever holds: %s", e.Cause)
}

// Draw returns an input of about the given size. When all sizes at their
// maximum are too much, or are refused, one size at a time gives way.
func (g *Generator) Draw(ctx context.Context, rng *rand.Rand, size Size) (Drawn, error) {
	var drawn Drawn
	refusals := map[text.Text]int{}
	var commonest text.Text
	cuts, victim, effort := map[string]int{}, rng.IntN(1<<20), 0
	for attempt := 1; attempt <= inputAttempts && effort <= 4*maxEffort; attempt++ {
		d := &drawer{ctx: ctx, rng: rng, size: size, reach: reachOf(rng, size), cuts: cuts, roles: g.roles(), habits: map[string]*habit{}}
		r := &Reader{draw: d, out: &recorder{limit: maxDrawn}}
		if size != Max && attempt < 50 {
			r.out.limit = [...]int{Small: 2000, Medium: 50_000}[size]
		}
		err := cmp.Or(r.run(g.format), ctx.Err())
		if err == nil {
			drawn.Text = r.out.text
			return drawn, nil
		}
		effort += d.effort

		refusal, refused := errors.AsType[*Error](err)
		if !refused && !errors.Is(err, ErrTooLarge) {
			return Drawn{}, err
		}
		if refused {
			effort += min(r.out.values, maxEffort/8)
			if refusals[refusal.Cause]++; refusals[refusal.Cause] > refusals[commonest] {
				commonest = refusal.Cause
			}
		}
		// A refusal within the header is about the sizes; a later one may be bad luck.
		inHeader := r.out.values <= 2*len(d.sizes)+2 && d.effort == 0
		unlucky := refused && (size == Small || !inHeader && attempt%6 != 0 && d.effort+r.out.values < maxEffort/8)
		if unlucky || len(d.sizes) == 0 || size != Max && inHeader && refused {
			continue
		}
		if refused && !inHeader {
			drawn.Hindrance = commonest
		}
		name := d.sizes[victim%len(d.sizes)]
		if cuts[name] += 1 + cuts[name]/8; cuts[name] >= 64 {
			victim++
		}
	}
	if commonest.IsZero() {
		return Drawn{}, text.Error("가장 작은 입력도 값이 %s개를 넘습니다", "even the smallest input has more than %s values", text.Grouped(maxDrawn))
	}
	return Drawn{}, &RareError{commonest}
}

func reachOf(rng *rand.Rand, size Size) uint64 {
	if size == Small {
		return [...]uint64{1, 2, 3, 4, 6, 8}[rng.IntN(6)]
	}
	return [...]uint64{12, 20, 40, 100}[rng.IntN(4)]
}

// learnRoles finds which integers are sizes, the way the shrinker does: it
// lowers one in a tiny input and sees what changes.
func learnRoles(format Format) map[string]role {
	roles := map[string]role{}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 16 {
		d := &drawer{rng: rng, reach: 2 + rng.Uint64N(4), pilot: true, habits: map[string]*habit{}}
		r := &Reader{draw: d, out: newTreeRecorder(20_000), lenient: true}
		err := r.run(format)
		if _, refused := errors.AsType[*Error](err); refused || errors.Is(err, ErrTooLarge) {
			continue
		} else if err != nil {
			break // a fault in the format, which the real draw will report
		}
		root := r.out.recording().Root
		probed := map[string]bool{}
		for _, n := range root.Values() {
			name := n.Field.Name
			if n.Field.Kind != Integer || n.Value == n.Field.Lo || probed[name] {
				continue
			}
			probed[name] = true
			lowered := format.Replay(root, Edit{Set: map[*Node]int64{n: n.Value - 1}, Probe: true})
			if len(lowered.Shortened) > 0 || lowered.Valid && countValues(lowered.Root) < r.out.values && uint64(n.Field.Hi-n.Field.Lo) > 8 {
				roles[name] = count
			} else if len(lowered.Narrowed) > 0 {
				roles[name] = max(roles[name], bound)
			}
		}
	}
	return roles
}
