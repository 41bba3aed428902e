// Package judge turns a runner and a case into a verdict. It is the only place that
// knows limits, allowances and how outputs are compared.
package judge

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// Judge judges one program. It is a value: a copy with another Runner judges another
// program in the same way.
type Judge struct {
	Runner          runner.Runner
	Oracle          Oracle
	Limits          Limits
	Comparison      Comparison
	cold, withFiles bool
	wait            time.Duration // 0 for the usual
}

// Oracle gives an input's answer, and what that rests on.
type Oracle interface {
	Answer(ctx context.Context, in []byte) ([]byte, problem.Basis, error)
}

// Cold returns a judge that starts a fresh process for every case.
func (j Judge) Cold() Judge {
	j.cold = true
	return j
}

// IsCold reports whether the judge came from Cold.
func (j Judge) IsCold() bool { return j.cold }

// WithFiles returns a judge that also puts each input into the files that the program reads.
func (j Judge) WithFiles() Judge {
	j.withFiles = true
	return j
}

// GivesFiles reports whether the judge came from WithFiles.
func (j Judge) GivesFiles() bool { return j.withFiles }

// Request is the run that Try makes of a case whose answer is known.
func (j Judge) Request(kase problem.Case, limit time.Duration) runner.Request {
	room := int64(1<<20 + 4*len(kase.Answer))
	if !j.Comparison.Exact() { // another right answer may be much longer than the reference's
		room += 32 << 20
	}
	if kase.Basis == problem.NoAnswer {
		room = problem.MaxCaseBytes
	}
	return runner.Request{
		Input: kase.Input, Time: limit, Wait: j.wait, MemoryMB: j.Limits.MemoryMB, MaxOutput: room, Cold: j.cold || IsLarge(kase), WithFiles: j.withFiles,
	}
}

// TryInFull is Try with the full time limit.
func (j Judge) TryInFull(ctx context.Context, kase problem.Case) (*Trial, error) {
	return j.Try(ctx, kase, j.Limits.Time(kase.Input))
}

// TryWithMargin is TryInFull, with half as long again. This machine is not
// the judge's, so a program that only just misses the problem's limit here may meet it there.
func (j Judge) TryWithMargin(ctx context.Context, kase problem.Case) (*Trial, error) {
	limit := j.Limits.Time(kase.Input)
	if j.Limits.overrides.Time > 0 {
		return j.Try(ctx, kase, limit)
	}
	j.wait = process.WaitFor(limit) // a faster machine sleeps no less
	t, err := j.Try(ctx, kase, limit*3/2)
	if err == nil {
		t.Limit = limit
	}
	return t, err
}

// Answered returns a case about which the oracle has been asked.
func (j Judge) Answered(ctx context.Context, kase problem.Case) (_ problem.Case, err error) {
	if kase.Basis == problem.NotAsked {
		kase.Answer, kase.Basis, err = j.Oracle.Answer(ctx, kase.Input)
	}
	return kase, err
}

// Try runs the program on a case for at most a time, and judges the run. An error is
// the problem's or ours, never the program's.
func (j Judge) Try(ctx context.Context, kase problem.Case, limit time.Duration) (t *Trial, err error) {
	kase, err = j.Answered(ctx, kase)
	if err != nil {
		return nil, err
	}
	outcome, err := j.Runner.Run(ctx, j.Request(kase, limit))
	if err != nil {
		return nil, err
	}
	if outcome.Breach == process.TimeBreach && !j.Limits.Timed(kase.Input) {
		return &Trial{Case: kase, Outcome: outcome, Verdict: Passed, Limit: limit, Unfinished: true}, nil
	}
	verdict, err := j.verdict(ctx, kase, outcome)
	if err != nil {
		return nil, err
	}
	return &Trial{Case: kase, Outcome: outcome, Verdict: verdict, Limit: limit, FullLimit: j.Limits.Time(kase.Input)}, nil
}

func (j Judge) verdict(ctx context.Context, kase problem.Case, outcome runner.Outcome) (Verdict, error) {
	switch {
	case outcome.Breach == process.TimeBreach:
		return TimeLimit, nil
	case outcome.Breach == process.MemoryBreach:
		return MemoryLimit, nil
	case outcome.Breach == process.OutputBreach:
		return OutputLimit, nil
	case !outcome.OK():
		return RuntimeError, nil
	case kase.Basis == problem.NoAnswer:
		return Passed, nil
	}
	comparison := j.Comparison
	comparison.OfTrees = outcome.HasTrees
	right, err := comparison.Accepts(ctx, kase.Input, outcome.Stdout, kase.Answer)
	switch {
	case right:
		return Passed, err
	case outcome.Crash.Kind != "": // an exception ended a thread, which is why the output is wrong
		return RuntimeError, err
	}
	return WrongAnswer, err
}

// BrokeStatedLimit reports whether a trial broke the problem's own time or memory limit, and not one that the user set.
func (j Judge) BrokeStatedLimit(t *Trial) bool {
	overrides := j.Limits.overrides
	return t.Verdict == TimeLimit && overrides.Time == 0 || t.Verdict == MemoryLimit && overrides.MemoryMB == 0
}
