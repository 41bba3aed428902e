package report

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// What a check left untested is put into words here, from check.Coverage. docs/check.md lists the IDs.

// leftOut says which planned cases a pass did not run. It is zero if there are none.
func leftOut(r Check) text.Text {
	left := r.Coverage.LeftOut
	if r.Seen != judge.Passed || !left.Any() {
		return text.Text{}
	}
	var parts []text.Text
	if left.Larger > 0 {
		parts = append(parts, text.T("중간 크기와 큰 입력 %s", "%s", text.Count(left.Larger, "개", "larger input")))
	}
	if left.Small > 0 {
		parts = append(parts, text.T("작은 입력 %d개 중 %d개", "%[2]d of %[1]d small ones", budget.PlannedSmall, left.Small))
	}
	what := text.Join(parts, ", ")
	if len(left.Families) > 0 {
		what = text.T("%s. 시도하지 못한 유형: %s", "%s. Kinds not reached: %s", what, text.Join(left.Families, "; "))
	}
	switch {
	case r.Coverage.Interrupted:
		return text.T("중간에 멈춰서 빠진 것: %s.", "Left out, because of the interruption: %s.", what)
	case r.Coverage.GaveUp:
		return text.T("판정에 넣을 수 없는 실패가 계속되어 빠진 것: %s.", "Left out, after several failures that could not be counted: %s.", what)
	case r.Plan.Cases > 0:
		return text.T("--cases %d 때문에 빠진 것: %s.", "Left out, because of --cases %d: %s.", r.Plan.Cases, what).
			OrOnThePage("옵션의 케이스 수(%d) 때문에 빠진 것: %s.", "Left out, because Options allows %d cases: %s.", r.Plan.Cases, what)
	case r.Plan.Budget > 0:
		return text.T("--budget %s 때문에 빠진 것: %s.", "Left out, because of --budget %s: %s.", r.Plan.Budget, what).
			OrOnThePage("찾는 시간(%g초) 때문에 빠진 것: %s.", "Left out, because the search had %g s: %s.", r.Plan.Budget.Seconds(), what)
	}
	return text.T("마감 시간 때문에 빠진 것: %s.", "Left out, because of the deadline: %s.", what)
}

// leftOutByChoice is leftOut where the user's own flags did that. Otherwise it is part of the doubt.
func leftOutByChoice(r Check) text.Text {
	if r.Doubt.Reason == check.NotAllTried {
		return text.Text{}
	}
	return leftOut(r)
}

// cutSentence says what the deadline cut short.
func cutSentence(r Check) text.Text {
	var parts []text.Text
	for _, cut := range r.Cuts {
		tried, planned := text.Grouped(int64(cut.Tried)), text.Grouped(int64(cut.Planned))
		parts = append(parts, text.T("%[3]s %[2]s개 중 %[1]s개", "%s of %s %s", tried, planned, cut.Work))
	}
	return text.T("마감 시간이 되어 %s만 시도했습니다.", "The deadline struck: tried %s.", text.Join(parts, ", "))
}

// deadlineSentence is cutSentence with the flag that goes on. It is zero if all the work was done.
func deadlineSentence(r Check) text.Text {
	if len(r.Cuts) == 0 {
		return text.Text{}
	}
	return text.T("%s --deadline %.0fm을 붙이면 더 시도합니다.", "%s To go on, add --deadline %.0fm.", cutSentence(r), max(1, 10*r.Quotas.Deadline.Minutes()))
}

// deadlineRemark is cutSentence with the page's option that goes on.
func deadlineRemark(r Check) text.Text {
	if len(r.Cuts) == 0 {
		return text.Text{}
	}
	return text.T("%s 옵션에서 찾는 시간을 늘리면 더 시도합니다.", "%s To go on, give it a longer time to search, under Options.", cutSentence(r))
}

// coverageNotes are the warnings about what was not tested, or not held against the program.
func coverageNotes(r Check) (notes []text.Note) {
	switch {
	case r.Compile != nil, r.Oracle.KnowsAnswers(), r.Doubt.Reason == check.NoReference, r.Doubt.Reason == check.Outvoted:
	case r.Oracle.Voters() > 0:
		notes = append(notes, votedNote(r))
	default:
		notes = append(notes, text.NewNote("answers-unchecked", "답 파일이 있는 입력 말고는 답을 비교하지 않았습니다. %s", "Answers were not compared, except with any answer files. %s", r.Oracle.Missing))
	}
	if cold := r.Coverage.HostGivenUp; cold != nil {
		notes = append(notes, cold.Note())
	}
	_, step := doubtOf(r)
	for _, gap := range r.Coverage.Gaps {
		if step.IsZero() || gap.Why != step {
			notes = append(notes, gap.Note())
		}
	}
	if r.Coverage.TooHard > 0 && r.Doubt.Reason != check.NearTheLimit {
		notes = append(notes, text.NewNote("reference-strained", "시간이나 메모리 제한을 넘은 입력이 있지만, 이 컴퓨터에서는 기준 풀이 %s도 그 입력에서 빠듯해서 판정에 넣지 않았습니다.",
			"The program broke a limit on an input where the reference %s is near or past one too, on this machine. That is no verdict.", r.Oracle.Path()))
	}
	if r.Coverage.NearLimit > 0 && r.Doubt.Reason != check.NearTheLimit {
		notes = append(notes, text.NewNote("near-the-limit", "한 번 제한을 넘었지만, 혼자 다시 실행하니 통과했거나 시간 제한의 1.5배 안에 맞는 답을 냈습니다. 제한에 가깝거나 컴퓨터가 바빴을 수 있습니다.",
			"One run broke a limit. Run again alone, it passed, or was right within 1.5 times the time limit. The program may be near the limit, or the machine was busy."))
	}
	switch {
	case r.Failure != nil:
		notes = append(notes, failureNotes(r)...)
	case r.Compile == nil:
		notes = append(notes, passNotes(r)...)
	}
	if r.Interrupted {
		notes = append(notes, text.NewNote("interrupted", "중간에 멈췄습니다. 여기까지의 결과이고, 실행 중이던 케이스는 판정하지 않았습니다.",
			"Interrupted. This is the best result so far, and whatever was still running went unjudged."))
	}
	return notes
}

