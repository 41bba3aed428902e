package check

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
)

// Coverage is the one record of what a search tested, and what it did not. The report's
// sentences and warnings about that are made from it.
type Coverage struct {
	Cases   int
	Time    time.Duration
	Tried   []Tried // in the order of the schedule
	Largest int     // bytes of the largest input that the program got right

	Right           int
	DrawnSmall      int  // the right ones that were drawn small
	Matched         int  // the right ones whose answer was known
	MatchedFixed    int  // those of them whose answer is in a file
	Voted           int  // the right ones that agreed with other solutions
	Unanswered      int  // the right ones that had no answer at all
	UnansweredSmall int  // those of them that were drawn small
	SawOutput       bool // the program gave some answer
	SawAnswer       bool // some answer was not empty

	// These count the runs that broke a limit, and were not held against the program.
	Unfinished int // a right program may be as slow
	TooHard    int // the reference is near a limit too
	NearLimit  int // it kept the limit when it ran alone

	Gaps    []problem.Gap // the first of each kind
	LeftOut LeftOut
	// HostGivenUp says why the search went on without its warm host, or is nil.
	HostGivenUp *runner.RunsCold
	// GaveUp is true if the search ended because its failures kept being dropped.
	GaveUp bool
	// Exhausted is true if a longer search would bring no new case.
	Exhausted bool
	// Unsettled is the first dropped failure that leaves a doubt, or zero.
	Unsettled Doubt
	// Unjudged counts the cases that the problem's own programs refused or failed on.
	Unjudged int
	// RanDrawn is true if the program ran any case but the fixed ones.
	RanDrawn bool
	// SawRepeats is true if some case was drawn again.
	SawRepeats bool
	// Interrupted is true if Ctrl-C ended a check that had found no failure.
	Interrupted bool
	// Longest are the longest inputs that the program got right, the shortest of them first.
	Longest []problem.Case

	// Extents are the largest sizes that the program got right, and Slowest its slowest right run.
	Extents               []input.Extent
	Slowest, SlowestLimit time.Duration
	SlowestCase           problem.Case
	ReachedMax            bool // it got a case of full size right

	// Compared are the largest sizes at which its answer was compared, and LargestCompared those bytes.
	Compared        []input.Extent
	LargestCompared int

	answers           answerCount
	small, smallBytes int             // the right cases that are not large, and their size together
	recent            []time.Duration // how long the latest small cases took
}

// LeftOut is the planned cases that a search did not reach.
type LeftOut struct {
	Small, Larger int
	Families      []text.Text // those of which no case ran at some size
}

// Any reports whether the plan is unfinished.
func (l LeftOut) Any() bool { return l.Small+l.Larger > 0 }

// Tried is how many cases of one kind the program ran.
type Tried struct {
	Source text.Text
	Cases  int
}

// recentRuns is how many run times are kept to know what is usual.
const recentRuns = 8

// usualBytes is the mean size of the cases that are not large.
func (c *Coverage) usualBytes() int { return c.smallBytes / max(1, c.small) }

// usualTime is how long the program takes on a small case. Before its first, only a runtime's start is known to take time.
func (c *Coverage) usualTime(failure *judge.Trial) time.Duration {
	switch {
	case len(c.recent) > 0:
		return slices.Sorted(slices.Values(c.recent))[len(c.recent)/2]
	case failure.Warm:
		return 0
	}
	return budget.HangProbe(0)
}

// add counts a run. One that was dropped has been counted by addDropped.
func (c *Coverage) add(run *judge.Trial, isFixed, wasDropped bool) {
	c.Cases++
	c.RanDrawn = c.RanDrawn || !isFixed
	c.HostGivenUp = cmp.Or(c.HostGivenUp, run.HostGivenUp)
	c.SawAnswer = c.SawAnswer || !isBlank(run.Answer)
	if run.Unfinished {
		c.Unfinished++
	}
	if run.Unfinished || wasDropped {
		return
	}
	source := run.Source
	if isFixed {
		source = text.T("주어진 입력", "given inputs")
	}
	at := slices.IndexFunc(c.Tried, func(tried Tried) bool { return tried.Source == source })
	if at < 0 {
		at, c.Tried = len(c.Tried), append(c.Tried, Tried{Source: source})
	}
	c.Tried[at].Cases++
	if !run.Failed() {
		c.addRight(run)
	}
	if !run.Failed() && !isFixed && run.Size == input.Small {
		c.DrawnSmall++
	}
}

