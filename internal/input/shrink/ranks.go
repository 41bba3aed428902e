package shrink

import (
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/input"
)

// ByRank is the edit that replaces the integers of each name by their ranks. It keeps their
// order, and makes them all small at once.
func ByRank(root *input.Node) input.Edit {
	edit := input.Edit{Set: map[*input.Node]int64{}}
	for _, nodes := range integersByName(root.Values()) {
		rank(nodes, edit.Set)
	}
	return edit
}

// rankValues is ByRank for one name at a time.
func rankValues(r *run) {
	for _, name := range slices.Sorted(maps.Keys(integersByName(r.values))) {
		set := map[*input.Node]int64{}
		rank(integersByName(r.values)[name], set)
		if len(set) > 0 {
			r.trySet(set)
		}
	}
}

func integersByName(values []*input.Node) map[string][]*input.Node {
	byName := map[string][]*input.Node{}
	for _, n := range values {
		if n.Field.Kind == input.Integer {
			byName[n.Field.Name] = append(byName[n.Field.Name], n)
		}
	}
	return byName
}

// rank leaves a name with one value alone, which is most likely a size.
func rank(nodes []*input.Node, set map[*input.Node]int64) {
	distinct := make([]int64, len(nodes))
	for i, n := range nodes {
		distinct[i] = n.Value
	}
	slices.Sort(distinct)
	distinct = slices.Compact(distinct)
	if len(distinct) < 2 {
		return
	}
	// Negative values stay negative, and the others count up from the simplest.
	negatives, _ := slices.BinarySearch(distinct, 0)
	for _, n := range nodes {
		place, _ := slices.BinarySearch(distinct, n.Value)
		set[n] = n.Field.Simplest() + int64(place-negatives)
	}
}
