package collection

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/home"
	"github.com/banrye/banrye/internal/base/text"
)

// Store is the folder in which collections are kept.
type Store struct{ dir string }

// UsersStore is the store in banrye's home.
func UsersStore() (Store, error) {
	dir, err := home.Dir()
	return StoreIn(dir), err
}

// StoreIn is UsersStore for a caller that has found the home already.
func StoreIn(home string) Store { return Store{filepath.Join(home, "collections")} }

// Names returns the name of every collection, also of one that cannot be read.
func (s Store) Names() (names []string) {
	entries, _ := os.ReadDir(s.dir) // there is no folder before the first is added
	for _, entry := range entries {
		if _, err := os.Stat(filepath.Join(s.dir, entry.Name(), indexName)); err == nil {
			names = append(names, entry.Name())
		}
	}
	return names
}

// List returns the collections, the most recently updated first. The error is that of the
// first one which cannot be read, and the others are returned all the same.
func (s Store) List() (all []*Collection, unreadable error) {
	for _, name := range s.Names() {
		c, err := readIndex(filepath.Join(s.dir, name))
		if err == nil {
			all = append(all, c)
		}
		unreadable = cmp.Or(unreadable, err)
	}
	slices.SortStableFunc(all, func(a, b *Collection) int { return b.Updated.Compare(a.Updated) })
	return all, unreadable
}

// Add keeps a directory, an archive or the URL of one. A source that is kept already is updated.
func (s Store) Add(ctx context.Context, source string, events event.Listener) (c *Collection, err error) {
	if !isURL(source) {
		if _, err := os.Stat(source); err != nil {
			return nil, err
		}
		source, err = filepath.Abs(source)
		if err != nil {
			return nil, err
		}
	}
	err = s.change(ctx, events, func() error {
		all, _ := s.List() // one that cannot be read only has its name taken
		target := &Collection{header: header{Source: source}, dir: filepath.Join(s.dir, freeName(source, s.Names()))}
		if at := slices.IndexFunc(all, func(c *Collection) bool { return c.Source == source }); at >= 0 {
			target = all[at]
		}
		c, err = refresh(ctx, target, events)
		return err
	})
	return c, err
}

// Update reads a collection's source again.
func (s Store) Update(ctx context.Context, name string, events event.Listener) (c *Collection, err error) {
	err = s.changeOne(ctx, name, events, func(dir string) error {
		old, err := readIndex(dir)
		if err == nil {
			c, err = refresh(ctx, old, events)
		}
		return err
	})
	return c, err
}

// Remove forgets a collection, and deletes the files that were unpacked for it. What the user
// added or changed there is moved to a folder of its own.
func (s Store) Remove(ctx context.Context, name string, events event.Listener) error {
	return s.changeOne(ctx, name, events, func(dir string) error {
		events.Progress(event.Progress{Stage: event.Clearing})
		inside, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		kept := filepath.Join(filepath.Dir(s.dir), "kept", name+time.Now().Format("-20060102-150405.000"))
		for _, entry := range inside { // the index, which names one of them, may be damaged
			root := filepath.Join(dir, entry.Name())
			if _, err := os.Stat(filepath.Join(root, sumsName)); err != nil || !isOurs(entry.Name()) {
				continue
			}
			edited, err := copyEdits(root, func(path string) string { return filepath.Join(kept, path) })
			if err != nil {
				return err
			}
			if len(edited) > 0 {
				events.Warn(keptEdits{edited, kept})
			}
		}
		return os.Remove(filepath.Join(dir, indexName))
	})
}

func (s Store) changeOne(ctx context.Context, name string, events event.Listener, work func(dir string) error) error {
	if !slices.Contains(s.Names(), name) {
		return text.Error("%q 문제 모음은 없습니다. 목록: banrye collection list", "there is no collection %q. See: banrye collection list", name)
	}
	return s.change(ctx, events, func() error { return work(filepath.Join(s.dir, name)) })
}

// change does work while no other process changes the store. The system drops the lock of
// a process that is killed.
func (s Store) change(ctx context.Context, events event.Listener, work func() error) error {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(s.dir, ".lock"))
	events.Progress(event.Progress{Stage: event.Waiting})
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	events.Progress(event.Progress{Stage: event.Preparing})
	defer s.clearUnused(events)
	return work()
}

// ownPrefix begins the name of all that banrye puts beside an index. Nothing else is ever
// deleted, since BANRYE_HOME may be a folder that has files of the user's.
const ownPrefix = "banrye-"

func isOurs(name string) bool {
	number, hasPrefix := strings.CutPrefix(name, ownPrefix)
	return hasPrefix && number != "" && strings.Trim(number, "0123456789") == ""
}

// clearUnused deletes what no index names: old files, and those of a change that failed or
// was killed. What cannot go now goes next time.
func (s Store) clearUnused(events event.Listener) {
	collections, _ := os.ReadDir(s.dir)
	for _, entry := range collections {
		dir, used := filepath.Join(s.dir, entry.Name()), ""
		c, err := readIndex(dir)
		if err == nil {
			used = c.Unpacked
		} else if !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		inside, _ := os.ReadDir(dir)
		for _, file := range inside {
			if isOurs(file.Name()) && file.Name() != used {
				events.Progress(event.Progress{Stage: event.Clearing})
				_ = os.RemoveAll(filepath.Join(dir, file.Name()))
			}
		}
		if entry.IsDir() {
			_ = os.Remove(dir) // only if it is empty
		}
	}
}
