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

// gauge reads memory from ps, the one way without cgo. That is a process of its
// own, so it is asked only ten times a second.
type gauge struct{ asked time.Time }

func (g *gauge) largest(leader int) (peak int64) {
	if g.asked.IsZero() {
		g.asked = time.Now()
	}
	if time.Since(g.asked) < 100*time.Millisecond {
		return 0
	}
	g.asked = time.Now()
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=,rss=").Output() // peakMemory still applies at the end
	for line := range strings.Lines(string(table)) {
		var pgid int
		var kilobytes int64
		if _, err := fmt.Sscan(line, &pgid, &kilobytes); err == nil && pgid == leader {
			peak = max(peak, kilobytes<<10)
		}
	}
	return peak
}

func peakMemory(state *os.ProcessState) int64 { return state.SysUsage().(*syscall.Rusage).Maxrss }

// AdoptOrphans does nothing: macOS has no way to follow a process out of its group.
func AdoptOrphans() (killAll func()) { return func() {} }

func reapGroup(int) {}
