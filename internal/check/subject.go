package check

import (
	"cmp"
	"context"
	"iter"
	"log/slog"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

// Subject is the program under check and its problem: all that a stage needs to try
// a case. It is passed by value, so no stage changes another's.
type Subject struct {
	Problem *problem.Problem
	Plan    Plan
	Judge   judge.Judge
	Oracle  Oracle
	// Given are the user's own cases, and Fixed the problem's.
	Given, Fixed []problem.Case
	// ReferenceTested is false if a program gives the answers, and has matched no fixed one.
	ReferenceTested bool
	// IsLoosened is true if the comparison accepts more than the problem's own, to get past a doubt.
	IsLoosened bool
	Built
	Quotas *budget.Quotas
	Log    *slog.Logger

	// leastSure is the last origin whose cases are run. It is narrowed if the validator allows too much.
	leastSure  problem.Origin
	mostLarge  int // of the full-size families
	sureRanges *sureRanges
	// staysInBounds keeps every case within the sure bounds, and staysSmall leaves out the large ones.
	staysInBounds, staysSmall bool
	// mostStates bounds the simulation of a smaller failure, unless it is 0.
	mostStates int
}

// NewSubject gives a judge the problem's oracle. log may be nil.
func NewSubject(p *problem.Problem, plan Plan, j judge.Judge, log *slog.Logger) Subject {
	log = cmp.Or(log, slog.New(slog.DiscardHandler))
	s := Subject{
		Problem: p, Plan: plan, Judge: j, Oracle: newOracle(p, j), Built: Built{Costs: program.Costs{Warm: 1, Cold: 1, Build: 1}},
		Quotas: &budget.Quotas{Deadline: cmp.Or(plan.Deadline, budget.Deadline), Log: log}, Log: log, leastSure: problem.Validated, sureRanges: &sureRanges{}, mostLarge: budget.Unbounded,
	}
	s.Judge.Oracle = s.Oracle
	return s
}

func (s Subject) withVoters(voters []*voter, copies []string) Subject {
	s.Oracle.vote.voters, s.Oracle.vote.copies = voters, copies
	s.Judge.Oracle = s.Oracle
	return s
}

// admitted returns the case to run for one that was drawn. ok is false if there is none.
func (s Subject) admitted(ctx context.Context, kase problem.Case) (_ problem.Case, ok bool) {
	if kase.Origin > s.leastSure || s.staysSmall && judge.IsLarge(kase) {
		return kase, false
	}
	if s.staysInBounds {
		return withinSureBounds(ctx, s, kase)
	}
	return kase, true
}

// RunCost is what one run of the program on a small input costs, as package budget counts.
func (s Subject) RunCost() int {
	if s.Judge.IsCold() {
		return s.Costs.Cold
	}
	return s.Costs.Warm
}

// runsWarm reports whether the program's small cases are meant for a host, which its runner may yet give up.
func (s Subject) runsWarm() bool { return s.RunCost() < s.Costs.Cold }

// CaseCost is RunCost for a case that has yet to be drawn and answered.
func (s Subject) CaseCost() int {
	cost := s.RunCost() + s.Oracle.cost(s.RunCost())
	switch {
	case s.Oracle.IsBuiltIn():
		return cost
	case problem.HasFamily(s.Problem.Cases, problem.Described):
		return cost + budget.ScriptCost
	}
	families, drawing := problem.FamiliesOf(s.Problem.Cases, input.Small), 0
	for _, family := range families {
		if family.Origin == problem.Validated {
			drawing += budget.ValidatorCost
		} else {
			drawing += budget.GeneratorCost
		}
	}
	return cost + drawing/max(1, len(families))
}

// editedCase is an input that was made by editing the structure of another.
func (s Subject) editedCase(structure problem.Structure, in []byte, source text.Text) problem.Case {
	if structure.IsExact {
		return problem.Case{Input: in, Source: source, Origin: problem.Described}
	}
	return problem.Case{Input: in, Source: source, Origin: problem.Validated}
}

// acceptsEdit puts a valid replay to the validator, unless the replay was a run of that.
func (s Subject) acceptsEdit(ctx context.Context, structure problem.Structure, in []byte) bool {
	return !structure.IsExact || s.Problem.Cases.Confirm(ctx, in) == nil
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

// SamplesFor is Samples for as long as the quota of some work allows.
func (s Subject) SamplesFor(ctx context.Context, work budget.Work) iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		quota := s.Quotas.Begin(work, budget.Unbounded, s.CaseCost())
		for kase := range s.Samples(ctx, budget.MostSkipped) {
			if !quota.Take() || !yield(kase) {
				return
			}
		}
	}
}

// SamplesOfSize is Samples for any size.
func (s Subject) SamplesOfSize(ctx context.Context, size input.Size, attempts int) iter.Seq[problem.Case] {
	families := problem.FamiliesOf(s.Problem.Cases, size)
	return func(yield func(problem.Case) bool) {
		for i := 0; i < attempts && len(families) > 0 && ctx.Err() == nil; i++ {
			kase, err := families[i%len(families)].Generate(ctx, s.Plan.Seed, -2-i)
			if err != nil {
				continue
			}
			if kase, ok := s.admitted(ctx, kase); ok && !yield(kase) {
				return
			}
		}
	}
}

// IsValid asks the folder's own validator about a case that has not been put to it yet.
func (s Subject) IsValid(ctx context.Context, kase problem.Case) bool {
	return kase.Origin.IsSure() || s.Problem.Cases.Confirm(ctx, kase.Input) == nil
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

// statesOn counts the states that the reference names on a valid input.
func (s Subject) statesOn(in []byte) int { return len(s.Problem.Guide.StatesOn(in)) }
