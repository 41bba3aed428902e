package check

import (
	"slices"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// After the opening, one case in so many is medium or large. A large one runs
// cold and costs as much as hundreds of small ones.
const (
	mediumEvery = 12
	largeEvery  = 2039
)

// schedule says which family each case of the search comes from. It opens with
// small cases and then every other family once, so that even a slow program
// meets them all.
type schedule struct {
	opening              []problem.Family
	small, medium, large []problem.Family
}

func newSchedule(p *problem.Problem) schedule {
	s := schedule{small: p.FamiliesOf(input.Small), medium: p.FamiliesOf(input.Medium), large: p.FamiliesOf(input.Max)}
	for len(s.small) > 0 && len(s.opening) < 14 {
		s.opening = append(s.opening, s.small...)
	}
	s.opening = slices.Concat(s.opening, s.medium, s.large)
	return s
}

func (s schedule) family(index int) problem.Family {
	if index < len(s.opening) {
		return s.opening[index]
	}
	switch n := index - len(s.opening) + 1; {
	case n%largeEvery == 0 && len(s.large) > 0:
		return s.large[n/largeEvery%len(s.large)]
	case n%mediumEvery == 0 && len(s.medium) > 0:
		return s.medium[n/mediumEvery%len(s.medium)]
	default:
		return s.small[(n-n/mediumEvery)%len(s.small)]
	}
}
