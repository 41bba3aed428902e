// Package parallel does numbered pieces of work side by side, with the outcome of doing them one by one.
package parallel

import (
	"context"
	"math"
	"sync"
)

// Steps are the parts of some work. Begin and Use are never called at the same time, so they may share state.
type Steps[T any] struct {
	// Begin says whether the piece with an index, counting from 0, is to be done. The first no ends the work.
	Begin func(index int) bool
	// Do does one piece. After one that is the last, later pieces are cancelled and not used.
	Do func(ctx context.Context, index int) (result T, isLast bool)
	// Use gets the results in the order of their indices.
	Use func(index int, result T)
}

// InOrder does some work on several goroutines. When ctx ends, the pieces under way are not used.
func InOrder[T any](ctx context.Context, jobs int, steps Steps[T]) {
	o := &order[T]{Steps: steps, end: math.MaxInt, running: map[int]context.CancelFunc{}, done: map[int]T{}}
	var workers sync.WaitGroup
	for range jobs {
		workers.Go(func() {
			for more := true; more; {
				more = o.doNext(ctx)
			}
		})
	}
	workers.Wait()
}

type order[T any] struct {
	Steps[T]

	mu          sync.Mutex
	begun, used int
	end         int // the first index that is not wanted
	running     map[int]context.CancelFunc
	done        map[int]T // the results that wait for an earlier one
}

func (o *order[T]) doNext(parent context.Context) (more bool) {
	ctx, cancel := context.WithCancel(parent)
	defer cancel()
	index, more := o.take(ctx, cancel)
	if !more {
		return false
	}
	result, isLast := o.Do(ctx, index)
	if parent.Err() != nil {
		return false
	}
	o.finish(index, result, isLast)
	return true
}

func (o *order[T]) take(ctx context.Context, cancel context.CancelFunc) (index int, more bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	index = o.begun
	if index >= o.end || ctx.Err() != nil || !o.Begin(index) {
		o.end = min(o.end, index)
		return 0, false
	}
	o.begun++
	o.running[index] = cancel
	return index, true
}

func (o *order[T]) finish(index int, result T, isLast bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	delete(o.running, index)
	o.done[index] = result
	if isLast && index < o.end {
		o.end = index + 1
		for other, cancel := range o.running {
			if other > index {
				cancel()
			}
		}
	}
	for ; o.used < o.end; o.used++ {
		next, isDone := o.done[o.used]
		if !isDone {
			break
		}
		delete(o.done, o.used)
		o.Use(o.used, next)
	}
}
