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
	// ByChanges is true if only trying changes showed it.
	ByChanges bool
	// Change mends some of the failures, as Why says. It is no fix, and may be empty.
	Change []mend.Line
	// StillFails is a case that the program fails with that change too, which points to a second fault. It may be nil.
	StillFails *problem.Case
}

const mostSuspects = 3

// suspectsOf ranks the lines: those of the fix, that of a hint, those on which changes help, and that of a crash.
func suspectsOf(e evidence, hints []Finding) (suspects []Suspect) {
	add := func(s Suspect) {
		if s.Line > 0 && !slices.ContainsFunc(suspects, func(known Suspect) bool { return known.Line == s.Line }) {
			suspects = append(suspects, s)
		}
	}
	if fix := e.mended.Fix; fix != nil {
		// A special case can stand at any print, so the line that is at fault may be another.
		if best := e.mended.Suspects; fix.Changes[0].Kind == mutate.SpecialCase && len(best) > 0 {
			add(Suspect{Line: best[0].Line, Why: whatChangesShow(best[0]), ByChanges: true})
		}
		for _, change := range fix.Changes {
			add(Suspect{Line: change.Line, Why: text.T("수정안이 바꾸는 줄입니다.", "The fix changes this line.")})
		}
	}
	for _, found := range hints {
		add(Suspect{Line: found.Line, Why: found.Text})
	}
	crashed := Suspect{Line: e.crash.Line, Why: text.T("실행 중에 이 줄에서 오류가 납니다.", "The run goes wrong on this line.")}
	for _, s := range e.mended.Suspects {
		if len(suspects) == mostSuspects-1 {
			add(crashed)
		}
		add(Suspect{Line: s.Line, Why: whatChangesShow(s), ByChanges: true})
	}
	add(crashed)
	return suspects[:min(mostSuspects, len(suspects))]
}

func whatChangesShow(s mend.Suspect) text.Text {
	if s.WithAnother {
		return text.T("이 줄과 다른 한 곳을 조금 바꾸면 틀리던 케이스 %[2]d개 중 %[1]d개가 맞습니다.", "A small change here, together with another, mends %d of %d failing cases.", s.Mended, s.Failing)
	}
	if s.Broken == 0 {
		return text.T("이 줄을 조금 바꾸면 틀리던 케이스 %[2]d개 중 %[1]d개가 맞습니다.", "A small change here mends %d of %d failing cases.", s.Mended, s.Failing)
	}
	return text.T("이 줄을 조금 바꾸면 틀리던 케이스 %[2]d개 중 %[1]d개가 맞지만, 맞던 %[4]d개 중 %[3]d개가 틀립니다.",
		"A small change here mends %d of %d failing cases, and breaks %d of %d others.", s.Mended, s.Failing, s.Broken, s.Passing)
}
