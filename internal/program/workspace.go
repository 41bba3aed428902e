package program

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// Workspace owns the temporary folder and the processes of a set of programs.
// The zero value is ready to use, and creates nothing until it must.
type Workspace struct {
	mu       sync.Mutex
	dir      string
	tools    map[string]func() (tool, error)
	programs []*Program

	background sync.WaitGroup
	cancels    []context.CancelFunc
}

// TempDir makes an empty folder that goes when the workspace does.
func (w *Workspace) TempDir() (string, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.dir == "" {
		dir, err := os.MkdirTemp("", "banrye-")
		if err != nil {
			return "", err
		}
		w.dir = dir
		// Programs report real paths, which must be recognised to be hidden.
		if resolved, err := filepath.EvalSymlinks(dir); err == nil {
			w.dir, _ = filepath.Abs(resolved)
		}
	}
	return os.MkdirTemp(w.dir, "")
}

// tool finds a language's toolchain, once.
func (w *Workspace) tool(ctx context.Context, l *language) (tool, error) {
	w.mu.Lock()
	if w.tools == nil {
		w.tools = map[string]func() (tool, error){}
	}
	if w.tools[l.name] == nil {
		w.tools[l.name] = sync.OnceValues(func() (tool, error) { return l.find(context.WithoutCancel(ctx)) })
	}
	find := w.tools[l.name]
	w.mu.Unlock()
	return find()
}

// Usable reports why a source file cannot be run on this machine.
func (w *Workspace) Usable(ctx context.Context, path string) error {
	l, err := languageOf(path, false)
	if err == nil {
		_, err = w.tool(ctx, l)
	}
	return err
}

// future is the result of work in the background.
type future[T any] struct {
	done  chan struct{}
	value T
	err   error
}

// inBackground starts work that is cancelled when the workspace closes.
func inBackground[T any](w *Workspace, work func(context.Context) (T, error)) *future[T] {
	ctx, cancel := context.WithCancel(context.Background())
	w.mu.Lock()
	w.cancels = append(w.cancels, cancel)
	w.mu.Unlock()
	f := &future[T]{done: make(chan struct{})}
	w.background.Go(func() {
		defer close(f.done)
		f.value, f.err = work(ctx)
	})
	return f
}

func finished[T any](value T) *future[T] {
	f := &future[T]{done: make(chan struct{}), value: value}
	close(f.done)
	return f
}

func (f *future[T]) ready() bool {
	select {
	case <-f.done:
		return true
	default:
		return false
	}
}

func (f *future[T]) wait(ctx context.Context) (value T, err error) {
	select {
	case <-f.done:
		return f.value, f.err
	case <-ctx.Done():
		return value, ctx.Err()
	}
}

// Close ends every process and removes every file. No run may be under way.
func (w *Workspace) Close() {
	for _, cancel := range w.cancels {
		cancel()
	}
	w.background.Wait()
	for _, p := range w.programs {
		p.close()
	}
	// On Windows a virus scanner may hold a new executable for a moment.
	for attempt := 0; w.dir != "" && os.RemoveAll(w.dir) != nil && attempt < 20; attempt++ {
		time.Sleep(50 * time.Millisecond)
	}
}
