package validator

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// siteID is a place in the validator that reads a value.
type siteID int64

type mode int

// The modes, in the order of banrye_session.h.
const (
	drawing   mode = iota
	reading        // a given input, only to judge it
	recording      // a given input, with a record of each value
	replaying
)

// plan tells one run of the validator how to draw.
type plan struct {
	mode      mode
	seed      uint64
	lenient   bool  // go on past a failed ensure
	exact     bool  // sizes are at their ceilings, and not just below them
	limit     int64 // values
	openItems int64 // in a list that has no count
	// usual is for a site that has no rule.
	usual rule
	rules map[siteID]rule
}

// rule is a plan's part for one site.
type rule struct {
	habit  habit
	spread int64 // how far from the simplest a value may be; 0 for any distance
	// A size, or a string's length, is its least and (up to ceiling) >> cuts more, minus less.
	ceiling, cuts, less int64

	counts     []siteID // the sizes that say how often it is read, the innermost last
	lengthOf   *siteID  // a string is as long as that site's value
	ownPattern string   // to draw a string from, where the validator's allows too much

	// A site that begins each item of a list with a sentinel draws that sentinel in the end.
	ending     ending
	endingText string

	// needed is true if the validator refuses other habits.
	needed bool
}

type ending int

// The endings, in the order of banrye_session.h.
const (
	noEnding ending = iota
	endsSimplest
	endsLowest
	endsHighest
	endsWithText
)

// with returns a copy of the plan in which one site's rule is changed.
func (p plan) with(id siteID, change func(*rule)) plan {
	r := p.rule(id)
	change(&r)
	p.rules = maps.Clone(p.rules)
	if p.rules == nil {
		p.rules = map[siteID]rule{}
	}
	p.rules[id] = r
	return p
}

// withEach is with for every site that has a rule, in a fixed order.
func (p plan) withEach(change func(siteID, *rule)) plan {
	p.rules = maps.Clone(p.rules)
	for _, id := range slices.Sorted(maps.Keys(p.rules)) {
		r := p.rules[id]
		change(id, &r)
		p.rules[id] = r
	}
	return p
}

func (p plan) rule(id siteID) rule {
	if r, has := p.rules[id]; has {
		return r
	}
	return p.usual
}

// scaled returns the plan with every size and length at most so far above its least.
func (p plan) scaled(ceiling int64) plan {
	p.openItems = min(ceiling, mostOpenItems)
	return p.withEach(func(_ siteID, r *rule) { r.ceiling = ceiling })
}

// mostOpenItems is modest, because a statement seldom bounds a list that has no count, and
// the judge's own inputs are then short.
const mostOpenItems = 50

// encode writes numbers, and texts after their lengths, each followed by one space.
func (p plan) encode() []byte {
	out := appendNumbers(nil, int64(p.mode), int64(p.seed>>1), bit(p.lenient), bit(p.exact), p.limit, p.openItems, p.usual.ceiling)
	out = appendNumbers(appendText(out, string(p.usual.habit.orSized())), int64(len(p.rules)))
	for id, r := range p.rules {
		out = appendText(appendNumbers(out, int64(id)), string(r.habit.orSized()))
		out = appendNumbers(out, r.spread, r.ceiling, r.cuts, r.less, int64(r.ending))
		out = appendNumbers(appendText(appendText(out, r.endingText), r.ownPattern), bit(r.lengthOf != nil))
		if r.lengthOf != nil {
			out = appendNumbers(out, int64(*r.lengthOf))
		}
		out = appendNumbers(out, int64(len(r.counts)))
		for _, count := range r.counts {
			out = appendNumbers(out, int64(count))
		}
	}
	return out
}

func appendNumbers(out []byte, numbers ...int64) []byte {
	for _, n := range numbers {
		out = append(strconv.AppendInt(out, n, 10), ' ')
	}
	return out
}

func appendText(out []byte, s string) []byte { return fmt.Appendf(out, "%d %s ", len(s), s) }

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
