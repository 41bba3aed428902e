package check

import (
	"context"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/input/shrink"
	"github.com/banrye/banrye/internal/run/judge"
)

// confirmSlow is shrinkAndConfirm for a large input that takes too long. Each try at it costs
// the whole time limit, and a slow program needs its large input anyway. So it only looks for
// an endless loop on a small input, and else for a plainer input of the same size.
func confirmSlow(ctx context.Context, s Subject, slow *judge.Trial, pace pace, events event.Listener) (confirmation, error) {
	small, err := shrinkFailure(ctx, s, slow, pace.probeLimit(slow), pace, events)
	if err != nil {
		return confirmation{}, err
	}
	// One that is still long has only been too slow for the short limit.
	if len(small.Input) < smallInput {
		endless, err := confirm(ctx, s, small.Trial, events)
		if err != nil || endless.failing != nil && !s.Judge.TooHardForReference(ctx, endless.failing) {
			return endless, err
		}
	}
	if plain := plainer(ctx, s, slow); plain != nil {
		c, err := confirm(ctx, s, plain, events)
		if err == nil && c.failing != nil && c.failing.Verdict == judge.TimeLimit && !s.Judge.TooHardForReference(ctx, c.failing) {
			return c, nil
		}
	}
	return confirm(ctx, s, slow, events)
}

// plainer returns the failure with each value of its input replaced by its rank, not yet
// run. It is nil if that gives nothing shorter.
func plainer(ctx context.Context, s Subject, slow *judge.Trial) *judge.Trial {
	structure, err := s.Problem.Cases.Structure(ctx, slow.Input)
	if err != nil || ctx.Err() != nil {
		return nil
	}
	ranked := structure.Replay(structure.Root, shrink.ByRank(structure.Root))
	if !ranked.Valid || len(ranked.Text) >= len(slow.Input) {
		return nil
	}
	plain := *slow
	plain.Case = editedCase(s, ranked.Text, slow.Source)
	plain.Size = slow.Size
	plain.Case, err = s.Judge.Answered(ctx, plain.Case)
	if err != nil {
		return nil
	}
	return &plain
}
