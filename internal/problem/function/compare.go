package function

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/problem"
)

// usualTolerance is for reals where the problem sets none. Two right programs seldom agree to the last bit.
const usualTolerance = 1e-5

// Difference is the first place at which a result is not the answer.
type Difference struct {
	Path      string // such as [2][0]; empty for the value as a whole
	Want, Got Value
}

// Matches reports whether a program's result counts as the answer.
func Matches(output, answer []byte, how problem.Matching) bool {
	got, gotOK := ParseResult(output)
	want, wantOK := ParseResult(answer)
	if !gotOK || !wantOK {
		return bytes.Equal(bytes.TrimSpace(output), bytes.TrimSpace(answer))
	}
	switch {
	case how.Compare != problem.AnyOrder:
	case how.OfTrees || hasNull(want): // the order inside a tree is its shape
		if slices.ContainsFunc(itemsOf(want), func(item Value) bool { _, isList := item.([]Value); return isList }) {
			got, want = sorted(got, false), sorted(want, false)
		}
	default:
		// Where sorting them too would make two items of the answer equal, as for permutations, their order is their meaning.
		outer, deep := sorted(want, false), sorted(want, true)
		if countDistinct(deep) == countDistinct(outer) {
			got, want = sorted(got, true), deep
		} else {
			got, want = sorted(got, false), outer
		}
	}
	_, differs := firstDifference(got, want, how)
	return !differs
}

// FirstDifference compares a result with the answer in order. It finds none if either is not JSON.
func FirstDifference(output, answer []byte, how problem.Matching) (d Difference, found bool) {
	got, gotOK := ParseResult(output)
	want, wantOK := ParseResult(answer)
	if !gotOK || !wantOK {
		return d, false
	}
	return firstDifference(got, want, how)
}

func firstDifference(got, want Value, how problem.Matching) (d Difference, differs bool) {
	var same bool
	switch want := want.(type) {
	case []Value:
		list, isList := got.([]Value)
		for i := range min(len(list), len(want)) {
			if d, differs := firstDifference(list[i], want[i], how); differs {
				d.Path = fmt.Sprintf("[%d]%s", i, d.Path)
				return d, true
			}
		}
		same = isList && len(list) == len(want)
	case json.Number:
		number, isNumber := got.(json.Number)
		same = isNumber && (number == want || sameNumber(number, want, how.Tolerance))
	case string:
		s, isString := got.(string)
		same = isString && (s == want || how.IgnoreCase && strings.EqualFold(s, want))
	default:
		same = bytes.Equal(Append(nil, got), Append(nil, want))
	}
	return Difference{Want: want, Got: got}, !same
}

// sameNumber takes 3.0 for 3, since languages differ in how they write a whole real.
func sameNumber(got, want json.Number, tolerance float64) bool {
	const bits = 256
	x, _, errGot := big.ParseFloat(got.String(), 10, bits, big.ToNearestEven)
	y, _, errWant := big.ParseFloat(want.String(), 10, bits, big.ToNearestEven)
	if errGot != nil || errWant != nil {
		return false
	}
	isReal := func(n json.Number) bool { return strings.ContainsAny(n.String(), ".eE") }
	if tolerance == 0 && x.IsInt() && y.IsInt() && (!isReal(got) || !isReal(want)) {
		return x.Cmp(y) == 0
	}
	if tolerance == 0 && !isReal(want) { // JavaScript writes a whole real so, and n / 2 must not pass for n // 2
		tolerance = 1e-9
	}
	a, _ := x.Float64()
	b, _ := y.Float64()
	return math.Abs(a-b) <= cmp.Or(tolerance, usualTolerance)*(1+1e-9)*max(1, math.Abs(b))
}

// sorted returns a list in some fixed order, and with isDeep the lists in it too.
func sorted(v Value, isDeep bool) Value {
	list, isList := v.([]Value)
	if !isList {
		return v
	}
	list = slices.Clone(list)
	for i := range list {
		if isDeep {
			list[i] = sorted(list[i], true)
		}
	}
	slices.SortFunc(list, compareValues)
	return list
}

func compareValues(a, b Value) int {
	switch a := a.(type) {
	case json.Number:
		if b, isAlike := b.(json.Number); isAlike {
			return compareNumbers(a, b)
		}
	case string:
		if b, isAlike := b.(string); isAlike {
			return cmp.Compare(a, b)
		}
	case []Value:
		if b, isAlike := b.([]Value); isAlike {
			return slices.CompareFunc(a, b, compareValues)
		}
	}
	return bytes.Compare(Append(nil, a), Append(nil, b))
}

func compareNumbers(a, b json.Number) int {
	if x, err := a.Int64(); err == nil {
		if y, err := b.Int64(); err == nil {
			return cmp.Compare(x, y)
		}
	}
	x, _ := a.Float64() // one out of range sorts last
	y, _ := b.Float64()
	return cmp.Compare(x, y)
}

func countDistinct(sortedList Value) int {
	list, _ := sortedList.([]Value)
	return len(slices.CompactFunc(slices.Clone(list), func(a, b Value) bool { return compareValues(a, b) == 0 }))
}
