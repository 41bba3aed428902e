package draft

import (
	"slices"

	"github.com/banrye/banrye/internal/base/text"
)

var (
	speaksOfDistinct = text.Pattern(`(?i)서로 다른|(?:서로|모두) 다[르릅]|중복되지|중복 없|중복[^.\n]{0,15}(?:없습|않습)니다|한 번씩|한번씩 등장합|순열|distinct|permutation|unique|strictly increasing order`)
	speaksOfOrder    = text.Pattern(`(?i)오름차순|증가하는 순|비내림차순|정렬된|sorted|non-?decreasing|(?:increasing|ascending) order`)
)

// orderOf returns the options of r.ints that a statement's words suggest and the samples' lists keep.
// It adds to the call's comment that they are a guess.
func orderOf(lists [][]int64, words string, comment text.Text) (options string, _ text.Text) {
	isUnsorted := func(list []int64) bool { return !slices.IsSorted(list) }
	if speaksOfOrder().MatchString(words) && !slices.ContainsFunc(lists, isUnsorted) {
		options += ", sorted = True"
	}
	if speaksOfDistinct().MatchString(words) && !slices.ContainsFunc(lists, hasRepeats) {
		options += ", distinct = True"
	}
	if options != "" {
		comment = text.T("%s; 순서와 중복은 추측", "%s; order and repeats are a guess", comment)
	}
	return options, comment
}

func hasRepeats(list []int64) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(list)))) < len(list)
}
