package process

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// gauge reads memory and CPU time from /proc, which needs no state.
type gauge struct{}

// largest is the highest resident size of a process or any descendant.
func (g *gauge) largest(pid int) int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // a process that is gone uses none
	_, after, _ := bytes.Cut(status, []byte("VmHWM:"))
	var kilobytes int64
	_, _ = fmt.Sscan(string(after), &kilobytes)
	peak := kilobytes << 10
	for _, child := range childrenOf(fmt.Sprintf("/proc/%d/task/%[1]d/children", pid)) {
		peak = max(peak, g.largest(child))
	}
	return peak
}

// cpu is the time of a process and all its descendants, finished ones included.
func (g *gauge) cpu(pid int) (total time.Duration) {
	// Fields 14 to 17 are the times, in ticks that Linux fixes at 100 a second.
	const tick = 10 * time.Millisecond
	if fields := statFields(fmt.Sprintf("/proc/%d/stat", pid)); len(fields) > 17-firstField {
		for _, field := range fields[14-firstField : 18-firstField] {
			ticks, _ := strconv.Atoi(string(field))
			total += time.Duration(ticks) * tick
		}
	}
	for _, child := range childrenOfAllThreads(strconv.Itoa(pid)) {
		total += g.cpu(child)
	}
	return total
}

// isAsleep reports whether every thread of a process and of its descendants sleeps.
func (g *gauge) isAsleep(pid int) bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", pid))
	children := childrenOfAllThreads(strconv.Itoa(pid))
	for _, path := range threads {
		fields := statFields(path)
		if len(fields) == 0 {
			return false
		}
		// D is the state of a process that waits for a disk, or for its child after a vfork.
		if state := string(fields[0]); state != "S" && (state != "D" || len(children) == 0) {
			return false
		}
	}
	return len(threads) > 0 && !slices.ContainsFunc(children, func(child int) bool { return !g.isAsleep(child) })
}

// firstField is the number that proc(5) gives the first of statFields, which is the state.
const firstField = 3

// statFields begins after the command's name, which may hold anything.
func statFields(path string) [][]byte {
	stat, _ := os.ReadFile(path)
	return bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
}

func childrenOf(listPath string) (pids []int) {
	list, _ := os.ReadFile(listPath)
	for field := range strings.FieldsSeq(string(list)) {
		if pid, err := strconv.Atoi(field); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

// peakMemory catches a peak that fell between two polls. The kernel starts a
// child's figure at its parent's, so one below our own says nothing.
func peakMemory(state *os.ProcessState) int64 {
	var own syscall.Rusage
	child := state.SysUsage().(*syscall.Rusage).Maxrss
	if syscall.Getrusage(syscall.RUSAGE_SELF, &own) != nil || child <= own.Maxrss+own.Maxrss/8 {
		return 0
	}
	return int64(child) << 10 //nolint:unconvert // 32 bits on some systems
}

func childrenOfAllThreads(process string) (pids []int) {
	lists, _ := filepath.Glob("/proc/" + process + "/task/*/children")
	for _, list := range lists {
		pids = append(pids, childrenOf(list)...)
	}
	return pids
}

// AdoptOrphans makes processes that leave their group fall to us, and returns a
// function that kills every child that we have gained by then.
func AdoptOrphans() (killAll func()) {
	inherited := childrenOfAllThreads("self")               // such as the shell's side of > >(tee log)
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, groups still work
	return func() {
		for reaped := true; reaped; {
			reaped = false
			for _, pid := range childrenOfAllThreads("self") {
				if !slices.Contains(inherited, pid) && syscall.Kill(pid, syscall.SIGKILL) == nil {
					_, err := syscall.Wait4(pid, nil, 0, nil)
					reaped = reaped || err == nil
				}
			}
		}
	}
}

// reapGroup collects the killed members of a group that fell to us.
func reapGroup(leader int) {
	for {
		pid, err := syscall.Wait4(-leader, nil, 0, nil)
		if pid <= 0 && err != syscall.EINTR {
			return
		}
	}
}

// KillMarked kills the processes that have a setting, NAME=VALUE, in their environment.
func KillMarked(setting string) {
	environments, _ := filepath.Glob("/proc/[0-9]*/environ")
	for _, path := range environments {
		environment, _ := os.ReadFile(path) // another user's cannot be read
		pid, err := strconv.Atoi(filepath.Base(filepath.Dir(path)))
		if err == nil && slices.Contains(strings.Split(string(environment), "\x00"), setting) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
}

// A child can only inherit its stack limit, so ours is changed around the fork.
// Starts that want the limit already in force share the lock and run in parallel.
var stackLimit struct {
	sync.RWMutex
	current int64
}

func startWithStack(cmd *exec.Cmd, size int64) error {
	limit := usualStack()
	stackLimit.RLock()
	if stackLimit.current == size {
		defer stackLimit.RUnlock()
		return cmd.Start()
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
	return cmd.Start()
}
