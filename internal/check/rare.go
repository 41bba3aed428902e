package check

import (
	"cmp"
	"context"
	"math/rand/v2"
	"sync"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// Where nearly every answer is the same, such as "No", a program that always says so looks
// right. So inputs are changed step by step, and those with another answer are kept and tried.

// steerToRareAnswers runs cases with uncommon answers for a while, or up to a failure. A run
// that is under way when the time is over still gets its full limit.
func steerToRareAnswers(ctx context.Context, s Subject, tally Tally, events event.Listener) (_ Tally, failure *judge.Trial) {
	common, found := tally.answers.common()
	if !found || tally.Exhausted || s.NoReference != nil {
		return tally, nil
	}
	pool := newRarePool(common, tally.answers.inputs)
	changing, stop := context.WithTimeout(ctx, steeringTime(s.Plan, rareTime))
	defer stop()
	var mu sync.Mutex
	record := func(run *judge.Trial) {
		mu.Lock()
		defer mu.Unlock()
		tally.add(afterSchedule, run)
		if run.Failed() {
			failure = cmp.Or(failure, run)
			stop()
		}
	}
	var workers sync.WaitGroup
	for worker := range s.Plan.Jobs {
		workers.Go(func() {
			rng := rand.New(rand.NewPCG(s.Plan.Seed, uint64(worker)))
			for inVain := 0; changing.Err() == nil && inVain < maxSkippedInARow; inVain++ {
				kase, isNew := changedCase(changing, s, pool, rng)
				if !isNew {
					continue
				}
				inVain = 0
				if !pool.offer(kase) {
					continue
				}
				// An error means that this one case could not be judged.
				if run, err := runCase(ctx, s, kase, s.Judge.Limits.Time(kase.Input), events); err == nil {
					record(run.Trial)
				}
			}
		})
	}
	workers.Wait()
	return tally, failure
}

// changedCase changes an input of the pool a little, and answers it.
func changedCase(ctx context.Context, s Subject, pool *rarePool, rng *rand.Rand) (kase problem.Case, isNew bool) {
	kase, isNew = Neighbour(ctx, s, pool.pick(rng).Input, pool.isNew, rng)
	kase.Source = text.T("드문 답이 나오는 입력", "inputs with rare answers")
	return kase, isNew
}
