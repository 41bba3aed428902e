package mend

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
)

// dropDebugPrints takes out one print after another, as long as the answer stays in the output.
// Where there are several, none mends anything alone.
func dropDebugPrints(ctx context.Context, s search, _ []*attempt) []*attempt {
	alternatives, ok := s.shared.with(ctx, s, nil, nil)
	if !ok || s.failure.Verdict == judge.TimeLimit {
		return nil
	}
	unchanged, _ := alternatives.Runner()
	printed, answers := printedAroundAnswers(ctx, s, unchanged)
	if !answers {
		return nil
	}
	best := &attempt{}
	for _, index := range indicesOf(s, func(c mutate.Change) bool { return c.Kind == mutate.DropOutput }) {
		indices := append(slices.Clone(best.indices), index)
		r, fits := alternatives.Runner(indices...)
		if !fits {
			continue
		}
		if less, stillAnswers := printedAroundAnswers(ctx, s, r); stillAnswers && less < printed {
			printed, best = less, newAttempt(s, r, indices...)
		}
	}
	if len(best.indices) < 2 {
		return nil
	}
	best.measure(ctx, s)
	best.runner = nil
	return []*attempt{best}
}

// printedAroundAnswers counts the bytes that a program prints for a few failing cases. answers is
// true if each output holds the answer.
func printedAroundAnswers(ctx context.Context, s search, r runner.Runner) (printed int, answers bool) {
	for _, kase := range s.cases.Failing[:min(fewCases/2, len(s.cases.Failing))] {
		t, err := run(ctx, s, r, kase)
		if err != nil || !t.Right() && !judge.Surrounds(t.Stdout, t.Answer) {
			return 0, false
		}
		printed += len(t.Stdout)
	}
	return printed, true
}
