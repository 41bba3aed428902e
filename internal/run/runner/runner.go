// Package runner runs a built program on one input after another, each time in a
// fresh process (cold) or inside a host that stays alive (warm). It knows no language.
package runner

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/process"
)

// Runner runs one program. It is safe for concurrent use.
type Runner interface {
	// Run runs the program on one input. An error is ours, never the program's.
	Run(ctx context.Context, request Request) (Outcome, error)
	// Close ends the runner's processes. No run may be under way.
	Close()
}

// Request is one run.
type Request struct {
	Input     []byte
	Args      []string // a run with arguments is cold
	Time      time.Duration
	MemoryMB  int
	MaxOutput int64
	Stack     int64 // for a cold run; 0 for the size that the program was built with
	Cold      bool
	// Wait is how long the program may sleep or be blocked; 0 for process.WaitFor its Time, or just that Time in a host.
	Wait time.Duration
	// EndsItself says that the program ends when its Time is over, and so is stopped only well after that.
	EndsItself bool
	// WithFiles also puts the input into the files that the program reads, and makes the
	// folders of those that it writes. Where the judge names its files, it lets the program
	// use standard input and output as well. A judge does none of this.
	WithFiles bool
	// Scripts are put into the run's folder, and say which of several programs is to run.
	Scripts map[string]string
}

// Outcome is how a run went. A warm one is good for searching and proves nothing.
type Outcome struct {
	process.Result
	Crash Crash
	Warm  bool
	// TimeInHost is what the same case took in a host, where this is a fresh run that was compared with that.
	TimeInHost time.Duration
	// HostGivenUp is nil, unless runs like this one have had to leave their host.
	HostGivenUp *RunsCold
	// Denied is how a confined program complained of a write that it was refused, or "".
	Denied string
	// Printed is what a function printed. Its result is then in Stdout.
	Printed []byte
	// HasTrees is true if a function's result is a binary tree or a list of those, or was to be.
	HasTrees bool
	// Samples are the lines on which a profiled run was seen, in order.
	Samples []int
	// Trace is what a traced run's tracer wrote.
	Trace []byte
}

// UsualTime is what another run of the same case would take.
func (o Outcome) UsualTime() time.Duration { return cmp.Or(o.TimeInHost, o.Elapsed) }

// Crash is why a run ended badly. It is zero if nothing went wrong.
type Crash struct {
	// Kind is the exception or signal. Two crashes of one kind are the same failure.
	Kind          string
	Message       string // one line
	Line          int    // of the user's file; 0 if unknown
	OutOfMemory   bool
	StackOverflow bool
	// A sanitizer, or the runtime, has seen an access outside an array or a signed integer that overflowed.
	OutOfBounds, IntegerOverflow bool
}

// Launch says how a built program is started.
type Launch struct {
	Command process.Command
	// InPlace runs it in the current folder, and not in one of its own.
	InPlace bool
	// Confined lets it change no file outside its own folder, where the system can see to that.
	Confined bool
	// Scripts are written into each run's folder, by their relative paths.
	Scripts map[string]string
	Files   []File
	// NamedFiles take the place of standard input and output.
	NamedFiles problem.NamedFiles
	// MemoryGuard is the least memory that a run may use, for a runtime that enforces
	// the real limit on its own heap.
	MemoryGuard int64
	// Interpret says what a run that took place in dir came to.
	Interpret func(result process.Result, dir string) Outcome
}

// File is a file that the program may open in its folder.
type File struct {
	Path string // relative, with slashes
	Role Role
}

// Role is what a program does with a file.
type Role int

// The roles.
const (
	Written       Role = iota // its folder is made, if the request says so
	Read                      // it holds the input, if the request says so
	StandardInput             // it always holds the input, as it does on the judge
)

// roomForPrints is for standard output where that is not the answer.
const roomForPrints = 64 << 20

// limits are those of a run in dir.
func (l Launch) limits(request Request, dir string) process.Limits {
	limits := process.Limits{Time: request.Time, Wait: request.Wait, Output: request.MaxOutput, Memory: max(int64(request.MemoryMB)<<20, l.MemoryGuard)}
	if request.EndsItself {
		limits.Time += min(3*request.Time, time.Second) + 300*time.Millisecond
	}
	if l.NamedFiles.Output != "" {
		limits.Output += roomForPrints
		limits.OutputFile = filepath.Join(dir, l.NamedFiles.Output)
	}
	return limits
}

// outcome says what a run in dir came to.
func (l Launch) outcome(result process.Result, request Request, dir string) Outcome {
	if l.NamedFiles.Output != "" {
		answer := headOf(filepath.Join(dir, l.NamedFiles.Output), request.MaxOutput+1)
		if len(answer) > 0 || !request.WithFiles {
			result.Stdout = answer
		}
		if result.Breach == process.NoBreach && int64(len(result.Stdout)) > request.MaxOutput {
			result.Breach = process.OutputBreach
		}
	}
	outcome := l.Interpret(result, dir)
	// A program that goes on to print its answer can do without the file.
	if l.Confined && (!outcome.OK() || len(outcome.Stdout) == 0) {
		outcome.Denied = denialIn(outcome.Stderr)
	}
	return outcome
}

// headOf is empty for a file that the program did not write.
func headOf(path string, limit int64) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, limit))
	return head
}
