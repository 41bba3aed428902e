package check

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// Split is who answers what on one input.
type Split struct {
	Sides  []Side   // the largest first
	Silent []string // the sources that crashed or broke a limit
	Copies []string // those with no vote, since they repeat one that has
}

// Side is the solutions that give one answer.
type Side struct {
	Output  []byte
	Sources []string
}

// IsTie reports whether a source's side is as large as any other.
func (s Split) IsTie(source string) bool {
	return slices.ContainsFunc(s.leading(), func(side Side) bool { return slices.Contains(side.Sources, source) })
}

// leading returns the sides with the most votes.
func (s Split) leading() []Side {
	return slices.DeleteFunc(slices.Clone(s.Sides), func(side Side) bool { return len(side.Sources) < len(s.Sides[0].Sources) })
}

// vote stands in for a missing reference with the answers of other solutions. A program keeps to it
// if no answer has more of their votes than its own. With its own vote, its side is then the largest.
type vote struct {
	voters []*voter // none if there is no vote
	copies []string
	own    ownRuns
}

// answer is nil if no other solution has one.
func (v vote) answer(ctx context.Context, in []byte) ([]byte, error) {
	split, err := v.split(ctx, in, (*voter).output)
	if err != nil || len(split.Sides) == 0 {
		return nil, err
	}
	leading := split.leading()
	if len(leading) == 1 {
		return leading[0].Output, nil
	}
	own, err := v.own.output(ctx, in, v.own.judge.Limits.Time(in))
	return leading[max(0, v.sideOf(ctx, in, own, leading))].Output, err
}

func (v vote) split(ctx context.Context, in []byte, ask func(*voter, context.Context, []byte) ([]byte, error)) (split Split, _ error) {
	for _, voter := range v.voters {
		output, err := ask(voter, ctx, in)
		if err != nil {
			return Split{}, err
		}
		split = v.withBallot(ctx, in, split, voter.source.Path(), output)
	}
	return split, nil
}

// withBallot adds what a source has printed, which is nil if it gave no answer.
func (v vote) withBallot(ctx context.Context, in []byte, split Split, source string, output []byte) Split {
	switch at := v.sideOf(ctx, in, output, split.Sides); {
	case output == nil:
		split.Silent = append(split.Silent, source)
	case at < 0:
		split.Sides = append(split.Sides, Side{output, []string{source}})
	default:
		split.Sides[at].Sources = append(split.Sides[at].Sources, source)
		slices.SortStableFunc(split.Sides, func(a, b Side) int { return len(b.Sources) - len(a.Sources) })
	}
	return split
}

// sideOf returns -1 for an output that agrees with no side. A checker may fail on two outputs of which
// neither is known to be right, and that is a no.
func (v vote) sideOf(ctx context.Context, in, output []byte, sides []Side) int {
	return slices.IndexFunc(sides, func(side Side) bool {
		if output == nil {
			return false
		}
		agrees, _ := v.own.judge.Comparison.Accepts(ctx, in, output, side.Output)
		return agrees
	})
}

// askVotersAgain has fresh processes alone show that the program is outvoted.
func askVotersAgain(ctx context.Context, s Subject, f failureFacts, _ event.Listener) (failureFacts, error) {
	if f.run.Verdict != judge.WrongAnswer || f.run.Basis != problem.Vote {
		return f, nil
	}
	v, in, output := s.Oracle.vote, f.run.Input, append([]byte{}, f.run.Stdout...)
	others, err := v.split(ctx, in, (*voter).freshOutput)
	if err != nil {
		return f, err
	}
	leading := others.leading()
	if len(leading) == 0 || v.sideOf(ctx, in, output, leading) >= 0 {
		f.winsFreshVote = true
		return f, nil
	}
	others.Copies = v.copies
	shown := *f.run
	shown.Answer = leading[0].Output
	f.run, f.split = &shown, v.withBallot(ctx, in, others, s.Recipe.Source.Path(), output)
	return f, nil
}
