package check

import (
	"hash/maphash"
	"sync"
	"sync/atomic"
)

// mostSeen is how many inputs are remembered, so that a long search does not grow.
const mostSeen = 1 << 16

// seenInputs is what the workers of a search know of each other's cases.
type seenInputs struct {
	seed    maphash.Seed
	tooHard atomic.Int64

	mu    sync.Mutex
	first map[uint64]int // the lowest index at which each input was drawn, by its hash
}

func newSeenInputs() *seenInputs {
	return &seenInputs{seed: maphash.MakeSeed(), first: map[uint64]int{}}
}

// add notes an input. isFirst is false if it is known to repeat one before it.
func (s *seenInputs) add(in []byte, index int) (hash uint64, isFirst bool) {
	hash = maphash.Bytes(s.seed, in)
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.first) == mostSeen {
		clear(s.first)
	}
	if first, isKnown := s.first[hash]; isKnown && first < index {
		return hash, index < 0 // a fixed case may have an answer of its own
	}
	s.first[hash] = index
	return hash, true
}

// isFirst is final once every case before an index has been added.
func (s *seenInputs) isFirst(hash uint64, index int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	first, isKnown := s.first[hash]
	return !isKnown || first >= index || index < 0
}

func (s *seenInputs) noteTooHard() { s.tooHard.Add(1) }

// largeAreTooHard reports whether the reference has had trouble with enough large cases that
// waiting for more is of no use.
func (s *seenInputs) largeAreTooHard() bool { return s.tooHard.Load() >= 2 }
