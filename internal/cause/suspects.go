package cause

import (
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause/mend"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/problem"
)

// Suspect is a line, or a block, that may be at fault.
type Suspect struct {
	// LastLine is the end of a block. It is 0 for one line.
	Line, LastLine int
	Why            text.Text
	// IsNew is true unless a fix, a hint, a crash, the divergence or a pattern names it too.
	IsNew bool
	// Change mends some of the failures, as Why says. It is no fix, and may be empty.
	Change []mend.Line
	// StillFails is a case that the program fails with that change too, which points to a second fault. It may be nil.
	StillFails *problem.Case
}

const mostSuspects = 3

// suspectsOf ranks the lines by how sure their evidence is: the fix, a hint, the origin of a crash, the first state
// that differs, changes that help, and what only the failures run. The line of a crash always has a place.
func suspectsOf(e evidence, hints []Finding) (suspects []Suspect) {
	changes := suspectsByChanges(e)
	var hinted []Suspect
	for _, found := range hints {
		hinted = append(hinted, Suspect{Line: found.Line, LastLine: found.LastLine, Why: found.Text})
	}
	diverged, source := suspectsByDivergence(e)
	// A change that helps inside the block which went wrong is more exact than the block.
	agreeing, others := split(changes, func(s Suspect) bool { return len(diverged) > 0 && diverged[0].has(s.Line) })
	best := others[:min(1, len(others))]
	crashed := Suspect{Line: e.crash.Line, Why: text.T("실행 중에 이 줄에서 오류가 납니다.", "The run goes wrong on this line.")}
	var crashing []Suspect
	if e.behindCrash.Line > 0 {
		crashing = []Suspect{crashed, e.behindCrash}
	}

	for _, s := range slices.Concat(suspectsByFix(e, changes), hinted, agreeing, crashing, diverged, best, source, suspectsByPatterns(e), others) {
		if len(suspects) == mostSuspects-1 {
			suspects = withSuspect(suspects, crashed)
		}
		suspects = withSuspect(suspects, s)
	}
	suspects = withSuspect(suspects, crashed)
	return suspects[:min(mostSuspects, len(suspects))]
}

func (s Suspect) has(line int) bool { return s.Line <= line && line <= max(s.Line, s.LastLine) }

// withSuspect adds a suspect. If its line is there already, that only gains its change.
func withSuspect(suspects []Suspect, added Suspect) []Suspect {
	if added.LastLine <= added.Line {
		added.LastLine = 0
	}
	at := slices.IndexFunc(suspects, func(known Suspect) bool { return known.Line == added.Line })
	switch {
	case at < 0 && added.Line > 0:
		return append(suspects, added)
	case at >= 0 && len(suspects[at].Change) == 0 && len(added.Change) > 0:
		suspects[at].Why, suspects[at].Change, suspects[at].StillFails = added.Why, added.Change, added.StillFails
	}
	return suspects
}

func split(suspects []Suspect, isFirst func(Suspect) bool) (first, second []Suspect) {
	for _, s := range suspects {
		if isFirst(s) {
			first = append(first, s)
		} else {
			second = append(second, s)
		}
	}
	return first, second
}

func suspectsByFix(e evidence, changes []Suspect) (suspects []Suspect) {
	fix := e.mended.Fix
	if fix == nil {
		return nil
	}
	// A special case can stand at any print, so the line that is at fault may be another.
	if fix.Changes[0].Kind == mutate.SpecialCase && len(changes) > 0 {
		suspects = append(suspects, changes[0])
	}
	why := text.T("수정안이 바꾸는 줄입니다.", "The fix changes this line.")
	for _, change := range fix.Changes {
		suspects = append(suspects, Suspect{Line: change.Line, Why: why})
	}
	if kind := fix.Changes[0].Kind; kind != mutate.Widen && len(fix.Lines) > 1 && len(suspects) == 1 { // a wide value's other lines only follow
		suspects = append(suspects, Suspect{Line: fix.Lines[0].Number, Why: why}, Suspect{Line: fix.Lines[len(fix.Lines)-1].Number, Why: why})
	}
	return suspects
}

// suspectsByChanges gives each change to the first of its lines, unless there is a fix to show.
func suspectsByChanges(e evidence) (suspects []Suspect) {
	for i, s := range e.mended.Suspects {
		suspect := Suspect{Line: s.Line, Why: whatChangesShow(s), IsNew: true}
		if isShown := i > 0 && slices.Equal(e.mended.Suspects[i-1].Change, s.Change); e.mended.Fix == nil && !isShown {
			suspect.Change, suspect.StillFails = s.Change, s.StillFails
		}
		suspects = append(suspects, suspect)
	}
	return suspects
}

// suspectsByDivergence returns the lines that wrote the first wrong value or should have, and then the block that it comes from.
func suspectsByDivergence(e evidence) (writer, source []Suspect) {
	d := e.divergence
	if d == nil || d.IsAnswer {
		return nil, nil
	}
	why := text.T("처음으로 달라지는 값을 여기서 씁니다.", "The first value that differs is written here.")
	if d.IsMissing {
		why = text.T("처음으로 달라지는 값을 여기서 바꿨어야 합니다.", "The first value that differs should have been changed here.")
	}
	fromThere := text.T("처음으로 달라지는 값은 직전의 맞는 상태 뒤에 실행된 이 줄들에 달려 있습니다.", "The first value that differs depends on these lines, which ran after the last right state.")
	return []Suspect{{Line: d.Line, LastLine: d.LastLine, Why: why}}, []Suspect{{Line: d.Source.Line, LastLine: d.Source.LastLine, Why: fromThere, IsNew: true}}
}

func suspectsByPatterns(e evidence) (suspects []Suspect) {
	for _, p := range e.patterns {
		suspects = append(suspects, Suspect{Line: p.Line, Why: p.Text})
	}
	return suspects
}

func whatChangesShow(s mend.Suspect) text.Text {
	change := text.T("이 줄을 조금 바꾸면", "A small change here")
	if s.WithAnother {
		change = text.T("이 줄과 다른 곳을 조금 바꾸면", "A small change here, together with another,")
	}
	if s.Broken == 0 {
		return text.T("%[1]s 틀리던 케이스 %[3]d개 중 %[2]d개가 맞습니다.", "%s mends %d of %d failing cases.", change, s.Mended, s.Failing)
	}
	return text.T("%[1]s 틀리던 케이스 %[3]d개 중 %[2]d개가 맞지만, 맞던 %[5]d개 중 %[4]d개가 틀립니다.",
		"%s mends %d of %d failing cases, and breaks %d of %d others.", change, s.Mended, s.Failing, s.Broken, s.Passing)
}
