package process

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func startWithStack(cmd *exec.Cmd, size int64) error {
	usualStack() // which also turns core files off
	if size > 0 {
		setStackInShell(cmd, size)
	}
	return cmd.Start()
}

// gauge reads memory and CPU time from ps, the one supported way without cgo. That is
// a process of its own, so it is asked only ten times a second.
type gauge struct {
	asked  time.Time
	memory int64
	time   time.Duration
}

func (g *gauge) refresh(leader int) {
	if g.asked.IsZero() {
		g.asked = time.Now()
	}
	if time.Since(g.asked) < 100*time.Millisecond {
		return
	}
	g.asked = time.Now()
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=,rss=,time=").Output() // the figures at the end still apply
	g.memory, g.time = 0, 0
	for line := range strings.Lines(string(table)) {
		var pgid, kilobytes, minutes int
		var seconds float64
		if _, err := fmt.Sscanf(line, "%d %d %d:%f", &pgid, &kilobytes, &minutes, &seconds); err == nil && pgid == leader {
			g.memory = max(g.memory, int64(kilobytes)<<10)
			g.time += time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
		}
	}
}

func (g *gauge) largest(leader int) int64 {
	g.refresh(leader)
	return g.memory
}

func (g *gauge) cpu(leader int) time.Duration {
	g.refresh(leader)
	return g.time
}

func peakMemory(state *os.ProcessState) int64 { return state.SysUsage().(*syscall.Rusage).Maxrss }

// AdoptOrphans does nothing: macOS has no way to follow a process out of its group.
func AdoptOrphans() (killAll func()) { return func() {} }

func reapGroup(int) {}

// KillMarked does nothing: macOS has no file that shows a process's environment.
func KillMarked(string) {}

// isAsleep is not known, since asking ps is too slow for that.
func (*gauge) isAsleep(int) bool { return false }
