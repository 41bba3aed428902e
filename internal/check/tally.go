package check

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// Tally counts what a search ran.
type Tally struct {
	Cases   int
	Time    time.Duration
	Tried   []Tried // in the order of the schedule
	Largest int     // bytes of the largest input that the program got right

	Right           int
	Unfinished      int  // runs that were stopped with no verdict
	TooHard         int  // those of them on which the reference is near a limit too
	Unanswered      int  // the right ones whose answer was not known
	UnansweredSmall int  // those of them that were drawn small
	Matched         int  // the right ones whose answer was known, and not the program's own
	SawOutput       bool // the program gave some answer
	SawAnswer       bool // some answer was not empty

	LeftOut LeftOut
	// Exhausted is true if a longer search would bring no new case.
	Exhausted bool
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

	answers answerCount
	recent  []time.Duration // how long the latest small cases took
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
	first  int // the index of the earliest
}

// recentRuns is how many run times are kept to know what is usual.
const recentRuns = 8

// UsualTime is how long the program takes on a small case.
func (t *Tally) UsualTime() time.Duration {
	if len(t.recent) == 0 {
		return 100 * time.Millisecond
	}
	return slices.Sorted(slices.Values(t.recent))[len(t.recent)/2]
}

func (t *Tally) clone() Tally {
	copied := *t
	copied.Tried, copied.recent = slices.Clone(t.Tried), slices.Clone(t.recent)
	copied.Longest, copied.Extents, copied.answers = slices.Clone(t.Longest), slices.Clone(t.Extents), t.answers.clone()
	copied.Compared = slices.Clone(t.Compared)
	return copied
}

// afterSchedule is the index of a case that is not one of the schedule's.
const afterSchedule = math.MaxInt32

// add counts the run of the case with an index. A fixed case has a negative one.
func (t *Tally) add(index int, run *judge.Trial) {
	t.Cases++
	t.SawAnswer = t.SawAnswer || !isBlank(run.Answer)
	if run.Unfinished {
		t.Unfinished++
		return
	}
	source := run.Source
	if index < 0 {
		source = text.T("주어진 입력", "given inputs")
	}
	at := slices.IndexFunc(t.Tried, func(tried Tried) bool { return tried.Source == source })
	if at < 0 {
		at, t.Tried = len(t.Tried), append(t.Tried, Tried{Source: source, first: index})
	}
	t.Tried[at].Cases++
	t.Tried[at].first = min(t.Tried[at].first, index)
	if !run.Failed() {
		t.addRight(run)
	}
}

// addRight notes what a right run reached. The run has been counted already.
func (t *Tally) addRight(run *judge.Trial) {
	t.Right++
	t.Largest = max(t.Largest, len(run.Input))
	t.keepIfLong(run.Case)
	t.SawOutput = t.SawOutput || !isBlank(run.Stdout)
	if run.MatchesKnownAnswer() {
		t.Matched++
	}
	if run.Unanswered {
		t.Unanswered++
		if run.Size == input.Small && !judge.IsLarge(run.Case) {
			t.UnansweredSmall++
		}
	} else {
		t.answers.add(run.Case)
		t.LargestCompared = max(t.LargestCompared, len(run.Input))
		for _, extent := range run.Extents {
			t.Compared = input.Widened(t.Compared, extent)
		}
	}
	t.ReachedMax = t.ReachedMax || run.Size == input.Max
	for _, extent := range run.Extents {
		t.Extents = input.Widened(t.Extents, extent)
	}
	// A warm run's time includes its host's start, and says little.
	if used := min(run.CPU, run.Elapsed); !run.Warm && used > t.Slowest {
		t.Slowest, t.SlowestLimit, t.SlowestCase = used, run.FullLimit, run.Case
	}
	if !judge.IsLarge(run.Case) {
		t.recent = append(t.recent[max(0, len(t.recent)-recentRuns+1):], run.Elapsed)
	}
}

func (t *Tally) keepIfLong(kase problem.Case) {
	const kept = 3
	if len(t.Longest) == kept && bySize(kase, t.Longest[0]) <= 0 {
		return
	}
	t.Longest = append(t.Longest, kase)
	slices.SortFunc(t.Longest, bySize)
	t.Longest = slices.Delete(t.Longest, 0, max(0, len(t.Longest)-kept))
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
