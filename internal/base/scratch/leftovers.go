package scratch

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/run/process"
)

const (
	prefix = "banrye-"
	// lockName is a file in each root, which its owner holds for as long as it lives.
	lockName = "banrye.lock"
)

func markOf(root string) string { return "BANRYE_SCRATCH=" + root }

// clearLeftovers removes the roots of runs that were killed, and ends their processes.
// A folder without our lock file is someone else's, whatever its name.
func clearLeftovers(parent, own string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		dir := filepath.Join(parent, entry.Name())
		number, hasPrefix := strings.CutPrefix(entry.Name(), prefix)
		if _, err := strconv.ParseUint(number, 10, 64); err != nil || !hasPrefix || !entry.IsDir() || dir == own {
			continue
		}
		if isAbandoned(filepath.Join(dir, lockName)) {
			process.KillMarked(markOf(dir))
			_ = remove(dir) // another user's stays
		}
	}
}

// remove takes the lock file last, so that what cannot go now is known for ours next time.
func remove(root string) error {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		if entry.Name() == lockName {
			continue
		}
		if err := os.RemoveAll(filepath.Join(root, entry.Name())); err != nil {
			return err
		}
	}
	return os.RemoveAll(root)
}
