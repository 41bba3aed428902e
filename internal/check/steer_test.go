package check

import (
	"context"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit/fake"
	"github.com/banrye/banrye/internal/catalog/builtin"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// hangs is a runner that outlasts any steering on some inputs, and is right on the others.
type hangs struct {
	fake.Runner
	on func(in []byte) bool
}

func (h hangs) Run(ctx context.Context, r runner.Request) (runner.Outcome, error) {
	if !h.on(r.Input) {
		return h.Runner.Run(ctx, r)
	}
	select {
	case <-ctx.Done():
		return runner.Outcome{}, ctx.Err()
	case <-time.After(rareTime):
		return breaks(process.TimeBreach), nil
	}
}

func TestAHangOnARareAnswerIsAFailure(t *testing.T) {
	t.Parallel()
	isRare := func(in []byte) bool { return fake.Total(in) == 3 }
	s := subjectOf(nil)
	s.Plan = Plan{Seed: 1, Jobs: 1, UntilCovered: true}
	s.Problem.Answers = builtin.Solver(func(_ context.Context, in io.Reader) ([]byte, error) {
		return fake.Prints(isRare(must(io.ReadAll(in)))).Stdout, nil
	})
	s.Judge.Answers = s.Problem.Answers
	s.Judge.Runner = hangs{func(runner.Request) runner.Outcome { return fake.Prints(false) }, isRare}
	var tally Tally
	for range 30 {
		tally.add(0, trialOn(s, "1\n2\n"))
	}
	if _, failure := steerToRareAnswers(t.Context(), s, tally, quiet); failure == nil || failure.Verdict != judge.TimeLimit {
		t.Errorf("%+v", failure)
	}
}

// twoLists has a designer, whose inputs spell out the shapes of their two lists.
type twoLists struct{ problem.Cases }

func (twoLists) Designer() (problem.Designer, bool) {
	return func(_ context.Context, _ *rand.Rand, d input.Design) (problem.Case, error) {
		return problem.Case{Input: fake.Prints(2, d.ShapeOf("a"), d.ShapeOf("b")).Stdout, Lists: []string{"a", "b"}}, nil
	}, true
}

// withReference gives the answers as a folder's program does.
type withReference struct{ problem.Answers }

func (w withReference) Reference() (problem.Solution, bool) { return reference{}, true }

type reference struct{}

func (reference) Path() string                                        { return "correct" }
func (reference) NearLimits(context.Context, []byte) bool             { return false }
func (reference) Time(context.Context, []byte) (time.Duration, error) { return 0, nil }
func (reference) Solve(_ context.Context, in []byte) ([]byte, error) {
	return fake.Prints(fake.Total(in)).Stdout, nil
}

func TestTheClimbCombinesTheShapesThatCostMost(t *testing.T) {
	s := subjectOf(func(r runner.Request) runner.Outcome {
		outcome := right(r)
		outcome.Elapsed = time.Millisecond
		for i, costly := range []input.Shape{input.Falling, input.Zigzag} {
			if fake.List(r.Input)[i] == int64(costly) {
				outcome.Elapsed *= 10
			}
		}
		return outcome
	})
	s.Plan = Plan{Seed: 1, Jobs: 1, UntilCovered: true}
	s.Problem.Answers = withReference{s.Problem.Answers}
	designer, _ := twoLists{}.Designer()
	got, found := findCostliestDesign(t.Context(), s, designer)
	if !found || got.ShapeOf("a") != input.Falling || got.ShapeOf("b") != input.Zigzag || got.Ceiling != 0 {
		t.Errorf("%+v, %v", got, found)
	}
}

func TestLargeCasesNearTheLimitDoNotEndTheSearch(t *testing.T) {
	s := subjectOf(func(r runner.Request) runner.Outcome {
		outcome := wrongFrom90(r)
		if list := fake.List(r.Input); len(list) == 50 && slices.Max(list) == slices.Min(list) && list[0] > 9 {
			outcome = right(r)
			outcome.CPU, outcome.Elapsed = 1100*time.Millisecond, 1100*time.Millisecond
		}
		if outcome.CPU > r.Time {
			outcome.Breach = process.TimeBreach
		}
		return outcome
	})
	for value := range 2 * maxUnrepeated {
		in := fake.Prints(append([]any{50}, slices.Repeat([]any{10 + value}, 50)...)...).Stdout
		s.Fixed = append(s.Fixed, problem.Case{Input: must(s.Problem.Cases.Admit(t.Context(), in)), Size: input.Max})
	}
	log := event.NewLog(quiet)
	got := must(findFailure(t.Context(), s, log))
	if got.failure == nil || got.failure.Verdict != judge.WrongAnswer || got.tally.Slowest != 1100*time.Millisecond || fake.WarningIDs(log) != "near-the-limit" {
		t.Errorf("%+v, the slowest %v, the warnings %q", got.failure, got.tally.Slowest, fake.WarningIDs(log))
	}
}
