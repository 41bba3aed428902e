package mend

import (
	"cmp"
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/cause/mutate"
)

// Suspect is a line on which a change mends some failures, with how its best change did.
type Suspect struct {
	Line            int
	Mended, Failing int
	Broken, Passing int
	// WithAnother is true if that change is one of a pair.
	WithAnother bool
}

// leastScore is what a line's best change must reach for the line to be named.
const leastScore = 0.25

// rankLines ranks each line by its best change. Between equals, the line
// that more changes help on comes first.
func rankLines(attempts []*attempt) (suspects []Suspect) {
	best, total := map[int]*attempt{}, map[int]float64{}
	for _, a := range attempts {
		for _, change := range a.changes {
			// A special case can stand at any print, wherever the fault is.
			if len(a.changes) > 1 && !a.isFlawless() || a.score() < leastScore || change.Kind == mutate.SpecialCase {
				continue
			}
			total[change.Line] += a.score()
			if best[change.Line] == nil || a.score() > best[change.Line].score() {
				best[change.Line] = a
			}
		}
	}
	lines := slices.SortedFunc(maps.Keys(best), func(a, b int) int {
		return cmp.Or(cmp.Compare(best[b].score(), best[a].score()), cmp.Compare(total[b], total[a]), a-b)
	})
	for _, line := range lines {
		a := best[line]
		suspects = append(suspects, Suspect{Line: line, WithAnother: len(a.changes) > 1, Mended: a.mended, Failing: a.mended + a.unmended, Broken: a.broken, Passing: a.kept + a.broken})
	}
	return suspects
}
