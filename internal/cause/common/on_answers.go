package common

import (
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
)

// conditionsOnAnswer say that the right answer is one that often comes up, such as -1. That it is
// not would say little, since an input on which nothing happens hides nearly any fault.
func conditionsOnAnswer(samples []*sample) (all []condition) {
	const often = 5
	counts := map[string]int{}
	for _, s := range samples {
		counts[s.answer()]++
	}
	for _, answer := range slices.Sorted(maps.Keys(counts)) {
		if answer == "" || counts[answer] < often {
			continue
		}
		all = append(all, condition{
			words: text.T("정답이 %s인", "the right answer is %s", answer), family: "answer", cost: 2,
			holds: func(s *sample) bool { return s.answer() == answer },
		})
	}
	return all
}
