package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/check/budget"
)

// step is one part of a search.
type step func(ctx context.Context, s *search)

func stepsOf(plan Plan) []step {
	switch {
	case plan.OnlyGiven:
		return []step{runFixedCases}
	case plan.Cases > 0:
		return []step{runFixedCases, runCountedCases}
	case plan.Budget > 0 && plan.Budget < budget.LeastForSteering:
		return []step{runFixedCases, runPlannedCases, runFurtherCases}
	}
	return []step{runFixedCases, runPlannedCases, steerToRareAnswers, steerToLargeInputs, runFurtherCases, runEnoughSmallCases}
}

// runFixedCases is outside every budget.
func runFixedCases(ctx context.Context, s *search) {
	s.runSchedule(ctx, 0, budget.Counted(budget.Unbounded))
	s.fixedBy = time.Since(s.began)
}

func runCountedCases(ctx context.Context, s *search) {
	s.runSchedule(ctx, s.cases.end(), budget.Counted(s.Plan.Cases-s.coverage.Cases))
}

// runPlannedCases runs the cases without which a pass means little. Nothing follows unless all have run.
func runPlannedCases(ctx context.Context, s *search) {
	quota := budget.Timed(s.Plan.Budget)
	if s.Plan.Budget == 0 {
		quota = s.Quotas.Begin(budget.PlannedCases, s.cases.planned, 1)
	}
	s.runSchedule(ctx, s.cases.planned, quota)
	s.isOver = s.isOver || s.coverage.LeftOut.Any()
}

func runFurtherCases(ctx context.Context, s *search) {
	quota := budget.Timed(s.Plan.Budget + s.fixedBy - time.Since(s.began))
	if s.Plan.Budget == 0 {
		quota = s.Quotas.Begin(budget.FurtherCases, budget.Unbounded, s.usualCost())
	}
	s.runSchedule(ctx, s.cases.end(), quota)
}

// runEnoughSmallCases goes on where the further cases were too few, as they are where many are repeats. That is
// cheap only for a program that runs warm, with a solver that is built in.
func runEnoughSmallCases(ctx context.Context, s *search) {
	if s.Plan.Budget > 0 || !s.Oracle.IsBuiltIn() || !s.runsWarm() || s.coverage.HostGivenUp != nil {
		return
	}
	for isWorthIt := true; isWorthIt && s.coverage.DrawnSmall < budget.LeastSmall && len(s.Quotas.Cuts()) == 0 && !s.isOver; {
		before, missing := s.coverage.DrawnSmall, budget.LeastSmall-s.coverage.DrawnSmall
		runs := missing + mediumEvery
		s.runSchedule(ctx, s.cases.end(), s.Quotas.Begin(budget.SmallCases, runs, 1))
		isWorthIt = s.coverage.DrawnSmall-before > runs/4 // or else the small inputs are running out
	}
}

// beginSteering starts work on cases that depend on what the search has seen. Under a time
// budget, each kind gets a tenth of that.
func beginSteering(s *search, work budget.Work, available, cost int) *budget.Quota {
	if s.Plan.Budget > 0 {
		return budget.Timed(min(s.Plan.Budget/10, s.Plan.Budget+s.fixedBy-time.Since(s.began)))
	}
	return s.Quotas.Begin(work, available, cost)
}

// steerToLargeInputs needs the reference's time to find the costliest design, and a brute force has none to give.
func steerToLargeInputs(ctx context.Context, s *search) {
	if s.coverage.Unanswered > 0 {
		tryWhatTheReferenceReaches(ctx, s)
	} else {
		tryCostliestDesign(ctx, s)
	}
}
