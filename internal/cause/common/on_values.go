package common

import (
	"math/rand/v2"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// conditionsOnValues say that some value of a variable has a property or its opposite, or that none has.
func conditionsOnValues(v variable, p property) (all []condition) {
	add := func(p property, none text.Text) {
		some := someHas(v, p)
		all = append(all, some)
		if !v.isSingle {
			all = append(all, some.negated(none))
		}
	}
	add(p, text.T("%s 중에 %s 것이 없는", "no %s is %s", v.noun, p.words))
	if !p.opposite.IsZero() {
		add(p.negated(), text.T("모든 %s 값이 %s", "every %s is %s", v.noun, p.words))
	}
	return all
}

func someHas(v variable, p property) condition {
	c := condition{
		words: text.T("%s 중에 %s 것이 있는", "some %s is %s", v.noun, p.words), family: v.noun.EN + " " + p.family, cost: p.cost,
		holds: func(s *sample) bool {
			for i, n := range s.values[v.column] {
				if p.has(n, p.pivotFor(s, i)) {
					return true
				}
			}
			return false
		},
		move: func(s *sample, toHold bool, rng *rand.Rand) changes { return moveValues(s, v, p, toHold, rng) },
	}
	if v.isSingle {
		c.words = text.T("%s 값이 %s", "%s is %s", v.noun, p.words)
	}
	if v.part != whole {
		c.cost += 2
	}
	if p.other != nil { // it may only stand in for a threshold
		c.leastShare = clearShare
	}
	if v.isSingle && p.isBound { // nearly every fault shows more often as a size grows
		c.leastShare = sharpShare
	}
	return c
}

// moveValues takes a property from all values that have it, or gives it to a few. For a bound it moves
// them right next to that, on either side, since a bound that is not sharp says nothing.
func moveValues(s *sample, v variable, p property, toHave bool, rng *rand.Rand) changes {
	nodes := s.values[v.column]
	var chosen []int
	for i, n := range nodes {
		if p.has(n, p.pivotFor(s, i)) {
			chosen = append(chosen, i)
		}
	}
	if len(chosen) > 0 == toHave && !p.isBound {
		return nil
	}
	if len(chosen) == 0 && len(nodes) > 0 {
		chosen = rng.Perm(len(nodes))[:1+len(nodes)/4]
	}
	moved := changes{}
	for _, i := range chosen {
		n, pivot := nodes[i], p.pivotFor(s, i)
		for _, number := range substitutes(n, pivot, p.isBound, rng) {
			if n.Field.Clamp(number) == number && p.has(&input.Node{Field: n.Field, Value: number}, pivot) == toHave {
				moved[n] = number
				break
			}
		}
	}
	return moved
}

// substitutes are values to try in a node's place, in order. They stay near its own, which keeps a size small.
func substitutes(n *input.Node, pivot int64, isBound bool, rng *rand.Rand) (numbers []int64) {
	if isBound {
		return []int64{pivot, pivot - 1, pivot + 1}
	}
	if n.Field.Symbols != nil {
		for _, index := range rng.Perm(len(n.Field.Symbols)) {
			numbers = append(numbers, int64(index))
		}
		return numbers
	}
	const reach = 4
	for _, step := range rng.Perm(2*reach + 1) {
		numbers = append(numbers, n.Value+int64(step-reach))
	}
	return append(numbers, pivot)
}
