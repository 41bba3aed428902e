package check

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/program"
)

// Resembles reports whether a program is evidently meant for a problem: it gets half of a few
// small cases right, and not by always giving one answer. Whatever goes wrong is a no.
func Resembles(ctx context.Context, workspace *program.Workspace, p *problem.Problem, options Options, events event.Watcher) bool {
	const cases, differentAnswers = 12, 2
	events.Progress(event.Progress{Stage: event.Preparing})
	options.Given, options.OnlyGiven = nil, false
	s, _, err := prepare(ctx, workspace, p, options, event.Discard{})
	if err != nil {
		return false
	}
	wrong := 0
	var rightAnswers []string
	small := s.SmallCases(ctx, s.Fixed, cases)
	for _, kase := range small {
		t, err := s.Judge.WithFiles().Try(ctx, kase, budget.SmallRun)
		if err == nil && t.MatchesKnownAnswer() {
			rightAnswers = append(rightAnswers, string(problem.Trimmed(t.Answer)))
		} else {
			wrong++
		}
		if 2*wrong > len(small) {
			return false
		}
	}
	slices.Sort(rightAnswers)
	return len(slices.Compact(rightAnswers)) >= differentAnswers
}
