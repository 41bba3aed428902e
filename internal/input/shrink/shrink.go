// Package shrink makes a failing input smaller. It knows no problem and no
// process: it has an input's structure, a replay that says what an edit turns
// into, and a test for "does it still fail?".
//
// Smaller means fewer values, then fewer that differ from their simplest, then
// simpler values from the front. Every pass proposes its edits to run.try.
package shrink

import (
	"cmp"
	"context"
	"hash/maphash"
	"slices"

	"github.com/banrye/banrye/internal/input"
)

// Shrinker remembers which inputs it has tested, across structures.
type Shrinker struct {
	// Progressed, if set, is called whenever the input gets noticeably smaller.
	Progressed func()

	weight   int // of the input at the last noticeable progress
	wasted   int // values in the candidates tested since then
	replayed int // values in all edits since then, tested or not
	fails    func(candidate []byte) bool
	tested   map[uint64]bool
	seed     maphash.Seed
}

// New returns a shrinker. fails is asked at most once about each input.
func New(fails func(candidate []byte) bool) *Shrinker {
	return &Shrinker{fails: fails, tested: map[uint64]bool{}, seed: maphash.MakeSeed()}
}

// Shrink returns the smallest failing input that it finds before ctx ends.
func (s *Shrinker) Shrink(ctx context.Context, start input.Recording, replay input.Replay) []byte {
	r := s.begin(ctx, start, replay)
	// A costlier group of passes runs only when the cheaper ones find nothing more.
	r.untilStuck(
		[]pass{withGrain(coarsely, dropItems), withGrain(coarsely, flattenRuns)},
		[]pass{withGrain(finely, dropItems), withGrain(finely, flattenRuns)},
		[]pass{rankValues, dropIndices, mergeNeighbours, lowerEqual, lowerEach},
		[]pass{shiftPairs, rewritePairs, dropAndRewrite},
		[]pass{cutAndKeepPieces, slideBoards, movePieces},
	)
	return r.best.Text
}

// Cut is Shrink with only the passes that remove something, for trying out a structure.
func (s *Shrinker) Cut(ctx context.Context, start input.Recording, replay input.Replay) []byte {
	r := s.begin(ctx, start, replay)
	r.untilStuck([]pass{withGrain(finely, dropItems), dropIndices})
	return r.best.Text
}

// pass proposes edits of one kind.
type pass func(*run)

func withGrain(g grain, p func(*run, grain)) pass { return func(r *run) { p(r, g) } }

// run is the shrinking of one structure.
type run struct {
	*Shrinker
	ctx      context.Context
	replayer input.Replay
	best     input.Recording
	values   []*input.Node // best's, in reading order
	accepted int
}

func (s *Shrinker) begin(ctx context.Context, start input.Recording, replay input.Replay) *run {
	return &run{Shrinker: s, ctx: ctx, replayer: replay, best: start, values: start.Root.Values()}
}

func (r *run) untilStuck(tiers ...[]pass) {
	for tier := 0; tier < len(tiers) && r.going(); {
		before := r.accepted
		for _, propose := range tiers[tier] {
			propose(r)
		}
		tier++
		if r.accepted > before {
			tier = 0
		}
	}
}

// maxWasted ends the work on an input that has to be large: it is no limit to
// speak of for a tiny input, and a hundred candidates for a 100 x 100 board
// or anything larger.
const maxWasted = 1_000_000

// maxReplayed does the same where the edits are never tested, because they are invalid or
// give the same input again, as dropping any one of many equal items does.
const maxReplayed = 8 * maxWasted

func (r *run) going() bool {
	return r.ctx.Err() == nil && r.wasted < maxWasted && r.replayed < maxReplayed
}

func (r *run) replay(edit input.Edit) input.Replayed {
	r.replayed += min(len(r.values), maxReplayed/100)
	return r.replayer(r.best.Root, edit)
}

// try accepts an edit if its result is valid, smaller and still failing. That
// replaces every node, so callers hold on to positions and not to pointers.
func (r *run) try(edit input.Edit) bool {
	if !r.going() {
		return false
	}
	candidate := r.replay(edit)
	if !candidate.Valid {
		return false
	}
	values := candidate.Root.Values()
	if cmp.Or(compare(values, r.values), len(candidate.Text)-len(r.best.Text)) >= 0 {
		return false
	}
	// An input that failed before has been improved on since, so it is no gain either.
	hash := maphash.Bytes(r.seed, candidate.Text)
	if r.tested[hash] {
		return false
	}
	r.wasted += min(len(values), maxWasted/100)
	r.tested[hash] = true
	if !r.fails(candidate.Text) {
		return false
	}
	r.best, r.values = candidate.Recording, values
	r.accepted++
	// On a large input, a value here and there could go on for ever and help nobody.
	if weight := len(values) + len(complicated(values)); weight < 200 || weight <= r.weight*49/50 || r.weight == 0 {
		r.weight, r.wasted, r.replayed = weight, 0, 0
		if r.Progressed != nil {
			r.Progressed()
		}
	}
	return true
}

func (r *run) trySet(set map[*input.Node]int64) bool { return r.try(input.Edit{Set: set}) }

func compare(a, b []*input.Node) int {
	if len(a) != len(b) {
		return len(a) - len(b)
	}
	return cmp.Or(len(complicated(a))-len(complicated(b)), slices.CompareFunc(a, b, func(x, y *input.Node) int {
		return cmp.Compare(input.Rank(x.Value), input.Rank(y.Value))
	}))
}

// complicated returns the positions of the values that are not their simplest.
func complicated(values []*input.Node) (positions []int) {
	for at, n := range values {
		if n.Value != n.Field.Simplest() {
			positions = append(positions, at)
		}
	}
	return positions
}
