package function

import (
	"crypto/sha256"
	"slices"
	"sync"
)

// origins remembers what a script read for the latest cases, where that cannot be told from them.
type origins struct {
	mu            sync.Mutex
	recent, older map[[sha256.Size]byte][]byte
	recentBytes   int
}

func (o *origins) keep(in, read []byte) {
	const mostBytes, bytesOfAnEntry = 32 << 20, 100
	key := sha256.Sum256(in)
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.recent == nil || o.recentBytes > mostBytes {
		o.recent, o.older, o.recentBytes = map[[sha256.Size]byte][]byte{}, o.recent, 0
	}
	if _, has := o.recent[key]; !has {
		o.recent[key] = slices.Clone(read)
		o.recentBytes += len(read) + bytesOfAnEntry
	}
}

func (o *origins) of(in []byte) (read []byte, isKept bool) {
	key := sha256.Sum256(in)
	o.mu.Lock()
	defer o.mu.Unlock()
	if read, isKept := o.recent[key]; isKept {
		return read, true
	}
	read, isKept = o.older[key]
	return read, isKept
}
