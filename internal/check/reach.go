package check

import (
	"context"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/run/judge"
)

// tryWhatTheReferenceReaches raises the sizes from the medium ones on, for as long as a slow
// reference answers. An overflow may need more than a medium input, and less than the largest.
func tryWhatTheReferenceReaches(ctx context.Context, s Subject, tally Tally, events event.Listener) (_ Tally, failure *judge.Trial) {
	const firstCeiling = 128
	designer, has := s.Problem.Cases.Designer()
	if !has || s.NoReference != nil {
		return tally, nil
	}
	began := time.Now()
	for ceiling := int64(firstCeiling); ceiling < input.MaxRecorded && time.Since(began) < steeringTime(s.Plan, climbTime); ceiling *= 2 {
		for _, shape := range []input.Shape{input.AnyShape, input.Flat} {
			kase, err := drawDesign(ctx, s, designer, input.Design{Size: input.Max, Shape: shape, Ceiling: ceiling})
			if err == nil {
				kase, err = s.Judge.Answered(ctx, kase)
			}
			if err != nil || kase.Unanswered {
				return tally, nil
			}
			kase.Source, kase.Size = text.T("기준 풀이가 풀 수 있는 가장 큰 입력", "the largest inputs that the reference can finish"), input.Medium
			failure, err = runSteeredCase(ctx, s, kase, &tally, events)
			if err != nil || failure != nil {
				return tally, failure
			}
		}
	}
	return tally, nil
}
