//go:build unix

package process

import (
	"os"
	"os/exec"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// group is a process group, named by its leader.
type group struct {
	leader int
	gauge  *gauge
}

func startGroup(cmd *exec.Cmd, stack int64) (group, error) {
	cmd.SysProcAttr = groupAttributes()
	if err := withStackLimit(stack, cmd.Start); err != nil {
		return group{}, err
	}
	return group{cmd.Process.Pid, new(gauge)}, nil
}

func (g group) kill() { _ = syscall.Kill(-g.leader, syscall.SIGKILL) } // it may be gone already

func (g group) release() { reapGroup(g.leader) }

func (g group) memory() int64 { return g.gauge.largest(g.leader) }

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

// A child can only inherit its stack limit, so ours is changed around the fork.
// Starts that want the limit already in force share the lock and run in parallel.
var stackLimit struct {
	sync.RWMutex
	current int64
}

var usualLimits = sync.OnceValue(func() (stack syscall.Rlimit) {
	// Crashes are routine here, and their core files would be slow and outlive us.
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
	_ = syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) // cannot fail for a valid resource
	return stack
})

func withStackLimit(size int64, start func() error) error {
	limit := usualLimits()
	stackLimit.RLock()
	if stackLimit.current == size {
		defer stackLimit.RUnlock()
		return start()
	}
	stackLimit.RUnlock()

	stackLimit.Lock()
	defer stackLimit.Unlock()
	if size > 0 {
		limit.Cur = min(uint64(size), limit.Max)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_STACK, &limit); err != nil {
		return os.NewSyscallError("setrlimit", err)
	}
	stackLimit.current = size
	return start()
}

// WriteExecutable writes a file that is about to be run. A fork meanwhile would
// hold it open for writing, and running it would fail with "text file busy".
func WriteExecutable(path string, content []byte) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, content, 0o700)
}
