package check

import (
	"hash/maphash"
	"sync"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// mostSeen is how many inputs are remembered, so that a long search does not grow.
const mostSeen = 1 << 16

var hashSeed = maphash.MakeSeed()

// seenCases is what the cases that have been counted say about later ones.
type seenCases struct {
	mu      sync.Mutex
	hashes  map[uint64]bool
	tooHard int // the large ones that the reference has had trouble with
}

func (s *seenCases) add(kase problem.Case, wasDropped bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.hashes) < mostSeen {
		s.hashes[maphash.Bytes(hashSeed, kase.Input)] = true
	}
	if wasDropped && judge.IsLarge(kase) {
		s.tooHard++
	}
}

// makeNeedless reports whether a drawn case is a repeat, or like those that were too hard for the reference.
func (s *seenCases) makeNeedless(kase problem.Case) bool {
	hash := maphash.Bytes(hashSeed, kase.Input)
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.hashes[hash] || s.tooHard >= 2 && !kase.Origin.IsSure() && judge.IsLarge(kase)
}
