package runner

import (
	"cmp"
	"sync"

	"github.com/banrye/banrye/internal/base/scratch"
)

// slots lends folders to the runs that are under way at one time.
type slots struct {
	dir    string
	launch Launch

	mu   sync.Mutex
	idle []*slot
}

// with lends a slot that has a request's input, and that no other run is using. A run that may have lacked room is an error.
func (all *slots) with(request Request, run func(*slot) (Outcome, error)) (Outcome, error) {
	s, err := all.take()
	if err != nil {
		return Outcome{}, scratch.Unusable(err)
	}
	defer func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		all.idle = append(all.idle, s)
	}()
	failure := scratch.Watch()
	if err := s.setInput(request); err != nil {
		return Outcome{}, scratch.Unusable(err)
	}
	outcome, err := run(s)
	switch {
	case err != nil:
		scratch.Probe(s.dir)
	case !all.launch.InPlace && scratch.SaysFull(outcome.Stderr):
		return Outcome{}, scratch.Full()
	}
	return outcome, cmp.Or(failure(), err)
}

func (all *slots) take() (*slot, error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if len(all.idle) == 0 {
		return newSlot(all.dir, all.launch)
	}
	last := all.idle[len(all.idle)-1]
	all.idle = all.idle[:len(all.idle)-1]
	return last, nil
}

// Close ends the slots' processes. No run may be under way.
func (all *slots) Close() {
	for _, s := range all.idle {
		s.close()
	}
	all.idle = nil
}
