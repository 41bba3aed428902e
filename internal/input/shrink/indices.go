package shrink

import (
	"slices"

	"github.com/banrye/banrye/internal/input"
)

// mostUnusedIndices is how many are worth removing one by one. A larger bound is lowered as any number is.
const mostUnusedIndices = 1000

// dropIndices removes one of the things that other values point to, such as a
// vertex or a string's character, and renumbers those above it. Clamping instead
// would mostly give an invalid input.
func dropIndices(r *run) {
	eachDimension(r, func(current func() dimension) {
		var lists []counted
		for at, seen := 0, -1; len(current().indices) > 0 && current().room > 0 && r.going(); {
			d := current()
			if d.room > d.length()+len(d.indices)+mostUnusedIndices {
				return
			}
			if seen != r.accepted {
				lists, seen = countedLists(r, d), r.accepted
			}
			gone, found := nthIndex(d, at)
			if !found {
				return
			}
			if !r.try(withoutRecords(d, gone, lists)) && !r.try(contracted(d, gone, lists)) && !r.try(renumbered(d, gone)) {
				at++
			}
		}
	})
}

// nthIndex counts through the values in use and the lowest of each unused run,
// so that a bound of a billion costs no more than its few indices.
func nthIndex(d dimension, n int) (index int64, found bool) {
	base := d.indices[0].Field.Lo
	var worthTrying []int64
	for i := range int64(d.length() + 1) {
		worthTrying = append(worthTrying, base+i)
	}
	for _, node := range d.indices {
		worthTrying = append(worthTrying, node.Value, node.Value+1)
	}
	slices.Sort(worthTrying)
	worthTrying = slices.Compact(worthTrying)
	if n >= len(worthTrying) {
		return 0, false
	}
	return worthTrying[n], true
}

// counted is a list of records, and its count unless it is open.
type counted struct{ list, count *input.Node }

// countedLists returns the lists whose records may mention d's indices.
func countedLists(r *run, d dimension) (lists []counted) {
	position := map[*input.Node]int{}
	eachDimension(r, func(current func() dimension) {
		for _, list := range slices.Concat(current().axes...) {
			if at, known := position[list]; known {
				lists[at].count = current().count // a later count is the nearer one
			} else if !slices.Contains(list.Values(), d.count) {
				position[list], lists = len(lists), append(lists, counted{list, current().count})
			}
		}
	})
	return lists
}

// renumbered removes the thing's own items, and points at its neighbour instead.
func renumbered(d dimension, gone int64) input.Edit {
	edit := d.cutAt(int(gone-d.indices[0].Field.Lo), 1)
	for _, n := range d.indices {
		if n.Value >= gone {
			edit.Set[n] = max(n.Field.Lo, n.Value-1)
		}
	}
	return edit
}

// withoutRecords also removes every record that mentions the thing.
func withoutRecords(d dimension, gone int64, lists []counted) input.Edit {
	edit := renumbered(d, gone)
	dropRecords(d, edit, lists, func(indices []int64) bool { return slices.Contains(indices, gone) })
	return edit
}

// contracted merges the thing into the first one that shares a record with it, and
// removes that record: a path gets shorter and stays a path.
func contracted(d dimension, gone int64, lists []counted) input.Edit {
	edit := renumbered(d, gone)
	into, found := gone, false
	dropRecords(d, edit, lists, func(indices []int64) bool {
		other := slices.IndexFunc(indices, func(v int64) bool { return v != gone })
		if found || other < 0 || !slices.Contains(indices, gone) {
			return false
		}
		into, found = indices[other], true
		return true
	})
	if into > gone {
		into--
	}
	for _, n := range d.indices {
		if n.Value == gone && found {
			edit.Set[n] = into
		}
	}
	return edit
}

// dropRecords adds to an edit the removal of the records that shouldDrop picks, given
// the indices in each.
func dropRecords(d dimension, edit input.Edit, lists []counted, shouldDrop func(indices []int64) bool) {
	isIndex := map[*input.Node]bool{}
	for _, n := range d.indices {
		isIndex[n] = true
	}
	for _, c := range lists {
		list, count := c.list, c.count
		var records []*input.Node
		for i := range list.Items {
			var indices []int64
			for _, n := range list.Items[i].Values() {
				if isIndex[n] {
					indices = append(indices, n.Value)
				}
			}
			if shouldDrop(indices) {
				records = append(records, &list.Items[i])
			}
		}
		if len(records) == 0 {
			continue
		}
		if count != nil && count != d.count {
			edit.Set[count] = count.Value - int64(len(records))
		} else { // the list shortens anyway, and these are what should go
			for i := range list.Items {
				delete(edit.Drop, &list.Items[i])
			}
		}
		for _, record := range records {
			edit.Drop[record] = true
		}
	}
}
