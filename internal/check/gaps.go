package check

import (
	"context"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
)

// requireRightCase refuses to pass a program that got no case right. The warnings
// so far say why cases were left out.
func requireRightCase(ctx context.Context, s Subject, tally Tally, warnings []event.Warning) error {
	switch {
	case tally.Right > 0 && tally.Matched == 0 && s.NoReference == nil && ctx.Err() == nil:
		return text.Error("기준 풀이 %s가 어느 입력도 끝내지 못해 판정하지 않았습니다", "the reference %s finished none of the inputs, so nothing was judged", s.ReferenceName())
	case tally.Right > 0:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case tally.Unfinished > 0:
		return text.Error("판정할 수 없습니다. 프로그램이 제한 안에서 끝나지 않았지만, 이 입력에서는 맞는 풀이도 그럴 수 있습니다",
			"no verdict: the program did not finish within its limits, but on this input a right program may not either")
	}
	causes := []text.Text{text.T("실행한 케이스가 없어서 판정할 수 없습니다.", "no case was run, so there is no verdict.")}
	if tally.Cases > 0 {
		causes[0] = text.T("끝까지 판정한 케이스가 없어서 판정할 수 없습니다.", "no case could be judged, so there is no verdict.")
	}
	for _, warning := range warnings {
		causes = append(causes, warning.Note().Text)
	}
	if len(s.Problem.Cases.Families()) == 0 {
		causes = append(causes, text.T("폴더에 problem.star나 generator, 또는 .in 파일이 있어야 합니다.", "The folder needs a problem.star, a generator or .in files."))
	}
	return text.Error("%s", "%s", text.Join(causes, "\n"))
}

// warnOfGaps says what a search that found nothing has left untested.
func warnOfGaps(s Subject, tally Tally, events event.Listener) {
	if tally.Unfinished > 0 && tally.TooHard == 0 {
		events.Warn(unfinished{tally.Unfinished})
	}
	if tally.Unanswered > 0 && s.NoReference == nil {
		events.Warn(someAnswersUnchecked{tally})
	}
	if s.Plan.OnlyGiven {
		return
	}
	if s.Problem.IsDraft {
		events.Warn(guessedBounds{s.Problem.SettingsFile})
	}
	if _, hasFormat := s.Problem.Cases.Format(); !hasFormat && !tally.ReachedMax && tally.Largest > 0 && tally.Largest < smallInput {
		events.Warn(smallInputs{tally.Largest})
	}
}
