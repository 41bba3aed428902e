package judge

import (
	"cmp"
	"time"

	"github.com/banrye/banrye/internal/problem"
)

// allowance is the extra time and memory that Baekjoon gives a language.
type allowance struct {
	timeFactor   int
	extraTime    time.Duration
	memoryFactor int
	extraMB      int
}

// AnyCommand stands for the language of a program that is given as a command.
const AnyCommand = "command"

func allowanceOf(language string) allowance {
	switch language {
	case "Java", "Kotlin":
		return allowance{2, time.Second, 2, 16}
	case "Python", "JavaScript":
		return allowance{3, 2 * time.Second, 2, 32}
	case "PyPy":
		return allowance{3, 2 * time.Second, 2, 128}
	case "Go":
		return allowance{1, 2 * time.Second, 1, 512}
	case "Rust":
		return allowance{1, 0, 1, 16}
	case AnyCommand: // it may be in any language, and may be a JVM with no bound on its heap
		return allowance{3, 2 * time.Second, 2, 512}
	}
	return allowance{timeFactor: 1, memoryFactor: 1}
}

// Overrides replace a problem's limits, allowance and all. Zero replaces nothing.
type Overrides struct {
	Time     time.Duration
	MemoryMB int
}

// Limits are a problem's limits for one language.
type Limits struct {
	MemoryMB int
	Stack    int64 // bytes

	time, untimed time.Duration
	timed         func(in []byte) bool
	overrides     Overrides
}

// LimitsFor applies a language's allowance, and then the user's overrides.
func LimitsFor(stated problem.Limits, language string, overrides Overrides) Limits {
	l := Limits{MemoryMB: stated.MemoryMB, time: stated.Time, timed: stated.Timed, overrides: overrides}
	if !stated.NoAllowances {
		a := allowanceOf(language)
		l.time = stated.Time*time.Duration(a.timeFactor) + a.extraTime
		l.MemoryMB = stated.MemoryMB*a.memoryFactor + a.extraMB
	}
	l.untimed = cmp.Or(overrides.Time, stated.OwnTimes[language], l.time)
	l.time = cmp.Or(overrides.Time, l.time)
	l.MemoryMB = cmp.Or(overrides.MemoryMB, l.MemoryMB)

	// By default just under the memory limit, so that endless recursion shows as what it is.
	// An allowance counts only up to 64 MB, since filling a larger stack takes a JVM seconds.
	stackMB := max(min(cmp.Or(overrides.MemoryMB, stated.MemoryMB), 512), min(l.MemoryMB, 64))
	mostOfMemory := int64(stackMB) << 20 / 8 * 7
	l.Stack = cmp.Or(int64(stated.StackMB)<<20, mostOfMemory)
	return l
}

// Timed reports whether running out of time on an input is a verdict.
func (l Limits) Timed(in []byte) bool { return l.timed == nil || l.timed(in) }

// Time is the full limit for an input.
func (l Limits) Time(in []byte) time.Duration {
	if l.time != l.untimed && !l.Timed(in) {
		return l.untimed
	}
	return l.time
}
