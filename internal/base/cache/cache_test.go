package cache

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheCacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	c, build := Cache{t.TempDir(), 2500}, t.TempDir()
	if err := os.WriteFile(filepath.Join(build, "program"), make([]byte, 1000), 0o600); err != nil {
		t.Fatal(err)
	}
	used, unused, newest := Key(1), Key(2), Key(3)
	for i, key := range []string{used, unused} {
		c.Store(key, build)
		if err := os.Chtimes(c.path(key), time.Time{}, time.Unix(int64(1000+i), 0)); err != nil {
			t.Fatal(err)
		}
	}
	c.Restore(used, t.TempDir())
	c.Store(newest, build)
	for key, want := range map[string]bool{used: true, unused: false, newest: true} {
		if got := c.Restore(key, t.TempDir()); got != want {
			t.Errorf("%.6s: restored %v, want %v", key, got, want)
		}
	}
	if err := os.Rename(c.path(used), c.path(unused)); err != nil || c.Restore(unused, t.TempDir()) {
		t.Errorf("another key's entry was restored: %v", err)
	}
}
