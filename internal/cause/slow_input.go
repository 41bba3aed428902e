package cause

import (
	"context"
	"regexp"

	"github.com/banrye/banrye/internal/run/judge"
)

var slowInputCause = cause{name: "slow-input", role: hint, verdicts: []judge.Verdict{judge.TimeLimit}, find: findSlowInput}

func findSlowInput(_ context.Context, e evidence) *Finding {
	const leastReadingShare = 0.4
	p := e.profile
	if p.Outline == nil || !judge.IsLarge(e.Failure.Case) {
		return nil
	}
	advice := e.Recipe.Language.Advice
	way := advice.SlowReading
	if way.Reads == "" || regexp.MustCompile(way.Cure).MatchString(p.File.Code()) {
		return nil
	}
	reads := regexp.MustCompile(way.Reads)
	// A line that is slow for another reason may read as well.
	line, _, share := p.hottest(func(line int) bool {
		return reads.MatchString(p.File.CodeLine(line)) && trapOn(p.Outline, advice, line).Advice.IsZero()
	})
	if share < leastReadingShare {
		return nil
	}
	found := findingOn(line, "입력을 읽는 줄(%[1]d번째 줄 등)에서 실행 시간의 %.0[2]f%%를 씁니다. %[3]s",
		"The lines that read the input, line %d most of all, take %.0f%% of the time. %s", line, 100*share, way.Advice)
	found.blamesStreams = true
	return found
}
