package common

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// arrangement is something that is true of a list as a whole.
type arrangement struct {
	words, opposite text.Text
	holds           func(numbers []int64) bool
	// make and spoil change a list of at least two numbers, perhaps in vain.
	make, spoil func(numbers []int64, rng *rand.Rand)
}

func conditionsOnList(v variable) (all []condition) {
	if !v.isList {
		return nil
	}
	arrangements := repeatsOf(v)
	if v.kind == input.Integer || v.kind == input.Real {
		arrangements = slices.Concat(arrangements, ordersOf(v), tiesOf(v))
	}
	for _, a := range arrangements {
		c := arranged(v, a)
		all = append(all, c, c.negated(a.opposite))
	}
	return all
}

func arranged(v variable, a arrangement) condition {
	return condition{
		words: a.words, family: a.words.EN, cost: 1,
		holds: func(s *sample) bool { return a.holds(numbersOf(s.values[v.column])) },
		move: func(s *sample, toHold bool, rng *rand.Rand) changes {
			nodes := s.values[v.column]
			numbers, moved := numbersOf(nodes), changes{}
			if a.holds(numbers) == toHold || len(nodes) < 2 {
				return nil
			}
			if toHold {
				a.make(numbers, rng)
			} else {
				a.spoil(numbers, rng)
			}
			for i, n := range nodes {
				moved[n] = n.Field.Clamp(numbers[i])
			}
			return moved
		},
	}
}

func repeatsOf(v variable) []arrangement {
	hasEqualNeighbours := func(numbers []int64) bool { return len(slices.Compact(slices.Clone(numbers))) < len(numbers) }
	return []arrangement{{
		words:    text.T("%s 중에 같은 것이 있는", "some %s occurs twice", v.noun),
		opposite: text.T("%s 중에 같은 것이 없는", "no %s occurs twice", v.noun),
		holds:    func(numbers []int64) bool { return hasEqualNeighbours(slices.Sorted(slices.Values(numbers))) },
		make: func(numbers []int64, rng *rand.Rand) {
			two := rng.Perm(len(numbers))
			numbers[two[0]] = numbers[two[1]]
		},
		spoil: func(numbers []int64, _ *rand.Rand) {
			isTaken := map[int64]bool{}
			for i := range numbers {
				numbers[i] = nearestFree(v, numbers[i], func(number int64) bool { return isTaken[number] })
				isTaken[numbers[i]] = true
			}
		},
	}, {
		words:    text.T("%s 중에 바로 앞과 같은 것이 있는", "some %s equals the one before it", v.noun),
		opposite: text.T("%s 중에 바로 앞과 같은 것이 없는", "no %s equals the one before it", v.noun),
		holds:    hasEqualNeighbours,
		make: func(numbers []int64, rng *rand.Rand) {
			at := rng.IntN(len(numbers) - 1)
			numbers[at+1] = numbers[at]
		},
		spoil: func(numbers []int64, _ *rand.Rand) {
			for i := 1; i < len(numbers); i++ {
				numbers[i] = nearestFree(v, numbers[i], func(number int64) bool { return number == numbers[i-1] })
			}
		},
	}}
}

// nearestFree returns the number itself if all in the variable's range are taken.
func nearestFree(v variable, number int64, isTaken func(int64) bool) int64 {
	for step := int64(0); number+step <= v.hi || number-step >= v.lo; step++ {
		for _, near := range []int64{number - step, number + step} {
			if near >= v.lo && near <= v.hi && !isTaken(near) {
				return near
			}
		}
	}
	return number
}

func ordersOf(v variable) []arrangement {
	shuffle := func(numbers []int64, rng *rand.Rand) {
		rng.Shuffle(len(numbers), func(i, j int) { numbers[i], numbers[j] = numbers[j], numbers[i] })
	}
	return []arrangement{{
		words:    text.T("%s 값이 오름차순인", "the values of %s are in rising order", v.noun),
		opposite: text.T("%s 값이 오름차순이 아닌", "the values of %s are not in rising order", v.noun),
		holds:    slices.IsSorted[[]int64],
		make:     func(numbers []int64, _ *rand.Rand) { slices.Sort(numbers) },
		spoil:    shuffle,
	}, {
		words:    text.T("%s 값이 내림차순인", "the values of %s are in falling order", v.noun),
		opposite: text.T("%s 값이 내림차순이 아닌", "the values of %s are not in falling order", v.noun),
		holds:    func(numbers []int64) bool { return slices.IsSortedFunc(numbers, falling) },
		make:     func(numbers []int64, _ *rand.Rand) { slices.SortFunc(numbers, falling) },
		spoil:    shuffle,
	}}
}

func falling(a, b int64) int { return cmp.Compare(b, a) }

func tiesOf(v variable) []arrangement {
	return []arrangement{
		tie(text.T("가장 큰 %s", "the largest %s", v.noun), slices.Max[[]int64], -1),
		tie(text.T("가장 작은 %s", "the least %s", v.noun), slices.Min[[]int64], 1),
	}
}

// tie says that an extreme occurs twice. inwards is the step that leads away from it.
func tie(name text.Text, extremeOf func([]int64) int64, inwards int64) arrangement {
	places := func(numbers []int64) (all []int) {
		if len(numbers) == 0 {
			return nil
		}
		extreme := extremeOf(numbers)
		for i, number := range numbers {
			if number == extreme {
				all = append(all, i)
			}
		}
		return all
	}
	return arrangement{
		words:    text.T("%s 값이 둘 이상인", "%s occurs more than once", name),
		opposite: text.T("%s 값이 하나뿐인", "%s occurs only once", name),
		holds:    func(numbers []int64) bool { return len(places(numbers)) > 1 },
		make:     func(numbers []int64, rng *rand.Rand) { numbers[rng.IntN(len(numbers))] = extremeOf(numbers) },
		spoil: func(numbers []int64, rng *rand.Rand) {
			tied := places(numbers)
			for _, at := range rng.Perm(len(tied))[1:] {
				numbers[tied[at]] += inwards
			}
		},
	}
}
