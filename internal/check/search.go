package check

import (
	"context"
	"hash/maphash"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/problem"
)

// maxBarren is how many cases in a row may be repeats or invalid before the
// problem counts as having no more.
const maxBarren = 400

// search runs cases on several workers, with the outcome of running them one by
// one: cases are admitted in order, and of several failures the earliest wins.
type search struct {
	*checker
	fixed    []problem.Case
	schedule schedule

	lock       sync.Mutex
	turnOver   *sync.Cond
	next       int // the index to draw next; fixed cases have negative ones
	turn       int // the index to admit next
	admitted   int
	barren     int
	unfinished int
	running    map[int]context.CancelFunc

	seen [1 << 16]uint64 // recent inputs' hashes: a table that never grows
	seed maphash.Seed

	deadline time.Time // zero until the fixed cases are over
	spent    time.Duration
	stopAt   int // no case from this index on is needed
	failure  *trial
	err      error
}

func newSearch(c *checker, fixed []problem.Case) *search {
	s := &search{checker: c, fixed: fixed, schedule: newSchedule(c.problem), seed: maphash.MakeSeed(), running: map[int]context.CancelFunc{}}
	s.next, s.turn, s.turnOver = -len(fixed), -len(fixed), sync.NewCond(&s.lock)
	return s
}

// run searches on from where it last stopped, and returns the first failure.
func (s *search) run(ctx context.Context) (*trial, error) {
	s.failure = nil
	began := time.Now()
	defer func() { s.result.SearchTime += time.Since(began) }()

	if s.work(ctx, 0); s.failure == nil && s.err == nil && !s.OnlyGiven && len(s.schedule.opening) > 0 {
		budgetBegan := time.Now()
		s.deadline = budgetBegan.Add(s.Budget - s.spent)
		s.work(ctx, 1<<62)
		s.spent += time.Since(budgetBegan)
	}
	if s.failure != nil {
		// Cases after the failure may have been cut short, so a further search repeats them.
		s.next, s.turn, s.admitted = s.stopAt, s.stopAt, s.result.Cases
		clear(s.seen[:])
	}
	return s.failure, s.err
}

// work runs the cases before an index.
func (s *search) work(ctx context.Context, until int) {
	s.stopAt = until
	var workers sync.WaitGroup
	for range s.Jobs {
		workers.Go(func() {
			for s.step(ctx) {
			}
		})
	}
	workers.Wait()
}

func (s *search) over(index int) bool {
	switch {
	case index >= s.stopAt || s.barren >= maxBarren:
		return true
	case index < 0:
		return false
	case s.Cases > 0:
		return s.admitted >= s.Cases
	}
	return s.admitted > 0 && time.Now().After(s.deadline)
}

// step draws, admits and runs one case, and reports whether to go on.
func (s *search) step(ctx context.Context) bool {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.lock.Lock()
	index := s.next
	if ctx.Err() != nil || s.over(index) {
		s.lock.Unlock()
		return false
	}
	s.next++
	s.running[index] = cancel
	s.lock.Unlock()

	var t *trial
	kase, err := s.draw(ctx, index)
	if limit, admitted := s.admit(index, kase, err); admitted {
		if t, err = s.try(ctx, kase, limit, false); err == nil {
			s.excuse(ctx, t)
		}
	} else if problem.IsRefusal(err) {
		err = nil
	}
	if ctx.Err() != nil { // interrupted, or no longer needed
		t, err = nil, nil
	}
	s.finish(index, t, err)
	return true
}

func (s *search) draw(ctx context.Context, index int) (problem.Case, error) {
	if index < 0 {
		return s.fixed[index+len(s.fixed)], nil
	}
	kase, err := s.schedule.family(index).Generate(ctx, s.Seed, index)
	if kase.Warning != nil {
		s.warn(kase.Warning.ID, kase.Warning.Text)
	}
	return kase, err
}

// admit decides, in the order of the indices, whether a case is run and for how long.
func (s *search) admit(index int, kase problem.Case, drawErr error) (limit time.Duration, admitted bool) {
	hash := maphash.Bytes(s.seed, kase.Input)
	limit, timed := s.timeLimit(kase.Input), index < 0 || s.timed(kase.Input)

	s.lock.Lock()
	defer s.lock.Unlock()
	for s.turn != index {
		s.turnOver.Wait()
	}
	s.turn++
	s.turnOver.Broadcast()

	slot := &s.seen[hash%uint64(len(s.seen))]
	if drawErr != nil || *slot == hash && index >= 0 {
		s.barren++
		return 0, false
	}
	if index >= s.stopAt || index >= 0 && s.Cases > 0 && s.admitted >= s.Cases {
		return 0, false
	}
	*slot, s.barren = hash, 0
	s.admitted++
	if !timed {
		limit = min(limit, s.share(index))
	}
	return limit, true
}

// share is the time for a case that may be dropped: enough that the rest of the
// opening still fits into the budget.
func (s *search) share(index int) time.Duration {
	if s.Cases > 0 {
		return s.Budget / 2
	}
	fair := time.Until(s.deadline) * time.Duration(s.Jobs) / time.Duration(max(1, len(s.schedule.opening)-index)+s.Jobs)
	return min(max(fair, s.Budget/10), s.Budget/3)
}

func (s *search) finish(index int, t *trial, err error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	delete(s.running, index)
	if t != nil {
		s.count(t, index < 0)
		s.report(Searching, s.result.Cases)
	}
	if index >= s.stopAt || err == nil && (t == nil || !t.failed()) {
		return
	}
	s.stopAt, s.failure, s.err = index+1, t, err
	for later, cancel := range s.running {
		if later > index {
			cancel()
		}
	}
}
