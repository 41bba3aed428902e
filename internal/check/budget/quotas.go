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

// Quotas gives out the quotas of one check, and remembers which of them the deadline cut short.
type Quotas struct {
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
func (all *Quotas) Begin(w Work, available, cost int) *Quota {
	q := Counted(min(available, cmp.Or(w.runs, Unbounded), max(1, cmp.Or(w.effort, Unbounded)/cost)))
	q.work, q.quotas, q.cost, q.time = w, all, cost, max(1, all.Deadline/time.Duration(w.share))
	all.Log.Debug("begin", "work", w.Name.EN, "runs", q.planned, "deadline", q.time)
	return q
}

// Cuts lists the work that was cut short. Of each kind it has the latest.
func (all *Quotas) Cuts() []Cut {
	all.mu.Lock()
	defer all.mu.Unlock()
	return slices.Clone(all.cut)
}

func (all *Quotas) note(cut Cut) {
	all.Log.Debug("the deadline struck", "work", cut.Work.EN, "tried", cut.Tried, "planned", cut.Planned)
	all.mu.Lock()
	defer all.mu.Unlock()
	all.cut = append(slices.DeleteFunc(all.cut, func(earlier Cut) bool { return earlier.Work == cut.Work }), cut)
}
