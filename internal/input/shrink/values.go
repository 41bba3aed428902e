package shrink

import (
	"cmp"
	"slices"

	"github.com/banrye/banrye/internal/input"
)

// flattenRuns sets whole runs of values to their simplest, which clears a board in
// a few tries. Where that is refused, as 0 is for something counted from 1, the
// next simplest may do.
func flattenRuns(r *run, g grain) {
	for rank := range 2 {
		targets := above(r, rank)
		for size := len(targets); size > g.shortest(len(targets)); size = halve(size) {
			for start := 0; start < len(targets) && r.going(); {
				set := map[*input.Node]int64{}
				for _, n := range targets[start:min(start+size, len(targets))] {
					set[n] = n.Field.Simple(rank + 1)[rank]
				}
				if r.trySet(set) {
					targets = above(r, rank)
				} else {
					start += size
				}
			}
		}
	}
}

// above returns the values that are not among their field's first few.
func above(r *run, rank int) (nodes []*input.Node) {
	for _, at := range complicated(r.values) {
		if n := r.values[at]; !slices.Contains(n.Field.Simple(rank+1), n.Value) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// simpler returns up to limit of the simplest values that come before n's.
func simpler(n *input.Node, limit int) []int64 {
	return slices.DeleteFunc(n.Field.Simple(limit), func(v int64) bool { return input.Rank(v) >= input.Rank(n.Value) })
}

// eachComplicated visits the values that are not their simplest, while the input changes.
func eachComplicated(r *run, visit func(at int)) {
	for at := 0; at < len(r.values) && r.going(); at++ {
		if n := r.values[at]; n.Value != n.Field.Simplest() {
			visit(at)
		}
	}
}

// lower moves the value at a position towards its simplest, with the edit that set
// gives for each new value. The first few are tried in turn, since remainders make
// failure far from monotonic; the rest by bisection.
func lower(r *run, at int, set func(v int64) map[*input.Node]int64) {
	n := r.values[at]
	for _, v := range simpler(n, 4) {
		if r.trySet(set(v)) {
			return
		}
	}
	if n.Value < 0 && n.Field.Clamp(-n.Value) == -n.Value && r.trySet(set(-n.Value)) {
		return
	}
	for passes, fails, step := n.Field.Simplest(), n.Value, 0; r.going() && at < len(r.values); step++ {
		middle := passes + (fails-passes)/2
		if middle == passes {
			return
		}
		// A large value that cannot fall by one or two is at a threshold, as in an overflow.
		if step == 3 && fails == n.Value && isFarFromSimplest(n) {
			toward := int64(cmp.Compare(passes, fails))
			switch {
			case r.trySet(set(fails + toward)):
				fails += toward
			case r.trySet(set(fails + 2*toward)):
				fails += 2 * toward
			default:
				return
			}
		}
		if r.trySet(set(middle)) {
			fails = middle
		} else {
			passes = middle
		}
	}
}

// isFarFromSimplest reports whether a value is too far from its simplest for small ones to stand in for it.
func isFarFromSimplest(n *input.Node) bool {
	return input.Rank(n.Value)-input.Rank(n.Field.Simplest()) > 20_000
}

func lowerEach(r *run) {
	eachComplicated(r, func(at int) {
		lower(r, at, func(v int64) map[*input.Node]int64 { return map[*input.Node]int64{r.values[at]: v} })
	})
}

// lowerEqual changes equal values together, for failures that need them equal: a
// repeated letter, the two ends of a loop, a step as long as its list. Symbols trade
// places with the simpler one, so that distinct ones stay distinct.
func lowerEqual(r *run) {
	for _, sameName := range []bool{true, false} {
		type kind struct {
			name  string
			value int64
		}
		done := map[kind]bool{}
		eachComplicated(r, func(at int) {
			first := r.values[at]
			if done[kind{first.Field.Name, first.Value}] {
				return
			}
			done[kind{first.Field.Name, first.Value}] = true
			lower(r, at, func(v int64) map[*input.Node]int64 {
				set, old := map[*input.Node]int64{}, r.values[at].Value
				for _, n := range r.values {
					switch {
					case n.Field.Kind != first.Field.Kind, sameName && n.Field.Name != first.Field.Name:
					case n.Value == old:
						set[n] = v
					case n.Value == v && n.Field.Symbols != nil:
						set[n] = old
					}
				}
				return set
			})
		})
	}
}
