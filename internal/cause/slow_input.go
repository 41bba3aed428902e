package cause

import (
	"context"
	"regexp"

	"github.com/banrye/banrye/internal/run/judge"
)

var slowInputCause = cause{name: "slow-input", role: hint, verdicts: []judge.Verdict{judge.TimeLimit}, find: findSlowInput}

func findSlowInput(_ context.Context, e evidence) *Finding {
	const leastReadingShare = 0.4
	if e.profile.Outline == nil || !judge.IsLarge(e.Failure.Case) || outgrowsReading(e) {
		return nil
	}
	line, _, share := e.profile.hottest(readsSlowly(e))
	if share < leastReadingShare {
		return nil
	}
	found := findingOn(line, "입력을 읽는 줄(%[1]d번째 줄 등)에서 실행 시간의 %.0[2]f%%를 씁니다. %[3]s",
		"The lines that read the input, line %d most of all, take %.0f%% of the time. %s", line, 100*share, e.Recipe.Language.Advice.SlowReading.Advice)
	found.blamesStreams = true
	return found
}

// outgrowsReading is true if the time grows faster than the input. Reading is then not what breaks the limit,
// however much it took of a run that was stopped.
func outgrowsReading(e evidence) bool {
	return e.timing != nil && e.timing.growth != nil && e.timing.growth.Program.isSteep()
}

// readsSlowly returns a test for the lines of a profile that read in the slow way, and are slow for no other known reason.
func readsSlowly(e evidence) func(line int) bool {
	o, advice := e.profile.Outline, e.Recipe.Language.Advice
	way := advice.SlowReading
	if way.Reads == "" || regexp.MustCompile(way.Cure).MatchString(o.File.Code()) {
		return func(int) bool { return false }
	}
	reads := regexp.MustCompile(way.Reads)
	return func(line int) bool {
		return reads.MatchString(o.File.CodeLine(line)) && trapOn(o, advice, line).Advice.IsZero()
	}
}
