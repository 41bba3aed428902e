package front

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/script"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
)

// Processes owns whatever a command starts, so that nothing outlives it.
type Processes struct {
	Ctx    context.Context // ends with Ctrl-C, once that is being caught
	Events event.Watcher   // is told when a folder's programs are compiled
	// Exit reports a cause and ends the whole process.
	Exit func(cause error)

	mu         sync.Mutex
	workspaces []*program.Workspace
	lasting    program.Workspace // for what all the others share
	cleanups   []func()
}

// Interrupts are the signals that ask banrye to end.
func Interrupts() []os.Signal {
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}
}

// CatchInterrupts makes Ctrl-C an orderly end. It comes before any process is started.
func (p *Processes) CatchInterrupts() {
	if p.CatchesInterrupts() {
		return
	}
	ctx, stop := signal.NotifyContext(p.Ctx, Interrupts()...)
	// Catching SIGPIPE turns a closed pipe into an error, which still lets us clean up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	p.Ctx, p.cleanups = ctx, []func(){stop, process.AdoptOrphans()}
}

// CatchesInterrupts reports whether CatchInterrupts has been called.
func (p *Processes) CatchesInterrupts() bool { return p.cleanups != nil }

// NewWorkspace returns a workspace that is closed at the end, unless it is released before.
func (p *Processes) NewWorkspace() *program.Workspace {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.workspaces = append(p.workspaces, &program.Workspace{Lasting: &p.lasting})
	return p.workspaces[len(p.workspaces)-1]
}

// Release closes a workspace before the end.
func (p *Processes) Release(w *program.Workspace) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.workspaces = slices.DeleteFunc(p.workspaces, func(other *program.Workspace) bool { return other == w })
	w.Close()
}

// Close ends every process, and removes every temporary file.
func (p *Processes) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, w := range p.workspaces {
		w.Close()
	}
	p.lasting.AwaitBuilds(p.Ctx) // what is left of them makes every later check quicker
	p.lasting.Close()
	for _, cleanup := range p.cleanups {
		cleanup()
	}
}

// Supervisor stops a problem.star on Ctrl-C, and ends the process for one that cannot be stopped.
func (p *Processes) Supervisor() script.Supervisor {
	return script.Supervisor{Ctx: p.Ctx, Abandon: p.abandon}
}

// Open opens a problem whose programs will be built in a workspace.
func (p *Processes) Open(listing library.Listing, workspace *program.Workspace, options library.Options) (*problem.Problem, error) {
	if listing.OpensFolder(options) {
		p.CatchInterrupts()
	}
	options.Events, options.Supervisor = p.Events, p.Supervisor()
	return listing.Open(p.Ctx, workspace, options)
}

// abandon ends banrye at once, while the command is stuck in something that cannot be stopped.
func (p *Processes) abandon(cause error) {
	p.mu.Lock() // and never unlocked, so that the command cannot end in another way meanwhile
	for _, cleanup := range p.cleanups {
		cleanup()
	}
	for _, w := range p.workspaces {
		w.RemoveFiles()
	}
	p.lasting.RemoveFiles()
	p.Exit(cause)
}
