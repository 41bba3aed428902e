package program

import (
	"os"
	"path/filepath"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// Tracing is the code with which a source tells its language's tracer what it does. It is zero in a
// dynamic dialect, whose tracer sees that anyway. Package record adds it, and describes the tracers.
type Tracing struct {
	// At is a format for an expression that begins a step and is true. It takes the place, and whether the step may change a list.
	At string
	// Watch returns an expression that shows a variable for as long as the steps are in a scope, and is true.
	Watch func(o *outline.Outline, v outline.Variable, scope source.Span) string
	// SeesAssignments is true if a variable that is watched once is seen to change.
	SeesAssignments bool
	// Call returns the code around the body of a function, which is nil for a lambda or an initialiser. It
	// begins a step at a place. The code before the body goes after the token start.
	Call func(o *outline.Outline, f *outline.Function, body source.Span, place int) (start int, before, after string)
	// Further returns whatever else must be added.
	Further func(o *outline.Outline) []source.Edit
}

// traceFile is where a tracer writes, in the run's folder.
const traceFile = "banrye_trace"

// withTrace adds what a run's tracer wrote to its outcome.
func withTrace(interpret func(process.Result, string) runner.Outcome) func(process.Result, string) runner.Outcome {
	return func(result process.Result, dir string) runner.Outcome {
		outcome, path := interpret(result, dir), filepath.Join(dir, traceFile)
		outcome.Trace, _ = os.ReadFile(path) // a run may end before its first step
		_ = os.Remove(path)
		return outcome
	}
}
