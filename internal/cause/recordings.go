package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/record"
	"github.com/banrye/banrye/internal/run/trace"
)

// Recording is a failing program that is being built with its tracer and recorded, in the background.
type Recording struct {
	recorder *program.Pending[*record.Recorder]
	// replay is the run on the counterexample. It is nil if nothing needs that.
	replay *program.Pending[*trace.Trace]
}

// Record begins a failure's recording.
func Record(r *check.Result, wantsReplay bool) (rec Recording) {
	rec.recorder = program.Later(r.Workspace, func(ctx context.Context) (*record.Recorder, error) { return record.New(ctx, r.Workspace, r.Recipe) })
	if wantsReplay || !judge.IsLarge(r.Failure.Case) && r.Failure.Verdict != judge.TimeLimit || diverge.HasStates(r.Problem, r.Failure.Input) {
		rec.replay = program.Later(r.Workspace, func(ctx context.Context) (*trace.Trace, error) { return replayOf(ctx, r, rec.recorder) })
	}
	return rec
}

// Replay waits for the replay. If one was wanted and there is none, it says why.
func (rec Recording) Replay(ctx context.Context) (replay *trace.Trace, whyNot text.Text) {
	if rec.replay == nil {
		return nil, whyNot
	}
	replay, err := rec.replay.Wait(ctx)
	if err != nil && ctx.Err() == nil {
		return nil, text.Of(err)
	}
	return replay, whyNot
}

// replayOf refuses a run that goes otherwise than the one that failed, since that would only mislead.
func replayOf(ctx context.Context, r *check.Result, pending *program.Pending[*record.Recorder]) (*trace.Trace, error) {
	recorder, err := pending.Wait(ctx)
	if err != nil {
		return nil, err
	}
	run, err := recorder.Record(ctx, r.Judge.Cold().Request(r.Failure.Case, 0), budget.Replay)
	if err == nil && !run.EndsLike(r.Failure.Outcome) {
		return nil, text.Error("기록하는 동안에는 프로그램의 결과가 달라집니다. 초기화하지 않은 값이나 배열 밖을 읽거나, 실행할 때마다 결과가 다른 프로그램일 수 있습니다",
			"the program's result changes when it is recorded. It may read an unset value or outside an array, or vary from run to run")
	}
	return run.Trace, err
}
