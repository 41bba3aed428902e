// Package process runs a program under limits of time, memory and output, and
// leaves none of its descendants behind, even if we are killed. Where the system can, it
// confines the program's writes to one folder. It guards against accidents, not hostile code.
package process

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// Command is a program to start.
type Command struct {
	Args []string
	Dir  string
	Env  []string // added to our own environment
	// Scratch is the folder for Run's own file, or "" for the system's temporary one.
	Scratch string
	// Confiner, unless it is nil, keeps the program's writes in one folder, as far as SystemConfinement says.
	Confiner *Confiner
	Stack    int64 // bytes, where the system lets a parent set it; 0 for the usual
	// ErrorsAsOutput has Run take standard error as standard output, of which it keeps all.
	ErrorsAsOutput bool
	// AtEnd, unless it is nil, is called by Run while the file of standard output still takes up room.
	AtEnd func(outputSize int64)
}

// Confinement is how well a system keeps a program's writes in one folder.
type Confinement int

// The degrees of confinement.
const (
	NoConfinement Confinement = iota
	AllButTruncating
	FullConfinement
)

// Limits bound one run. A zero Time or Memory is no limit.
type Limits struct {
	Time   time.Duration // of the CPU
	Wait   time.Duration // for which it may sleep or be blocked; 0 for WaitFor(Time)
	Memory int64         // resident bytes of the largest process
	Output int64         // bytes on standard output
	// OutputFile, unless it is "", may grow no larger than Output either.
	OutputFile string
}

// Breach is the limit that a run broke.
type Breach int

// The breaches.
const (
	NoBreach Breach = iota
	TimeBreach
	MemoryBreach
	OutputBreach
)

// Result is how a run went.
type Result struct {
	Stdout, Stderr []byte
	Exit           int
	Signal         string // what killed the program, if it did not exit
	Breach         Breach
	Elapsed        time.Duration
	CPU            time.Duration // 0 where it is not known
}

// OK reports whether the program ended normally within its limits.
func (r Result) OK() bool { return r.Breach == NoBreach && r.Exit == 0 && r.Signal == "" }

// TimeUsed is what a time limit counts. A busy machine lengthens only Elapsed, and further threads only CPU.
func (r Result) TimeUsed() time.Duration { return min(r.CPU, r.Elapsed) }

// Child is a running program together with all that it starts.
type Child struct {
	cmd    *exec.Cmd
	group  group
	exited chan struct{}
}

// Start starts a command. A nil file is the null device.
func Start(command Command, stdin, stdout, stderr *os.File) (*Child, error) {
	cmd := exec.Command(command.Args[0], command.Args[1:]...)
	cmd.Dir = command.Dir
	if command.Env != nil {
		cmd.Env = append(cmd.Environ(), command.Env...)
	}
	if stdin != nil {
		cmd.Stdin = stdin
	}
	if stdout != nil {
		cmd.Stdout = stdout
	}
	if stderr != nil {
		cmd.Stderr = stderr
	}
	c := &Child{cmd: cmd, exited: make(chan struct{})}
	started := make(chan error, 1)
	go c.startAndWait(command, started)
	if err := <-started; err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Child) startAndWait(command Command, started chan<- error) {
	// Linux kills a child when the thread that started it ends, so no Confiner may take that thread meanwhile.
	if command.Confiner == nil {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
	}
	var err error
	c.group, err = startGroup(c.cmd, command)
	started <- err
	if err == nil {
		_ = c.cmd.Wait() // the exit status is read from ProcessState
		close(c.exited)
	}
}

// Stop kills the child and its descendants, and waits for it. Call it once.
func (c *Child) Stop() {
	c.group.kill()
	<-c.exited
	c.group.release()
}

const pollInterval = 10 * time.Millisecond

// Guard waits for done while it holds the child to the limits. outputSize is how
// much the child has printed. It returns early if ctx ends.
func (c *Child) Guard(ctx context.Context, limits Limits, done <-chan struct{}, outputSize func() int64) Breach {
	watch := newStopwatch(limits, time.Now(), c.group.cpu, c.group.isAsleep)
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for {
		select {
		case <-done:
			return NoBreach
		case <-ctx.Done():
			return NoBreach
		case <-poll.C:
		}
		switch {
		case outputSize() > limits.Output, limits.OutputFile != "" && sizeOf(limits.OutputFile) > limits.Output:
			return OutputBreach
		case limits.Memory > 0 && c.group.memory() > limits.Memory:
			return MemoryBreach
		case limits.Time > 0 && watch.exceeded(time.Now()):
			select {
			case <-done: // it was we who were late
				return NoBreach
			default:
				return TimeBreach
			}
		}
	}
}

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// Run runs a command to its end. An error is ours, never the program's.
func Run(ctx context.Context, command Command, stdin *os.File, limits Limits) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	stdout, err := newOutputFile(command.Scratch)
	if err != nil {
		return Result{}, err
	}
	defer stdout.discard()
	stderr, err := newCapture()
	if err != nil {
		return Result{}, err
	}

	var result Result
	began := time.Now()
	errorsTo := stderr.childEnd
	if command.ErrorsAsOutput {
		errorsTo = stdout.File
	}
	child, err := Start(command, stdin, stdout.File, errorsTo)
	if err == nil {
		result.Breach = child.Guard(ctx, limits, child.exited, stdout.size)
		result.Elapsed = time.Since(began)
		child.Stop()
		if command.AtEnd != nil {
			command.AtEnd(stdout.size())
		}
		result.Stdout, err = stdout.head(limits.Output + 1)
	}
	result.Stderr = stderr.finish()
	if err != nil || ctx.Err() != nil {
		return Result{}, cmp.Or(ctx.Err(), err)
	}

	state := child.cmd.ProcessState
	result.CPU = state.UserTime() + state.SystemTime()
	switch {
	case result.Breach != NoBreach:
	case int64(len(result.Stdout)) > limits.Output:
		result.Breach = OutputBreach
	case limits.Time > 0 && result.TimeUsed() > limits.Time:
		result.Breach = TimeBreach
	case limits.Memory > 0 && peakMemory(state) > limits.Memory:
		result.Breach = MemoryBreach
	default:
		result.Exit, result.Signal = exitOf(state)
	}
	return result, nil
}
