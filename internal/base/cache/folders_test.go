package cache

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func writing(content string) func(string) error {
	return func(dir string) error { return os.WriteFile(filepath.Join(dir, "file"), []byte(content), 0o600) }
}

func TestAFolderIsFoundOnlyWhileItIsWhole(t *testing.T) {
	c, key := Folders{t.TempDir(), 1000}, Key("a")
	c.Fill(key, func(dir string) error {
		if _, found := c.Find(key); found {
			t.Error("it was found while it was being made")
		}
		c.Fill(key, func(string) error { t.Error("it was made twice at once"); return nil })
		return writing("sound")(dir)
	})
	dir, found := c.Find(key)
	if !found || writing("sounds")(dir) != nil {
		t.Fatal("it was not found")
	}
	if _, found := c.Find(key); found {
		t.Error("a damaged one was found")
	}
	c.Fill(key, func(string) error { return errors.New("interrupted") })
	c.Fill(key, writing("anew"))
	if _, found := c.Find(key); !found {
		t.Error("it was not made anew")
	}
}

func TestOldAndAbandonedFoldersMakeRoom(t *testing.T) {
	c := Folders{t.TempDir(), 150}
	for i, name := range []string{"abandoned", "old", "recent"} {
		c.Fill(Key(name), writing(string(make([]byte, 100))))
		dir := filepath.Join(c.Dir, Key(name))
		if name == "abandoned" {
			_ = errors.Join(os.Remove(filepath.Join(dir, checksumFile)), os.Remove(filepath.Join(dir, "file")))
		}
		if err := os.Chtimes(dir, time.Time{}, time.Now().Add(time.Duration(i-3)*time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	c.Fill(Key("abandoned"), writing(""))
	for name, want := range map[string]bool{"abandoned": true, "old": false, "recent": true} {
		if _, found := c.Find(Key(name)); found != want {
			t.Errorf("%s: found is %v", name, found)
		}
	}
}
