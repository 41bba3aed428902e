package collection

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library/archive"
	"github.com/banrye/banrye/internal/library/download"
)

// refresh reads a collection's source and replaces its index. Until that last step the old
// state is untouched. The store's lock is held, and the store clears what is left over.
func refresh(ctx context.Context, old *Collection, events event.Listener) (*Collection, error) {
	if err := os.MkdirAll(old.dir, 0o700); err != nil {
		return nil, err
	}
	next := &Collection{header: header{Source: old.Source}, dir: old.dir}
	info, err := os.Stat(old.Source)
	if err != nil && !isURL(old.Source) {
		return nil, err
	}
	if err != nil || !info.IsDir() {
		next.Unpacked, err = unpackSource(ctx, old, events)
		if err != nil {
			return nil, about(old.Source, err)
		}
	}

	events.Progress(event.Progress{Stage: event.Indexing})
	entries, testlib, err := scan(ctx, next.Root())
	if err != nil {
		return nil, about(old.Source, err)
	}
	next.Testlib, next.Updated = testlib, time.Now()
	if err := writeIndex(next.dir, next.header, entries); err != nil {
		return nil, err
	}
	return readIndex(next.dir)
}

func about(source string, err error) error {
	if errors.Is(err, context.Canceled) {
		return err
	}
	return text.ErrorIn(Shown(source), err)
}

// unpackSource returns the name of a new folder beside the index.
func unpackSource(ctx context.Context, old *Collection, events event.Listener) (name string, err error) {
	packed, err := openArchive(ctx, old, events)
	if err != nil {
		return "", err
	}
	defer packed.Close()
	spool, err := os.CreateTemp(old.dir, ownPrefix)
	if err != nil {
		return "", err
	}
	defer spool.Close()
	events.Progress(event.Progress{Stage: event.Unpacking})
	files, err := archive.Files(ctx, packed, spool)
	if err != nil {
		return "", err
	}

	root, err := os.MkdirTemp(old.dir, ownPrefix)
	if err != nil {
		return "", err
	}
	files, problems := worthKeeping(files)
	if err := unpack(ctx, files, root, events); err != nil || old.IsUsersDirectory() {
		return filepath.Base(root), err
	}
	edited, err := copyEdits(old.Root(), intoSameProblem(old, problems, root))
	if len(edited) > 0 {
		events.Warn(keptEdits{paths: edited})
	}
	return filepath.Base(root), err
}

func openArchive(ctx context.Context, c *Collection, events event.Listener) (*os.File, error) {
	if !isURL(c.Source) {
		return os.Open(c.Source)
	}
	file, err := os.CreateTemp(c.dir, ownPrefix)
	if err != nil {
		return nil, err
	}
	events.Progress(event.Progress{Stage: event.Downloading})
	err = download.To(ctx, file, c.Source, archive.MaxBytes, events)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	return os.Open(file.Name())
}
