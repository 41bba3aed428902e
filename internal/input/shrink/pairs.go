package shrink

import "github.com/banrye/banrye/internal/input"

// tiny is the most values that an input may have for the passes that try many
// combinations. They are what makes every seed end at the same minimum.
const tiny = 12

// shiftPairs lowers a value and moves a near one as far, the same way or the other,
// which keeps their difference or their sum. One at a time, "3 1 / 4 A" never
// becomes "2 1 / 3 A".
func shiftPairs(r *run) {
	const near = 3
	eachComplicated(r, func(at int) {
		partners := 0
		for other := at + 1; other < len(r.values) && partners < near && r.values[at].Field.Kind == input.Integer; other++ {
			if n := r.values[other]; n.Field.Kind != input.Integer || n.Value == n.Field.Simplest() {
				continue
			}
			partners++
			for _, sign := range []int64{1, -1} {
				lower(r, at, func(v int64) map[*input.Node]int64 {
					a, b := r.values[at], r.values[min(other, len(r.values)-1)]
					return map[*input.Node]int64{b: b.Value + sign*(v-a.Value), a: v}
				})
			}
		}
	})
}

// choices is how many of a field's values a combination tries: all of a small range
// when there is little else to vary.
func choices(r *run, f *input.Field) []int64 {
	switch {
	case f.Symbols != nil:
		return f.Simple(3)
	case len(r.values) <= 4:
		return f.Simple(41)
	}
	return f.Simple(8)
}

// rewritePairs lowers one value while another takes any small value.
func rewritePairs(r *run) {
	if len(r.values) > tiny {
		return
	}
	for _, at := range complicated(r.values) {
		n := r.values[at]
		for _, v := range simpler(n, 101) {
			if r.trySet(map[*input.Node]int64{n: v}) {
				return
			}
		}
		for _, v := range simpler(n, 8) {
			if !isFarFromSimplest(n) && rewriteOne(r, input.Edit{Set: map[*input.Node]int64{n: v}}) {
				return
			}
		}
	}
}

// dropAndRewrite removes an item while another value takes any small value, for
// failures that one item could reach alone if it were different.
func dropAndRewrite(r *run) {
	eachDimension(r, func(current func() dimension) {
		for at := 0; len(r.values) <= tiny && current().room > 0 && at < current().length(); at++ {
			rewriteOne(r, current().cutAt(at, 1))
		}
	})
}

func rewriteOne(r *run, edit input.Edit) bool {
	dropped := edit.DroppedValues()
	for _, n := range r.values {
		if _, set := edit.Set[n]; set || dropped[n] || isFarFromSimplest(n) {
			continue
		}
		for _, v := range choices(r, n.Field) {
			edit.Set[n] = v
			if r.try(edit) {
				return true
			}
		}
		delete(edit.Set, n)
	}
	return false
}
