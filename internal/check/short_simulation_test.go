package check

import (
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/testkit/fake"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/runner"
)

func TestAShortSimulationIsPreferredUnlessItsInputIsMuchLarger(t *testing.T) {
	for leastLength, want := range map[int]string{2: "2\n0 50\n", 4: "1\n40\n"} {
		s := subjectOf(func(r runner.Request) runner.Outcome {
			if list := fake.List(r.Input); list[0] >= 40 || len(list) >= leastLength && list[leastLength-1] >= 50 {
				return fake.Prints(-1)
			}
			return right(r)
		})
		s.Problem.Guide.States = func(in []byte) []problem.State { return make([]problem.State, fake.List(in)[0]) }
		shrunk, _, err := shrinkFailure(t.Context(), s, trialOn(s, "1\n77\n"), time.Second, quiet)
		if err != nil || string(shrunk.Input) != want {
			t.Errorf("shrunk to %q, want %q: %v", shrunk.Input, want, err)
		}
	}
}
