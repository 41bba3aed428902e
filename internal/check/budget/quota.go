package budget

import (
	"context"
	"sync"
	"time"
)

// Quota counts the runs of some work that is under way. The first run is always allowed.
type Quota struct {
	work   Work
	quotas *Quotas // nil if the user set the bound, so that no deadline strikes
	cost   int
	time   time.Duration // 0 for no bound

	mu      sync.Mutex
	began   time.Time
	planned int
	taken   int
	extra   int // effort beyond the usual cost of the runs
	isCut   bool
}

// Counted is a quota of so many runs, however long they take.
func Counted(runs int) *Quota { return &Quota{planned: runs, cost: 1, began: time.Now()} }

// Timed is a quota of as many runs as can be begun in some time.
func Timed(limit time.Duration) *Quota {
	q := Counted(Unbounded)
	q.time = max(1, limit)
	return q
}

// Take reports whether one more run is to be made.
func (q *Quota) Take() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.left() <= 0 || q.isCut {
		return false
	}
	if q.taken > 0 && q.isOverdue() {
		q.cut()
		return false
	}
	q.taken++
	return true
}

// Charge counts the further cost of a run that was dearer than usual.
func (q *Quota) Charge(cost int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.work.effort > 0 {
		q.extra += cost
	}
}

// Return gives back runs that were taken and are of no use.
func (q *Quota) Return(runs int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.taken -= runs
}

// Skip is for a run that was taken and then not made. It is not counted, but drawing its case was an effort too.
func (q *Quota) Skip() {
	q.Return(1)
	q.Charge(q.cost)
}

// Postpone leaves out of its time what was spent on other work.
func (q *Quota) Postpone(by time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.began = q.began.Add(by)
}

// Within returns a context that ends at the deadline, for work that may be long without a run.
func (q *Quota) Within(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	strike := time.AfterFunc(q.time-time.Since(q.began), func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.cut()
		cancel()
	})
	return ctx, func() {
		strike.Stop()
		cancel()
	}
}

func (q *Quota) left() int { return q.planned - q.taken - q.extra/q.cost }

func (q *Quota) isOverdue() bool {
	used := time.Since(q.began).Seconds() / q.time.Seconds()
	isBehind := used > float64(q.planned-q.left())/float64(q.planned)
	return q.time > 0 && (used > 1 || q.work.givesUpEarly && used > 0.25 && isBehind)
}

func (q *Quota) cut() {
	if q.quotas != nil && !q.isCut {
		q.quotas.note(Cut{Work: q.work.Name, Tried: q.taken, Planned: q.taken + max(0, q.left())})
	}
	q.isCut = true
}
