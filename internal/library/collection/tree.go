package collection

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// replacedName is the folder at the top of a tree with the files that updates took out of it.
const replacedName = ".replaced"

// replacedLifetime is how long a program may keep such a file open, and still have its writes put back.
const replacedLifetime = 30 * 24 * time.Hour

// dayLayout has no hyphen, since that separates the parts of such a file's name.
const dayLayout = "20060102"

// tree is the folder with the problems of an archive. The user may write there at any moment, so a look at
// a file says nothing of it a moment later. That is why no file there is overwritten or deleted in place. An
// old one is moved to replacedName, and a new one is moved in only if its path is free. If a file
// changes after all, by a write that was under way or by a program that has it open, it is put back.
type tree struct {
	root     string
	unpacked versions
}

func openTree(root string) (tree, error) {
	unpacked, err := readVersions(root)
	return tree{root, unpacked}, err
}

var errUsersFile = errors.New("the file is the user's")

// isOwnFolder is false of a path through something else, such as a link to a folder elsewhere.
func (t tree) isOwnFolder(dir string) bool {
	for ; dir != "."; dir = path.Dir(dir) {
		if info, err := os.Lstat(filepath.Join(t.root, dir)); err == nil && !info.IsDir() {
			return false
		}
	}
	return true
}

// delete is takeOut for good. A file that cannot go is kept, and one that has changed meanwhile is left for putBack.
func (t tree) delete(name string) {
	moved, err := t.takeOut(name)
	if checksum, isPlain := checksumOf(moved); err == nil && isPlain && t.unpacked[version{name, checksum}] {
		_ = os.Remove(moved)
	}
}

// takeOut frees a path of the file that was unpacked there, and returns where that is now. It is "" if there was none.
func (t tree) takeOut(name string) (moved string, err error) {
	if !t.isOwnFolder(path.Dir(name)) {
		return "", errUsersFile
	}
	file := filepath.Join(t.root, name)
	checksum, isPlain := checksumOf(file)
	if !isPlain || !t.unpacked[version{name, checksum}] {
		if _, err := os.Lstat(file); errors.Is(err, fs.ErrNotExist) {
			return "", nil
		}
		return "", errUsersFile
	}
	// The name says what the content was and when, so nothing else has to be written in step with the move.
	copyName := fmt.Sprintf("%08x-%s-%.8s-%s", checksum, time.Now().UTC().Format(dayLayout), rand.Text(), path.Base(name))
	moved = filepath.Join(t.root, replacedName, path.Dir(name), copyName)
	if err := os.MkdirAll(filepath.Dir(moved), 0o777); err != nil {
		return "", err
	}
	return moved, robustio.Rename(file, moved) // Windows refuses while it is open
}

// putIn moves a file to a path that is free, or has a file that was unpacked there.
func (t tree) putIn(file, name string) error {
	if _, err := t.takeOut(name); err != nil {
		return err
	}
	return t.putAtFreePath(file, name)
}

// replace is putIn for a newer version, which gets the mode of the old one.
func (t tree) replace(file, name string) error {
	copyMode(filepath.Join(t.root, name), file) // in case we are killed after the next step
	old, err := t.takeOut(name)
	if err != nil {
		return err
	}
	copyMode(old, file)
	return t.putAtFreePath(file, name)
}

func copyMode(from, to string) {
	if info, err := os.Lstat(from); err == nil && info.Mode().IsRegular() {
		_ = os.Chmod(to, info.Mode()) // some file systems have no modes
	}
}

func (t tree) putAtFreePath(file, name string) error {
	if err := os.MkdirAll(filepath.Join(t.root, path.Dir(name)), 0o777); err != nil {
		return err
	}
	err := moveToFreePath(file, filepath.Join(t.root, name))
	if errors.Is(err, fs.ErrExist) {
		return errUsersFile
	}
	return err
}

// oldCopy is a file that was found unchanged and taken out.
type oldCopy struct {
	file     string // where it is
	name     string // the path that it had
	checksum string
	day      time.Time // on which it was taken out
}

func (c oldCopy) isEdited() bool {
	checksum, isPlain := checksumOf(c.file)
	return !isPlain || fmt.Sprintf("%08x", checksum) != c.checksum
}

// oldCopiesUnder lists what was taken out of one folder of a tree, and of those inside it.
func oldCopiesUnder(root, dir string) (copies []oldCopy) {
	replaced := filepath.Join(root, replacedName)
	for _, name := range pathsUnder(replaced, dir) {
		parts := strings.SplitN(path.Base(name), "-", 4)
		if len(parts) < 4 {
			continue
		}
		if day, err := time.Parse(dayLayout, parts[1]); err == nil {
			copies = append(copies, oldCopy{filepath.Join(replaced, name), path.Join(path.Dir(name), parts[3]), parts[0], day})
		}
	}
	return copies
}

// lateEditsUnder lists the old copies that have changed since they were taken out.
func lateEditsUnder(root, dir string) []oldCopy {
	return slices.DeleteFunc(oldCopiesUnder(root, dir), func(c oldCopy) bool { return !c.isEdited() })
}

// deleteOldCopies deletes the unchanged ones that were taken out before a time.
func deleteOldCopies(root string, before time.Time) {
	var deleted []string
	for _, c := range oldCopiesUnder(root, ".") {
		if c.day.AddDate(0, 0, 1).Before(before) && !c.isEdited() && os.Remove(c.file) == nil {
			deleted = append(deleted, c.name)
		}
	}
	removeEmptyFolders(filepath.Join(root, replacedName), deleted)
}

// putBack returns the late edits to their paths. If the user has saved another file there since, both stay.
func (t tree) putBack(edits []oldCopy) (failed error) {
	for _, edit := range edits {
		err := t.putIn(edit.file, edit.name)
		if errors.Is(err, errUsersFile) {
			err = t.putAtFreePath(edit.file, path.Join(path.Dir(edit.name), fmt.Sprintf("earlier-%.8s-%s", rand.Text(), path.Base(edit.name))))
		}
		failed = errors.Join(failed, err)
	}
	return failed
}

// pathsUnder lists all but the folders under one folder of a tree, without banrye's own records. It follows no link.
func pathsUnder(root, dir string) (paths []string) {
	entries, _ := os.ReadDir(filepath.Join(root, dir)) // what cannot be read is left alone
	for _, entry := range entries {
		switch name := path.Join(dir, entry.Name()); {
		case name == checksumsName || name == replacedName:
		case entry.IsDir():
			paths = append(paths, pathsUnder(root, name)...)
		default:
			paths = append(paths, name)
		}
	}
	return paths
}
