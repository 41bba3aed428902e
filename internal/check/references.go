package check

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// testReference checks the reference against every fixed answer, before it judges anyone.
//
// A pasted sample often gains or loses an indent. So the subject that is returned has the
// reference's answers, and compares only tokens if nothing but a sample is laid out.
func testReference(ctx context.Context, s Subject) (Subject, error) {
	if err := requireNoEmptyAnswer(ctx, s); err != nil {
		return s, err
	}
	if !s.Oracle.KnowsAnswers() {
		s.Judge.Comparison.MayLackFirstIndent = true
		s.ReferenceTested = true
		return s, nil
	}
	name := text.T("기준 풀이 %s", "the reference %s", s.Oracle.Path())
	if s.Oracle.IsBuiltIn() {
		name = text.T("내장 풀이", "the built-in solver")
	}
	byTokens := s.Judge.Comparison
	if byTokens.Compare != problem.AnyOrder {
		byTokens.Compare = problem.Tokens
	}
	cases := slices.Concat(s.Given, s.Fixed)
	for i, kase := range cases {
		if kase.Basis == problem.NotAsked && s.Plan.OnlyGiven { // the one input is worth the wait
			cases[i].Answer, cases[i].Basis = s.Oracle.answerInFullTime(ctx, kase.Input)
		}
		if kase.Basis != problem.FixedAnswer {
			continue
		}
		answer, basis, err := s.Oracle.Answer(ctx, kase.Input)
		if problem.IsRefusal(err) {
			return s, text.Error("%s에는 답 파일이 있는데 %s. 둘 중 하나가 틀렸으므로 판정하지 않았습니다.", "%s has an answer file, but %s. One of them is wrong, so nothing was judged.", kase.Source, err)
		} else if err != nil {
			return s, err
		}
		if !basis.IsKnown() {
			continue
		}
		agrees, err := byTokens.Accepts(ctx, kase.Input, answer, kase.Answer)
		if err != nil {
			return s, err
		}
		if !agrees && lacksChecker(s, kase.Answer) {
			continue
		}
		if !agrees {
			return s, text.Error("%s의 답이 %s의 답 파일과 다릅니다. 둘 중 하나가 틀렸으므로 판정하지 않았습니다.\n  답 파일: %s\n  풀이: %s",
				"%s disagrees with the fixed answer for %s. One of them is wrong, so nothing was judged.\n  fixed answer: %s\n  solution: %s",
				name, kase.Source, text.Excerpt(string(kase.Answer), 60), text.Excerpt(string(answer), 60))
		}
		s.ReferenceTested = true
		if judge.SameTokens(answer, kase.Answer) {
			cases[i].Answer = problem.Trimmed(answer)
		}
		if judge.IsLaidOut(kase.Answer) && !judge.IsLaidOut(answer) {
			s.Judge.Comparison.Compare = cmp.Or(s.Judge.Comparison.Compare, problem.Tokens)
		}
	}
	s.Given, s.Fixed = cases[:len(s.Given)], cases[len(s.Given):]
	s.ReferenceTested = s.ReferenceTested || s.Oracle.IsBuiltIn()
	return s, nil
}

// askSolutions makes sure of a counterexample's answer, and returns the names of
// the other solutions that give it. The reference is asked again too, in a fresh
// process, which shows up one that varies and a checker that refuses everything.
func askSolutions(ctx context.Context, s Subject, kase problem.Case) (agreeing []string, err error) {
	if !kase.Basis.IsKnown() {
		return nil, problem.RefusalBy(ctx, s.Problem.Answers, kase.Input)
	}
	reference := s.Oracle.reference
	for _, solution := range s.Oracle.solutions() {
		err := requireAgreement(ctx, s, reference, solution, kase)
		if _, isNotBuilt := errors.AsType[*problem.NotBuiltError](err); isNotBuilt {
			s.Log.Debug("a second solution does not compile", "solution", solution.Path())
			continue
		}
		if errors.Is(err, errAnotherAnswer) {
			continue
		}
		// A brute force may not reach a sample, or an input that a faster solution has answered.
		if problem.IsExhausted(err) && kase.Origin.IsSure() {
			continue
		} else if err != nil {
			return nil, err
		}
		if solution != reference {
			agreeing = append(agreeing, filepath.Base(solution.Path()))
		}
	}
	return agreeing, nil
}

// errAnotherAnswer is a solution's output that differs from the answer, where both may be right.
var errAnotherAnswer = errors.New("the solution gives another answer")

func requireAgreement(ctx context.Context, s Subject, reference, solution problem.Solution, kase problem.Case) error {
	output, err := solution.Solve(ctx, kase.Input)
	if err != nil {
		return err
	}
	agrees, err := s.Judge.Comparison.Accepts(ctx, kase.Input, output, kase.Answer)
	if err != nil || agrees {
		return err
	}
	if lacksChecker(s, kase.Answer) {
		return errAnotherAnswer
	}
	if checker, has := s.Problem.Answers.Checker(); has && solution == reference && judge.SameTokens(output, kase.Answer) {
		return problem.Fault(problem.CheckerRole, checker.Path(), text.T("기준 풀이의 답도 틀렸다고 합니다", "it refuses the reference's own answer"), kase.Input)
	}
	cause := text.T("%s와 %s의 답이 다름", "%s and %s disagree", filepath.Base(reference.Path()), filepath.Base(solution.Path()))
	return &problem.FaultError{Cause: cause, Speaker: text.T("%s와 %s의 답이 다릅니다. 둘 중 하나가 틀렸으므로 판정하지 않았습니다.\n  입력: %s\n  %[1]s: %[4]s\n  %[2]s: %[5]s",
		"%s and %s disagree. One of them is wrong, so nothing was judged.\n  input: %s\n  %[1]s: %[4]s\n  %[2]s: %[5]s",
		filepath.Base(reference.Path()), filepath.Base(solution.Path()),
		text.Excerpt(string(kase.Input), 200), text.Excerpt(string(kase.Answer), 60), text.Excerpt(string(output), 60)).AsError()}
}
