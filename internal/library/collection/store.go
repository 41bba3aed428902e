package collection

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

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
		dir := filepath.Join(s.dir, entry.Name())
		hasChecksums := func(tree string) bool { return exists(filepath.Join(dir, tree, checksumsName)) }
		if exists(filepath.Join(dir, indexName)) || isPending(dir) || slices.ContainsFunc(treesIn(dir), hasChecksums) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// List returns the collections, the most recently updated first. The error is that of the
// first one which cannot be read, and the others are returned all the same.
func (s Store) List() (all []*Collection, unreadable error) {
	for _, name := range s.Names() {
		c, err := s.read(name)
		if err == nil {
			all = append(all, c)
		}
		unreadable = cmp.Or(unreadable, err)
	}
	slices.SortStableFunc(all, func(a, b *Collection) int { return b.Updated.Compare(a.Updated) })
	return all, unreadable
}

func (s Store) read(name string) (*Collection, error) {
	dir := filepath.Join(s.dir, name)
	if err := finishPending(context.Background(), dir, event.Discard{}); err != nil {
		return nil, err
	}
	return readIndex(dir)
}

// Settle makes a folder ready to be read, if it is in a collection's tree. No update of it is then
// half done, and it has what the user wrote to a file that was open while an update replaced it.
func (s Store) Settle(ctx context.Context, folder string, events event.Watcher) error {
	folder, _ = filepath.Abs(folder) // without a current folder, it cannot be opened either
	inside, _ := filepath.Rel(s.dir, folder)
	parts := strings.SplitN(filepath.ToSlash(inside), "/", 3)
	if !filepath.IsLocal(inside) || len(parts) < 3 || !isOurs(parts[1]) {
		return nil
	}
	dir := filepath.Join(s.dir, parts[0])
	if err := finishPending(ctx, dir, event.NewLog(events)); err != nil {
		return err
	}
	root := filepath.Join(dir, parts[1])
	if len(lateEditsUnder(root, parts[2])) == 0 {
		return nil
	}
	return withLock(ctx, s.dir, movingLock, events, func() error {
		t, err := openTree(root)
		if err != nil {
			return err
		}
		return t.putBack(lateEditsUnder(root, parts[2]))
	})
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
		c, err = refresh(ctx, s.collectionFor(source), events)
		return err
	})
	return c, err
}

// collectionFor returns the collection that has a source, or a new one. One whose source is lost
// with its index is known by its name, so that the user's files in it count again.
func (s Store) collectionFor(source string) *Collection {
	var taken []string
	for _, name := range s.Names() {
		c, _ := readIndex(filepath.Join(s.dir, name))
		if c != nil && c.Source == source {
			return c
		}
		if c == nil || c.Source != "" {
			taken = append(taken, name)
		}
	}
	return &Collection{header: header{Source: source}, dir: filepath.Join(s.dir, freeName(source, taken))}
}

// Update reads a collection's source again.
func (s Store) Update(ctx context.Context, name string, events event.Listener) (c *Collection, err error) {
	err = s.changeOne(ctx, name, events, func(dir string) error {
		old, err := readIndex(dir)
		if old != nil && old.Source != "" { // which is all that a damaged index has to tell
			c, err = refresh(ctx, old, events)
		}
		return err
	})
	return c, err
}

// Remove forgets a collection, and deletes the files that were unpacked for it. What the user
// added or changed there is moved to a folder of its own. If it is stopped while it deletes, the collection is
// gone all the same, and FinishRemovals or the next change deletes the rest.
func (s Store) Remove(ctx context.Context, name string, events event.Listener) error {
	return s.changeOne(ctx, name, events, func(dir string) error {
		return withLock(ctx, s.dir, movingLock, events, func() error {
			events.Progress(event.Progress{Stage: event.Clearing})
			for _, index := range []string{filepath.Join(dir, pendingName, indexName), filepath.Join(dir, indexName)} {
				if err := robustio.RemoveAll(index); err != nil {
					return err
				}
			}
			return s.retireTrees(ctx, dir, "", events)
		})
	})
}

