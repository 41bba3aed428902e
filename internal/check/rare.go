package check

import (
	"context"

	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
)

// Where nearly every answer is the same, such as "No", a program that always says so looks
// right. So inputs are changed step by step, and those with another answer are kept and tried.

// changesInARound are made side by side from the pool as it was before them, so that their order does not matter.
const changesInARound = 16

// steerToRareAnswers runs cases with uncommon answers.
func steerToRareAnswers(ctx context.Context, s *search) {
	common, found := s.coverage.answers.common()
	if !found || s.coverage.Exhausted {
		return
	}
	s.Log.Debug("most answers are the same", "answer", common)
	pool := newRarePool(common, s.coverage.answers.inputs)
	changes := beginSteering(s, budget.RareAnswers, budget.Unbounded, max(1, s.CaseCost()-s.RunCost()))
	for made, inVain := 0, 0; inVain < budget.MostSkipped && !s.isOver; {
		round := changeSome(ctx, s.Subject, pool, made, changes)
		if len(round) == 0 {
			return
		}
		made += len(round)
		for _, kase := range round {
			inVain++
			if kase.Input == nil || !pool.isNew(kase.Input) || s.isOver {
				continue
			}
			inVain = 0
			if pool.offer(kase) {
				changes.Charge(s.RunCost())
				s.runSteered(ctx, kase, changes)
			}
		}
	}
}

// changeSome changes inputs of the pool a little, and answers them. A change that came to nothing gives a zero case.
func changeSome(ctx context.Context, s Subject, pool *rarePool, made int, changes *budget.Quota) (round []problem.Case) {
	parallel.InOrder(ctx, s.Plan.Jobs, parallel.Steps[problem.Case]{
		Begin: func(i int) bool { return i < changesInARound && changes.Take() },
		Do: func(ctx context.Context, i int) (problem.Case, bool) {
			rng := problem.Stream(s.Plan.Seed, made+i)
			kase, ok := Neighbour(ctx, s, pool.pick(rng).Input, pool.isNew, rng)
			if !ok {
				return problem.Case{}, false
			}
			kase.Source = text.T("드문 답이 나오는 입력", "inputs with rare answers")
			return kase, false
		},
		Use: func(_ int, kase problem.Case) { round = append(round, kase) },
	})
	return round
}
