package diverge

import (
	"maps"
	"math"
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

// thing is one of a problem's, with what it takes to weigh a match. Evidence is counted in bits: a match
// has n of them if one unrelated variable in 2ⁿ would make it by chance.
type thing struct {
	*problem.Thing
	rank int
	// values counts how often it has had each value in all the runs, and moves how often a number has changed by each difference.
	values, moves map[int]int
	changes       int
}

// thingsIn returns those of the first run.
func thingsIn(runs []*run) (things []*thing) {
	for _, s := range runs[0].states {
		if !slices.ContainsFunc(things, func(t *thing) bool { return t.Thing == s.Phase.Thing }) {
			things = append(things, newThing(s, runs))
		}
	}
	return things
}

func newThing(first problem.State, runs []*run) *thing {
	t := &thing{Thing: first.Phase.Thing, rank: len(first.Shape), values: map[int]int{}, moves: map[int]int{}}
	for _, r := range runs {
		for _, indices := range r.testsOf(t.Thing, mostLearnedStates) {
			t.count(r, indices)
		}
	}
	return t
}

func (t *thing) count(r *run, indices []int) {
	previous := 0
	for n, index := range indices {
		for _, value := range r.states[index].Cells {
			if t.rank > 0 {
				t.values[value]++
			} else if n == 0 || value != previous {
				t.values[value]++
				t.moves[value-previous]++
				t.changes, previous = t.changes+1, value
			}
		}
	}
}

// isBlurredBy reports whether an encoding takes two numbers for one.
func (t *thing) isBlurredBy(e encoding) bool {
	encoded := map[int]bool{}
	for value := range t.values {
		encoded[e.of(value)] = true
	}
	return e.isFlag || len(encoded) < len(t.values)
}

// mostBits keeps one large state from outweighing many small ones.
const mostBits = 48

// surpriseOf is the evidence in a variable's going from one state to another. before is nil for its first.
func (t *thing) surpriseOf(r reading, before *problem.State, s problem.State) float64 {
	if t.rank == 0 {
		move := s.Cells[0]
		if before != nil {
			move -= before.Cells[0]
		}
		return t.rarity(max(t.values[s.Cells[0]], t.moves[move]))
	}
	counts, commonest := map[int]int{}, 0
	for _, value := range s.Cells {
		counts[r.of(value)]++
		commonest = max(commonest, counts[r.of(value)])
	}
	changed := len(s.Cells) - commonest
	if before != nil && len(before.Cells) == len(s.Cells) {
		changed = min(changed+1, r.distance(*before, s))
	}
	bitsOfValues := float64(changed) * math.Log2(float64(max(1, len(counts)-1)))
	if r.run.growing[t.Thing] { // where it changes says little
		return min(mostBits, float64(changed)+bitsOfValues)
	}
	return min(mostBits, bitsOfChoosing(changed, len(s.Cells))+bitsOfValues)
}

// rarity is the evidence in something that so many of a number's changes have.
func (t *thing) rarity(count int) float64 {
	return math.Log2(float64(t.changes+1) / float64(count+1))
}

// costOfPauses is what a match loses by each other state that might have been taken for it.
func (t *thing) costOfPauses(pauses int) float64 {
	cost := math.Log2(float64(1 + pauses))
	if t.rank == 0 {
		return 2 * cost
	}
	return cost / 2
}

func bitsOfChoosing(some, all int) (bits float64) {
	for i := range min(some, all-some, mostBits) {
		bits += math.Log2(float64(all-i) / float64(i+1))
	}
	return bits
}

// renumberings are the other ways to number the four directions, if a thing may be one of those.
func (t *thing) renumberings() (all []encoding) {
	const sides = 4
	if t.rank > 0 || !slices.Equal(slices.Sorted(maps.Keys(t.values)), []int{0, 1, 2, 3}) {
		return nil
	}
	for first := range sides {
		// Around the compass either way, or with opposite sides as neighbours.
		for _, order := range [][]int{{0, 1, 2, 3}, {0, 3, 2, 1}, {0, 2, 1, 3}, {0, 3, 1, 2}} {
			table := map[int]int{}
			for turns, number := range order {
				table[(first+turns)%sides] = number
			}
			all = append(all, encoding{table: table})
		}
	}
	return all[1:] // the first is the reference's own
}
