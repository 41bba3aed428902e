package program

import (
	"context"
)

// Pending is the result of work in the background.
type Pending[T any] struct {
	done  chan struct{}
	value T
	err   error
}

// Later does some work in the background, until the workspace closes.
func Later[T any](w *Workspace, work func(context.Context) (T, error)) *Pending[T] {
	p := &Pending[T]{done: make(chan struct{})}
	w.start(p.done, func(ctx context.Context) { p.value, p.err = work(ctx) })
	return p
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
