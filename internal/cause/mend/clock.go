package mend

import (
	"time"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/run/program"
)

// clock shares out a search's time.
type clock struct {
	began time.Time
	// gathering is the time for drawing the known cases. Fewer of them only mean more fixes to refute.
	gathering time.Duration
	// budget is the time in which work may begin. A check of a fix that is under way may go on until end.
	budget time.Duration
	end    time.Time
}

func newClock(language *program.Language, plan check.Plan) clock {
	budget := 6500 * time.Millisecond
	if language.BuildsSlowly {
		budget *= 2
	}
	gathering := budget / 8
	if plan.Cases > 0 { // the user asked for a result that does not depend on the machine
		gathering, budget = 3*gathering, 10*budget
	}
	now := time.Now()
	return clock{began: now, gathering: gathering, budget: budget, end: now.Add(2*budget + 5*time.Second)}
}

// isPast reports whether a share of the budget is used up.
func (c clock) isPast(share float64) bool {
	return time.Since(c.began).Seconds() > share*c.budget.Seconds()
}

func (c clock) isPastGathering() bool { return time.Since(c.began) > c.gathering }
