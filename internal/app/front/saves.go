package front

import (
	"context"
	"hash/maphash"
	"maps"
	"os"
	"time"
)

// Files are looked at, and not subscribed to. That needs no events, which network drives
// and WSL's Windows drives do not give, and leaves it to the system to match a name's letter
// case and Unicode form, or to find a folder that was made anew.
const (
	pollInterval = 150 * time.Millisecond
	// hashedBytes is the size up to which a file is known by its content, since on some
	// file systems the time of a save is only exact to two seconds.
	hashedBytes = 256 << 10
)

// Versions tells one save of some files from another.
type Versions map[string]FileVersion

// FileVersion is one save of a file.
type FileVersion struct {
	size     int64
	Modified time.Time
	hash     uint64
}

var hashSeed = maphash.MakeSeed()

// VersionsOf leaves out a file that does not exist.
func VersionsOf(paths []string) Versions {
	all := Versions{}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		v := FileVersion{size: info.Size(), Modified: info.ModTime()}
		if info.Mode().IsRegular() && v.size <= hashedBytes {
			content, _ := os.ReadFile(path) // one that is being written is seen again later
			v.hash = maphash.Bytes(hashSeed, content)
		}
		all[path] = v
	}
	return all
}

// UntilSave returns a context that ends when the files differ from how they were, and have
// stayed the same for a moment. An editor may save in several writes, or remove the source first.
func UntilSave(parent context.Context, source string, files func() []string, were Versions) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	go func() {
		defer cancel()
		for last := were; ; {
			select {
			case <-ctx.Done():
				return
			case <-time.After(pollInterval):
			}
			now := VersionsOf(files())
			if _, exists := now[source]; exists && maps.Equal(now, last) && !maps.Equal(now, were) {
				return
			}
			last = now
		}
	}()
	return ctx, cancel
}
