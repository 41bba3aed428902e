//go:build unix

package process

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// group is a process group, named by its leader.
type group struct {
	leader int
	gauge  *gauge
}

func startGroup(cmd *exec.Cmd, command Command) (group, error) {
	watcher := theWatcher()
	cmd.SysProcAttr = groupAttributes()
	start := startWithStack
	if command.Confiner != nil && SystemConfinement() != NoConfinement {
		start = command.Confiner.start
	}
	if err := start(cmd, command.Stack); err != nil {
		return group{}, err
	}
	watcher.add(cmd.Process.Pid)
	return group{cmd.Process.Pid, new(gauge)}, nil
}

func (g group) kill() {
	_ = syscall.Kill(-g.leader, syscall.SIGKILL) // it may be gone already
	theWatcher().remove(g.leader)
}

func (g group) release() { reapGroup(g.leader) }

func (g group) memory() int64 { return g.gauge.largest(g.leader) }

func (g group) cpu() time.Duration { return g.gauge.cpu(g.leader) }

func (g group) isAsleep() bool { return g.gauge.isAsleep(g.leader) }

func exitOf(state *os.ProcessState) (code int, signal string) {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return 0, SignalName(int(status.Signal()))
	}
	return state.ExitCode(), ""
}

// SignalName returns a name such as "SIGSEGV".
func SignalName(number int) string {
	if name := unix.SignalName(syscall.Signal(number)); name != "" {
		return name
	}
	return syscall.Signal(number).String()
}

var usualStack = sync.OnceValue(func() (stack syscall.Rlimit) {
	// Crashes are routine here, and their core files would be slow and outlive us.
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
	_ = syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) // cannot fail for a valid resource
	return stack
})

// LargestStack is the most that Command.Stack can give a program.
func LargestStack() int64 { return int64(min(usualStack().Max, math.MaxInt64)) }

// setStackInShell makes a command start through a shell that sets its stack limit. That
// leaves our own limit alone, which macOS lets only the main thread lower.
func setStackInShell(cmd *exec.Cmd, size int64) {
	script := fmt.Sprintf(`ulimit -S -s %d; exec "$@"`, min(size, LargestStack())>>10)
	cmd.Args = append([]string{"sh", "-c", script, "sh", cmd.Path}, cmd.Args[1:]...)
	cmd.Path = "/bin/sh"
}

// WriteExecutable writes a file that is about to be run. A fork meanwhile would
// hold it open for writing, and running it would fail with "text file busy".
func WriteExecutable(path string, content []byte) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, content, 0o700)
}
