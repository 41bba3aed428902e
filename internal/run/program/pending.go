package program

import (
	"context"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/runner"
)

// Pending is the result of work in the background.
type Pending[T any] struct {
	done  chan struct{}
	value T
	err   error
}

// BuildLater is Build in the background, until the workspace closes.
func BuildLater(w *Workspace, recipe Recipe) *Pending[runner.Runner] {
	return inBackground(w, func(ctx context.Context) (runner.Runner, error) {
		built, err := Build(ctx, w, recipe, event.Discard{})
		if err != nil {
			return nil, err
		}
		return built, nil
	})
}

// BuildAlternativesLater is BuildAlternatives in the background. When wanted ends, so does the build.
func BuildAlternativesLater(wanted context.Context, w *Workspace, recipe Recipe, o *outline.Outline, all []Alternative) *Pending[*Alternatives] {
	return inBackground(w, func(ctx context.Context) (*Alternatives, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(wanted, cancel)()
		return BuildAlternatives(ctx, w, recipe, o, all)
	})
}

func inBackground[T any](w *Workspace, work func(context.Context) (T, error)) *Pending[T] {
	p := &Pending[T]{done: make(chan struct{})}
	w.start(p.done, func(ctx context.Context) { p.value, p.err = work(ctx) })
	return p
}

// Ready reports whether Wait would return at once.
func (p *Pending[T]) Ready() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// Wait returns the result, unless ctx ends first.
func (p *Pending[T]) Wait(ctx context.Context) (value T, err error) {
	select {
	case <-p.done:
		return p.value, p.err
	case <-ctx.Done():
		return value, ctx.Err()
	}
}
