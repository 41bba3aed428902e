package check

import (
	"context"
	"crypto/sha256"
	"slices"
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/judge"
)

// voter is one solution of a panel.
type voter struct {
	source *source.File
	judge  judge.Judge

	mu      sync.Mutex
	outputs map[[sha256.Size]byte][]byte // by the input's hash
	tooSlow []int                        // the sizes of the inputs on which it ran out of time
}

func newVoter(built Built, comparison judge.Comparison) *voter {
	comparison.MayLackFirstIndent = true // no reference has confirmed the samples
	j := judge.Judge{Runner: built.program, Limits: built.limits, Comparison: comparison}
	return &voter{source: built.Recipe.Source, judge: j.WithFiles(), outputs: map[[sha256.Size]byte][]byte{}}
}

func (v *voter) isCopyOf(other *source.File) bool {
	return slices.Equal(strings.Fields(v.source.Text()), strings.Fields(other.Text()))
}

// failsASample does not count a broken limit, since a brute force is a good voter.
func (v *voter) failsASample(ctx context.Context, fixed []problem.Case) bool {
	return slices.ContainsFunc(fixed, func(kase problem.Case) bool {
		if kase.Basis != problem.FixedAnswer || judge.IsLarge(kase) {
			return false
		}
		t, err := v.judge.Try(ctx, kase, budget.SmallRun)
		return err == nil && t.Failed() && !brokeLimit(t)
	})
}

func (v *voter) answersAny(ctx context.Context, cases []problem.Case) bool {
	return slices.ContainsFunc(cases, func(kase problem.Case) bool {
		output, _ := v.output(ctx, kase.Input) // an error is no answer
		return !isBlank(output)
	})
}

// output is nil if it has none to give. One that keeps running out of time is only asked about shorter inputs.
func (v *voter) output(ctx context.Context, in []byte) ([]byte, error) {
	key := sha256.Sum256(in)
	v.mu.Lock()
	output, isKnown := v.outputs[key]
	isTooLong := len(v.tooSlow) >= budget.MostDropped && len(in) >= slices.Min(v.tooSlow)
	v.mu.Unlock()
	if isKnown || isTooLong {
		return output, nil
	}

	t, err := v.run(ctx, v.judge, in)
	if err != nil {
		return nil, err
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if t.Verdict == judge.TimeLimit {
		v.tooSlow = append(v.tooSlow, len(in))
	}
	v.outputs[key] = outputIfFinished(t)
	return v.outputs[key], nil
}

// freshOutput is output from a process of its own, for a vote that is to be shown.
func (v *voter) freshOutput(ctx context.Context, in []byte) ([]byte, error) {
	t, err := v.run(ctx, v.judge.Cold(), in)
	if err != nil {
		return nil, err
	}
	return outputIfFinished(t), nil
}

func (v *voter) run(ctx context.Context, j judge.Judge, in []byte) (*judge.Trial, error) {
	if j.Comparison.OfValues {
		in = function.LastCall(in)
	}
	kase, limit := problem.Case{Input: in, Basis: problem.NoAnswer}, j.Limits.Time(in)
	if !judge.IsLarge(kase) && !j.IsCold() {
		limit = min(limit, budget.SmallRun)
	}
	return j.Try(ctx, kase, limit)
}

// outputIfFinished is nil only for a run that did not end well.
func outputIfFinished(t *judge.Trial) []byte {
	if !t.Right() {
		return nil
	}
	return append([]byte{}, t.Stdout...)
}
