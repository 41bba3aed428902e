package check

import (
	"errors"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit/fake"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

func TestTheRule(t *testing.T) {
	type run struct {
		verdict       judge.Verdict
		origin, found problem.Origin
		basis         problem.Basis
		warm          bool
	}
	const wrong, slow, validated, guessed = judge.WrongAnswer, judge.TimeLimit, problem.Validated, problem.Guessed
	sure := run{verdict: wrong, basis: problem.Reference}
	unsure := run{verdict: wrong, basis: problem.Reference, origin: validated, found: validated}
	own := run{verdict: wrong, basis: problem.OwnRuns}
	for name, c := range map[string]struct {
		run    run
		facts  charge
		action action
		reason Reason
	}{
		"a wrong answer that repeats":    {sure, charge{}, report, NoReason},
		"a crash with no answer":         {run{verdict: judge.RuntimeError, basis: problem.NoAnswer}, charge{}, report, NoReason},
		"only in the warm host":          {run{verdict: wrong, warm: true}, charge{passedAlone: true, variedBefore: true}, drop, onlyWhenWarm},
		"one slow run":                   {run{verdict: slow}, charge{passedAlone: true, variedBefore: true}, drop, nearTheLimit},
		"one run that needed the memory": {run{verdict: judge.MemoryLimit}, charge{passedAlone: true}, drop, nearTheLimit},
		"one endless loop":               {run{verdict: slow}, charge{passedAlone: true, computedFarMore: true}, report, NoReason},
		"one odd output":                 {sure, charge{passedAlone: true}, drop, oneOddRun},
		"a second odd output":            {sure, charge{passedAlone: true, variedBefore: true}, report, NoReason},

		"it disagrees with itself": {own, charge{}, report, NoReason},
		"it agrees with itself":    {own, charge{agreesWithItself: true}, drop, consistent},

		"the validator refuses a sure case":     {sure, charge{objection: refused}, drop, looseValidator},
		"the reference fails on an unsure case": {unsure, charge{objection: troubled}, drop, looseValidator},
		"slow where the reference is":           {run{verdict: slow}, charge{objection: strained}, drop, referenceStrained},
		"wrong where the reference is slow":     {sure, charge{objection: strained}, report, NoReason},
		"the same, on an unsure case":           {unsure, charge{objection: strained}, drop, referenceStrained},

		"a guessed bound":                     {run{verdict: wrong, origin: guessed, found: guessed}, charge{}, drop, guessedBound},
		"shrunk to within the sure bounds":    {run{verdict: wrong, origin: validated, found: guessed}, charge{}, report, NoReason},
		"a generator's case, shrunk by edits": {run{verdict: wrong, origin: guessed, found: problem.Generated}, charge{}, report, NoReason},
		"only the validator's cases fail":     {unsure, charge{passesSureCases: true}, doubt, ValidatorOnly},
		"a generator's case fails too":        {unsure, charge{}, report, NoReason},
		"a draft":                             {sure, charge{isDraft: true}, doubt, GuessedFormat},
		"a draft, and it does not repeat":     {sure, charge{isDraft: true, passedAlone: true}, drop, oneOddRun},
	} {
		c.facts.found.Origin = c.run.found
		c.facts.run = &judge.Trial{Verdict: c.run.verdict, Case: problem.Case{Origin: c.run.origin, Basis: c.run.basis}, Outcome: runner.Outcome{Warm: c.run.warm}}
		if action, reason := rule(c.facts); action != c.action || reason != c.reason {
			t.Errorf("%s: %s (%s), want %s (%s)", name, action, reason, c.action, c.reason)
		}
	}
}

// missingReference is a problem's answers where nothing gives any.
type missingReference struct{ problem.Answers }

func (missingReference) Reference() (problem.Solution, error) {
	return nil, errors.New("there is none")
}

func TestAnAnswerComesWithItsBasis(t *testing.T) {
	unanswered := fake.Sum()
	unanswered.Answers = missingReference{unanswered.Answers}
	prints7 := func(runner.Request) runner.Outcome { return fake.Prints(7) }
	crashes := func(runner.Request) runner.Outcome { return breaks(process.MemoryBreach) }
	kase := problem.Case{Input: []byte("1\n5\n")}
	for _, c := range []struct {
		problem *problem.Problem
		program fake.Runner
		kase    problem.Case
		answer  string
		basis   problem.Basis
	}{
		{fake.Sum(), prints7, kase, "5\n", problem.BuiltIn},
		{unanswered, prints7, kase.WithFixedAnswer([]byte("5\n")), "5\n", problem.FixedAnswer},
		{unanswered, prints7, kase, "7\n", problem.OwnRuns},
		{unanswered, crashes, kase, "", problem.NoAnswer},
	} {
		if got := must(subjectFor(c.problem, c.program).Judge.Answered(t.Context(), c.kase)); string(got.Answer) != c.answer || got.Basis != c.basis {
			t.Errorf("%q by %s, want %q by %s", got.Answer, got.Basis, c.answer, c.basis)
		}
	}
}
