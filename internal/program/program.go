package program

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/process"
	"github.com/banrye/banrye/internal/text"
)

// Program is something that runs inputs. It is safe for concurrent use.
type Program struct {
	Source    *Source // nil for a command
	Language  string
	Allowance Allowance
	MemoryMB  int

	workspace *Workspace
	launch    launch
	files     []FileUse
	renames   []string
	readCrash func(stderr, file string) Crash

	mu       sync.Mutex
	idle     []*slot
	warmRuns int
	hostLost int
}

// Request is one run.
type Request struct {
	Input     []byte
	Args      []string // a run with arguments is cold
	Time      time.Duration
	MemoryMB  int // 0 for the limit that the program was built with
	MaxOutput int64
	Cold      bool // in a fresh process
	// WithoutFiles gives the input on standard input alone, as the judge does.
	WithoutFiles bool
}

// Outcome is how a run went. A warm one is good for searching and proves nothing.
type Outcome struct {
	process.Result
	Crash Crash
	Warm  bool
}

func (w *Workspace) adopt(p *Program) *Program {
	w.mu.Lock()
	defer w.mu.Unlock()
	p.workspace, w.programs = w, append(w.programs, p)
	return p
}

// Run runs the program on one input. An error is ours, never the program's.
func (p *Program) Run(ctx context.Context, request Request) (Outcome, error) {
	return p.withSlot(request, func(s *slot) (Outcome, error) {
		if host := p.readyHost(); host != nil && !request.Cold && !request.WithoutFiles && request.Args == nil {
			return p.runWarm(ctx, s, host, request)
		}
		return p.runCold(ctx, s, p.launch.command, request, p.limits(request))
	})
}

func (p *Program) limits(request Request) process.Limits {
	return process.Limits{Time: request.Time, Output: request.MaxOutput, Memory: max(int64(cmp.Or(request.MemoryMB, p.MemoryMB))<<20, p.launch.memoryGuard)}
}

func (p *Program) runCold(ctx context.Context, s *slot, command process.Command, request Request, limits process.Limits) (Outcome, error) {
	stdin, err := s.openInput()
	if err != nil {
		return Outcome{}, err
	}
	defer stdin.Close()
	command.Args = slices.Concat(command.Args, request.Args)
	if p.Source != nil { // a command runs where the user typed it
		command.Dir = s.cwd
	}
	result, err := process.Run(ctx, command, stdin, limits)
	return p.outcome(s, result), err
}

func (p *Program) outcome(s *slot, result process.Result) Outcome {
	if len(result.Stderr) > 0 {
		result.Stderr = []byte(restoreNames(string(result.Stderr), s.cwd, p.renames))
	}
	o := Outcome{Result: result}
	if result.Breach == process.NoBreach {
		if o.Crash = p.crashOf(result); o.Crash.OutOfMemory {
			o.Breach = process.MemoryBreach
		}
	}
	return o
}

// withSlot lends a slot that holds the request's input.
func (p *Program) withSlot(request Request, run func(*slot) (Outcome, error)) (outcome Outcome, err error) {
	var s *slot
	p.mu.Lock()
	if last := len(p.idle) - 1; last >= 0 && !request.WithoutFiles {
		s, p.idle = p.idle[last], p.idle[:last]
	}
	p.mu.Unlock()
	if s == nil {
		if s, err = p.newSlot(!request.WithoutFiles); err != nil {
			return Outcome{}, err
		}
	}
	if err = s.setInput(request.Input); err == nil {
		outcome, err = run(s)
	}
	if request.WithoutFiles {
		s.close()
		return outcome, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, s)
	return outcome, err
}

// AwaitBuilds returns once nothing of the program's is being compiled in the background.
func (p *Program) AwaitBuilds(ctx context.Context) {
	if p.launch.host != nil {
		_, _ = p.launch.host.wait(ctx) // whoever needs the result sees the error
	}
	if p.launch.sanitized != nil {
		_, _ = p.launch.sanitized.wait(ctx)
	}
}

// NotWarm says why a program that could have run warm did not, if that is so.
func (p *Program) NotWarm() text.Text {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.launch.notWarm
}

func (p *Program) close() {
	for _, s := range p.idle {
		s.close()
	}
}
