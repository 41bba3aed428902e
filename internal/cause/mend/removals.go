package mend

import (
	"context"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// A change may help only because it switches code off, as a condition that never holds does. That would
// mislead, so each change is compared with taking the code out, which says plainly what it does.

// removalsLike returns the attempts that take out the code which one of an attempt's changes alters.
func removalsLike(s search, a *attempt) (removals []*attempt) {
	for at, change := range a.changes {
		if change.Removes() || a.alternatives == nil {
			continue
		}
		for _, way := range []int{0, 1} { // a condition may never hold, or always
			indices := slices.Delete(slices.Clone(a.indices), at, at+1)
			for _, edit := range change.Edits {
				around := removalsAround(s, edit)
				if len(around) <= way {
					indices = nil
					break
				}
				if !slices.Contains(indices, around[way]) {
					indices = append(indices, around[way])
				}
			}
			if removal, fits := sharedAttempt(s, a.alternatives, indices); fits && len(indices) > 0 {
				removals = append(removals, removal)
			}
		}
	}
	return removals
}

func removalsAround(s search, edit source.Edit) (indices []int) {
	for index, change := range s.changes {
		if tried := change.ToTry()[0]; change.Removes() && edit.Start < edit.End && tried.Start <= edit.Start && edit.End <= tried.End {
			indices = append(indices, index)
		}
	}
	return indices
}

// cutsOffCode reports whether an attempt adds a guard that no known case gets past.
func cutsOffCode(ctx context.Context, s search, a *attempt) bool {
	o := s.outline
	return a.alternatives != nil && slices.ContainsFunc(a.edits(), func(edit source.Edit) bool {
		next := slices.IndexFunc(o.Sites, func(site outline.Site) bool { return o.Tokens[site.From].Start >= edit.End })
		if next < 0 || edit.Start < edit.End || !strings.HasPrefix(strings.TrimSpace(edit.Text), "if ") {
			return false
		}
		for kase := range s.cases.Mixed() {
			if a.alternatives.Reaches(ctx, next, s.Judge.Request(kase.Case, kase.Limit), a.indices...) {
				return false
			}
		}
		return true
	})
}
