package cause

import (
	"context"

	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

var misreadingCause = cause{name: "misreading", role: hint, verdicts: wrongAnswer, find: findMisreading}

// A misreading must also predict the program's output on further cases: on some where
// it differs from the right answer, and on some where it does not.
const (
	differingCases = 24
	agreeingCases  = 8
)

// findMisreading returns the misreading that the program follows, if there is just one.
func findMisreading(ctx context.Context, e evidence) (found *Finding) {
	for _, m := range e.Problem.Guide.Misreadings {
		predicted, ok := m.Answer(e.Failure.Input)
		if !ok || !matches(m, predicted, e.Failure.Stdout) || !follows(ctx, e, m) {
			continue
		}
		if found != nil {
			return nil
		}
		found = &Finding{Note: m.Hint}
	}
	if ctx.Err() != nil { // a second one may have gone untested
		return nil
	}
	return found
}

func matches(m problem.Misreading, predicted, output []byte) bool {
	if m.Canonical != nil {
		predicted, output = m.Canonical(predicted), m.Canonical(output)
	}
	return judge.SameTokens(predicted, output)
}

func follows(ctx context.Context, e evidence, m problem.Misreading) bool {
	differing, agreeing := 0, 0
	for kase := range e.Samples(ctx, budget.MisreadingDraws) {
		predicted, ok := m.Answer(kase.Input)
		kase, err := e.Judge.Answered(ctx, kase)
		switch {
		case !ok || err != nil:
			continue
		case !matches(m, predicted, kase.Answer):
			differing++
		case agreeing == agreeingCases:
			continue
		default:
			agreeing++
		}
		run, err := e.Judge.Try(ctx, kase, e.Failure.ProbeLimit)
		if err != nil || !run.OK() || !matches(m, predicted, run.Stdout) {
			return false
		}
		if differing == differingCases {
			return true
		}
	}
	return false
}
