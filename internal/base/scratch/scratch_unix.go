//go:build unix

package scratch

import (
	"os"

	"golang.org/x/sys/unix"
)

const variable = "TMPDIR"

func parentDir() string { return os.TempDir() }

// PlainPath returns the path itself: compilers here take any name.
func PlainPath(path string) string { return path }

// holdLock gives the file its name only once it is locked. On a file system without
// locks it keeps another name, and the root is never taken for a leftover.
func holdLock(path string) (*os.File, error) {
	file, err := os.Create(path + ".new")
	if err != nil {
		return nil, err
	}
	err = unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	if err == nil {
		_ = os.Rename(file.Name(), path)
	}
	return file, nil
}

func isAbandoned(lock string) bool {
	file, err := os.OpenFile(lock, os.O_RDWR|unix.O_NOFOLLOW|unix.O_NONBLOCK, 0)
	if err != nil {
		return false
	}
	defer file.Close()
	return unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) == nil
}

func freeBytes(dir string) (free uint64, known bool) {
	var stat unix.Statfs_t
	err := unix.Statfs(dir, &stat)
	// Blocks that only root may use count as free, so that root is not told otherwise.
	blocks := stat.Bavail
	if os.Geteuid() == 0 {
		blocks = stat.Bfree
	}
	return blocks * uint64(stat.Bsize), err == nil && stat.Blocks > 0
}
