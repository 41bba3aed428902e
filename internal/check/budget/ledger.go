package budget

import (
	"cmp"
	"log/slog"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/base/text"
)

// Ledger gives out the quotas of one check, and remembers which of them the deadline cut short.
type Ledger struct {
	Deadline time.Duration
	Log      *slog.Logger

	mu  sync.Mutex
	cut []Cut
}

// Cut is some work that the deadline ended.
type Cut struct {
	Work           text.Text
	Tried, Planned int
}

// Unbounded stands for a number of runs that nothing else limits.
const Unbounded = math.MaxInt

// Begin starts some work, for which so many runs are available, each at a cost.
func (l *Ledger) Begin(w Work, available, cost int) *Quota {
	q := Counted(min(available, cmp.Or(w.runs, Unbounded), max(1, cmp.Or(w.effort, Unbounded)/cost)))
	q.work, q.ledger, q.cost, q.time = w, l, cost, max(1, l.Deadline/time.Duration(w.share))
	l.Log.Debug("begin", "work", w.Name.EN, "runs", q.planned, "deadline", q.time)
	return q
}

// Cuts lists the work that was cut short. Of each kind it has the latest.
func (l *Ledger) Cuts() []Cut {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.cut)
}

func (l *Ledger) note(cut Cut) {
	l.Log.Debug("the deadline struck", "work", cut.Work.EN, "tried", cut.Tried, "planned", cut.Planned)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cut = append(slices.DeleteFunc(l.cut, func(earlier Cut) bool { return earlier.Work == cut.Work }), cut)
}
