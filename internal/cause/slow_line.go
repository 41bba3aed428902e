package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/judge"
)

var slowLineCause = cause{name: "slow-line", role: hint, verdicts: []judge.Verdict{judge.TimeLimit, judge.Passed}, find: findSlowLine}

// leastShare is how much of the time a line must take to be named.
const leastShare = 0.2

func findSlowLine(_ context.Context, e evidence) *Finding {
	mayBeTheCause := anyLine
	if outgrowsReading(e) {
		reads := readsSlowly(e)
		mayBeTheCause = func(line int) bool { return !reads(line) }
	}
	line, share, ofAllThatMay := e.profile.hottest(mayBeTheCause)
	if ofAllThatMay < leastShare || share < leastShare*ofAllThatMay {
		return nil
	}
	found := findingOn(line, "실행 시간의 %.0[2]f%%를 %[1]d번째 줄에서 씁니다.", "Line %d takes %.0f%% of the time.", line, 100*share)
	if trap := trapOn(e.profile.Outline, e.Recipe.Language.Advice, line); !trap.Advice.IsZero() {
		found.Text, found.blamesStreams = text.Join([]text.Text{found.Text, trap.Advice}, " "), trap.Flushes
	}
	return found
}
