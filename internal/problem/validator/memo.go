package validator

import (
	"errors"
	"sync"
)

// memo is something that is learned once. If learning is interrupted, the next caller starts again.
type memo[T any] struct {
	mu    sync.Mutex
	known bool
	value T
	err   error
}

func (m *memo[T]) get(learn func() (T, error)) (T, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.known {
		m.value, m.err = learn()
		m.known = m.err == nil || errors.Is(m.err, ErrCannotDraw)
	}
	return m.value, m.err
}
