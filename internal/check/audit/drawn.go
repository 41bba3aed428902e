package audit

import (
	"cmp"
	"context"
	"errors"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// answerSmallInputs returns the distinct small inputs that got an answer, of which there is at least one.
func answerSmallInputs(ctx context.Context, a auditor, events event.Watcher) (answered []problem.Case, _ error) {
	families, seen := problem.FamiliesOf(a.problem.Cases, input.Small), map[string]bool{}
	refused, unfinished := 0, 0
	for i := 0; i < budget.AuditDraws && len(answered) < budget.PlannedSmall; i++ {
		events.Progress(event.Progress{Stage: event.Auditing, Count: len(answered)})
		kase, err := families[i%len(families)].Generate(ctx, 1, i)
		if _, isSkipped := errors.AsType[*problem.Skip](err); isSkipped || err == nil && seen[string(kase.Input)] {
			continue
		} else if err != nil {
			return nil, err
		}
		seen[string(kase.Input)] = true
		kase.Answer, kase.Basis, err = a.problem.Answers.Answer(ctx, kase.Input)
		switch {
		case problem.IsRefusal(err):
			refused++
		case err != nil:
			return nil, onInput(err, kase.Input)
		case kase.Basis.IsKnown():
			answered = append(answered, kase)
		default:
			unfinished++
		}
	}

	switch {
	case len(answered) >= budget.AuditLeast, len(answered) > refused+unfinished:
		return answered, nil
	case unfinished > refused:
		return nil, text.Error("%s: 작은 입력 %d개 중 %d개만 끝냅니다. 더 빠른 방법이 필요합니다", "%[1]s finishes only %[3]d of %[2]d small inputs, and needs a faster method", nameOf(a.reference), len(seen), len(answered))
	}
	return nil, text.Error("만든 입력 %d개 중 %d개를 %s에서 invalid input이라며 거부합니다. 그 조건을 problem.star에 넣어, 올바른 입력이 자주 나오게 해야 합니다",
		"%[3]s calls %[2]d of %[1]d drawn inputs invalid. Build that promise into problem.star, so that valid inputs are drawn often", len(seen), refused, nameOf(a.reference))
}

// compareSolutions holds any further solution to the reference's answers.
func compareSolutions(ctx context.Context, a auditor, drawn []problem.Case) error {
	for _, solution := range a.problem.Answers.Others() {
		for _, kase := range drawn[:min(len(drawn), budget.AuditLeast)] {
			output, err := solution.Solve(ctx, kase.Input)
			if problem.IsExhausted(err) {
				break
			}
			if problem.IsRefusal(err) { // it may know a promise that the reference relies on
				continue
			}
			if err := requireAnswer(ctx, a, solution, kase, output, err); err != nil {
				return err
			}
		}
	}
	return nil
}

// runLargerInputs does not wait for a brute force, but that must not crash. The gap is zero if the largest inputs can be made.
func runLargerInputs(ctx context.Context, a auditor) (gap problem.Gap, _ error) {
	for _, size := range []input.Size{input.Medium, input.Max} {
		families := problem.FamiliesOf(a.problem.Cases, size)
		for i, family := range families[:min(len(families), budget.AuditLarger)] {
			kase, err := family.Generate(ctx, 1, i)
			if skip, isSkipped := errors.AsType[*problem.Skip](err); isSkipped {
				gap = cmp.Or(gap, skip.Gap)
				continue
			}
			if err == nil {
				_, _, err = a.problem.Answers.Answer(ctx, kase.Input)
			}
			if err != nil && !problem.IsRefusal(err) {
				return gap, onInput(err, kase.Input)
			}
			gap = cmp.Or(gap, kase.Gap)
		}
	}
	return gap, nil
}
