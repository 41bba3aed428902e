// Package audit tests a problem that nobody has vouched for, before it judges anyone: its samples must be
// valid and get their answers, and the inputs that it draws must run.
package audit

import (
	"cmp"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// Result is what a problem with no fault got right.
type Result struct {
	Samples, Drawn int // those that got an answer
	// Remarks say what limits the checks that it will give.
	Remarks []text.Text
}

// auditor has the problem and what it has shown so far.
type auditor struct {
	problem    *problem.Problem
	comparison judge.Comparison
	reference  problem.Solution
}

// Run returns the first fault as an error, in words for whoever wrote the problem's files.
func Run(ctx context.Context, p *problem.Problem, events event.Watcher) (r Result, err error) {
	events.Progress(event.Progress{Stage: event.Preparing})
	a := auditor{problem: p}
	samples, err := validSamples(ctx, p)
	if err != nil {
		return r, err
	}
	if err := p.Answers.Prepare(ctx); err != nil {
		return r, err
	}
	a.reference, err = p.Answers.Reference()
	if err != nil {
		return r, text.Error("완전 탐색 풀이(correct 파일)가 없습니다", "there is no brute force, in a file named correct")
	}
	a.comparison, err = judge.ComparisonOf(p, problem.Matching{})
	if err != nil {
		return r, err
	}
	a.comparison.MayLackFirstIndent = true

	r.Samples, err = answerSamples(ctx, a, samples)
	if err != nil {
		return r, err
	}
	drawn, err := answerSmallInputs(ctx, a, events)
	if err != nil {
		return r, err
	}
	if err := cmp.Or(compareSolutions(ctx, a, drawn), testChecker(ctx, a, slices.Concat(samples, drawn))); err != nil {
		return r, err
	}
	gap, err := runLargerInputs(ctx, a)
	r.Drawn, r.Remarks = len(drawn), remarksOn(a, samples, drawn, gap)
	return r, cmp.Or(ctx.Err(), err)
}

func remarksOn(a auditor, samples, drawn []problem.Case, gap problem.Gap) (remarks []text.Text) {
	differs := func(kase problem.Case) bool { return !judge.SameTokens(kase.Answer, drawn[0].Answer) }
	if !slices.ContainsFunc(drawn, differs) && slices.ContainsFunc(samples, differs) {
		remarks = append(remarks, text.T("만든 입력의 답이 모두 %q입니다. 다른 답이 나오는 경우는 거의 시험하지 못합니다.",
			"Every drawn input has the answer %q, so other answers will hardly be tested.", text.Excerpt(string(drawn[0].Answer), 40)))
	}
	if len(samples) == 0 {
		remarks = append(remarks, text.T("답이 있는 예제가 없어서 완전 탐색이 맞는지는 확인하지 못했습니다.", "No sample has an answer, so nothing shows that the brute force is right."))
	}
	if a.problem.SeveralAnswers && !a.comparison.HasChecker() && a.comparison.Exact() {
		remarks = append(remarks, text.T("답이 여러 가지인데 checker가 없어서, 다른 출력은 판정을 보류합니다.", "It has several answers and no checker, so another output will be undecided."))
	}
	if !gap.IsZero() {
		remarks = append(remarks, gap.Note().Text)
	}
	return remarks
}

// shown is a text as a fault quotes it.
func shown(content []byte) text.Text {
	const lines = 12
	return text.Plain(string(problem.Trimmed(content[:min(len(content), 4<<10)]))).Head(lines)
}
