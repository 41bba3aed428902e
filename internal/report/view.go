package report

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/judge"
)

// View is all that a page shows of a check, in both languages. The page's history stores
// it, so add to it and rename nothing.
type View struct {
	Problem string        `json:"problem"`
	Title   text.Text     `json:"title"`
	Program string        `json:"program"`
	Verdict judge.Verdict `json:"verdict"`
	// Doubt and Seen are there if the verdict is undecided.
	Doubt text.Text     `json:"doubt,omitzero"`
	Seen  judge.Verdict `json:"seen,omitempty"`

	Opening  text.Text `json:"opening,omitzero"`
	Cause    text.Text `json:"cause,omitzero"`
	NextStep text.Text `json:"next_step,omitzero"`

	Panels  []Panel        `json:"panels,omitempty"`
	Figures []input.Figure `json:"figures,omitempty"`
	Hints   []text.Text    `json:"hints,omitempty"`
	Source  []SourceLine   `json:"source,omitempty"`
	Fix     *FixView       `json:"fix,omitempty"`
	Growth  *GrowthView    `json:"growth,omitempty"`

	Patterns   []text.Text     `json:"patterns,omitempty"`
	Changes    []ChangeView    `json:"changes,omitempty"`
	Divergence *DivergenceView `json:"divergence,omitempty"`
	// Replay's steps are among the contents. NoReplay says why a failure has none.
	Replay   *ReplayView `json:"replay,omitempty"`
	NoReplay text.Text   `json:"no_replay,omitzero"`

	Warnings []text.Text `json:"warnings,omitempty"`
	Remarks  []text.Text `json:"remarks,omitempty"`
	// CanSearchLonger is true of a pass for which there are more cases.
	CanSearchLonger bool `json:"can_search_longer,omitempty"`
	// IsExplained is true if the problem can play the input.
	IsExplained bool `json:"is_explained,omitempty"`
}

// FixView is a fix as a diff, and the whole file with it.
type FixView struct {
	Heading text.Text `json:"heading"`
	Rows    []DiffRow `json:"rows"`
	Code    string    `json:"code"`
}

// ChangeView is a change that mends some of the failures, with the start of an input that it does not.
type ChangeView struct {
	Heading    text.Text `json:"heading"`
	Rows       []DiffRow `json:"rows"`
	StillFails string    `json:"still_fails,omitempty"`
}

// ViewOf returns the view of a report as far as that is known, and the whole text of each of its panels.
func ViewOf(ctx context.Context, r Check, lang text.Lang) (View, Contents) {
	v := View{
		Problem: r.Problem.Name, Title: r.Problem.Title, Program: filepath.Base(r.Program), Verdict: r.Verdict(), IsExplained: r.Explanation != nil,
		NextStep: nextStep(r), Hints: textsOf(notesOf(r.Hints)), Warnings: textsOf(r.shownWarnings()), Growth: growthView(r.Growth),
	}
	switch {
	case r.Compile != nil:
	case r.Failure == nil:
		v.Opening = leftOutByChoice(r)
		v.Cause, v.Remarks = triedSentence(r), []text.Text{passReach(r), noProof(r)}
		v.CanSearchLonger = !r.Coverage.Exhausted
	default:
		v.Cause = cmp.Or(failureReason(r), differenceSentence(r), unacceptedSentence(r))
		v.Cause = text.Join(slices.DeleteFunc([]text.Text{oneProcessSentence(r), v.Cause, failingTestSentence(r)}, text.Text.IsZero), " ")
	}
	if why, step := doubtOf(r); !why.IsZero() {
		v.Doubt, v.Seen, v.NextStep = why, r.Seen, step
	}
	v.Remarks = slices.DeleteFunc(append(v.Remarks, deadlineRemark(r), referenceLine(r)), text.Text.IsZero)
	if kase, has := r.Case(); has {
		v.Figures = append(figuresOf(ctx, r.Problem, kase.Input), treeFigures(r, kase.Input)...)
	}
	if file := r.source(); file != nil {
		v.Source = markedSource(text.OfSaved([]byte(file.WholeText())), marksOf(r))
	}
	if r.Fix != nil {
		v.Fix = &FixView{fixHeading(r.Fix), diffOf(r.Fix.Lines), text.OfSaved([]byte(r.Fix.Source.WholeText()))}
	}
	var contents Contents
	v.Panels, contents = panelsOf(r, lang)
	v.Patterns, v.Changes, v.Divergence, v.NoReplay = unmarkedPatterns(r), changeViews(r), divergenceView(r.Divergence, r.Replay), r.NoReplay
	if r.Replay != nil {
		v.Replay, v.NoReplay = replayView(r.Replay, r.source(), r.Crash, r.Divergence, contents)
	}
	return v, contents
}

// unmarkedPatterns leaves out those that stand beside their line.
func unmarkedPatterns(r Check) (texts []text.Text) {
	for _, p := range r.Patterns {
		if !slices.ContainsFunc(marksOf(r), func(mark cause.Suspect) bool { return mark.Why == p.Text }) {
			texts = append(texts, p.Text)
		}
	}
	return texts
}

func changeViews(r Check) (views []ChangeView) {
	for _, s := range r.Suspects {
		if len(s.Change) == 0 || r.Fix != nil {
			continue
		}
		view := ChangeView{Heading: s.Why, Rows: diffOf(s.Change)}
		if s.StillFails != nil {
			p := newPanel("", text.Text{}, function.Named(s.StillFails.Input, r.Problem.Parameters), nowhere)
			view.StillFails = p.After
			if p.CutAfter > 0 {
				view.StillFails += "\n..."
			}
		}
		views = append(views, view)
	}
	return views
}