// FinishRemovals deletes what removals that were stopped have left.
func (s Store) FinishRemovals(ctx context.Context, events event.Listener) error {
	if len(s.halfDeleted()) == 0 {
		return nil
	}
	return s.change(ctx, events, func() error { return nil })
}

// keptDir has a folder for each tree that was removed with files of the user's in it.
func (s Store) keptDir() string { return filepath.Join(filepath.Dir(s.dir), "kept") }

var keptName = text.Pattern(`-\d{8}-\d{6}\.\d{3}$`)

func (s Store) halfDeleted() (roots []string) {
	entries, _ := os.ReadDir(s.keptDir()) // there is mostly no such folder
	for _, entry := range entries {
		root := filepath.Join(s.keptDir(), entry.Name())
		if entry.IsDir() && keptName().MatchString(entry.Name()) && exists(filepath.Join(root, checksumsName)) {
			roots = append(roots, root)
		}
	}
	return roots
}

func (s Store) changeOne(ctx context.Context, name string, events event.Listener, work func(dir string) error) error {
	if !slices.Contains(s.Names(), name) {
		return text.Error("%q 문제 모음은 없습니다. 목록: banrye collection list", "there is no collection %q. See: banrye collection list", name)
	}
	return s.change(ctx, events, func() error { return work(filepath.Join(s.dir, name)) })
}

// change does work while no other process changes the store.
func (s Store) change(ctx context.Context, events event.Listener, work func() error) error {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	return withLock(ctx, s.dir, changeLock, events, func() error {
		defer s.clearUnused(ctx, events)
		for _, name := range s.Names() {
			_ = finishPending(ctx, filepath.Join(s.dir, name), events) // whoever needs that collection meets the error again
		}
		return work()
	})
}

// ownPrefix begins the name of all that banrye puts beside an index. Nothing else is ever
// deleted, since BANRYE_HOME may be a folder that has files of the user's.
const ownPrefix = "banrye-"

func isOurs(name string) bool {
	number, hasPrefix := strings.CutPrefix(name, ownPrefix)
	return hasPrefix && number != "" && strings.Trim(number, "0123456789") == ""
}

func treesIn(dir string) (names []string) {
	entries, _ := os.ReadDir(dir) // a new collection has no folder yet
	for _, entry := range entries {
		if isOurs(entry.Name()) && !entry.Type().IsRegular() {
			names = append(names, entry.Name())
		}
	}
	return names
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// clearUnused deletes what changes have worked with, also those that failed or were killed. What cannot go now goes next time.
func (s Store) clearUnused(ctx context.Context, events event.Listener) {
	for _, root := range s.halfDeleted() {
		if t, err := openTree(root); err == nil && deleteUnpacked(ctx, t, events) == nil {
			_ = os.Remove(s.keptDir()) // only if it is empty
		}
	}
	collections, _ := os.ReadDir(s.dir)
	for _, entry := range collections {
		dir := filepath.Join(s.dir, entry.Name())
		if isPending(dir) { // before the index is read, since another process may be finishing it
			continue
		}
		c, err := readIndex(dir)
		if c == nil {
			continue
		}
		if err == nil && exists(c.Root()) {
			_ = s.retireTrees(context.WithoutCancel(ctx), dir, c.Unpacked, events) // which could not go on later, without the checksums of the used tree
		}
		inside, _ := os.ReadDir(dir)
		for _, file := range inside {
			if file.Name() == pendingName || isOurs(file.Name()) && file.Type().IsRegular() {
				events.Progress(event.Progress{Stage: event.Clearing})
				_ = os.RemoveAll(filepath.Join(dir, file.Name()))
			}
		}
		if entry.IsDir() {
			_ = os.Remove(dir) // only if it is empty
		}
	}
}

// retireTrees leaves a collection only the tree that it uses, if any.
func (s Store) retireTrees(ctx context.Context, dir, used string, events event.Listener) (failed error) {
	for _, name := range treesIn(dir) {
		if name != used {
			kept := filepath.Join(s.keptDir(), filepath.Base(dir)+time.Now().Format("-20060102-150405.000"))
			failed = errors.Join(failed, retire(ctx, filepath.Join(dir, name), filepath.Join(dir, used), kept, events))
		}
	}
	return failed
}
