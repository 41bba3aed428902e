package program

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/base/text"
)

// Workspace is what the programs of one check, or of one folder, share: a temporary
// folder, the toolchains found and the work in the background. The zero value is
// ready to use, and creates nothing until it must.
type Workspace struct {
	// Lasting, unless it is nil, outlives this one. It keeps what the next check can use again, such as a compiler that is warm.
	Lasting *Workspace

	root           scratch.Root
	isMakingHeader atomic.Bool
	kept           keptProcesses

	mu       sync.Mutex
	shared   map[string]func() (any, error)
	programs map[*Program]bool
	onClose  []func()
	jobs     map[chan struct{}]context.CancelFunc // by the channel that each closes when it is done
}

// NewDir makes an empty folder that goes when the workspace does.
func (w *Workspace) NewDir() (string, error) { return w.root.NewDir() }

func (w *Workspace) lasting() *Workspace { return cmp.Or(w.Lasting, w) }

// once computes a value the first time that a workspace is asked for its key.
func once[T any](w *Workspace, key string, compute func() (T, error)) (T, error) {
	w.mu.Lock()
	if w.shared == nil {
		w.shared = map[string]func() (any, error){}
	}
	if w.shared[key] == nil {
		w.shared[key] = sync.OnceValues(func() (any, error) { return compute() })
	}
	get := w.shared[key]
	w.mu.Unlock()
	value, err := get()
	return value.(T), err
}

// drop has once compute a key's value anew.
func (w *Workspace) drop(key string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.shared, key)
}

func (w *Workspace) tool(l *Language) (Tool, error) {
	return once(w, l.Name, func() (Tool, error) {
		// Asking a toolchain takes a temporary file, and a failure to write that must not look like its absence.
		dir, err := w.NewDir()
		if err != nil {
			return Tool{}, err
		}
		if found, ok := l.Toolchain.Find(context.Background()); ok {
			return found, nil
		}
		failure := scratch.Watch()
		scratch.Probe(dir)
		return Tool{}, cmp.Or(failure(), text.Error("%s 도구를 찾지 못했습니다(PATH에 %s 없음). 설치 방법: %s",
			"no %s toolchain was found (%s is not on the PATH). To install it: %s", l.Name, l.Toolchain.Commands[0], l.Toolchain.Install.Here()))
	})
}

// Installed reports why a language cannot be run on this machine.
func (w *Workspace) Installed(l *Language) error {
	_, err := w.tool(l)
	return err
}

func (w *Workspace) remember(p *Program) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.programs == nil {
		w.programs = map[*Program]bool{}
	}
	w.programs[p] = true
}

func (w *Workspace) forget(p *Program) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.programs, p)
}

// start runs work in the background, and then closes done.
func (w *Workspace) start(done chan struct{}, work func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.jobs == nil {
		w.jobs = map[chan struct{}]context.CancelFunc{}
	}
	w.jobs[done] = cancel
	go func() {
		defer close(done)
		work(ctx)
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.jobs, done)
	}()
}

// someJob returns one of the jobs that are running, or nil.
func (w *Workspace) someJob() (done <-chan struct{}, cancel context.CancelFunc) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for done, cancel := range w.jobs {
		return done, cancel
	}
	return nil, nil
}

// AwaitBuilds returns once nothing is being compiled in the background, for it or for later checks.
func (w *Workspace) AwaitBuilds(ctx context.Context) {
	if w.Lasting != nil {
		defer w.Lasting.AwaitBuilds(ctx)
	}
	for done, _ := w.someJob(); done != nil && ctx.Err() == nil; done, _ = w.someJob() {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
}

// OnClose calls last when the workspace closes, while its files are still there.
func (w *Workspace) OnClose(last func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.onClose = append(w.onClose, last)
}

// RemoveFiles is all that can be done of Close while runs are under way.
func (w *Workspace) RemoveFiles() { w.root.Close() }

// Close ends every process and removes every file. No run may be under way.
func (w *Workspace) Close() {
	// One at a time, since a job may start another.
	for done, cancel := w.someJob(); done != nil; done, cancel = w.someJob() {
		cancel()
		<-done
	}
	for _, last := range w.onClose {
		last()
	}
	for _, p := range slices.Collect(maps.Keys(w.programs)) {
		p.Close()
	}
	w.kept.closeUnused()
	w.root.Close()
}
