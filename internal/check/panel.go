package check

import (
	"context"
	"slices"
	"sync"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/run/program"
)

// Panel is several solutions of one problem. Where that has no reference, each is held to the answers of
// the others. One panel serves all their checks, so that a solution answers an input only once.
type Panel struct {
	workspace *program.Workspace
	sources   []string

	building sync.Once
	voters   []*voter
	copies   []string // of voters
}

// NewPanel builds nothing, until a check finds that it has no reference. The programs then live in workspace.
func NewPanel(workspace *program.Workspace, sources []string) *Panel {
	return &Panel{workspace: workspace, sources: sources}
}

// votersFor returns those whose answers count for a subject, and the sources that only repeat it or one of them.
func (p *Panel) votersFor(ctx context.Context, s Subject, options Options) (voters []*voter, copies []string) {
	if s.Oracle.KnowsAnswers() || s.Problem.SeveralAnswers && !s.Judge.Comparison.HasChecker() {
		return nil, nil
	}
	p.building.Do(func() { p.buildVoters(ctx, s, options) })
	copies = slices.Clone(p.copies)
	for _, v := range p.voters {
		if v.isCopyOf(s.Recipe.Source) {
			copies = append(copies, v.source.Path())
		} else {
			voters = append(voters, v)
		}
	}
	return voters, slices.DeleteFunc(copies, func(path string) bool { return path == options.Source })
}

// buildVoters leaves out a solution that does not compile, fails a sample or prints nothing. Its own check says so.
func (p *Panel) buildVoters(ctx context.Context, s Subject, options Options) {
	small := s.SmallCases(ctx, s.Fixed, budget.HintSamples)
	for _, path := range p.sources {
		if len(p.voters) == budget.MostVoters {
			break
		}
		options.Source = path
		built, err := build(ctx, p.workspace, s.Problem.Facts, options, event.Discard{})
		if err != nil {
			s.Log.Debug("a solution does not vote", "source", path, "why", err)
			continue
		}
		candidate := newVoter(built, s.Judge.Comparison)
		switch {
		case slices.ContainsFunc(p.voters, func(v *voter) bool { return v.isCopyOf(candidate.source) }):
			p.copies = append(p.copies, path)
			built.program.Close()
		case candidate.failsASample(ctx, s.Fixed) || !candidate.answersAny(ctx, small):
			s.Log.Debug("a solution does not vote", "source", path, "why", "it fails a sample, or prints nothing")
			built.program.Close()
		default:
			p.voters = append(p.voters, candidate)
		}
	}
}
