package mend

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/judge"
)

// Fix is some changes with which a program passed a whole check.
type Fix struct {
	Changes []mutate.Change
	Lines   []Line
	Source  *source.File // with the changes
	Cases   int          // how many fresh ones it passed
}

// Line is a whole line of the user's file, and what takes its place. That may be several lines, or nothing.
type Line struct {
	Number        int
	Before, After string
}

// firstThatPasses checks the flawless attempts, the likeliest first.
func firstThatPasses(ctx context.Context, s search, attempts []*attempt) *Fix {
	if at := slices.IndexFunc(attempts, (*attempt).isFix); at >= 0 {
		return attempts[at].fix
	}
	flawless := slices.DeleteFunc(slices.Clone(attempts), func(a *attempt) bool { return !a.isFlawless() || a.isWithdrawn || s.checked[fmt.Sprint(a.indices)] })
	slices.SortStableFunc(flawless, func(a, b *attempt) int { return cmp.Or(len(a.changes)-len(b.changes), a.last()-b.last()) })
	for _, a := range flawless {
		if ctx.Err() != nil {
			break
		}
		if !passesKnownCases(ctx, s, a) {
			continue
		}
		a.isWithdrawn = cutsOffCode(ctx, s, a)
		if a.isWithdrawn {
			continue
		}
		removals := slices.DeleteFunc(removalsLike(s, a), func(removal *attempt) bool { return !passesKnownCases(ctx, s, removal) })
		for _, one := range append(removals, a) {
			if s.checked[fmt.Sprint(one.indices)] {
				continue
			}
			if !s.fixes.Take() {
				return nil
			}
			s.checked[fmt.Sprint(one.indices)] = true
			if cases, passed := passesOwnCheck(ctx, s, one); passed {
				a.indices, a.changes = one.indices, one.changes
				a.fix = &Fix{Changes: a.changes, Lines: changedLines(s.Recipe.Source, a.edits()), Source: s.Recipe.Source.Edited(a.edits()...), Cases: cases}
				return a.fix
			}
		}
	}
	return nil
}

// passesKnownCases is true of an attempt whose build is closed, since its own check begins with a new one.
func passesKnownCases(ctx context.Context, s search, a *attempt) bool {
	if a.runner == nil {
		return true
	}
	cases, passes := slices.Collect(s.cases.Mixed()), true
	parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[*judge.Trial]{
		Begin: func(i int) bool { return i < len(cases) },
		Do: func(ctx context.Context, i int) (*judge.Trial, bool) {
			t, err := run(ctx, s, a.runner, cases[i])
			return t, err != nil || !t.Right()
		},
		Use: func(i int, t *judge.Trial) {
			passes = t != nil && t.Right()
			if passes || t == nil {
				return
			}
			s.Log.Debug("a known case refutes a change", "line", a.line())
			a.note(cases[i], false)
			if a.mended > 0 { // it was likely
				s.cases.Promote(cases[i])
			}
		},
	})
	return passes && ctx.Err() == nil
}

// passesOwnCheck builds the changed file as it stands. A case that it fails becomes a known one.
func passesOwnCheck(ctx context.Context, s search, a *attempt) (cases int, passed bool) {
	built, err := build(ctx, s, a)
	if err != nil {
		return 0, false
	}
	defer built.Close()
	mended := s.Subject
	mended.Judge.Runner = built
	result := check.Recheck(ctx, mended, s.failure)
	s.Log.Debug("checked a change", "line", a.changes[0].Line, "passed", result.Passed, "cases", result.Cases)
	if result.Failure != nil && result.Failure.Failed() {
		learnFrom(ctx, s, a, result.Failure)
	}
	return result.Cases, result.Passed && !goesOutOfBounds(ctx, s, a)
}

func learnFrom(ctx context.Context, s search, a *attempt, refuting *judge.Trial) {
	if judge.IsLarge(refuting.Case) && !refuting.OK() { // too costly for the others, and as a rule another fault
		return
	}
	original, err := s.Judge.Try(ctx, refuting.Case, refuting.Limit)
	if err != nil {
		return
	}
	kase := known.CaseOf(original, refuting.Elapsed)
	a.note(kase, false)
	s.cases.Promote(kase)
}

// changedLines applies edits to the lines that they touch.
func changedLines(file *source.File, edits []source.Edit) (lines []Line) {
	text := file.Text()
	slices.SortStableFunc(edits, func(a, b source.Edit) int { return a.Start - b.Start })
	for len(edits) > 0 {
		start := strings.LastIndexByte(text[:edits[0].Start], '\n') + 1
		end, together := start, 0
		for ; together < len(edits) && edits[together].Start <= max(end, edits[0].Start); together++ {
			rest, _, _ := strings.Cut(text[edits[together].End:], "\n")
			end = max(end, edits[together].End+len(rest))
		}
		lines = append(lines, pairLines(file.LineAt(start), text[start:end], file.EditedPart(start, end, edits[:together]))...)
		edits = edits[together:]
	}
	return lines
}

// pairLines gives each old line one new line, and the last all that are left.
func pairLines(first int, before, after string) (lines []Line) {
	plain := func(text string) string { return strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\r") }
	old := strings.Split(plain(before), "\n")
	now := append(strings.SplitN(plain(after), "\n", len(old)), make([]string, len(old))...)
	for i := range old {
		if strings.TrimSpace(now[i]) == "" {
			now[i] = ""
		}
		if old[i] != now[i] {
			lines = append(lines, Line{first + i, old[i], now[i]})
		}
	}
	return lines
}
