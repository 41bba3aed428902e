package judge

import (
	"time"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/runner"
)

// Verdict is the judgement on a program. The values are part of the JSON contract.
type Verdict string

// The verdicts.
const (
	Passed       Verdict = "passed"
	WrongAnswer  Verdict = "wrong_answer"
	RuntimeError Verdict = "runtime_error"
	TimeLimit    Verdict = "time_limit"
	MemoryLimit  Verdict = "memory_limit"
	OutputLimit  Verdict = "output_limit"
	CompileError Verdict = "compile_error"
	// Undecided is that of a whole check, and never of a run.
	Undecided Verdict = "undecided"
)

// Trial is one run of a program, judged. It never changes.
type Trial struct {
	problem.Case
	runner.Outcome
	Verdict   Verdict
	Limit     time.Duration // the time that it was given
	FullLimit time.Duration // the time that a verdict allows
	// Unfinished is a run that was stopped where that is no verdict. It did not fail.
	Unfinished bool
}

// Failed reports whether the run is evidence against the program.
func (t *Trial) Failed() bool { return t.Verdict != Passed }

// Right reports whether the program gave a right answer or, where none is known, any.
func (t *Trial) Right() bool { return !t.Failed() && !t.Unfinished }

// MatchesKnownAnswer is Right with an answer that does not come from the program.
func (t *Trial) MatchesKnownAnswer() bool { return t.Right() && t.Basis.IsKnown() }

// WasStoppedEarly reports whether the run was out of a time that was shorter than its limit.
func (t *Trial) WasStoppedEarly() bool { return t.Verdict == TimeLimit && t.Limit < t.FullLimit }

// FailsLike reports whether two trials show the same failure.
func (t *Trial) FailsLike(other *Trial) bool {
	return t.Verdict == other.Verdict && (t.Verdict != RuntimeError || t.Crash.Kind == other.Crash.Kind)
}

// largeInput is the size in bytes from which time and memory begin to matter.
const largeInput = 32 << 10

// IsLarge reports whether a case may test time and memory. Such a case always runs cold.
func IsLarge(kase problem.Case) bool { return kase.Size == input.Max || len(kase.Input) >= largeInput }
