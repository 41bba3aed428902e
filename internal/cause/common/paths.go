package common

import (
	"cmp"
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
)

// path is a way that some runs go: through a line, or to one side of an if.
type path struct {
	line int
	// words follow "runs that", and in Korean they come before "실행".
	words   text.Text
	isTaken func(covered) bool
}

// tellingPath finds the path that best tells failing runs from passing ones. Half of the runs choose it,
// and it has to be as clear on the other half.
func tellingPath(o *outline.Outline, runs []covered) (_ Pattern, found bool) {
	choosing, confirming := halves(runs)
	var best path
	bestGain := 0.0
	for _, p := range pathsOf(o, runs[0]) {
		if gain := gainBeyondSize(choosing, p); p.isTaken(runs[0]) && isClear(tableOf(choosing, p.isTaken)) && gain > bestGain {
			best, bestGain = p, gain
		}
	}
	const leastGain = 6
	if bestGain == 0 || gainBeyondSize(confirming, best) < leastGain {
		return Pattern{}, false
	}
	all := tableOf(runs, best.isTaken)
	var answers answerSets
	for _, run := range runs {
		answers.add(best.isTaken(run), run.Answer)
	}
	const fewestPassing = 16
	found = isClear(all) && isClear(tableOf(confirming, best.isTaken)) && all.outside.runs-all.outside.failed >= fewestPassing && !answers.isOutsideIdle()
	return Pattern{Note: noteOn(best, all), Line: best.line}, found
}

// halves deals out the failing runs and the passing ones. Each half is in order of size.
func halves(runs []covered) (first, second []covered) {
	dealt := map[bool]int{}
	for _, run := range slices.SortedStableFunc(slices.Values(runs), func(a, b covered) int { return cmp.Compare(len(a.Input), len(b.Input)) }) {
		if dealt[run.Failed]%2 == 0 {
			first = append(first, run)
		} else {
			second = append(second, run)
		}
		dealt[run.Failed]++
	}
	return first, second
}

func gainBeyondSize(bySize []covered, p path) float64 {
	return gainWithinSizes(len(bySize), func(i int) (bool, bool) { return p.isTaken(bySize[i]), bySize[i].Failed })
}

// isClear reports whether nearly all runs fail that take a path, and nearly all that fail take it, with no exception to one of those.
func isClear(t table) bool {
	return t.isSufficient() && t.shareOfFailures() >= sharpShare || t.isNecessary() && t.inside.rate() >= sharpShare
}

// pathsOf lists all paths. Of those that always go together the first is named, so the beginnings of blocks come first.
func pathsOf(o *outline.Outline, run covered) []path {
	var beginnings, sides, others []path
	for _, line := range slices.Sorted(maps.Keys(run.Lines)) {
		reached := path{line, text.T("%d번째 줄을 지나는", "reach line %d", line), func(run covered) bool { return run.Lines[line] > 0 }}
		if beginsBranch(o, line) {
			beginnings = append(beginnings, reached)
		} else {
			others = append(others, reached)
		}
		if _, isBranch := run.Branches[line]; isBranch {
			sides = append(sides,
				path{line, text.T("%d번째 줄의 조건이 참이 되는", "find the condition on line %d true", line), func(run covered) bool { return run.Branches[line].Held > 0 }},
				path{line, text.T("%d번째 줄의 조건이 거짓이 되는", "find the condition on line %d false", line), func(run covered) bool { return run.Branches[line].Failed > 0 }})
		}
	}
	all := slices.Concat(beginnings, sides, others)
	for _, p := range beginnings {
		all = append(all, path{p.line, text.T("%d번째 줄을 지나지 않는", "never reach line %d", p.line), func(run covered) bool { return !p.isTaken(run) }})
	}
	return all
}

// beginsBranch reports whether a line has the first statement under an if or an else, and nothing before that.
func beginsBranch(o *outline.Outline, line int) bool {
	s := firstOn(o, line)
	return s != nil && s.Parent != nil && s.Parent.Kind == outline.Branch && s.Parent.Body[0] == s
}

// firstOn returns the first statement that begins on a line, or nil.
func firstOn(o *outline.Outline, line int) *outline.Statement {
	at := slices.IndexFunc(o.Statements, func(s *outline.Statement) bool { return o.Line(s.From) == line })
	if at < 0 {
		return nil
	}
	return o.Statements[at]
}

func noteOn(p path, t table) text.Note {
	if t.isNecessary() {
		return text.NewNote("fails-only-on-path", "%s 실행에서만 틀립니다. 그런 실행 %[3]d번 중 %[2]d번 틀렸고, 나머지 %[4]d번은 모두 맞았습니다.",
			"It fails only in runs that %s: in %d of %d such runs, and in none of %d others.", p.words, t.inside.failed, t.inside.runs, t.outside.runs)
	}
	return text.NewNote("fails-always-on-path", "%s 실행에서는 항상 틀립니다. 그런 실행 %d번은 모두 틀렸고, 나머지는 %[4]d번 중 %[3]d번 틀렸습니다.",
		"It always fails in runs that %s: in all %d such runs, and in %d of %d others.", p.words, t.inside.runs, t.outside.failed, t.outside.runs)
}
