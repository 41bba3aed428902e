package cause

import (
	"context"

	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/record"
	"github.com/banrye/banrye/internal/run/runner"
	"github.com/banrye/banrye/internal/run/trace"
)

// Traced is one run of a program, with its recording.
type Traced struct {
	Source *source.File
	// Output and Crash are those of the program as it is. Expected is nil if the answer is not known.
	Input, Output, Expected []byte
	Crash                   runner.Crash
	Replay                  *trace.Trace
	// OutputChanged is true if the recorded run printed or ended otherwise.
	OutputChanged bool
	Divergence    *diverge.Divergence
}

// Trace records the program on the subject's given case. If it fails that, and spoilers are allowed, it looks for the divergence.
func Trace(ctx context.Context, s check.Subject, noSpoilers bool) (Traced, error) {
	recorder, err := record.New(ctx, s.Workspace, s.Recipe)
	if err != nil {
		return Traced{}, err
	}
	plain, err := s.Judge.Cold().TryInFull(ctx, s.Given[0])
	if err != nil {
		return Traced{}, err
	}
	run, err := recorder.Record(ctx, s.Judge.Cold().Request(plain.Case, 0), budget.Trace)
	if err != nil {
		return Traced{}, err
	}
	t := Traced{
		Source: s.Recipe.Source, Input: plain.Input, Output: plain.Stdout, Expected: plain.Answer, Crash: plain.Crash,
		Replay: run.Trace, OutputChanged: !run.EndsLike(plain.Outcome),
	}
	if plain.Failed() && !noSpoilers && !t.OutputChanged && diverge.HasStates(s.Problem, plain.Input) {
		cases := known.Gather(ctx, s, &check.Failure{Trial: plain, Found: plain.Case, ProbeLimit: budget.SmallRun}, false)
		t.Divergence = diverge.Find(ctx, s, recorder, cases, run.Trace, !plain.OK())
	}
	return t, ctx.Err()
}