func passNotes(r Check) (notes []text.Note) {
	covered := r.Coverage
	if covered.Unfinished > 0 {
		waitLonger := text.T("--budget을 늘리면 더 기다립니다.", "A longer --budget waits longer.").
			OrOnThePage("옵션에서 찾는 시간을 늘리면 더 기다립니다.", "With more seconds to search under Options, it waits longer.")
		notes = append(notes, text.NewNote("unfinished", "큰 입력 %d개는 주어진 몫의 시간 안에 끝나지 않아 건너뛰었습니다. 맞는 풀이도 그럴 수 있어서 판정에는 넣지 않았습니다. %s",
			"Large inputs left unfinished: %d. A right program can be slow on them too, so this is no verdict. %s", covered.Unfinished, waitLonger))
	}
	if covered.Unanswered > 0 && r.Oracle.KnowsAnswers() {
		notes = append(notes, comparedUpTo(covered))
	}
	if r.Plan.OnlyGiven {
		return notes
	}
	if r.Problem.IsDraft {
		notes = append(notes, text.NewNote("guessed-format", "%s 파일은 초안입니다. 지문이 더 큰 입력이나 다른 값을 허용한다면 그것은 시험하지 않았습니다.",
			"%s is a draft. If the statement allows larger inputs or other values, those went untested.", r.Problem.SettingsFile))
	}
	if !problem.HasFamily(r.Problem.Cases, problem.Described) && !covered.ReachedMax && covered.Largest > 0 && covered.Largest < check.SmallInput {
		notes = append(notes, text.NewNote("small-inputs", "가장 큰 입력이 %d바이트입니다. 더 큰 입력이 있는 문제라면 시간과 메모리는 시험하지 못했습니다.",
			"The largest input had %d bytes. If the problem allows larger ones, time and memory went untested.", covered.Largest))
	}
	return notes
}

func failureNotes(r Check) (notes []text.Note) {
	if note, has := shrinkingNotes[r.Failure.Shrinking]; has {
		notes = append(notes, note)
	}
	if r.Failure.Basis == problem.NoAnswer && r.Oracle.KnowsAnswers() {
		notes = append(notes, comparedUpTo(r.Coverage))
	}
	return notes
}

var shrinkingNotes = map[check.Shrinking]text.Note{
	check.CutShort: text.NewNote("not-minimal", "줄이기를 끝까지 하지 못했습니다. 더 작은 반례가 있을 수 있습니다.", "Shrinking was stopped before its end, so a smaller counterexample may exist."),
	check.TooLarge: text.NewNote("not-shrunk", "입력이 너무 커서 줄이지 않았습니다.", "The input is too large to be shrunk."),
	check.NoStructure: text.NewNote("not-shrunk", "쓸 수 있는 validator도 problem.star도 없어서 입력을 줄이지 않았습니다. 줄인 입력이 올바른지 알 방법이 없습니다.",
		"The input was not shrunk: with no usable validator and no problem.star, nothing can tell whether a smaller one is valid."),
}

// comparedUpTo is for a reference that could not answer every case.
func comparedUpTo(covered check.Coverage) text.Note {
	upTo := text.T("입력 %s", "inputs of %s", text.Count(covered.LargestCompared, "바이트", "byte"))
	var sizes []text.Text
	for _, e := range covered.Compared {
		sizes = append(sizes, text.Plain(e.Name+" = "+text.Grouped(e.Largest)))
	}
	if len(sizes) > 0 {
		upTo = text.Join(sizes, ", ")
	}
	if covered.UnansweredSmall > 0 {
		upTo = text.T("%s(그보다 작은 입력 %d개도 빠짐)", "%s, and not on %d of the small inputs", upTo, covered.UnansweredSmall)
	}
	return text.NewNote("answers-unchecked", "답은 %s까지만 비교했습니다. 기준 풀이가 끝내지 못하는 입력에서는 런타임 에러와 시간, 메모리만 보았습니다.",
		"Answers were compared only up to %s. Where the reference cannot finish, only crashes, time and memory were looked for.", upTo)
}