// addRight notes what a right run reached. The run has been counted already.
func (c *Coverage) addRight(run *judge.Trial) {
	c.Right++
	c.Largest = max(c.Largest, len(run.Input))
	c.keepIfLong(run.Case)
	c.SawOutput = c.SawOutput || !isBlank(run.Stdout)
	c.ReachedMax = c.ReachedMax || run.Size == input.Max
	for _, extent := range run.Extents {
		c.Extents = input.Widened(c.Extents, extent)
	}
	switch {
	case run.Basis.IsKnown():
		c.Matched++
		if run.Basis == problem.FixedAnswer {
			c.MatchedFixed++
		}
		c.answers.add(run.Case)
		c.LargestCompared = max(c.LargestCompared, len(run.Input))
		for _, extent := range run.Extents {
			c.Compared = input.Widened(c.Compared, extent)
		}
	case run.Basis == problem.Vote:
		c.Voted++
	case run.Basis == problem.NoAnswer:
		c.Unanswered++
		if run.Size == input.Small && !judge.IsLarge(run.Case) {
			c.UnansweredSmall++
		}
	}
	// A warm run's time includes its host's start, and says little.
	if used := run.TimeUsed(); !run.Warm && used > c.Slowest {
		c.Slowest, c.SlowestLimit, c.SlowestCase = used, run.FullLimit, run.Case
	}
	if !judge.IsLarge(run.Case) {
		c.small, c.smallBytes = c.small+1, c.smallBytes+len(run.Input)
		c.recent = append(c.recent[max(0, len(c.recent)-recentRuns+1):], run.UsualTime())
	}
}

// addDropped notes what a failure that was dropped leaves untested.
func (c *Coverage) addDropped(dropped failureFacts, reason Reason) {
	switch reason {
	case keepsTheLimit:
		c.NearLimit++
	case referenceStrained:
		c.TooHard++
	case looseValidator:
		c.Unjudged++
		c.addGap(problem.Gap{Kind: problem.LooseValidator, Why: dropped.why})
	default:
	}
	if left := doubtLeftBy(dropped, reason); c.Unsettled.Reason == NoReason && left != NoReason {
		c.Unsettled = Doubt{Reason: left, Case: &dropped.run.Case, Dropped: dropped.run, Rerun: dropped.passing}
	}
	if dropped.passedAlone && dropped.passing.Right() {
		c.addRight(dropped.passing)
	}
}

// MissingTool says why the problem's generator or validator cannot be run here, or is zero.
func (c *Coverage) MissingTool() text.Text {
	for _, gap := range c.Gaps {
		if gap.Kind == problem.GeneratorUnusable || gap.Kind == problem.ValidatorUnusable {
			return gap.Why
		}
	}
	return text.Text{}
}

func (c *Coverage) addGap(gap problem.Gap) {
	if !gap.IsZero() && !slices.ContainsFunc(c.Gaps, func(known problem.Gap) bool { return known.Kind == gap.Kind }) {
		c.Gaps = append(c.Gaps, gap)
	}
}

// notePosition records how much of a schedule is left, after so many skipped cases in a row.
func (c *Coverage) notePosition(cases schedule, position, skipped int) {
	c.Exhausted, c.LeftOut = cases.planned == 0 || skipped >= budget.PlannedSmall, LeftOut{}
	if !c.Exhausted {
		c.LeftOut = cases.leftOut(position)
	}
}

func (c *Coverage) keepIfLong(kase problem.Case) {
	const kept = 3
	if len(c.Longest) == kept && bySize(kase, c.Longest[0]) <= 0 {
		return
	}
	c.Longest = append(c.Longest, kase)
	slices.SortFunc(c.Longest, bySize)
	c.Longest = slices.Delete(c.Longest, 0, max(0, len(c.Longest)-kept))
}

// bySize orders inputs of about one length by their first number, which is as a rule their size.
func bySize(a, b problem.Case) int {
	first := func(in []byte) []byte { return in[:len(in)-len(bytes.TrimLeft(in, "0123456789"))] }
	x, y := first(a.Input), first(b.Input)
	if twiceAsLong := len(a.Input) > 2*len(b.Input) || len(b.Input) > 2*len(a.Input); twiceAsLong {
		return len(a.Input) - len(b.Input)
	}
	return cmp.Or(len(x)-len(y), bytes.Compare(x, y), len(a.Input)-len(b.Input), bytes.Compare(a.Input, b.Input))
}
