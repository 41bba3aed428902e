package check

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/input"
)

// tryWhatTheReferenceReaches raises the sizes from the medium ones on, for as long as a slow
// reference answers. An overflow may need more than a medium input, and less than the largest.
func tryWhatTheReferenceReaches(ctx context.Context, s *search) {
	const firstCeiling = 128
	if !s.Oracle.KnowsAnswers() {
		return
	}
	var designs []input.Design
	for ceiling := int64(firstCeiling); ceiling < input.MaxRecorded; ceiling *= 2 {
		designs = append(designs, input.Design{Size: input.Max, Ceiling: ceiling}, input.Design{Size: input.Max, Shape: input.Flat, Ceiling: ceiling})
	}
	quota := beginSteering(s, budget.LargeDesigns, len(designs), s.Costs.Cold)
	for _, design := range designs {
		if s.isOver || !quota.Take() {
			return
		}
		kase, err := drawDesign(ctx, s.Subject, design)
		if err == nil {
			kase, err = s.Judge.Answered(ctx, kase)
		}
		kase.Source, kase.Size = text.T("기준 풀이가 풀 수 있는 가장 큰 입력", "the largest inputs that the reference can finish"), input.Medium
		quota.Charge(budget.SizeCost(len(kase.Input)))
		if err != nil || !kase.Basis.IsKnown() || !s.runSteered(ctx, kase, quota) {
			return
		}
	}
}
