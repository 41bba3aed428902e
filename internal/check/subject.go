package check

import (
	"context"
	"iter"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// Subject is the program under check and its problem: all that a stage needs to try
// a case. It is passed by value, so no stage changes another's.
type Subject struct {
	Problem *problem.Problem
	Plan    Plan
	Judge   judge.Judge
	// Given are the user's own cases, and Fixed the problem's.
	Given, Fixed []problem.Case
	Built
	// NoReference says why, if nothing gives right answers. The problem's Answers are then the program's own.
	NoReference error
}

// ReferenceName is the path of the program that gives the answers, or "" if they are built in.
func (s Subject) ReferenceName() string {
	if reference, isProgram := s.Problem.Answers.Reference(); isProgram {
		return reference.Path()
	}
	return ""
}

// FirstCases are the cases that run before any is drawn.
func (s Subject) FirstCases() []problem.Case {
	if s.Plan.OnlyGiven {
		return s.Given
	}
	return append(s.Given[:len(s.Given):len(s.Given)], s.Fixed...)
}

// Samples yields valid small cases from a stream that the search does not use.
func (s Subject) Samples(ctx context.Context, attempts int) iter.Seq[problem.Case] {
	return s.SamplesOfSize(ctx, input.Small, attempts)
}

// SamplesOfSize is Samples for any size.
func (s Subject) SamplesOfSize(ctx context.Context, size input.Size, attempts int) iter.Seq[problem.Case] {
	families := problem.FamiliesOf(s.Problem.Cases, size)
	return func(yield func(problem.Case) bool) {
		for i := 0; i < attempts && len(families) > 0 && ctx.Err() == nil; i++ {
			kase, err := families[i%len(families)].Generate(ctx, s.Plan.Seed, -2-i)
			if err == nil && s.Plan.allows(kase) && !yield(kase) {
				return
			}
		}
	}
}

// IsValid asks the folder's own validator about a case that has not been put to it yet.
func (s Subject) IsValid(ctx context.Context, kase problem.Case) bool {
	validator, has := s.Problem.Cases.Validator()
	return !kase.Unproven || !has || validator(ctx, kase.Input) == nil
}

// SmallCases returns up to n small cases. Up to half are from first, and the rest are samples.
func (s Subject) SmallCases(ctx context.Context, first []problem.Case, n int) (cases []problem.Case) {
	for _, kase := range first {
		if !judge.IsLarge(kase) && len(cases) < (n+1)/2 {
			cases = append(cases, kase)
		}
	}
	if s.Plan.OnlyGiven {
		return cases
	}
	for kase := range s.Samples(ctx, 2*n) {
		cases = append(cases, kase)
		if len(cases) >= n {
			break
		}
	}
	return cases
}