func textsOf(notes []text.Note) (texts []text.Text) {
	for _, note := range notes {
		texts = append(texts, note.Text)
	}
	return texts
}

func triedSentence(r Check) text.Text {
	if r.Interrupted {
		return passSummary(r)
	}
	return text.T("케이스 %s를 시도했습니다(%.1f초, 시드 %d).", "The program ran %s (%.1f s, seed %d).", text.Count(r.Coverage.Cases, "개", "case"), r.Coverage.Time.Seconds(), r.Plan.Seed)
}

// unacceptedSentence is for a wrong answer in which no one value can be blamed.
func unacceptedSentence(r Check) text.Text {
	switch {
	case r.Seen != judge.WrongAnswer:
		return text.Text{}
	case len(bytes.TrimSpace(r.Failure.Stdout)) == 0:
		return printedNothing
	case r.Judge.Comparison.IsInOrder() && !r.Judge.Comparison.OfValues:
		return text.T("값은 같지만 공백이나 줄바꿈이 다릅니다.", "The values are right, but the spaces or line breaks differ.")
	}
	return text.T("이 출력은 답으로 인정되지 않습니다.", "This output is not accepted as an answer.")
}

func nextStep(r Check) text.Text {
	line := firstMarkedLine(r)
	switch {
	case r.Compile != nil && line > 0:
		return text.T("%d번째 줄을 고치고 다시 검사하세요.", "Mend line %d, and check again.", line)
	case r.Compile != nil:
		return text.T("컴파일러 메시지대로 고치고 다시 검사하세요.", "Mend what the compiler names, and check again.")
	case r.Fix != nil:
		return text.T("%d번째 줄을 보세요. 검사를 통과한 수정안이 아래에 있습니다.", "Look at line %d: there is a tested fix below.", line)
	case line > 0:
		return text.T("%d번째 줄부터 보세요.", "Look at line %d first.", line)
	case len(r.Hints) > 0:
		return text.T("아래 힌트를 읽어 보세요.", "Read the hint below.")
	case r.Replay != nil:
		return text.T("아래 다시 보기에서 프로그램을 한 줄씩 따라가 보세요.", "Follow your program in the replay below.")
	case r.Failure != nil:
		return text.T("이 입력으로 프로그램을 한 줄씩 따라가 보세요.", "Follow your program through this input.")
	case r.Problem.IsDraft:
		return text.T("입력 형식은 아직 추측입니다. 범위가 지문과 같은지 먼저 확인하세요.", "The format is still a guess. First hold its ranges against the statement.")
	case r.Interrupted || r.Coverage.LeftOut.Any():
		return text.T("더 오래 찾아보세요.", "Search for longer.")
	}
	return text.T("제출해 보세요. 그래도 틀리면 더 오래 찾아보세요.", "Submit it. If the judge refuses it, search for longer.")
}

// marksOf returns the lines that anything points at, the likeliest first.
func marksOf(r Check) (marks []cause.Suspect) {
	// A fix that passes says more than the changes that only help.
	marks = slices.DeleteFunc(slices.Clone(r.Suspects), func(s cause.Suspect) bool { return r.Fix != nil && s.IsNew })
	add := func(line int, why text.Text) {
		if line > 0 && !slices.ContainsFunc(marks, func(m cause.Suspect) bool { return m.Line == line }) {
			marks = append(marks, cause.Suspect{Line: line, Why: why})
		}
	}
	for _, hint := range r.Hints {
		add(hint.Line, hint.Text)
	}
	if d := r.Divergence; d != nil {
		add(d.Line, writerSentence(d))
	}
	for _, p := range r.Patterns {
		add(p.Line, p.Text)
	}
	add(r.Crash.Line, text.Plain(text.Excerpt(r.Crash.Message, 200)))
	if r.Compile != nil {
		add(r.Compile.Line, VerdictName(r.Seen))
	}
	return marks
}

func firstMarkedLine(r Check) int {
	if marks := marksOf(r); len(marks) > 0 {
		return marks[0].Line
	}
	return 0
}

// SourceLine is a line of the user's file.
type SourceLine struct {
	Number int    `json:"number"`
	Code   string `json:"code"`
	// Rank is 1 for the likeliest line, and 0 for one that nothing points at.
	Rank int       `json:"rank,omitempty"`
	Why  text.Text `json:"why,omitzero"`
	// IsInBlock is true of a suspect block's lines after its first.
	IsInBlock bool `json:"is_in_block,omitempty"`
}

// markedSource returns the lines around some marks, which for most programs are all.
func markedSource(code string, marks []cause.Suspect) (lines []SourceLine) {
	const around = 200
	for i, content := range strings.Split(strings.TrimRight(code, "\n"), "\n") {
		line, isNear := SourceLine{Number: i + 1}, false
		for rank, mark := range marks {
			isNear = isNear || max(mark.Line-line.Number, line.Number-mark.Line) <= around
			line.IsInBlock = line.IsInBlock || mark.Line < line.Number && line.Number <= mark.LastLine
			if mark.Line == line.Number {
				line.Rank, line.Why = rank+1, mark.Why
			}
		}
		if isNear {
			line.Code = text.Visible(content)
			lines = append(lines, line)
		}
	}
	return lines
}
