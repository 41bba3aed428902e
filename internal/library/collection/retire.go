package collection

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/banrye/banrye/internal/base/event"
)

// retire moves a tree to kept, and deletes what was unpacked in it, so that what is left is the
// user's. A tree that was never unpacked to the end has no checksums, so those of its successor count too.
func retire(ctx context.Context, root, successor, kept string, events event.Listener) error {
	events.Progress(event.Progress{Stage: event.Clearing})
	t, treeErr := openTree(root)
	later, laterErr := readVersions(successor)
	if err := errors.Join(treeErr, laterErr, os.MkdirAll(filepath.Dir(kept), 0o700)); err != nil {
		return err
	}
	defer os.Remove(filepath.Dir(kept)) // only if it is empty
	maps.Copy(t.unpacked, later)
	// Windows refuses while a file in it is open or a shell is there. The user's files then stay where they are.
	if robustio.Rename(root, kept) == nil {
		t.root = kept
	}
	return deleteUnpacked(ctx, t, events)
}

// deleteUnpacked leaves only the user's files in a tree. Its checksums go last, so it can go on after it was stopped.
func deleteUnpacked(ctx context.Context, t tree, events event.Listener) error {
	unpackedMode, err := modeOfNewFile(filepath.Dir(t.root))
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(t.unpacked.paths()))
	var done atomic.Int64
	err = eachByFolder(ctx, len(names), func(i int) string { return names[i] }, func(i int) error {
		if info, err := os.Lstat(filepath.Join(t.root, names[i])); err == nil && info.Mode() == unpackedMode {
			t.delete(names[i])
		}
		if dir := path.Dir(names[i]); dir != "." && (i+1 == len(names) || path.Dir(names[i+1]) != dir) && t.isOwnFolder(dir) {
			// Now, so that little is left for the end, which cannot be stopped.
			_, _ = syscall.Rmdir(filepath.Join(t.root, dir)), syscall.Rmdir(filepath.Join(t.root, replacedName, dir))
		}
		events.Progress(event.Progress{Stage: event.Clearing, Count: int(done.Add(1)), Total: len(names)})
		return nil
	})
	if err != nil {
		return err
	}
	if err := t.putBack(lateEditsUnder(t.root, ".")); err != nil {
		return err
	}
	if err := os.RemoveAll(filepath.Join(t.root, replacedName)); err != nil {
		return err
	}
	removeEmptyFolders(t.root, names)
	if err := os.RemoveAll(filepath.Join(t.root, checksumsName)); err != nil {
		return err
	}
	_ = syscall.Rmdir(t.root) // only if it is empty
	if left := pathsUnder(t.root, "."); len(left) > 0 {
		events.Warn(keptEdits{left, t.root})
	}
	return nil
}

// modeOfNewFile is the mode that unpacking gives, which depends on the umask and the file system.
func modeOfNewFile(dir string) (fs.FileMode, error) {
	file, err := os.Create(filepath.Join(dir, ownPrefix+"0"))
	if err != nil {
		return 0, err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	return info.Mode(), nil
}

// removeEmptyFolders removes only those that some files were in, since any other is the user's.
func removeEmptyFolders(root string, files []string) {
	folders := map[string]bool{}
	for _, name := range files {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	innerFirst := slices.SortedFunc(maps.Keys(folders), func(a, b string) int { return len(b) - len(a) })
	for _, dir := range append(innerFirst, ".") {
		_ = syscall.Rmdir(filepath.Join(root, dir)) // os.Remove would also take a link that the user put there
	}
}
