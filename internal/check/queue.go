package check

import (
	"context"
	"hash/maphash"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/run/judge"
)

// maxSkippedInARow is how many cases in a row may be repeats or invalid before the
// problem counts as having no more.
const maxSkippedInARow = 400

// maxSeen is how many inputs are remembered, so that a long search does not grow.
const maxSeen = 1 << 16

// queue hands the cases of one search to several workers, with the outcome of running
// them one by one: cases are admitted in order, and of several failures the earliest wins.
type queue struct {
	plan    Plan
	cases   schedule
	planned int
	began   time.Time // when the budget did

	mu            sync.Mutex
	turnOver      *sync.Cond
	next          int // the index to hand out next
	turn          int // the index to admit next
	stopAt        int // no case from this index on is needed
	reached       int // the index after the last case that was run or skipped
	admitted      int
	skippedInARow int // repeats and invalid cases in a row
	running       map[int]context.CancelFunc
	seen          map[uint64]bool // recent inputs' hashes
	seed          maphash.Seed

	tally   Tally
	failure *judge.Trial
	err     error
}

func newQueue(plan Plan, first int, tally Tally, cases schedule) *queue {
	q := &queue{
		plan: plan, cases: cases, planned: cases.planned(), next: first, turn: first, reached: first, admitted: tally.Cases, tally: tally,
		running: map[int]context.CancelFunc{}, seen: map[uint64]bool{}, seed: maphash.MakeSeed(),
	}
	q.turnOver = sync.NewCond(&q.mu)
	return q
}

// allowDrawn lets workers go past the fixed cases, with a budget that began at a time.
func (q *queue) allowDrawn(began time.Time) { q.stopAt, q.began = math.MaxInt, began }

// stopped reports whether a failure or an error has ended the search.
func (q *queue) stopped() bool { return q.failure != nil || q.err != nil }

// result is for when the workers are done. next is the index after the failure: the
// cases from there on may have been cut short, so a further search repeats them.
func (q *queue) result() (tally Tally, failure *judge.Trial, next int, err error) {
	tally = q.tally
	slices.SortFunc(tally.Tried, func(a, b Tried) int { return a.first - b.first })
	tally.Exhausted = q.planned == 0 || q.skippedInARow >= PlannedSmall
	tally.LeftOut = LeftOut{}
	if !tally.Exhausted {
		tally.LeftOut = q.cases.leftOut(q.reached)
	}
	return tally, q.failure, min(q.stopAt, q.turn), q.err
}

// take returns the next index, which must then be admitted and finished. cancel is
// called if an earlier case fails meanwhile.
func (q *queue) take(ctx context.Context, cancel context.CancelFunc) (index int, more bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	index = q.next
	if ctx.Err() != nil || q.outOfTime(index) || q.skippedInARow >= maxSkippedInARow || !q.needs(index) {
		return 0, false
	}
	q.next++
	q.running[index] = cancel
	return index, true
}

func (q *queue) outOfTime(index int) bool {
	if q.plan.Cases > 0 || index < 0 || q.admitted == 0 {
		return false
	}
	if q.plan.UntilCovered && index < q.planned {
		return time.Since(q.began) > MaxSearchTime
	}
	return time.Since(q.began) > q.plan.Budget
}

// largeAreTooHard reports whether the reference has had trouble with enough large cases that
// waiting for more is of no use.
func (q *queue) largeAreTooHard() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.tally.TooHard >= 2
}

// hadEnoughLarge reports whether a full-size case has passed, and the plan's time for them is over.
func (q *queue) hadEnoughLarge() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.plan.largeTime > 0 && q.tally.ReachedMax && time.Since(q.began) > q.plan.largeTime
}

func (q *queue) needs(index int) bool {
	enough := index >= 0 && q.plan.Cases > 0 && q.admitted >= q.plan.Cases
	if q.plan.draws > 0 {
		enough = index >= q.plan.draws
	}
	return index < q.stopAt && !enough
}

// admit decides, in the order of the indices, whether a case is run.
func (q *queue) admit(index int, in []byte, valid bool) bool {
	hash := maphash.Bytes(q.seed, in)
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.turn != index {
		q.turnOver.Wait()
	}
	q.turn++
	q.turnOver.Broadcast()

	if !q.needs(index) {
		return false
	}
	q.reached = index + 1
	if isRepeat := q.seen[hash] && index >= 0; isRepeat || !valid {
		q.skippedInARow++
		return false
	}
	if len(q.seen) == maxSeen {
		clear(q.seen)
	}
	q.seen[hash], q.skippedInARow = true, 0
	q.admitted++
	return true
}

// timeForDroppable is the time for a case that may be dropped: enough that the rest of the
// first round still fits into the budget.
func (q *queue) timeForDroppable(index int) time.Duration {
	if q.plan.Cases > 0 {
		return q.plan.Budget / 2
	}
	fair := (q.plan.Budget - time.Since(q.began)) * time.Duration(q.plan.Jobs) / time.Duration(max(1, len(q.cases.firstRound)-index)+q.plan.Jobs)
	return min(max(fair, q.plan.Budget/10), q.plan.Budget/3)
}

// finish records what became of a case, and returns how many have run.
func (q *queue) finish(index int, run ran, err error) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.running, index)
	if run.Trial != nil {
		q.tally.add(index, run.Trial)
	}
	if run.tooHard {
		q.tally.TooHard++
	}
	endsSearch := err != nil || run.Trial != nil && run.Failed()
	if endsSearch && index < q.stopAt {
		q.stopAt, q.failure, q.err = index+1, run.Trial, err
		for later, cancel := range q.running {
			if later > index {
				cancel()
			}
		}
	}
	return q.tally.Cases
}
