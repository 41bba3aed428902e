package common

import (
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
)

// neverRun finds a statement that stores something and never ran, though many runs came right up to it.
// That leaves out unused functions and handlers, and the branches that only give up or print.
func neverRun(o *outline.Outline, runs []covered) (_ Pattern, found bool) {
	// A branch that is rarely taken needs many chances to show itself.
	const fewestRuns, fewestChances = 40, 200
	counts, reachedBy := map[int]int{}, map[int]int{}
	for _, run := range runs {
		for line, count := range run.Lines {
			counts[line] += count
			reachedBy[line] += min(count, 1)
		}
	}
	isNeverRun := func(s *outline.Statement) bool {
		count, isCounted := counts[o.Line(s.From)]
		return isCounted && count == 0
	}
	for _, s := range o.Statements {
		before := comesBefore(o, s)
		if before == nil || !isNeverRun(s) || s.Kind == outline.Other {
			continue
		}
		line, last := o.Line(s.From), o.Line(before.From)
		isGuarded := before.Kind != outline.Simple
		if reachedBy[last] < fewestRuns || isGuarded && counts[last] < fewestChances || !slices.ContainsFunc(withFollowing(s), func(s *outline.Statement) bool { return stores(o, s) }) {
			continue
		}
		return Pattern{Line: line, Note: text.NewNote("never-runs", "%d번째 줄은 한 번도 실행되지 않습니다. 입력 %[4]d개에서 %[2]d번째 줄은 %[3]s번 실행되었습니다.",
			"Line %d never runs, though line %d ran %s times on %d inputs.", line, last, text.Grouped(int64(counts[last])), len(runs))}, true
	}
	return Pattern{}, false
}

// comesBefore returns the statement from which a run would come to another, or nil. For an else that is its if.
func comesBefore(o *outline.Outline, s *outline.Statement) *outline.Statement {
	if s.Parent == nil {
		return nil
	}
	if at := slices.Index(s.Parent.Body, s); at > 0 {
		return s.Parent.Body[at-1]
	}
	if isElse(o, s.Parent) {
		return comesBefore(o, s.Parent)
	}
	if s.Parent.Kind == outline.Branch || s.Parent.Kind == outline.Loop {
		return s.Parent
	}
	return nil
}

func isElse(o *outline.Outline, s *outline.Statement) bool {
	return o.Tokens[s.From].Is("else") && !o.Tokens.At(s.From+1).Is("if")
}

// withFollowing returns a statement and those after it in its block.
func withFollowing(s *outline.Statement) []*outline.Statement {
	return s.Parent.Body[max(0, slices.Index(s.Parent.Body, s)):]
}

// stores reports whether a statement, or one inside it, may change a variable.
func stores(o *outline.Outline, s *outline.Statement) bool {
	if s.Kind != outline.Simple {
		return slices.ContainsFunc(s.Body, func(inner *outline.Statement) bool { return stores(o, inner) })
	}
	return !onlyLeavesOrPrints().MatchString(o.Text(s.Span))
}

var onlyLeavesOrPrints = text.Pattern(`^(?:;|(?:std::|sys\.)?(?:return|break|continue|pass|throw|raise|assert|exit|quit|print|printf|puts|cout|cerr|stdout|System)\b)`)
