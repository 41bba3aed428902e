package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/banrye/banrye/internal/base/cache"
	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/scratch"
)

// Header is a precompiled header in the cache, which may have yet to be made.
type Header struct {
	Files map[string]string
	// Args make the compiler write the file Output, in a folder with those files.
	Args   []string
	Output string
}

func (h Header) key(b *Builder) string { return cache.Key(runtime.GOOS, runtime.GOARCH, b.Tool, h) }

// Find returns the header's folder. isKnown is true with no folder if the header is of no use with this compiler.
func (h Header) Find(b *Builder) (dir string, isKnown bool) {
	dir, isKnown = cache.Headers().Find(h.key(b))
	switch {
	case !isKnown:
		return "", false
	case isRejected(dir):
		return "", true
	case !IsRegularFile(filepath.Join(dir, h.Output)) || !dependenciesUnchanged(dir):
		cache.Headers().Remove(h.key(b))
		return "", false
	}
	return scratch.PlainPath(dir), true
}

// Reject notes that the header is of no use with this compiler.
func (h Header) Reject(b *Builder) {
	cache.Headers().Remove(h.key(b))
	cache.Headers().Fill(h.key(b), markRejected)
}

const rejectedFile = "rejected"

func markRejected(dir string) error {
	return os.WriteFile(filepath.Join(dir, rejectedFile), nil, 0o600)
}

// isRejected holds for a day, since the cause may have been a passing one, such as a lack of memory.
func isRejected(dir string) bool {
	mark, err := os.Stat(filepath.Join(dir, rejectedFile))
	return err == nil && time.Since(mark.ModTime()) < 24*time.Hour
}

// Begin makes the header in the background, for later builds. That takes twice as long as a build without it, so only
// one is made at a time. It goes on after the build that lacked it, unless that calls giveUp.
func (h Header) Begin(b *Builder) (giveUp func()) {
	w := b.workspace.lasting()
	if !w.isMakingHeader.CompareAndSwap(false, true) {
		return func() {}
	}
	wanted, giveUp := context.WithCancel(context.Background())
	own := &Builder{Recipe: b.Recipe, Tool: b.Tool, workspace: w}
	Later(w, func(ctx context.Context) (any, error) {
		defer w.isMakingHeader.Store(false)
		defer context.AfterFunc(ctx, giveUp)()
		cache.Headers().Fill(h.key(own), func(dir string) error { return h.compile(wanted, own, scratch.PlainPath(dir)) })
		return nil, nil
	})
	return giveUp
}

// compile marks the folder if the compiler refuses the header.
func (h Header) compile(ctx context.Context, b *Builder, dir string) (err error) {
	b.Dir, err = b.workspace.NewDir()
	if err != nil {
		return err
	}
	if err := files.WriteAll(dir, h.Files); err != nil {
		return err
	}
	began := time.Now()
	err = b.RunTool(ctx, dir, nil, h.Args...)
	if failure, refused := errors.AsType[*CompileError](err); refused && !scratch.SaysFull([]byte(failure.Output.EN)) {
		return markRejected(dir)
	} else if err != nil {
		return err
	}
	return recordDependencies(dir, began)
}
