package check

import (
	"time"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/scene"
	"github.com/banrye/banrye/internal/text"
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
)

// Result is everything that a check found.
type Result struct {
	Problem     *problem.Problem
	Program     string // the source's path, or the command
	Verdict     Verdict
	Seed        uint64
	Interrupted bool

	Cases      int
	SearchTime time.Duration
	Tried      []Tried
	Largest    int // bytes of the largest input that the program finished

	Reference string   // where it is a program
	Agreeing  []string // other solutions that give the counterexample's answer

	Counterexample *Counterexample
	Compile        *program.CompileError
	Hints          []problem.Note
	Warnings       []problem.Note
}

// Tried is how many cases of one kind the program ran.
type Tried struct {
	Source text.Text
	Cases  int
}

// Counterexample is an input on which the program fails.
type Counterexample struct {
	Input, Expected, Actual, Stderr []byte

	Crash      string // the exception or signal
	Line       int    // 0 if unknown
	SourceLine string
	TimeLimit  time.Duration
	MemoryMB   int

	Explanation *scene.Scene // nil if the problem has none
}

// Stage is what a check is doing.
type Stage int

// The stages.
const (
	Building Stage = iota
	Searching
	Shrinking
	Confirming
	Diagnosing
)

// Progress is a moment of a check.
type Progress struct {
	Stage Stage
	Count int // cases run while searching, the input's bytes while shrinking
}
