package common

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// property is something that is true of some single values.
type property struct {
	// words follow "is". opposite is zero where that is not worth saying.
	words, opposite text.Text
	has             func(n *input.Node, pivot int64) bool
	// pivot is the number that a value is compared with, unless it is compared with another of its input.
	pivot int64
	other *variable
	// isBound is true if it holds on one side of the pivot.
	isBound bool
	family  string
	cost    float64
}

// pivotFor returns what a column's value with an index is compared with.
func (p property) pivotFor(s *sample, index int) int64 {
	if p.other == nil {
		return p.pivot
	}
	others := s.values[p.other.column]
	if len(others) == 0 {
		return 0
	}
	return others[min(index, len(others)-1)].Value
}

func (p property) negated() property {
	opposite := p
	opposite.words, opposite.opposite, opposite.family = p.opposite, p.words, "not "+p.family
	opposite.has = func(n *input.Node, pivot int64) bool { return !p.has(n, pivot) }
	return opposite
}

func propertiesOf(v variable, samples []*sample) []property {
	all := setsOf(v, samples)
	if v.kind != input.Integer || v.hi-v.lo == 1 || !v.grid.IsZero() && v.hasFewValues() {
		return all
	}
	if v.lo+3 < v.hi { // of four directions, "1 or 3" is plainer
		all = append(all, property{
			words: text.T("홀수인", "odd"), opposite: text.T("짝수인", "even"), family: "odd", cost: 1,
			has: func(n *input.Node, _ int64) bool { return n.Value%2 != 0 },
		})
	}
	for _, least := range thresholdsOf(v, samples) {
		all = append(all, atLeast(least))
	}
	return all
}

func atLeast(least int64) property {
	p := property{
		words: text.T("%d 이상인", "at least %d", least), opposite: text.T("%d 이하인", "at most %d", least-1),
		has: func(n *input.Node, pivot int64) bool { return n.Value >= pivot }, pivot: least, isBound: true, family: "at least", cost: 3,
	}
	if least == 0 {
		p.opposite, p.cost = text.T("음수인", "negative"), 0
	}
	return p
}

// thresholdsOf returns 0, and the thresholds that just keep all failing or all passing samples on one side.
// One next to an end of the range is left to the sets.
func thresholdsOf(v variable, samples []*sample) []int64 {
	thresholds := []int64{0}
	for _, failed := range []bool{true, false} {
		var leasts, mosts []int64
		for _, s := range samples {
			if numbers := numbersOf(s.values[v.column]); s.failed == failed && len(numbers) > 0 {
				leasts, mosts = append(leasts, slices.Min(numbers)), append(mosts, slices.Max(numbers))
			}
		}
		if len(leasts) > 0 {
			thresholds = append(thresholds, slices.Min(leasts), slices.Min(mosts), slices.Max(leasts)+1, slices.Max(mosts)+1)
		}
	}
	slices.Sort(thresholds)
	return slices.DeleteFunc(slices.Compact(thresholds), func(t int64) bool { return t <= v.lo+1 || t >= v.hi })
}

func numbersOf(nodes []*input.Node) []int64 {
	numbers := make([]int64, len(nodes))
	for i, n := range nodes {
		numbers[i] = n.Value
	}
	return numbers
}

// value is a node's, in a form that means the same in every input. A symbol's index need not.
type value struct {
	number int64
	symbol string
}

func valueOf(n *input.Node) value {
	if n.Field.Symbols != nil {
		return value{symbol: n.Field.Symbols[n.Value]}
	}
	return value{number: n.Value}
}

func (v value) String() string {
	if v.symbol != "" {
		return strconv.Quote(v.symbol)
	}
	return strconv.FormatInt(v.number, 10)
}

// setsOf tries each value of the first sample. A variable with few values also gets each set of up to half of those.
func setsOf(v variable, samples []*sample) (all []property) {
	if v.kind == input.Real {
		return nil
	}
	const mostValues = 30
	largest := 1
	if v.hasFewValues() {
		largest = int(v.hi-v.lo+1) / 2
	} else {
		samples = samples[:1]
	}
	seen := map[value]bool{}
	for _, s := range samples {
		for _, n := range s.values[v.column] {
			seen[valueOf(n)] = true
		}
	}
	if v.kind == input.Integer && v.lo <= 0 && v.hi >= 0 {
		seen[value{}] = true
	}
	values := slices.SortedFunc(maps.Keys(seen), func(a, b value) int { return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.symbol, b.symbol)) })
	if len(values) > mostValues {
		values, largest = values[:mostValues], 1
	}
	sets := [][]value{nil}
	for _, next := range values {
		for _, set := range sets {
			if len(set) < min(largest, 4) {
				sets = append(sets, append(slices.Clip(set), next))
			}
		}
	}
	for _, set := range sets[1:] {
		all = append(all, oneOf(v, set))
	}
	return all
}

func oneOf(v variable, set []value) property {
	listed := text.Plain(set[0].String())
	for i, member := range set[1:] {
		if i == len(set)-2 {
			listed = text.T("%s 또는 %s", "%s or %s", listed, member)
		} else {
			listed = text.T("%s, %s", "%s, %s", listed, member)
		}
	}
	p := property{
		words: text.T("%s인", "%s", listed), pivot: set[0].number, family: "one of", cost: float64(len(set)),
		has: func(n *input.Node, _ int64) bool { return slices.Contains(set, valueOf(n)) },
	}
	// That a size is not the least, or that a list is not all zeros, is true of the failures of nearly any fault.
	isLeastSize := v.isSingle && v.part == whole && v.kind == input.Integer && set[0].number == v.lo && v.hi-v.lo > 1
	if len(set) == 1 && !isLeastSize && (v.isSingle || v.part != whole) {
		p.opposite = text.T("%s 이외의 값인", "not %s", listed)
	}
	return p
}

// comparisons set a variable's values against a single one that comes before them, or against another field of their record.
func comparisons(v, other variable, samples []*sample) []property {
	if v.kind != input.Integer || other.kind != input.Integer || v.part != whole || other.part != whole || !v.grid.IsZero() {
		return nil
	}
	// Values that mean alike tend to have like ranges. Of others it is only asked which is greater.
	isAlike := v.hi == other.hi || v.hi == other.hi-1
	if !isAlike && (!other.isSingle || v.hasFewValues() || other.hasFewValues()) {
		return nil
	}
	name := other.noun
	if !other.isSingle {
		isUneven := func(s *sample) bool { return len(s.values[v.column]) != len(s.values[other.column]) }
		if !other.isList || slices.ContainsFunc(samples, isUneven) {
			return nil
		}
		name = text.T("같은 항목의 %s", "its %s", name)
	}
	all := []property{
		{
			words: text.T("%s 값과 같은", "equal to %s", name), opposite: text.T("%s 값과 다른", "different from %s", name),
			has: func(n *input.Node, pivot int64) bool { return n.Value == pivot },
		}, {
			words: text.T("%s 값보다 큰", "greater than %s", name), opposite: text.T("%s 값 이하인", "at most %s", name),
			has: func(n *input.Node, pivot int64) bool { return n.Value > pivot }, isBound: true,
		}, {
			words: text.T("%s 값보다 작은", "less than %s", name), opposite: text.T("%s 값 이상인", "at least %s", name),
			has: func(n *input.Node, pivot int64) bool { return n.Value < pivot }, isBound: true,
		},
	}
	cost := 1.0
	if !isAlike {
		all, cost = all[1:], 4
	}
	for i := range all {
		all[i].other, all[i].family, all[i].cost = &other, "against "+other.name, cost
	}
	return all
}
