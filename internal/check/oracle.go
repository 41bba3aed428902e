package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

// Oracle is the one place that says what an input's answer is, and on what basis.
type Oracle struct {
	// Missing says why there is no reference, or is nil. The program is then held to a vote, or else to its own other runs.
	Missing error

	answers   problem.Answers
	reference problem.Solution // nil unless a program gives the answers
	vote      vote
	own       ownRuns
}

// newOracle takes a judge for its program.
func newOracle(p *problem.Problem, j judge.Judge) Oracle {
	own := ownRuns{judge: j.WithFiles(), guide: p.Guide, mayDiffer: p.SeveralAnswers || j.Comparison.HasChecker()}
	reference, missing := p.Answers.Reference()
	return Oracle{Missing: missing, answers: p.Answers, reference: reference, vote: vote{own: own}, own: own}
}

// Answer implements judge.Oracle.
func (o Oracle) Answer(ctx context.Context, in []byte) ([]byte, problem.Basis, error) {
	if o.KnowsAnswers() {
		return o.answers.Answer(ctx, in)
	}
	answer, err := o.vote.answer(ctx, in)
	if answer != nil || err != nil {
		return answer, problem.Vote, err
	}
	answer, err = o.own.answer(ctx, in)
	if answer == nil {
		return nil, problem.NoAnswer, err
	}
	return answer, problem.OwnRuns, err
}

// answerInFullTime waits even for a brute force. An error leaves the input unasked, so that the search meets it.
func (o Oracle) answerInFullTime(ctx context.Context, in []byte) ([]byte, problem.Basis) {
	if o.reference != nil {
		if answer, err := o.reference.Solve(ctx, in); err == nil {
			return answer, problem.Reference
		}
	}
	return nil, problem.NotAsked
}

// KnowsAnswers reports whether anything that is trusted answers a drawn case.
func (o Oracle) KnowsAnswers() bool { return o.Missing == nil }

// Voters counts the other solutions that stand in for a missing reference.
func (o Oracle) Voters() int { return len(o.vote.voters) }

// IsBuiltIn reports whether the answers come from banrye's own solver.
func (o Oracle) IsBuiltIn() bool { return o.KnowsAnswers() && o.reference == nil }

// Path is that of the program that gives the answers, or "".
func (o Oracle) Path() string {
	if o.reference == nil {
		return ""
	}
	return o.reference.Path()
}

// Time is how long that program takes for an input. ok is false if there is none, or it does not finish.
func (o Oracle) Time(ctx context.Context, in []byte) (took time.Duration, ok bool) {
	if o.reference == nil {
		return 0, false
	}
	took, err := o.reference.Time(ctx, in)
	return took, err == nil
}

// language is that program's, or nil.
func (o Oracle) language() *program.Language {
	language, _ := languages.Of(o.Path(), false)
	return language
}

// cost is that of answering a small case, where one run of the checked program has a cost.
func (o Oracle) cost(ownRun int) int {
	switch language := o.language(); {
	case !o.KnowsAnswers():
		return 2 * ownRun
	case language == nil:
		return 0
	case language.Warm:
		return language.Costs.Warm
	default:
		return language.Costs.Cold
	}
}

// isStrained reports whether the reference is near or past a limit on a case, on this machine.
// A brute force that gave no answer says nothing about the limits.
func (o Oracle) isStrained(ctx context.Context, kase problem.Case) bool {
	return o.reference != nil && kase.Basis.IsKnown() && o.reference.NearLimits(ctx, kase.Input)
}

// solutions lists the programs that are said to be right, the reference first.
func (o Oracle) solutions() []problem.Solution {
	if o.reference == nil {
		return nil
	}
	return append([]problem.Solution{o.reference}, o.answers.Others()...)
}
