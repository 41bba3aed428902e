package check

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/testkit/fake"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

const generousLimit = 5 * time.Second

// timedSubject runs warm, and takes as long as a function says. It notes the limits at which it was stopped.
func timedSubject(takes func(list []int64) time.Duration, then fake.Runner) (Subject, *[]time.Duration) {
	var mu sync.Mutex
	var stoppedAt []time.Duration
	p := fake.Sum()
	p.Limits.Time, p.Limits.NoExtraTime = generousLimit, true
	s := subjectFor(p, fake.Runner(func(r runner.Request) runner.Outcome {
		outcome, took := then(r), takes(fake.List(r.Input))
		if took > r.Time {
			mu.Lock()
			defer mu.Unlock()
			outcome, took, stoppedAt = breaks(process.TimeBreach), r.Time, append(stoppedAt, r.Time)
		}
		outcome.Warm, outcome.CPU, outcome.Elapsed = !r.Cold, took, took
		return outcome
	}))
	s.Plan.Jobs, s.Costs = 1, program.Costs{Warm: 1, Cold: 10}
	s.Given = append(s.Given, trialOn(s, "1\n0\n").Case)
	return s, &stoppedAt
}

// fromThree is a time for the inputs with three numbers or more, and next to none for the others.
func fromThree(took time.Duration) func([]int64) time.Duration {
	return func(list []int64) time.Duration {
		if len(list) >= 3 {
			return took
		}
		return time.Millisecond
	}
}

func TestAHangRunsToItsLimitOnce(t *testing.T) {
	s, stoppedAt := timedSubject(fromThree(time.Hour), right)
	failure, _, _ := found(t, s)
	long := slices.DeleteFunc(*stoppedAt, func(limit time.Duration) bool { return limit <= budget.Patience })
	if failure == nil || string(failure.Input) != "3\n0 0 0\n" || failure.Warm || !slices.Equal(long, []time.Duration{generousLimit * 3 / 2}) {
		t.Errorf("%+v, after runs of %v", failure, long)
	}
}

func TestAProgramThatIsSuddenlySlowKeepsItsMargin(t *testing.T) {
	s, _ := timedSubject(fromThree(generousLimit*5/4), right)
	if failure, _, _ := found(t, s); failure != nil {
		t.Errorf("%+v", failure)
	}
}

func TestASmallCaseThatIsOnlySlowCountsAsRight(t *testing.T) {
	s, _ := timedSubject(fromThree(2*budget.Patience), right)
	failure, covered, warnings := found(t, s)
	if failure != nil || covered.Right != s.Plan.Cases || covered.NearLimit > 0 || covered.HostGivenUp != nil || warnings != "" {
		t.Errorf("%+v, with %+v and the warnings %q", failure, covered, warnings)
	}
}

func TestASlowWrongAnswerIsShrunkAsAWrongAnswer(t *testing.T) {
	s, _ := timedSubject(fromThree(2*budget.Patience), func(r runner.Request) runner.Outcome {
		if len(fake.List(r.Input)) >= 3 {
			return fake.Prints(-1)
		}
		return right(r)
	})
	if failure, _, _ := found(t, s); failure == nil || failure.Verdict != judge.WrongAnswer || string(failure.Input) != "3\n0 0 0\n" {
		t.Errorf("%+v", failure)
	}
}

func TestAWarmPassOfABuiltInProblemHasEnoughSmallCases(t *testing.T) {
	for inputs, want := range map[int]int{10_000: budget.LeastSmall, 300: 290} {
		s, _ := withFewInputs(subjectOf(right), inputs)
		s.Plan, s.Costs = Plan{Seed: 1, Jobs: 2}, program.Costs{Warm: 100, Cold: 1000}
		if covered, _ := searched(t, s); covered.DrawnSmall < want || covered.DrawnSmall > want+2*mediumEvery {
			t.Errorf("%d of %d inputs", covered.DrawnSmall, inputs)
		}
	}
}
