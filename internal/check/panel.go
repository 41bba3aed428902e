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
}

// NewPanel builds nothing, until a check finds that it has no reference. The programs then live in workspace.
func NewPanel(workspace *program.Workspace, sources []string) *Panel {
	return &Panel{workspace: workspace, sources: sources}
}

// votersFor returns those whose answers count for a subject. A copy of its own source would only repeat it.
func (p *Panel) votersFor(ctx context.Context, s Subject, options Options) []*voter {
	if s.Oracle.KnowsAnswers() || s.Problem.SeveralAnswers && !s.Judge.Comparison.HasChecker() {
		return nil
	}
	p.building.Do(func() { p.voters = p.buildVoters(ctx, s, options) })
	return slices.DeleteFunc(slices.Clone(p.voters), func(v *voter) bool { return v.isCopyOf(s.Recipe.Source) })
}

// buildVoters leaves out a solution that does not compile or fails a sample. Its own check says so.
func (p *Panel) buildVoters(ctx context.Context, s Subject, options Options) (voters []*voter) {
	for _, path := range p.sources {
		if len(voters) == budget.MostVoters {
			break
		}
		options.Source = path
		built, err := build(ctx, p.workspace, s.Problem.Facts, options, event.Discard{})
		if err != nil {
			s.Log.Debug("a solution does not vote", "source", path, "why", err)
			continue
		}
		candidate := newVoter(built, s.Judge.Comparison)
		isCopy := slices.ContainsFunc(voters, func(v *voter) bool { return v.isCopyOf(candidate.source) })
		if isCopy || candidate.failsASample(ctx, s.Fixed) {
			s.Log.Debug("a solution does not vote", "source", path, "is a copy", isCopy)
			built.program.Close()
			continue
		}
		voters = append(voters, candidate)
	}
	return voters
}
